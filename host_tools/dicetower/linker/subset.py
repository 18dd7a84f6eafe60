"""The Python that can be linked. Whatever is not named here is refused, with its file and line.

Linking does three things that a program could notice: it renames the names at the top of a module,
it renames private attributes, and it loads a group's modules together. So a program may not look
names up as text, and may reach a private attribute only through `self`. trial.py sees to the third.
"""

import ast
import builtins
from collections.abc import Iterator

from dicetower.linker import scopes
from dicetower.linker.program import Module, Program, Symbol, asked_for
from dicetower.linker.scopes import Import, Scope, Spot

_SYNTAX = """
    FunctionDef ClassDef Return Delete Assign AugAssign AnnAssign For While If With Raise Try Import
    ImportFrom Expr Pass Break Continue BoolOp NamedExpr BinOp UnaryOp Lambda IfExp Dict Set List
    Tuple ListComp SetComp DictComp GeneratorExp Yield YieldFrom Compare Call Constant Attribute
    Subscript Starred Name Slice comprehension ExceptHandler arguments arg keyword alias withitem
"""
_NODES = set(_SYNTAX.split())
_SIGNS = (ast.operator, ast.boolop, ast.unaryop, ast.cmpop)
_OUTSIDE = """
    binascii collections framebuf gc io json machine neopixel os select struct sys time
"""
_OF_SYS = ("implementation", "print_exception")
_PURE = """
    abs all any bool bytearray bytes chr dict divmod enumerate filter int isinstance iter len list
    map max memoryview min next object ord property range reversed set sorted str sum tuple zip
"""
ERRORS = [name for name in dir(builtins) if name.endswith(("Error", "Exception", "Interrupt"))]
PURE_BUILTINS = [*_PURE.split(), *ERRORS]
_BY_NAME = ("getattr", "setattr", "delattr", "hasattr")
BUILTINS = [*PURE_BUILTINS, *_BY_NAME, "open", "print", "super", "type"]
_SPECIAL_METHODS = ("__init__", "__getitem__", "__setitem__")


def check(program: Program, module: Module) -> None:
    for spot in module.spots:
        for why in _faults(program, module, spot):
            raise module.error(spot.node if hasattr(spot.node, "lineno") else spot.parent, why)


def _faults(program: Program, module: Module, spot: Spot) -> Iterator[str]:
    node, parent, scope = spot
    if type(node).__name__ not in _NODES and not isinstance(node, _SIGNS):
        yield f"Python's {type(node).__name__}"
    if isinstance(parent, ast.Module):
        yield from _at_the_top(program, module, node)
    if isinstance(parent, ast.ClassDef) and isinstance(node, ast.stmt):
        yield from _in_a_class(node)
    if isinstance(node, ast.NamedExpr) and not scope.functions:
        yield "`:=` outside a function"
    if isinstance(node, ast.FunctionDef):
        decorators = [ast.unparse(each) for each in node.decorator_list]
        if decorators not in ([], ["property"]):
            yield "any decorator but `property`"
    elif isinstance(node, ast.ClassDef):
        yield from _of_a_class(program, module, spot, node)
    elif isinstance(node, Import):
        yield from _of_an_import(program, module, spot, node)
    elif isinstance(node, ast.Name):
        yield from _of_a_name(program, module, spot, node)
    elif isinstance(node, ast.Attribute):
        yield from _of_an_attribute(program, module, spot, node)


def _is_a_plain_assignment(node: ast.AST) -> bool:
    if not isinstance(node, ast.Assign):
        return False
    targets = [part for target in node.targets for part in ast.walk(target)]
    return all(isinstance(part, ast.Name | ast.Tuple | ast.Store) for part in targets)


def _at_the_top(program: Program, module: Module, node: ast.AST) -> Iterator[str]:
    if isinstance(node, Import):
        if node not in module.tree.body[: len(module.imports)]:
            yield "an import below other statements"
    elif not (isinstance(node, ast.FunctionDef | ast.ClassDef) or _is_a_plain_assignment(node)):
        yield "anything but imports, functions, classes and plain assignments in a module"
    for name in scopes.bindings([node]):
        is_a_submodule = f"{module.name}.{name}" in program.modules
        if len(module.bound[name]) > 1 or name in BUILTINS or is_a_submodule:
            yield f"`{name}`, which also has another value"
        if name.startswith("__") and name != "__all__":
            yield f"the special name `{name}`"


def _in_a_class(node: ast.stmt) -> Iterator[str]:
    if not (isinstance(node, ast.FunctionDef | ast.Pass) or _is_a_plain_assignment(node)):
        yield "anything but methods and plain assignments in a class"
    for name in scopes.bindings([node]):
        if name.startswith("__") and name not in _SPECIAL_METHODS:
            yield f"the special name `{name}`"


def _of_a_class(program: Program, module: Module, spot: Spot, node: ast.ClassDef) -> Iterator[str]:
    if not isinstance(spot.parent, ast.Module):
        yield "a class that is not at the top of its module"
    if node.decorator_list or node.keywords or node.bases[1:]:
        yield "a class with a decorator, a keyword or two bases"
    for base in node.bases:
        is_ours = program.class_called(program.meaning(base, spot.scope, module))
        if not is_ours and ast.unparse(base) not in ERRORS:
            yield f"the base `{ast.unparse(base)}`, which is no `class` of ours and no error"


