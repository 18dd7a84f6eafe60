"""The modules to be linked, and what each of their names stands for."""

import ast
import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from dicetower.errors import Failure
from dicetower.linker.parsing import Import, assigned, in_scope, parse

_SMALL_INTEGERS = range(-(2**30), 2**30)  # others would be made anew on the heap at each use
_SHORT_TEXT = re.compile(r"[\w .-]{0,10}")  # longer text would be stored again for each use
_LINKERS_OWN = re.compile(r"_[gmp]?\d+")
_ARITHMETIC = (ast.Constant, ast.Tuple, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)


class LinkError(Failure):
    """Linking this would have made a different program."""


class Symbol(NamedTuple):
    """A name at the top of a module; or with no name, the module itself."""

    module: str
    name: str = ""


class Module:
    def __init__(self, path: str, source: bytes) -> None:
        self.path = path
        self.name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        try:
            self.tree = parse(path, source)
        except SyntaxError as error:
            raise LinkError(f"{path}, line {error.lineno}: {error.msg}") from error
        for node in ast.walk(self.tree):
            if _LINKERS_OWN.fullmatch(
                getattr(node, "id", None) or getattr(node, "arg", None) or ""
            ):
                raise self.error(node, f"`{ast.unparse(node)}`, a name like the linker's own")
        self.defined = Counter(assigned(self.tree.body))
        self.constants = self._find_constants()
        self.imported: dict[str, Symbol] = {}
        for node in in_scope(self.tree.body):
            if isinstance(node, Import):
                self._note_import(node)

    def error(self, node: ast.AST, why: str) -> LinkError:
        return LinkError(f"{self.path}, line {getattr(node, 'lineno', 1)}: cannot link {why}")

    def imports_of(self, node: Import) -> list[tuple[str, Symbol]]:
        """Each name that the statement makes, and what it asks for."""
        if isinstance(node, ast.Import):
            tops = [(alias.asname, alias.name, alias.name.split(".")[0]) for alias in node.names]
            return [(own or top, Symbol(whole if own else top)) for own, whole, top in tops]
        if node.names[0].name == "*":
            raise self.error(node, "`import *`")
        package = self.path.split("/")[: -node.level] if node.level else []
        origin = ".".join([*package, node.module] if node.module else package)
        return [(alias.asname or alias.name, Symbol(origin, alias.name)) for alias in node.names]

    def _note_import(self, node: Import) -> None:
        if node not in self.tree.body:
            raise self.error(node, "an import that may or may not happen as the module loads")
        for name, symbol in self.imports_of(node):
            if name in self.defined or self.imported.setdefault(name, symbol) != symbol:
                raise self.error(node, f"`{name}`, which is imported and also given another value")

    def _find_constants(self) -> dict[str, object]:
        found: dict[str, object] = {}
        for node in self.tree.body:
            if isinstance(node, ast.Assign) and len(node.targets) == 1:
                values = _values(node.targets[0], node.value, found)
                if all(self.defined[name] == 1 and _is_small(values[name]) for name in values):
                    found |= values
        return found


def _values(target: ast.expr, value: ast.expr, known: dict[str, object]) -> dict[str, object]:
    """What an assignment gives each name, if it is arithmetic on constants or a `range`."""
    is_range = isinstance(value, ast.Call) and ast.unparse(value.func) == "range"
    parts = list(ast.iter_child_nodes(value))[1:] if is_range else [value]
    for node in (node for part in parts for node in ast.walk(part)):
        if not (node.id in known if isinstance(node, ast.Name) else isinstance(node, _ARITHMETIC)):
            return {}
    names = target.elts if isinstance(target, ast.Tuple) else [target]
    if not all(isinstance(name, ast.Name) for name in names):
        return {}
    values: dict[str, object] = {}
    exec(f"{ast.unparse(target)} = {ast.unparse(value)}", dict(known), values)
    return values


def _is_small(value: object) -> bool:
    if isinstance(value, str):
        return bool(_SHORT_TEXT.fullmatch(value))
    return isinstance(value, int) and value in _SMALL_INTEGERS


class Program:
    def __init__(self, sources: Mapping[str, bytes]) -> None:
        modules = [Module(path, source) for path, source in sorted(sources.items())]
        self.modules = {module.name: module for module in modules}

    def is_ours(self, symbol: Symbol) -> bool:
        return symbol.module.split(".")[0] in self.modules

    def origin(self, symbol: Symbol, user: Module, node: ast.AST) -> Symbol:
        """Where it is defined, however many imports away. `user` asks for it, at `node`."""
        for _ in range(len(self.modules) + 1):
            module, submodule = self.modules.get(symbol.module), ".".join(symbol)
            if not self.is_ours(symbol) or (module and not symbol.name):
                return symbol
            if submodule in self.modules and not (module and symbol.name in module.defined):
                return Symbol(submodule)
            if module and symbol.name in module.defined and submodule not in self.modules:
                return symbol
            if not module or symbol.name not in module.imported:
                break
            symbol = module.imported[symbol.name]
        raise user.error(
            node, f"`{'.'.join(filter(None, symbol))}`, which is not defined just once"
        )

    def constant(self, symbol: Symbol) -> object | None:
        return (
            self.modules[symbol.module].constants.get(symbol.name) if self.is_ours(symbol) else None
        )

    def loaded_by(self, node: Import, user: Module) -> list[str]:
        """The modules of ours that an import statement needs."""
        wanted = [symbol for _, symbol in user.imports_of(node)]
        if isinstance(node, ast.Import):
            wanted = [Symbol(alias.name) for alias in node.names]
        origins = [self.origin(symbol, user, node) for symbol in wanted]
        return [symbol.module for symbol in origins if self.is_ours(symbol)]
