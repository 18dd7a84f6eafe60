"""Writes a comprehension as a loop in front of its statement, where that changes nothing.

MicroPython makes a function of each comprehension, which costs about 50 bytes more. This handles
a list comprehension, and a generator that is given straight to `any` or `all`.
"""

import ast
from collections.abc import Iterator
from itertools import count

from dicetower.linker import naming, scopes

# For each kind of node, the fields that are always evaluated, in their order.
_IN_ORDER: dict[type[ast.AST], tuple[str, ...]] = {
    **dict.fromkeys([ast.Assign, ast.Return, ast.Expr, ast.Yield, ast.YieldFrom], ("value",)),
    **dict.fromkeys([ast.If, ast.IfExp], ("test",)),
    **dict.fromkeys([ast.Tuple, ast.List], ("elts",)),
    ast.AugAssign: ("target", "value"),
    ast.For: ("iter",),
    ast.Attribute: ("value",),
    ast.Subscript: ("value",),
    ast.UnaryOp: ("operand",),
    ast.BinOp: ("left", "right"),
    ast.Compare: ("left",),
    ast.Call: ("func", "args"),
}
_SCOPES = (ast.Lambda, ast.NamedExpr, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def write_out(body: list[ast.stmt]) -> None:
    """Rewrite the functions and methods of a module in place."""
    for node in body:
        for function in node.body if isinstance(node, ast.ClassDef) else [node]:
            if isinstance(function, ast.FunctionDef):
                _Rewriter(function).rewrite()


class _Rewriter:
    """Rewrites one function, but none inside it."""

    def __init__(self, function: ast.FunctionDef) -> None:
        self._function, self._taken = function, naming.names_in(function)
        self._locals = scopes.local_names(function)
        self._set = {name for name in self._locals if isinstance(self._locals[name][0], ast.arg)}
        self._unset = {  # names that may have no value, whatever has set them
            name
            for name, given in self._locals.items()
            for node in given
            if isinstance(node, ast.ExceptHandler) or isinstance(getattr(node, "ctx", 0), ast.Del)
        }

    def rewrite(self) -> None:
        body = []
        for statement in self._function.body:
            body += self._statement(statement)
            if isinstance(statement, ast.Assign):
                self._set |= scopes.bindings(statement.targets).keys()
        self._function.body = body

    def _statement(self, statement: ast.stmt) -> list[ast.stmt]:
        if isinstance(statement, ast.FunctionDef):
            return [statement]
        for field in ("body", "orelse"):
            block = getattr(statement, field, [])
            block[:] = [new for old in block for new in self._statement(old)]
        first = self._first_in(statement)
        if not first:
            return [statement]
        fresh = (name for n in count() if (name := f"__{n}") not in self._taken)
        result = next(fresh)
        loop = _loop(first, result, fresh)
        for node in ast.walk(ast.Module(loop, [])):
            ast.copy_location(node, statement)
        # The statement may be round others that reuse the name, but has read it before they run.
        _Replacer(first, result).visit(statement)
        return [*loop, statement]

    def _first_in(self, node: ast.AST) -> ast.ListComp | ast.Call | None:
        """Return a comprehension, if nothing that is evaluated before it could tell the order."""
        if isinstance(node, ast.ListComp):
            return node if _is_plain(node) else None
        if isinstance(node, ast.Call) and self._is_a_search(node):
            return node
        for child in _evaluated(node):
            if not self._is_inert(child):
                return self._first_in(child)
        return None

    def _is_a_search(self, call: ast.Call) -> bool:
        match call:
            case ast.Call(ast.Name("any" | "all" as name), [ast.GeneratorExp() as generator], []):
                # A generator would turn a StopIteration from a call into a RuntimeError.
                calls = any(isinstance(each, ast.Call) for each in ast.walk(generator))
                return name not in self._locals and _is_plain(generator) and not calls
        return False

    def _is_inert(self, node: ast.AST) -> bool:
        """Whether evaluating it can neither fail, nor give another value later."""
        if isinstance(node, ast.Name):
            return node.id not in self._locals or node.id in self._set - self._unset
        return isinstance(node, ast.Constant)


class _Replacer(ast.NodeTransformer):
    def __init__(self, old: ast.AST, name: str) -> None:
        self._old, self._name = old, name

    def visit(self, node: ast.AST) -> ast.AST:
        return ast.Name(self._name, ast.Load()) if node is self._old else self.generic_visit(node)


def _evaluated(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.BoolOp):
        yield node.values[0]
    if isinstance(node, ast.AugAssign) and not isinstance(node.target, ast.Name):
        return
    for field in _IN_ORDER.get(type(node), ()):
        value = getattr(node, field)
        yield from value if isinstance(value, list) else filter(None, [value])


def _is_plain(node: ast.ListComp | ast.GeneratorExp) -> bool:
    """Whether it has one `for`, and nothing in it could keep hold of that one's names."""
    inside = [each for each in ast.walk(node) if each is not node]
    has_a_scope = any(isinstance(each, _SCOPES) for each in inside)
    uses_super = any(getattr(each, "id", "") == "super" for each in inside)
    return len(node.generators) == 1 and not (has_a_scope or uses_super)


def _loop(node: ast.ListComp | ast.Call, result: str, fresh: Iterator[str]) -> list[ast.stmt]:
    """Return statements that leave the comprehension's value in the name `result`."""
    inner = node.args[0] if isinstance(node, ast.Call) else node
    assert isinstance(inner, ast.ListComp | ast.GeneratorExp)
    (clause,) = inner.generators
    own = {name: next(fresh) for name in scopes.bindings([clause.target])}
    for part in (inner.elt, clause.target, *clause.ifs):
        for each in ast.walk(part):
            if isinstance(each, ast.Name):
                each.id = own.get(each.id, each.id)
    item = ast.unparse(inner.elt)
    if isinstance(node, ast.ListComp):
        start, step = f"{result} = []", f"{result}.append(({item}))"
    elif ast.unparse(node.func) == "any":
        start, step = f"{result} = False", f"if ({item}): {result} = True; break"
    else:
        start, step = f"{result} = True", f"if not ({item}): {result} = False; break"
    body = ast.parse(step).body
    for condition in reversed(clause.ifs):
        body = [ast.If(condition, body, [])]
    items = clause.iter
    if isinstance(items, ast.Call) and ast.unparse(items.func) == "range":
        # MicroPython compiles `for ... in range(...)` specially, and never calls that name.
        start += f"; {(name := next(fresh))} = {ast.unparse(items)}"
        items = ast.Name(name, ast.Load())
    return [*ast.parse(start).body, ast.For(clause.target, items, body, [])]
