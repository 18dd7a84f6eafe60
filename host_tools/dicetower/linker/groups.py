"""Makes one module of each group of modules that are loaded and unloaded together."""

import ast
import builtins
from collections.abc import Callable, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from dicetower.linker.naming import shorten_parameters, spare_words
from dicetower.linker.parsing import Import, assigned
from dicetower.linker.private import short_attributes
from dicetower.linker.program import LinkError, Module, Program, Symbol
from dicetower.linker.rewriting import Rewriter

Place = tuple[str, int, str]  # a file, a line and a function


class Linked(NamedTuple):
    source: str
    places: list[Place | None]  # for each of its lines, where that came from


def link(sources: Mapping[str, bytes], groups: Mapping[str, Sequence[str]]) -> dict[str, Linked]:
    """Both the sources and the result go by their paths.

    Each group lists the modules and packages that go into it. One that is named after a module has
    that as its head. Code outside may import a head, whose public names keep their spelling.
    """
    linker = _Linker(Program(sources), groups)
    bodies = {head: linker.body_of(head) for head in groups}
    # A package round a group is left empty, and so replaces any that an earlier release left.
    packages = {head.rpartition(".")[0] for head in groups} - {""}
    linked = dict.fromkeys(sorted(packages), Linked("", []))
    linked |= {head: _written(linker.imports_of(head), body) for head, body in bodies.items()}
    return {
        name.replace(".", "/") + ("/__init__.py" if name in packages else ".py"): module
        for name, module in linked.items()
    }


class _Linker:
    def __init__(self, program: Program, groups: Mapping[str, Sequence[str]]) -> None:
        self.program = program
        heads = {part: head for head, parts in groups.items() for part in (head, *parts)}
        self._head = {name: _nearest(name, heads) for name in program.modules}
        self._needs = {name: self._needed_by(module) for name, module in program.modules.items()}
        self._order = _in_order(self._needs, program.modules.__getitem__)
        self._groups_needed: dict[str, list[str]] = {head: [] for head in groups}
        for name in self._order:
            others = {self._head[need] for need in self._needs[name]} - {self._head[name]}
            self._groups_needed[self._head[name]] += sorted(others)
        _in_order(self._groups_needed, lambda head: self._members(head)[-1])
        self._short = {name: short_attributes(program, m) for name, m in program.modules.items()}
        self._exports = {head: self._exported_by(program.modules.get(head)) for head in groups}
        exported = {symbol for exports in self._exports.values() for symbol in exports}
        shorten_parameters(list(program.modules.values()), exported)
        self._spare = {
            head: spare_words(self._members(head), [*program.modules, *groups]) for head in groups
        }
        self._names = {head: self._names_kept_in(head) for head in groups}

    def body_of(self, head: str) -> list[tuple[Module, ast.stmt]]:
        body = []
        for module in self._members(head):
            rewriter = Rewriter(
                self.program,
                module,
                self._short[module.name],
                lambda symbol, lazily: self._refer(head, symbol, lazily),
                lambda name: self._load(head, name),
            )
            for statement in module.tree.body:
                if not self._is_spent(module, statement):
                    _note_functions(statement, "<module>")
                    if rewritten := rewriter.visit(statement):
                        body.append((module, rewritten))
        return body

    def imports_of(self, head: str) -> Iterator[str]:
        """Ask only once every group has its body, when all that they share has a name."""
        foreign = {s: name for s, name in self._names[head].items() if not self._is_in(s, head)}
        lenders = {self._head.get(symbol.module) for symbol in foreign}
        for other in dict.fromkeys(self._groups_needed[head]):
            if other not in lenders:
                yield f"__import__({other!r})"
        for symbol, name in foreign.items():
            if self.program.is_ours(symbol):
                owner = self._head[symbol.module]
                yield f"from {owner} import {self._name_in(owner, symbol)} as {name}"
            elif symbol.name:
                yield f"from {symbol.module} import {symbol.name} as {name}"
            else:
                yield f"import {symbol.module} as {name}"

    def _members(self, head: str) -> list[Module]:
        return [self.program.modules[name] for name in self._order if self._head[name] == head]

    def _is_in(self, symbol: Symbol, head: str) -> bool:
        return self._head.get(symbol.module) == head

    def _needed_by(self, module: Module) -> list[str]:
        imports = [node for node in module.tree.body if isinstance(node, Import)]
        return [name for node in imports for name in self.program.loaded_by(node, module)]

    def _exported_by(self, head: Module | None) -> dict[Symbol, str]:
        """Its `__all__`, or else the public names that it defines."""
        if not head:
            return {}
        names = [name for name in head.defined if not name.startswith("_")]
        for node in head.tree.body:
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__":
                names = [*ast.literal_eval(node.value), "__all__"]
        return {self.program.origin(Symbol(head.name, n), head, head.tree): n for n in names}

    def _names_kept_in(self, head: str) -> dict[Symbol, str]:
        """Classes keep theirs too, since errors are named after them."""
        kept = dict(self._exports[head])
        for module in self._members(head):
            for node in module.tree.body:
                names = [node.name] if isinstance(node, ast.ClassDef) else []
                symbols = {name: Symbol(module.name, name) for name in assigned([node])}
                for name, symbol in symbols.items():
                    if name in names or symbol in kept:
                        name = kept.setdefault(symbol, name)
                        if list(kept.values()).count(name) > 1 or hasattr(builtins, name):
                            raise module.error(node, f"`{name}`, as {head} has another")
        return kept

    def _name_in(self, head: str, symbol: Symbol) -> str:
        names = self._names[head]
        if symbol not in names:
            names[symbol] = next(self._spare[head])
        return names[symbol]

    def _refer(self, head: str, symbol: Symbol, lazily: bool) -> str:
        if lazily and self.program.is_ours(symbol) and not self._is_in(symbol, head):
            owner = self._head[symbol.module]
            return f"{self._alias(owner)}.{self._name_in(owner, symbol)}"
        return self._name_in(head, symbol)

    def _load(self, head: str, module: str) -> list[ast.stmt]:
        owner = self._head[module]
        return [] if owner == head else ast.parse(f"import {owner} as {self._alias(owner)}").body

    def _alias(self, head: str) -> str:
        return f"_m{list(self._names).index(head)}"

    def _is_spent(self, module: Module, statement: ast.stmt) -> bool:
        """Whether it only defines constants, whose values stand wherever they are used."""
        names, exports = list(assigned([statement])), self._exports[self._head[module.name]]
        return bool(names) and all(
            name in module.constants and Symbol(module.name, name) not in exports for name in names
        )


