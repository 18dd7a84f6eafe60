"""Renames parameters to words that the bytecode has anyway, since it keeps each one's name.

A parameter keeps its name if any call gives that name as a keyword, or if code outside can reach
its function.
"""

import ast
from collections import Counter, defaultdict
from collections.abc import Collection

from dicetower.linker import naming
from dicetower.linker.program import Module, Program, Symbol


class Parameters:
    """Finds the parameters that may be renamed. Make it before anything else is."""

    def __init__(self, program: Program, exported: Collection[Symbol]) -> None:
        self._keywords = _keywords_in(program)
        # MicroPython compiles `range` and `super` by their names, whatever those stand for.
        self._kept_names = {*self._keywords, "range", "super"}
        self._program, self._exported = program, exported
        self._public_families = {
            program.first_ancestor(program.modules[symbol.module], node)
            for symbol in exported
            if (node := program.class_called(symbol))
        }
        # By module and outermost function, each parameter with the names that stand for it.
        self._found: dict[str, dict[ast.AST, dict[ast.arg, list[ast.Name]]]] = {}
        if None not in self._keywords:  # `**` could give any name
            self._found = {name: self._in(module) for name, module in program.modules.items()}

    def blank_out(self) -> None:
        """Take their names off, so that those are not counted as words."""
        for functions in self._found.values():
            for parameters in functions.values():
                for parameter, uses in parameters.items():
                    _rename(parameter, uses, "")

    def fill_in(self, module: Module, words: Counter[str]) -> None:
        """Give a module's parameters the most used words that are free in their function."""
        for function, parameters in self._found.get(module.name, {}).items():
            free = naming.spare(words, {*naming.names_in(function), *filter(None, self._keywords)})
            for parameter, uses in parameters.items():
                _rename(parameter, uses, next(free))

    def _in(self, module: Module) -> dict[ast.AST, dict[ast.arg, list[ast.Name]]]:
        found: dict[ast.AST, dict[ast.arg, list[ast.Name]]] = defaultdict(dict)
        kept = set[ast.AST]()
        for node, _, scope in module.spots:
            for given in scope.local.values() if isinstance(node, ast.stmt) else ():
                if not all(isinstance(each, ast.arg | ast.Name) for each in given):
                    kept.add(given[0])  # a `def`, an `import` or an `except` also sets it
        for node, _, scope in module.spots:
            if isinstance(node, ast.FunctionDef | ast.Lambda):
                top = scope.owner or (scope.functions or (node,))[0]
                if self._is_public(module, top):
                    continue
                for each in ast.iter_child_nodes(node.args):
                    if isinstance(each, ast.arg) and not (
                        each in kept or each.arg in self._kept_names
                    ):
                        found[(*scope.functions, node)[0]][each] = []
            elif isinstance(node, ast.Name) and scope.functions and node.id in scope.local:
                parameter = scope.local[node.id][0]
                if isinstance(parameter, ast.arg):
                    found[scope.functions[0]].get(parameter, []).append(node)
        return found

    def _is_public(self, module: Module, top: ast.AST) -> bool:
        """Whether code outside may call a function, or the methods of a class or of its kin."""
        if isinstance(top, ast.ClassDef):
            return self._program.first_ancestor(module, top) in self._public_families
        return Symbol(module.name, getattr(top, "name", "")) in self._exported


def _keywords_in(program: Program) -> set[str | None]:
    """Return each keyword that a function may be given, and None for a `**`."""
    keywords = set[str | None]()
    for module in program.modules.values():
        for node, _, scope in module.spots:
            if isinstance(node, ast.Call) and node.keywords:
                symbol = program.meaning(node.func, scope, module)
                if not (symbol and program.is_a_record(symbol)):
                    keywords |= {keyword.arg for keyword in node.keywords}
    return keywords


def _rename(parameter: ast.arg, uses: list[ast.Name], name: str) -> None:
    parameter.arg = name
    for use in uses:
        use.id = name
