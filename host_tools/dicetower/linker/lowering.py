"""Writes f-strings and asserts as simpler Python, which means the same in every build."""

import ast


class Lowering(ast.NodeTransformer):
    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        """Write it as an `if`, since a build with no line numbers would drop an `assert`."""
        self.generic_visit(node)
        error = ast.Call(ast.Name("AssertionError", ast.Load()), [node.msg] if node.msg else [], [])
        failed = ast.If(ast.UnaryOp(ast.Not(), node.test), [ast.Raise(error, None)], [])
        return ast.fix_missing_locations(ast.copy_location(failed, node))

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """Write it as a call of `format`, as MicroPython would, so any name can go into it."""
        values: list[ast.expr] = []
        form = ast.Constant(self._form(node, values))
        call = ast.Call(ast.Attribute(form, "format", ast.Load()), values, [])
        return ast.fix_missing_locations(ast.copy_location(call, node))

    def _form(self, node: ast.JoinedStr, values: list[ast.expr]) -> str:
        """Return the text for `format`, and add what goes into its places to `values`."""
        form = ""
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                values.append(self.visit(part.value))
                conversion = f"!{chr(part.conversion)}" if part.conversion > 0 else ""
                spec = part.format_spec
                layout = ":" + self._form(spec, values) if isinstance(spec, ast.JoinedStr) else ""
                form += "{" + conversion + layout + "}"
            elif isinstance(part, ast.Constant):
                form += str(part.value).replace("{", "{{").replace("}", "}}")
        return form