def _nearest(module: str, heads: Mapping[str, str]) -> str:
    """The group that names the module, or else the innermost package round it."""
    name = module
    while name and name not in heads:
        name = name.rpartition(".")[0]
    if not name:
        raise LinkError(f"{module} is in no group")
    return heads[name]


def _in_order(needs: Mapping[str, Sequence[str]], importer: Callable[[str], Module]) -> list[str]:
    try:
        return list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        circle = error.args[1]
        module = importer(circle[0])
        first = next((node for node in module.tree.body if isinstance(node, Import)), module.tree)
        raise module.error(first, f"imports that go in a circle: {', '.join(circle)}") from None


def _note_functions(node: ast.AST, function: str) -> None:
    """Before they are renamed."""
    vars(node)["function"] = function
    for child in ast.iter_child_nodes(node):
        _note_functions(child, node.name if isinstance(node, ast.FunctionDef) else function)


def _written(imports: Iterator[str], body: list[tuple[Module, ast.stmt]]) -> Linked:
    lines = list(imports)
    places: list[Place | None] = [None] * len(lines)
    for module, statement in body:
        text = _unparsed(statement)
        own: list[Place | None] = [None] * (text.count("\n") + 1)
        for old, new in zip(_steps(statement), _steps(ast.parse(text)), strict=True):
            own[new.lineno - 1] = (module.path, old.lineno, vars(old).get("function", ""))
        lines.append(text)
        places += own
    return Linked("".join(line + "\n" for line in lines), places)


def _unparsed(statement: ast.stmt) -> str:
    """MicroPython makes no tuple for `a, b = c, d`, but does if there are brackets round it."""
    for node in _steps(ast.fix_missing_locations(statement)):
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple) and node.value.elts:
            node.value = ast.Name(ast.unparse(node.value)[1:-1])
    return ast.unparse(statement).strip()


def _steps(node: ast.AST) -> list[ast.stmt | ast.ExceptHandler]:
    return [each for each in ast.walk(node) if isinstance(each, ast.stmt | ast.ExceptHandler)]