def _of_an_import(program: Program, module: Module, spot: Spot, node: Import) -> Iterator[str]:
    if getattr(node, "level", 0) or node.names[0].name == "*":
        yield "a relative import, or `import *`"
    for name, symbol in asked_for(node).items():
        if program.is_ours(symbol) and isinstance(node, ast.Import):
            yield f"`import {symbol.module}`; use `from`"
        if not program.is_ours(symbol) and symbol.module not in _OUTSIDE.split():
            yield f"the outside module `{symbol.module}`"
        if symbol.module == "sys" and symbol.name:
            yield "this use of `sys`"
        if spot.scope.local.get(name, [node]) != [node]:
            yield f"`{name}`, which also has another value"
        program.origin(symbol, module, node)


def _of_a_name(program: Program, module: Module, spot: Spot, node: ast.Name) -> Iterator[str]:
    scope = spot.scope
    if scope.owner and not scope.functions and node.id not in scope.local:
        if isinstance(node.ctx, ast.Store):
            return
        if node.id in scopes.bindings(scope.owner.body):
            yield f"`{node.id}`, which its class also defines"
    if symbol := program.meaning(node, scope, module):
        yield from _of_a_symbol(program, spot, symbol)
    elif node.id not in scope.local:
        yield from _of_a_builtin(module, spot, node.id)


def _of_a_symbol(program: Program, spot: Spot, symbol: Symbol) -> Iterator[str]:
    node, parent, _ = spot
    attribute = parent.attr if isinstance(parent, ast.Attribute) else ""
    if symbol == Symbol("sys") and attribute not in _OF_SYS:
        yield "this use of `sys`"
    if (
        program.is_ours(symbol)
        and not symbol.name
        and not (attribute and isinstance(node, ast.Name))
    ):
        yield f"the module {symbol.module} as a value"


def _of_a_builtin(module: Module, spot: Spot, name: str) -> Iterator[str]:
    node, call, _ = spot
    if name not in BUILTINS:
        yield f"`{name}`, which is neither defined here nor a builtin of the subset"
    if name not in (*_BY_NAME, "type"):
        return
    if not isinstance(call, ast.Call) or call.func is not node:
        yield f"`{name}` as a value"
    elif name == "type":
        if not any(s.node is call and isinstance(s.parent, ast.Compare) for s in module.spots):
            yield "`type` outside a comparison"
    elif not (sets_its_own(spot) or _is_a_public_name(module, spot, call.args[:2])):
        yield f"`{name}`, unless its name is public text, or loops over a tuple of such"


def sets_its_own(spot: Spot) -> bool:
    """Whether this is `setattr(self, ...)`.

    That may be given any name, since its class then keeps its private ones.
    """
    node, call, scope = spot
    if not (isinstance(node, ast.Name) and node.id == "setattr" and isinstance(call, ast.Call)):
        return False
    return bool(call.args) and is_self(call.args[0], scope)


def _is_a_public_name(module: Module, spot: Spot, arguments: list[ast.expr]) -> bool:
    if len(arguments) < 2 or isinstance(arguments[0], ast.Starred):
        return False
    texts: list[ast.AST] = [arguments[1]]
    if isinstance(arguments[1], ast.Name):
        given = spot.scope.local.get(arguments[1].id, [arguments[1]])
        texts = [text for target in given for text in _looped_over(module, spot, target)]
    values = [text.value if isinstance(text, ast.Constant) else None for text in texts]
    return all(isinstance(value, str) and not value.startswith("_") for value in values)


def _looped_over(module: Module, spot: Spot, target: ast.AST) -> list[ast.AST]:
    """Return the items of the module's own tuple from which a `for` takes the target; else the
    target.
    """
    loops = [
        s.node for s in module.spots if isinstance(s.node, ast.For) and s.node.target is target
    ]
    name = ast.unparse(loops[0].iter) if loops else ""
    for node in module.tree.body if name not in spot.scope.local else ():
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == name:
            return list(node.value.elts) if isinstance(node.value, ast.Tuple) else [target]
    return [target]


def _of_an_attribute(
    program: Program, module: Module, spot: Spot, node: ast.Attribute
) -> Iterator[str]:
    if symbol := program.meaning(node, spot.scope, module):
        if not isinstance(node.ctx, ast.Load):
            yield "a change to another module's name"
        yield from _of_a_symbol(program, spot, symbol)
    elif node.attr.startswith("__"):
        if not (node.attr in _SPECIAL_METHODS and is_self(node.value, spot.scope)):
            yield f"the special name `{node.attr}`"
    elif node.attr.startswith("_") and not is_self(node.value, spot.scope):
        owner = getattr(node.value, "value", node)
        if program.meaning(owner, spot.scope, module) != Symbol("sys"):
            yield f"`{node.attr}`, which is private, on anything but a method's own `self`"


def is_self(node: ast.AST, scope: Scope) -> bool:
    """Whether it is surely the object that the method was called on."""
    if not scope.owner or not scope.functions or scope.functions[0] not in scope.owner.body:
        return False
    is_unchanged = scope.local.get("self") == scope.functions[0].args.args[:1]
    is_first = not scope.functions[0].args.posonlyargs and "super" not in scope.local
    return is_unchanged and is_first and ast.unparse(node) in ("self", "super()")
