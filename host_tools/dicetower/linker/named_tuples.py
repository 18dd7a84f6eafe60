"""Turns `NamedTuple` classes into MicroPython's `namedtuple`, which has fewer features.

It has no defaults and no `_replace`, so each call is written out in full. For the same reason,
`get_args` of a `Literal` becomes the tuple of its values.
"""

import ast
from collections.abc import Mapping
from typing import NamedTuple

from dicetower.linker import scopes
from dicetower.linker.refusals import Refusal

_NOT_JUST_FIELDS = Refusal(
    "a NamedTuple with a method, or with a default that has to be worked out",
    "MicroPython's has only fields",
    "Write a function, or a plain default such as 0",
)
_UNKNOWN_VALUES = Refusal(
    "this `get_args`", "the build must know the values", "Give it a TypeAlias of one Literal"
)
_UNKNOWN_RECORD = Refusal(
    "this `_replace`",
    "the build must know which record it is",
    "Call it on a parameter that is annotated with its record",
)
_UNKNOWN_FIELDS = Refusal(
    "this use of a record that has defaults",
    "the build writes them into each call",
    "Call it by its own name. Name each field, with no `*` or `**`",
)


class Record(NamedTuple):
    """What a `NamedTuple` class declares."""

    fields: list[str]
    defaults: dict[str, ast.expr]


# What a name at the top of a module is: a record, the values of a Literal, or something else.
Declaration = Record | ast.Tuple | None


def write_out(trees: Mapping[str, ast.Module]) -> None:
    """Rewrite the modules in place. They go by their paths, and may use each other's records."""
    declared = {
        f"{module_name(path)}.{name}": declaration
        for path, tree in trees.items()
        for name, declaration in _declared_in(path, tree).items()
    }
    for path, tree in trees.items():
        _Expander(path, tree, declared).visit(tree)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _declared_in(path: str, tree: ast.Module) -> dict[str, Declaration]:
    declared: dict[str, Declaration] = {}
    for node in tree.body:
        match node:
            case ast.ClassDef(bases=[ast.Name("NamedTuple")]):
                declared[node.name] = _record(path, node)
            case ast.AnnAssign(ast.Name(name), _, ast.Subscript(ast.Name("Literal"), values)):
                listed = values.elts if isinstance(values, ast.Tuple) else [values]
                if all(isinstance(value, ast.Constant) for value in listed):
                    declared[name] = ast.Tuple(listed, ast.Load())
    return declared


def _record(path: str, node: ast.ClassDef) -> Record:
    record = Record([], {})
    for statement in node.body:
        match statement:
            case ast.AnnAssign(ast.Name(field), _, None):
                record.fields.append(field)
            case ast.AnnAssign(ast.Name(field), _, ast.Constant() | ast.Tuple([]) as default):
                record.fields.append(field)
                record.defaults[field] = default
            case ast.Expr(ast.Constant()):
                pass  # its docstring
            case _:
                raise _NOT_JUST_FIELDS.at(path, statement)
    return record


