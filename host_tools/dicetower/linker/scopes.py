"""Walks a module, and knows at each node which names are local."""

import ast
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Function = ast.FunctionDef | ast.Lambda
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
Import = ast.Import | ast.ImportFrom


class Scope(NamedTuple):
    local: dict[str, list[ast.AST]]  # each name, with the nodes that give it a value
    functions: tuple[Function, ...] = ()  # those round the node, outermost first
    owner: ast.ClassDef | None = None


class Spot(NamedTuple):
    node: ast.AST
    parent: ast.AST
    scope: Scope


def walk(tree: ast.Module) -> list[Spot]:
    spots: list[Spot] = []
    waiting = _within(tree, tree.body, Scope({}))[::-1]
    while waiting:
        spots.append(waiting.pop())
        waiting += reversed(_children(spots[-1].node, spots[-1].scope))
    return spots


def _within(parent: ast.AST, nodes: Iterable[ast.AST], scope: Scope) -> list[Spot]:
    return [Spot(node, parent, scope) for node in nodes if not isinstance(node, ast.expr_context)]


def _children(node: ast.AST, scope: Scope) -> list[Spot]:
    if isinstance(node, Function):
        return _of_a_function(node, scope)
    if isinstance(node, Comprehension):
        return _of_a_comprehension(node, scope)
    if isinstance(node, ast.ClassDef):
        heading = _within(node, [*node.decorator_list, *node.bases, *node.keywords], scope)
        return heading + _within(node, node.body, scope._replace(owner=node))
    return _within(node, ast.iter_child_nodes(node), scope)


def _of_a_function(node: Function, outer: Scope) -> list[Spot]:
    heading = _within(node, [*getattr(node, "decorator_list", ()), node.args], outer)
    inner = Scope(outer.local | local_names(node), (*outer.functions, node), outer.owner)
    return heading + _within(node, _body_of(node), inner)


def _body_of(function: Function) -> Sequence[ast.AST]:
    return function.body if isinstance(function.body, list) else [function.body]


def local_names(function: Function) -> dict[str, list[ast.AST]]:
    """Return a function's own names, each with the nodes that give it a value."""
    own = bindings(_body_of(function))
    for parameter in ast.iter_child_nodes(function.args):
        if isinstance(parameter, ast.arg):
            own.setdefault(parameter.arg, []).insert(0, parameter)
    return own


def _of_a_comprehension(node: Comprehension, outer: Scope) -> list[Spot]:
    first, own = node.generators[0], bindings(each.target for each in node.generators)
    inner = outer._replace(local=outer.local | own)
    rest = [child for child in ast.iter_child_nodes(node) if child is not first]
    return _within(first, [first.iter], outer) + _within(
        node, [first.target, *first.ifs, *rest], inner
    )


def bindings(nodes: Iterable[ast.AST]) -> dict[str, list[ast.AST]]:
    """Return each name that these nodes give a value to, with the nodes that do."""
    found: dict[str, list[ast.AST]] = {}
    waiting = list(nodes)[::-1]
    while waiting:
        node = waiting.pop()
        for name in _bound_by(node):
            found.setdefault(name, []).append(node)
        waiting += reversed(_in_the_same_scope(node))
    return found


def _bound_by(node: ast.AST) -> list[str]:
    if isinstance(node, Import):
        return [alias.asname or alias.name for alias in node.names]
    if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
        return [node.id]
    if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler) and node.name:
        return [node.name]
    return []


def _in_the_same_scope(node: ast.AST) -> list[ast.AST]:
    if isinstance(node, ast.comprehension):  # its target has a scope of its own
        return [node.iter, *node.ifs]
    if isinstance(node, Function):
        return [node.args]
    return [] if isinstance(node, ast.ClassDef | ast.Name) else list(ast.iter_child_nodes(node))
