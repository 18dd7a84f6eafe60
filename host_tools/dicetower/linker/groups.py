"""Makes one module of each group of modules that are loaded and unloaded together."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from dicetower.linker import functions, loops, naming, private, scopes, subset, trial, unparsing
from dicetower.linker.parameters import Parameters
from dicetower.linker.program import Module, Program, Symbol, ordered
from dicetower.linker.refusals import LinkError, Refusal
from dicetower.linker.rewriting import Blank, Rewriter


class Linked(NamedTuple):
    """One module of the build."""

    source: str
    places: dict[str, functions.Place]  # of each function, by its name in a traceback
    lines: list[tuple[str, int]]  # for each of its lines, the file and line that it came from


class Statement(NamedTuple):
    """A statement at the top of a module."""

    module: Module
    defines: list[Symbol]
    node: ast.stmt


def link(sources: Mapping[str, bytes], groups: Mapping[str, Sequence[str]]) -> dict[str, Linked]:
    """Link the modules into one for each group. Both the sources and the result go by their paths.

    Each group lists the modules and packages that go into it. One that is named after a module has
    that as its head. Code outside may import a head, whose public names keep their spelling.
    """
    program = Program(sources)
    for module in program.modules.values():
        subset.check(program, module)
    for module in program.in_order():
        trial.load(program, module)
    linker = _Linker(program, groups)
    # A package round a group is left empty, and so replaces any that an earlier release left.
    packages = {package for head in groups for package in _packages_round(head)}
    linked = dict.fromkeys(sorted(packages), Linked("", {}, []))
    linked |= {head: linker.written(head) for head in groups}
    return {
        name.replace(".", "/") + ("/__init__.py" if name in packages else ".py"): module
        for name, module in linked.items()
    }


class _Linker:
    def __init__(self, program: Program, groups: Mapping[str, Sequence[str]]) -> None:
        self._program = program
        heads = {part: head for head, parts in groups.items() for part in (head, *parts)}
        self._group_of = {name: _nearest(name, heads) for name in program.modules}
        self._members: dict[str, list[Module]] = {head: [] for head in groups}
        self._places: dict[ast.AST, functions.Place] = {}
        for module in program.in_order():
            self._members[self._group_of[module.name]].append(module)
            self._places |= functions.places_in(module)
        private.shorten(program)
        self._blanks: list[Blank] = []
        self._exports = {head: self._exported_by(program.modules.get(head)) for head in groups}
        exported = {symbol for each in self._exports.values() for symbol in each}
        self._parameters = Parameters(program, exported)
        self._bodies = {head: self._rewritten(head) for head in groups}
        self._drop_spent_constants(exported)
        self._parameters.blank_out()
        self._words = {
            head: naming.words_in([each.node for each in body])
            for head, body in self._bodies.items()
        }
        self._names = {head: self._names_in(head) for head in groups}
        for blank in self._blanks:
            setattr(blank.node, blank.field, self._names[blank.group][blank.symbol])
            self._words[blank.group][getattr(blank.node, blank.field)] += 1
        ordered({head: self._lenders(head) for head in groups}, lambda h: self._members[h][-1])

    def written(self, head: str) -> Linked:
        """Return a group's module, as source."""
        body, words = [each.node for each in self._bodies[head]], self._words[head]
        for module in self._members[head]:
            self._parameters.fill_in(module, words)
        places = functions.told_apart(self._members[head], words, self._places)
        loops.write_out(body)
        lines = [naming.preamble(words, body), *self._imports(head)]
        origins = [("", 0)] * len(lines)
        for each in self._bodies[head]:
            for line, origin in unparsing.with_lines(each.node):
                lines.append(line)
                origins.append((each.module.path, origin))
        return Linked("".join(line + "\n" for line in lines), places, origins)

    def _exported_by(self, head: Module | None) -> dict[Symbol, str]:
        """Return the names that a group's head offers: its `__all__`, or else its public names."""
        if not head:
            return {}
        names = [name for name in head.defined if not name.startswith("_")]
        if isinstance(listed := head.values.get("__all__"), tuple | list):
            names = [*listed, "__all__"]
        return {self._program.origin(Symbol(head.name, n), head, head.tree): n for n in names}

    def _rewritten(self, head: str) -> list[Statement]:
        """Return a group's statements, without its imports."""
        body = []
        for module in self._members[head]:
            rewriter = Rewriter(self._program, module, self._group_of)
            for node in module.tree.body[len(module.imports) :]:
                symbols = [Symbol(module.name, name) for name in scopes.bindings([node])]
                body.append(Statement(module, symbols, rewriter.visit(node)))
            self._blanks += rewriter.blanks
        return body

    def _drop_spent_constants(self, exported: set[Symbol]) -> None:
        """Drop each constant whose value now stands wherever it is used."""
        needed = exported | {blank.symbol for blank in self._blanks if not _is_a_target(blank)}
        gone = set[ast.AST]()
        for body in self._bodies.values():
            for each in list(body):
                if all(s.name in each.module.constants and s not in needed for s in each.defines):
                    body.remove(each)
                    gone.update(ast.walk(each.node))
        self._blanks = [blank for blank in self._blanks if blank.node not in gone]

    def _names_in(self, head: str) -> dict[Symbol, str]:
        blanks = [blank for blank in self._blanks if blank.group == head]
        kept = self._names_kept(head, blanks)
        modules = ".".join([*self._program.modules, *self._members]).split(".")
        taken = {*kept.values(), *modules}  # a package gets its modules' names
        rest = [blank for blank in blanks if blank.symbol not in kept]
        return kept | naming.globals_for(rest, self._words[head], taken)

    def _names_kept(self, head: str, blanks: list[Blank]) -> dict[Symbol, str]:
        """Return the symbols that keep their names: the exported ones, and errors, which a program
        can print.
        """
        kept = dict(self._exports[head])
        for module in self._members[head]:
            for name in module.defined:
                symbol = Symbol(module.name, name)
                if self._is_an_error(symbol):
                    kept.setdefault(symbol, name)
                if symbol in kept and _is_hidden(symbol, kept, blanks):
                    why = f"it must keep its name, and something else in {head} has that name"
                    refusal = Refusal(f"`{name}`", why, "Rename one of them")
                    raise module.error(module.bound[name][0], refusal)
        return kept

    def _is_an_error(self, symbol: Symbol) -> bool:
        """Whether a symbol is a class that descends from one of Python's errors."""
        node = self._program.class_called(symbol)
        if not (node and node.bases):
            return False
        module = self._program.modules[symbol.module]
        base = self._program.meaning(node.bases[0], scopes.Scope({}), module)
        return not (base and self._program.class_called(base)) or self._is_an_error(base)

    def _borrowed(self, head: str) -> dict[Symbol, str]:
        names = self._names[head].items()
        return {symbol: name for symbol, name in names if self._group_of.get(symbol.module) != head}

    def _lenders(self, head: str) -> list[str]:
        ours = filter(self._program.is_ours, self._borrowed(head))
        return [self._group_of[symbol.module] for symbol in ours]

    def _imports(self, head: str) -> Iterator[str]:
        for symbol, name in self._borrowed(head).items():
            if self._program.is_ours(symbol):
                lender = self._group_of[symbol.module]
                yield f"from {lender} import {self._names[lender][symbol]} as {name}"
            elif symbol.name:
                yield f"from {symbol.module} import {symbol.name} as {name}"
            else:
                yield f"import {symbol.module} as {name}"


def _is_a_target(blank: Blank) -> bool:
    return isinstance(getattr(blank.node, "ctx", None), ast.Store)


def _is_hidden(symbol: Symbol, names: dict[Symbol, str], blanks: list[Blank]) -> bool:
    local = {name for blank in blanks if blank.symbol == symbol for name in blank.hidden_by}
    return [*names.values(), *local].count(names[symbol]) > 1


def _packages_round(module: str) -> Iterator[str]:
    while module := module.rpartition(".")[0]:
        yield module


def _nearest(module: str, heads: Mapping[str, str]) -> str:
    """Return the group that names the module, or else the innermost package round it."""
    for name in (module, *_packages_round(module)):
        if name in heads:
            return heads[name]
    raise LinkError(f"{module} is in no group")