class _Expander(ast.NodeTransformer):
    """Rewrites one module's record classes, and its calls of any module's records."""

    def __init__(self, path: str, tree: ast.Module, declared: Mapping[str, Declaration]) -> None:
        self._path, self._declared = path, declared
        self._blocks: list[ast.Module | scopes.Function] = [tree]  # round the node, outermost first
        self._bindings: dict[ast.AST, dict[str, list[ast.AST]]] = {}

    def visit_FunctionDef(self, node: scopes.Function) -> ast.AST:
        self._blocks.append(node)
        self.generic_visit(node)
        return self._blocks.pop()

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        return self.visit_FunctionDef(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        record = self._declared.get(f"{module_name(self._path)}.{node.name}")
        if not isinstance(record, Record):
            return self.generic_visit(node)
        # The fields are a list, since a constant tuple would stay on the heap for good.
        code = f"{node.name} = namedtuple({node.name!r}, {record.fields!r})"
        statement = ast.parse(code).body[0]
        return ast.increment_lineno(statement, node.lineno - 1)

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self._refuse_as_values([node.value])
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if getattr(node.func, "id", "") != "isinstance":
            self._refuse_as_values(node.args)
        match node:
            case ast.Call(ast.Name("get_args"), [alias]):
                return self._values_of(alias)
            case ast.Call(ast.Attribute(old, "_replace")):
                return self._replaced(node, old)
        record = self._declaration(node.func)
        return (
            self._completed(node, record, record.defaults) if isinstance(record, Record) else node
        )

    def _refuse_as_values(self, nodes: list[ast.expr]) -> None:
        for node in nodes:
            if isinstance(record := self._declaration(node), Record) and record.defaults:
                raise _UNKNOWN_FIELDS.at(self._path, node)

    def _values_of(self, alias: ast.expr) -> ast.expr:
        values = self._declaration(alias)
        if not isinstance(values, ast.Tuple):
            raise _UNKNOWN_VALUES.at(self._path, alias)
        return ast.parse(ast.unparse(values), mode="eval").body

    def _replaced(self, call: ast.Call, old: ast.expr) -> ast.Call:
        annotation = self._annotation_of(old)
        record = annotation and self._declaration(annotation)
        if not (annotation and isinstance(record, Record)):
            raise _UNKNOWN_RECORD.at(self._path, call)
        call.func = ast.parse(ast.unparse(annotation), mode="eval").body
        kept = {
            name: ast.parse(f"{ast.unparse(old)}.{name}", mode="eval").body
            for name in record.fields
        }
        return self._completed(call, record, kept)

    def _completed(self, call: ast.Call, record: Record, others: dict[str, ast.expr]) -> ast.Call:
        """Return the call with every field given. `others` has those that it may leave out."""
        given = {keyword.arg: keyword.value for keyword in call.keywords}
        if None in given or any(isinstance(value, ast.Starred) for value in call.args):
            if others:
                raise _UNKNOWN_FIELDS.at(self._path, call)
            return call
        wanted = record.fields[len(call.args) :]
        missing = [name for name in wanted if name not in given and name in others]
        is_in_order = list(given) == [name for name in wanted if name not in missing]
        call.keywords += [ast.keyword(name, others[name]) for name in missing]
        if is_in_order:  # by position, which takes less bytecode
            given |= {name: others[name] for name in missing}
            call.args, call.keywords = call.args + [given[name] for name in wanted], []
        return call

    def _annotation_of(self, node: ast.expr) -> ast.expr | None:
        given = self._bound(node.id)[0] if isinstance(node, ast.Name) else None
        return given.annotation if isinstance(given, ast.arg) else None

    def _declaration(self, node: ast.expr) -> Declaration:
        return self._declared.get(self._full_name(node))

    def _full_name(self, node: ast.expr) -> str:
        """Return the dotted name of what a name stands for, or "" if it is a plain local."""
        if isinstance(node, ast.Attribute):
            return f"{self._full_name(node.value)}.{node.attr}"
        if not isinstance(node, ast.Name):
            return ""
        given, block = self._bound(node.id)
        if isinstance(given, ast.ImportFrom):
            package = self._path.split("/")[: -given.level] if given.level else []
            name = next(each.name for each in given.names if (each.asname or each.name) == node.id)
            return ".".join(filter(None, [*package, given.module, name]))
        return f"{module_name(self._path)}.{node.id}" if isinstance(block, ast.Module) else ""

    def _bound(self, name: str) -> tuple[ast.AST | None, ast.AST | None]:
        """Return the node that first gives this name a value, and the block that it is in."""
        for block in reversed(self._blocks):
            if block not in self._bindings:
                self._bindings[block] = (
                    scopes.bindings(block.body)
                    if isinstance(block, ast.Module)
                    else scopes.local_names(block)
                )
            if name in self._bindings[block]:
                return self._bindings[block][name][0], block
        return None, None
