"""The modules to be linked, and what each of their names stands for."""

import ast
from collections.abc import Callable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from dicetower.linker import scopes, untyping
from dicetower.linker.named_tuples import module_name
from dicetower.linker.refusals import LinkError, Refusal
from dicetower.linker.scopes import Import, Scope

_SMALL_INTEGERS = range(-(2**30), 2**30)  # others would be made anew on the heap at each use
_ARITHMETIC = (ast.Constant, ast.Tuple, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)


class Symbol(NamedTuple):
    """A name at the top of a module; or with no name, the module itself."""

    module: str
    name: str = ""


class Module:
    def __init__(self, path: str, tree: ast.Module) -> None:
        self.path, self.name, self.tree = path, module_name(path), tree
        self.spots = scopes.walk(self.tree)
        self.imports = [node for node in self.tree.body if isinstance(node, Import)]
        self.bound = scopes.bindings(self.tree.body)
        self.imported = {name: s for node in self.imports for name, s in asked_for(node).items()}
        self.defined = [name for name in self.bound if name not in self.imported]
        self.values: dict[str, object] = {}  # of its own names, once it has had its trial load
        self.constants: dict[str, object] = {}  # those that can stand in place of their names

    def error(self, node: ast.AST, refusal: Refusal) -> LinkError:
        return refusal.at(self.path, node)

    def note_constants(self) -> None:
        """Note the literals that plain arithmetic gives, which is the same under any Python."""
        for node in self.tree.body:
            if isinstance(node, ast.Assign) and self._is_arithmetic(node.value):
                values = {name: self.values[name] for name in scopes.bindings(node.targets)}
                if all(map(_is_literal, values.values())):
                    self.constants |= values

    def _is_arithmetic(self, value: ast.expr) -> bool:
        is_range = isinstance(value, ast.Call) and ast.unparse(value.func) == "range"
        parts = list(ast.iter_child_nodes(value))[1:] if is_range else [value]
        return all(
            node.id in self.constants
            if isinstance(node, ast.Name)
            else isinstance(node, _ARITHMETIC)
            for part in parts
            for node in ast.walk(part)
        )


def _is_literal(value: object) -> bool:
    """Whether it can be written where it is used. A module stores equal literals only once."""
    if isinstance(value, tuple):
        return all(map(_is_literal, value))
    return isinstance(value, str | bytes) or (isinstance(value, int) and value in _SMALL_INTEGERS)


def asked_for(node: Import) -> dict[str, Symbol]:
    """Return each name that an import makes, and what it asks for."""
    if isinstance(node, ast.Import):
        return {alias.asname or alias.name: Symbol(alias.name) for alias in node.names}
    module = node.module or ""
    return {alias.asname or alias.name: Symbol(module, alias.name) for alias in node.names}


class Program:
    def __init__(self, sources: Mapping[str, bytes]) -> None:
        modules = [Module(path, tree) for path, tree in sorted(untyping.parse(sources).items())]
        self.modules = {module.name: module for module in modules}

    def is_ours(self, symbol: Symbol) -> bool:
        return symbol.module.split(".")[0] in self.modules

    def meaning(self, node: ast.AST, scope: Scope, user: Module) -> Symbol | None:
        """Return what a name or a `module.name` stands for, unless it is a plain local or a
        builtin.
        """
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            owner = self.meaning(node.value, scope, user)
            if owner and self.is_ours(owner) and not owner.name:
                return self.origin(Symbol(owner.module, node.attr), user, node)
        elif isinstance(node, ast.Name) and node.id in scope.local:
            if isinstance(statement := scope.local[node.id][0], Import):
                return self.origin(asked_for(statement)[node.id], user, node)
        elif isinstance(node, ast.Name) and node.id in user.bound:
            return self.origin(Symbol(user.name, node.id), user, node)
        return None

    def origin(self, symbol: Symbol, user: Module, node: ast.AST) -> Symbol:
        """Return where it is defined, however many imports away. `user` asks for it, at `node`."""
        for _ in range(len(self.modules) + 2):
            module, submodule = self.modules.get(symbol.module), ".".join(symbol)
            if not self.is_ours(symbol) or (module and not symbol.name):
                return symbol
            if submodule in self.modules:
                return Symbol(submodule)
            if not module or symbol.name not in module.bound:
                break
            if symbol.name not in module.imported:
                return symbol
            symbol = module.imported[symbol.name]
        name = ".".join(filter(None, symbol))
        raise user.error(node, Refusal(f"`{name}`", "it is not defined", "Check its spelling"))

    def class_called(self, symbol: Symbol | None) -> ast.ClassDef | None:
        if not (symbol and symbol.name and self.is_ours(symbol)):
            return None
        node = self.modules[symbol.module].bound[symbol.name][0]
        return node if isinstance(node, ast.ClassDef) else None

    def first_ancestor(self, module: Module, node: ast.ClassDef) -> ast.ClassDef:
        """Return the class of ours that a class descends from, which may be that class itself."""
        base = self.meaning(node.bases[0], Scope({}), module) if node.bases else None
        if base and (parent := self.class_called(base)):
            return self.first_ancestor(self.modules[base.module], parent)
        return node

    def is_a_record(self, symbol: Symbol) -> bool:
        """Whether a name of ours is a `namedtuple`. Its module must have had its trial load."""
        module = self.modules.get(symbol.module)
        value = module and module.values.get(symbol.name)
        return isinstance(value, type) and issubclass(value, tuple)

    def needed_by(self, module: Module) -> list[str]:
        """Return the modules of ours that must have loaded before it can."""
        asked = [symbol for symbol in module.imported.values() if self.is_ours(symbol)]
        return [".".join(s) if ".".join(s) in self.modules else s.module for s in asked]

    def in_order(self) -> list[Module]:
        needs = {name: self.needed_by(module) for name, module in self.modules.items()}
        return [self.modules[name] for name in ordered(needs, self.modules.__getitem__)]


def ordered(needs: Mapping[str, Sequence[str]], importer: Callable[[str], Module]) -> list[str]:
    """Return the names, each after all that it needs.

    `importer` gives the module to blame for a circle.
    """
    try:
        return list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        circle = error.args[1]
        module = importer(circle[0])
        first = module.imports[0] if module.imports else module.tree
        refusal = Refusal(
            f"imports that go in a circle ({', '.join(circle)})",
            "one of those modules must load first",
            "Move what they share into a module of its own",
        )
        raise module.error(first, refusal) from None
