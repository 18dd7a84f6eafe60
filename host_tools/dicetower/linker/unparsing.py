"""Writes a tree as source again, and knows which of the old lines each new line came from."""

import ast
from collections.abc import Iterator


def with_lines(tree: ast.Module | ast.stmt) -> list[tuple[str, int]]:
    """Return each line of the text, with the line on which its statement began, or else 0."""
    for statement in _statements(ast.fix_missing_locations(tree)):
        _drop_brackets(statement)
    text = ast.unparse(tree).strip()
    pairs = zip(_statements(ast.parse(text)), _statements(tree), strict=True)
    origins = {new.lineno: old.lineno for new, old in pairs}
    lines = enumerate(text.split("\n"), 1)
    return [(line, origins.get(number, 0)) for number, line in lines if line]


def in_place(tree: ast.Module) -> str:
    """Return the text, with blank lines that put each statement back on its old line."""
    lines: list[str] = []
    for line, origin in with_lines(tree):
        lines += [""] * (origin - 1 - len(lines))
        lines.append(line)
    return "".join(line + "\n" for line in lines)


def _drop_brackets(node: ast.AST) -> None:
    """Write `a, b = c, d` with no brackets, since with them MicroPython allocates a tuple."""
    if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple) and node.value.elts:
        node.value = ast.Name(ast.unparse(node.value)[1:-1])


def _statements(node: ast.AST) -> Iterator[ast.stmt | ast.ExceptHandler]:
    if isinstance(node, ast.stmt | ast.ExceptHandler):
        yield node
    for field in ("body", "handlers", "orelse", "finalbody"):
        block = getattr(node, field, None)
        for child in block if isinstance(block, list) else ():
            yield from _statements(child)
