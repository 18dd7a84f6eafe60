"""Rewrites one module to live in its group's one namespace. The names are filled in later."""

import ast
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from dicetower.linker import scopes
from dicetower.linker.private import is_in_the_class
from dicetower.linker.program import Module, Program, Symbol, asked_for
from dicetower.linker.scopes import Scope

_FOLDED = (ast.Constant, ast.Tuple, ast.UnaryOp, ast.BinOp, ast.BoolOp, ast.Compare)


class Blank(NamedTuple):
    """A field of a node, which is to hold the name that a symbol has in a group."""

    node: ast.AST
    field: str
    group: str
    symbol: Symbol
    hidden_by: frozenset[str] = frozenset()  # the local names there


class Rewriter(ast.NodeTransformer):
    """Replaces a module's global names with blanks and constants.

    `group_of` has the group of each module.
    """

    def __init__(self, program: Program, module: Module, group_of: Mapping[str, str]) -> None:
        self._program, self._module, self._group_of = program, module, group_of
        self._spots = {spot.node: spot for spot in module.spots}
        self._deciding = {node for spot in module.spots for node in self._that_decide(spot.node)}
        self.blanks: list[Blank] = []

    def visit_Name(self, node: ast.Name) -> ast.AST:
        spot = self._spots[node]
        if node.id in spot.scope.local or is_in_the_class(spot, node):
            return node
        symbol = self._program.meaning(node, spot.scope, self._module)
        return self._reference(node, symbol) if symbol else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        scope = self._spots[node].scope
        symbol = self._program.meaning(node, scope, self._module)
        if not symbol:
            return self.generic_visit(node)
        alias = ast.unparse(node.value)
        if alias not in scope.local:
            return self._reference(node, symbol)
        if constant := self._constant(symbol):  # the name must still have been imported
            return ast.BoolOp(ast.And(), [node.value, constant])
        owner = self._program.meaning(node.value, scope, self._module) or symbol
        self.blanks.append(Blank(node, "attr", self._group_of[owner.module], symbol))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """Leave a record's type unnamed, since a board keeps every name for good."""
        called = self._program.meaning(node.func, self._spots[node].scope, self._module)
        self.generic_visit(node)
        is_a_record = called == Symbol("collections", "namedtuple")
        if is_a_record and node.args and isinstance(node.args[0], ast.Constant):
            node.args[0] = ast.Constant("")
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt | list[ast.stmt]:
        """Within a function, an import of ours loads the group, and makes the same local names."""
        asked = asked_for(node).items()
        if not self._program.is_ours(Symbol(node.module or "")):
            return node
        loads = [load for name, symbol in asked for load in self._load(name, symbol, node)]
        return [ast.copy_location(load, node) for load in loads]

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.ClassDef) -> ast.AST:
        if isinstance(self._spots[node].parent, ast.Module):
            group, symbol = self._group_of[self._module.name], Symbol(self._module.name, node.name)
            self.blanks.append(Blank(node, "name", group, symbol))
            node.name = ""
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self.visit_FunctionDef(node)
        # Python puts these two in every class. Deleted first, they leave room for its methods.
        node.body.insert(0, ast.parse("del __module__, __qualname__").body[0])
        return node

    def _load(self, name: str, asked: Symbol, node: ast.AST) -> list[ast.stmt]:
        symbol = self._program.origin(asked, self._module, node)
        group = self._group_of.get(symbol.module) or self._group_of[asked.module]
        if constant := self._constant(symbol):
            return ast.parse(f"{name} = {ast.unparse(constant)}").body
        if self._program.is_ours(symbol) and not symbol.name:
            return ast.parse(f"import {group} as {name}").body
        alias = ast.alias("", name)
        self.blanks.append(Blank(alias, "name", group, symbol))
        return [ast.ImportFrom(group, [alias], 0)]

    def _reference(self, node: ast.Name | ast.Attribute, symbol: Symbol) -> ast.expr:
        constant = self._constant(symbol)
        if isinstance(node.ctx, ast.Load) and constant and node not in self._deciding:
            return constant
        name, group = ast.Name("", node.ctx), self._group_of[self._module.name]
        self.blanks.append(Blank(name, "id", group, symbol, _visible(self._spots[node].scope)))
        return name

    def _that_decide(self, node: ast.AST) -> Iterator[ast.AST]:
        """Yield the parts of a node that must stay names, since literals would compile otherwise.

        MicroPython drops a branch that a literal rules out, with any `yield` or assignment in it.
        And it compiles a `for` over `range` specially if the step is a literal.
        """
        deciding: list[ast.expr] = []
        match node:
            case ast.If(test) | ast.While(test) | ast.IfExp(test):
                deciding = [test]
            case ast.BoolOp(_, values) | ast.comprehension(_, _, values):
                deciding = values
            case ast.For(_, ast.Call(ast.Name("range"), [_, _, step])):
                deciding = [step]
        for each in filter(self._would_be_a_literal, deciding):
            yield from ast.walk(each)

    def _would_be_a_literal(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Name | ast.Attribute):
            symbol = self._program.meaning(node, self._spots[node].scope, self._module)
            return bool(symbol and self._constant(symbol))
        parts = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
        return isinstance(node, _FOLDED) and all(map(self._would_be_a_literal, parts))

    def _constant(self, symbol: Symbol) -> ast.expr | None:
        module = self._program.modules.get(symbol.module)
        if module and symbol.name in module.constants:
            return ast.parse(repr(module.constants[symbol.name]), mode="eval").body
        return None


def _visible(scope: Scope) -> frozenset[str]:
    in_the_class = scopes.bindings(scope.owner.body) if scope.owner and not scope.functions else {}
    return frozenset([*scope.local, *in_the_class])
