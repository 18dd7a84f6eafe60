"""Takes out of typed Python what MicroPython lacks, and what is only for readers.

Annotations and docstrings go. So do aliases marked `TypeAlias`, `TypedDict` and `Protocol` classes,
`if TYPE_CHECKING:` blocks, and the imports that only those things use.
"""

import ast
from collections.abc import Mapping

from dicetower.linker import named_tuples, unparsing
from dicetower.linker.lowering import Lowering
from dicetower.linker.refusals import LinkError

_TYPE_MODULES = ("__future__", "typing", "collections.abc")
_TYPE_BASES = ("TypedDict", "Protocol")


def untyped(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the files as MicroPython can run them, with each statement on its own line still."""
    return {path: unparsing.in_place(tree).encode() for path, tree in parse(sources).items()}


def parse(sources: Mapping[str, bytes]) -> dict[str, ast.Module]:
    """Return the tree of each file, by its path, with no types, f-strings or asserts."""
    trees = {path: _parse(path, source) for path, source in sources.items()}
    used = {path: _names_in(tree) for path, tree in trees.items()}
    named_tuples.write_out(trees)
    for path, tree in trees.items():
        _TypeRemover().visit(tree)
        Lowering().visit(tree)
        _drop_imports(tree, used[path] - _names_in(tree))
    return trees


def _parse(path: str, source: bytes) -> ast.Module:
    try:
        return ast.parse(source, path)
    except SyntaxError as error:
        raise LinkError(f"{path}, line {error.lineno}: {error.msg}") from error


class _TypeRemover(ast.NodeTransformer):
    """Removes one module's types and docstrings."""

    def __init__(self) -> None:
        self._type_bases = set(_TYPE_BASES)
        self._depth = 0  # of functions

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        body = getattr(node, "body", None)
        if body == [] and not isinstance(node, ast.Module):
            body.append(ast.copy_location(ast.Pass(), node))
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | None:
        is_for_types = ast.unparse(node.test) == "TYPE_CHECKING" and not node.orelse
        return None if is_for_types else self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST | None:
        if not any(ast.unparse(base) in self._type_bases for base in node.bases):
            return self.generic_visit(node)
        self._type_bases.add(node.name)
        return None

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if ast.unparse(node.annotation) == "TypeAlias" or not (node.value or self._depth):
            return None
        if not node.value:  # it stays, since it makes its name a local one
            node.annotation = ast.copy_location(ast.Constant(0), node)
            return node
        return self.generic_visit(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        self._depth += 1
        self.generic_visit(node)
        self._depth -= 1
        return node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node


def _names_in(tree: ast.Module) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _drop_imports(tree: ast.Module, unused: set[str]) -> None:
    """Drop the imports of types, and of names that only types used."""
    for node in list(tree.body):
        if not isinstance(node, ast.Import | ast.ImportFrom):
            continue
        if isinstance(node, ast.ImportFrom) and node.module in _TYPE_MODULES:
            has_records = any(alias.name == "NamedTuple" for alias in node.names)
            node.module, node.names = (
                "collections",
                [ast.alias("namedtuple")] if has_records else [],
            )
        node.names = [each for each in node.names if (each.asname or each.name) not in unused]
        if not node.names:
            tree.body.remove(node)
