"""Rewrites one module to live in its group's one namespace."""

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from dicetower.linker.parsing import Comprehension, Function, Import, assigned, in_scope
from dicetower.linker.program import Module, Program, Symbol

# Each of these finds things by the names that linking changes.
_BY_NAME = ("__import__", "__name__", "__file__", "eval", "exec", "globals", "locals", "dir")

Refer = Callable[[Symbol, bool], str]


@dataclass
class _Scope:
    names: set[str]
    imported: dict[str, Symbol] = field(default_factory=dict)  # of ours, by a function
    is_class: bool = False


class Rewriter(ast.NodeTransformer):
    """`short` has the private attributes' new names.

    `refer` gives the expression for a symbol, and is told if it was imported in a function.
    `load` gives the statements that load a module from within a function.
    """

    def __init__(
        self,
        program: Program,
        module: Module,
        short: dict[str, str],
        refer: Refer,
        load: Callable[[str], list[ast.stmt]],
    ) -> None:
        self._program, self._module, self._refer, self._load = program, module, refer, load
        self._short = short
        self._scopes: list[_Scope] = []

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if found := self._symbol(node):
            return self._reference(node, *found)
        if self._is_class_attribute(node):
            node.id = self._short.get(node.id, node.id)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if found := self._symbol(node):
            if not isinstance(node.ctx, ast.Load):
                raise self._module.error(node, "a change to another module's name")
            return self._reference(node, *found)
        node.attr = self._short.get(node.attr, node.attr)
        return self.generic_visit(node)

    def visit_Global(self, node: ast.Global) -> None:
        raise self._module.error(node, "`global`")

    def visit_Import(self, node: Import) -> list[ast.stmt]:
        """Those at the top are the group's business."""
        if not self._scopes:
            return []
        needed = self._program.loaded_by(node, self._module)
        if not needed:
            return [node]
        if self._scopes[-1].is_class or len(needed) < len(node.names):
            raise self._module.error(node, "this import; give each module a line of its own")
        loads = [statement for name in dict.fromkeys(needed) for statement in self._load(name)]
        for statement in (loads := loads or [ast.Pass()]):
            vars(statement).update(lineno=node.lineno, function=vars(node)["function"])
        return loads

    visit_ImportFrom = visit_Import

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        node.name = node.name and self._defined_as(node.name, node)
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self._visit_fields(node, "decorator_list", "bases", "keywords")
        with self._within(_Scope(set(), is_class=True)) as scope:
            for at, statement in enumerate(node.body):
                names = list(assigned([statement]))
                node.body[at] = self.visit(statement)
                scope.names.update(names)  # until now, they were still the module's
        node.name = self._defined_as(node.name, node)
        # Python puts these two in every class. Deleted first, they leave room for its methods.
        unread = ast.parse("del __module__, __qualname__").body[0]
        vars(unread).update(lineno=node.lineno, function=vars(node)["function"])
        node.body.insert(0, unread)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self._visit_fields(node, "decorator_list")
        self.visit_Lambda(node)
        node.name = self._defined_as(node.name, node)
        return node

    def visit_Lambda(self, node: Function) -> ast.AST:
        self._visit_fields(node, "args")
        with self._within(self._scope_of(node)):
            self._visit_fields(node, "body")
        return node

    def visit_ListComp(self, node: Comprehension) -> ast.AST:
        first = node.generators[0]
        outermost, first.iter = self.visit(first.iter), ast.Constant(None)
        with self._within(_Scope(set(assigned(each.target for each in node.generators)))):
            self.generic_visit(node)
        first.iter = outermost
        return node

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    def _visit_fields(self, node: ast.AST, *names: str) -> None:
        holder: Any = ast.AST(**{name: getattr(node, name) for name in names})
        holder._fields = names
        self.generic_visit(holder)
        for name in names:
            setattr(node, name, getattr(holder, name))

    @contextmanager
    def _within(self, scope: _Scope) -> Iterator[_Scope]:
        self._scopes.append(scope)
        yield scope
        self._scopes.pop()

    def _scope_of(self, function: Function) -> _Scope:
        body = function.body if isinstance(function.body, list) else [function.body]
        arguments = [node.arg for node in in_scope([function.args]) if isinstance(node, ast.arg)]
        scope = _Scope({*arguments, *assigned(body)})
        for node in in_scope(body):
            for name, symbol in self._module.imports_of(node) if isinstance(node, Import) else ():
                if not self._program.is_ours(symbol):
                    scope.names.add(name)
                elif name in scope.names or scope.imported.setdefault(name, symbol) != symbol:
                    raise self._module.error(node, f"`{name}`, which also has another value")
        return scope

    def _visible_scopes(self) -> list[_Scope]:
        """Innermost first. A class's names are not seen from the functions within it."""
        outer = [scope for scope in self._scopes[:-1] if not scope.is_class]
        return [*self._scopes[-1:], *reversed(outer)]

    def _is_class_attribute(self, node: ast.Name) -> bool:
        if not (self._scopes and self._scopes[-1].is_class):
            return False
        return node.id in self._scopes[-1].names or not isinstance(node.ctx, ast.Load)

    def _symbol(self, node: ast.expr) -> tuple[Symbol, bool] | None:
        """What a name or `module.name` stands for, and whether a function has imported it."""
        program, module = self._program, self._module
        if isinstance(node, ast.Attribute):
            owner, lazily = self._symbol(node.value) or (Symbol(""), False)
            if owner.name or not program.is_ours(owner):
                return None
            return program.origin(Symbol(owner.module, node.attr), module, node), lazily
        if not isinstance(node, ast.Name) or self._is_class_attribute(node):
            return None
        for scope in self._visible_scopes():
            if node.id in scope.imported:
                return program.origin(scope.imported[node.id], module, node), True
            if node.id in scope.names:
                return None
        if node.id in module.defined or node.id in module.imported:
            symbol = module.imported.get(node.id, Symbol(module.name, node.id))
            return program.origin(symbol, module, node), False
        if node.id in _BY_NAME:
            raise module.error(node, f"`{node.id}`")
        return None

    def _reference(self, node: ast.Name | ast.Attribute, symbol: Symbol, lazily: bool) -> ast.expr:
        if self._program.is_ours(symbol) and not symbol.name:
            raise self._module.error(node, f"the module {symbol.module} as a value")
        value = self._program.constant(symbol)
        if value is not None and isinstance(node.ctx, ast.Load):
            return ast.parse(repr(value), mode="eval").body
        text = self._refer(symbol, lazily)
        if any(text in scope.names for scope in self._visible_scopes()):
            raise self._module.error(node, f"`{text}`, which a local name would hide")
        return ast.parse(text, mode="eval").body

    def _defined_as(self, name: str, node: ast.AST) -> str:
        target = ast.copy_location(ast.Name(name, ast.Store()), node)
        return ast.unparse(self.visit_Name(target))
