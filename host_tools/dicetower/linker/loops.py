"""Writes a list comprehension as a loop, where that changes nothing.

MicroPython makes a function of each, which costs about 50 bytes more.
"""

import ast
from itertools import count

# For each kind of node, the field that is evaluated before its others.
_FIRST = {
    ast.Assign: "value",
    ast.Return: "value",
    ast.Expr: "value",
    ast.Subscript: "value",
    ast.BinOp: "left",
}
_SCOPES = (ast.Lambda, ast.NamedExpr, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def write_out(body: list[ast.stmt]) -> None:
    """Only in functions, and only one that is the first thing that its statement evaluates."""
    tree = ast.Module(body, [])
    taken = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    taken |= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    for function in [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]:
        if any(isinstance(node, ast.ClassDef) for node in ast.walk(function)):
            continue
        for node in list(ast.walk(function)):
            for field in ("body", "orelse"):
                if isinstance(block := getattr(node, field, None), list):
                    block[:] = [new for old in block for new in _written_out(old, taken)]


def _written_out(statement: ast.stmt, taken: set[str]) -> list[ast.stmt]:
    parent: ast.AST = statement
    while field := _FIRST.get(type(parent), ""):
        node = getattr(parent, field)
        if isinstance(node, ast.ListComp) and _is_plain(node):
            names = (name for n in count() if (name := f"__{n}") not in taken)
            result = next(names)
            own = {name: next(names) for name in _targets(node)}
            setattr(parent, field, ast.Name(result, ast.Load()))
            return [*_loop(node, result, own), statement]
        parent = node
    return [statement]


def _is_plain(node: ast.ListComp) -> bool:
    """It has one `for`, and nothing in it could keep hold of that one's names."""
    inside = [each for each in ast.walk(node) if each is not node]
    return len(node.generators) == 1 and not any(isinstance(each, _SCOPES) for each in inside)


def _targets(node: ast.ListComp) -> list[str]:
    names = [each for each in ast.walk(node.generators[0].target) if isinstance(each, ast.Name)]
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


def _loop(node: ast.ListComp, result: str, own: dict[str, str]) -> list[ast.stmt]:
    (clause,) = node.generators
    for part in (node.elt, clause.target, *clause.ifs):
        for each in ast.walk(part):
            if isinstance(each, ast.Name):
                each.id = own.get(each.id, each.id)
    append = ast.Attribute(ast.Name(result, ast.Load()), "append", ast.Load())
    step: ast.stmt = ast.Expr(ast.Call(append, [node.elt], []))
    for condition in reversed(clause.ifs):
        step = ast.If(condition, [step], [])
    start = ast.Assign([ast.Name(result, ast.Store())], ast.List([], ast.Load()))
    return [start, ast.For(clause.target, clause.iter, [step], [])]
