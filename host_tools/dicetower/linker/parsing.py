"""Reads a file, and leaves out what is only for its readers: docstrings and types."""

import ast


class _Bare(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if getattr(node, "body", None) == [] and not isinstance(node, ast.Module):
            node.body = [ast.copy_location(ast.Pass(), node)]  # type: ignore[attr-defined]
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if not node.value:  # it stays, since it makes its name a local one
            node.annotation = ast.copy_location(ast.Constant(0), node)
            return node
        return self.generic_visit(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node


def parse(path: str, source: bytes) -> ast.Module:
    tree = ast.parse(source, path)
    _drop_what_is_for_types(tree)
    _Bare().visit(tree)
    return tree


def _drop_what_is_for_types(tree: ast.Module) -> None:
    """Only in its usual form. Any other use of TYPE_CHECKING stays, and is refused."""
    names = [node for node in ast.walk(tree) if getattr(node, "id", "") == "TYPE_CHECKING"]
    if sum(isinstance(getattr(name, "ctx", None), ast.Store) for name in names) != 1:
        return
    for at, node in enumerate(tree.body):
        if isinstance(node, ast.Assign) and ast.unparse(node) == "TYPE_CHECKING = False":
            tree.body[at:] = [each for each in tree.body[at + 1 :] if not _is_for_types(each)]
            for owner in tree.body[at:]:
                if isinstance(owner, ast.ClassDef):
                    owner.body = [each for each in owner.body if not _is_for_types(each)]
            return


def _is_for_types(node: ast.stmt) -> bool:
    return (
        isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING" and not node.orelse
    )
