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
from dicetower.linker.refusals import Refusal
from dicetower.linker.scopes import Import, Scope, Spot

_SYNTAX = """
    FunctionDef ClassDef Return Delete Assign AugAssign AnnAssign For While If With Raise Try Import
    ImportFrom Expr Pass Break Continue BoolOp NamedExpr BinOp UnaryOp Lambda IfExp Dict Set List
    Tuple ListComp SetComp DictComp GeneratorExp Yield YieldFrom Compare Call Constant Attribute
    Subscript Starred Name Slice comprehension ExceptHandler arguments arg keyword alias withitem
"""
_NODES = set(_SYNTAX.split())
_SIGNS = (ast.operator, ast.boolop, ast.unaryop, ast.cmpop)
# The modules of stock MicroPython on an ESP32.
_OUTSIDE = """
    _thread aioespnow apa106 array asyncio binascii bluetooth btree cmath collections cryptolib
    deflate dht ds18x20 errno esp esp32 espnow framebuf gc hashlib heapq io json machine math
    micropython mip neopixel network ntptime onewire os platform random re requests select socket
    ssl struct sys time tls uctypes umqtt.robust umqtt.simple urequests vfs webrepl websocket
"""
_PURE = """
    abs all any bin bool bytearray bytes callable chr complex dict divmod enumerate filter float
    frozenset hash hex int isinstance issubclass iter len list map max memoryview min next object
    oct ord pow property range repr reversed round set slice sorted str sum tuple zip
"""
ERRORS = [name for name in dir(builtins) if name.endswith(("Error", "Exception", "Interrupt"))]
PURE_BUILTINS = [*_PURE.split(), *ERRORS]
_BY_NAME = ("getattr", "setattr", "delattr", "hasattr")
BUILTINS = [*PURE_BUILTINS, *_BY_NAME, "id", "open", "print", "super", "type"]
_SPECIAL_METHODS = [
    f"__{name}__"
    for name in "init getitem setitem len contains iter next call eq lt repr str enter exit".split()  # noqa: SIM905
]


# For the syntax that is left out: what a person calls it, why, and what to write.
_NO_ASYNC = ("the tower has one loop of its own", "Write a generator, as tower/__init__.py shows")
_NOT_IN_MICROPYTHON = "MicroPython does not have it"
_OTHER_SYNTAX = {
    "Global": Refusal(
        "`global`",
        "the build takes a module's names as fixed",
        "Keep the value in an object's attribute, or in a list",
    ),
    "Nonlocal": Refusal(
        "`nonlocal`",
        "the build renames a function's variables",
        "Keep the value in an object's attribute, or in a list",
    ),
    "Match": Refusal("a `match` statement", _NOT_IN_MICROPYTHON, "Write `if` and `elif`"),
    "TryStar": Refusal("`except*`", _NOT_IN_MICROPYTHON, "Write a plain `except`"),
    "TypeAlias": Refusal(
        "a `type` statement", _NOT_IN_MICROPYTHON, "Write `Name: TypeAlias = ...`"
    ),
    "AsyncFunctionDef": Refusal("`async def`", *_NO_ASYNC),
    "AsyncFor": Refusal("`async for`", *_NO_ASYNC),
    "AsyncWith": Refusal("`async with`", *_NO_ASYNC),
    "Await": Refusal("`await`", *_NO_ASYNC),
}
_NEWER_SYNTAX = Refusal("this syntax", _NOT_IN_MICROPYTHON, "Write it as for Python 3.8")
_RENAMES = "the build renames things"
_IN_A_FUNCTION = "Put it in a function"
_LOADS_TOGETHER = "the build loads many modules as one"
_SYS_MODULES = Refusal("`sys.modules`", _LOADS_TOGETHER, "Import the module by its name")


def check(program: Program, module: Module) -> None:
    """Raise LinkError for the first thing in the module that is outside the subset."""
    for spot in module.spots:
        for refusal in _faults(program, module, spot):
            raise module.error(spot.node if hasattr(spot.node, "lineno") else spot.parent, refusal)


def _faults(program: Program, module: Module, spot: Spot) -> Iterator[Refusal]:
    node, parent, scope = spot
    if type(node).__name__ not in _NODES and not isinstance(node, _SIGNS):
        yield _OTHER_SYNTAX.get(type(node).__name__, _NEWER_SYNTAX)
    if isinstance(parent, ast.Module):
        yield from _at_the_top(program, module, node)
    if isinstance(parent, ast.ClassDef) and isinstance(node, ast.stmt):
        yield from _in_a_class(node)
    if isinstance(node, ast.NamedExpr) and not scope.functions:
        yield Refusal("`:=` outside a function", _RENAMES, "Assign the name on a line of its own")
    if isinstance(node, ast.FunctionDef):
        if [ast.unparse(each) for each in node.decorator_list] not in ([], ["property"]):
            instead = "Write a plain function or method. Only `@property` can be linked"
            yield Refusal("a decorator", "the build must know what each function is", instead)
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


def _given_twice(name: str) -> Refusal:
    return Refusal(f"`{name}`", "that name also has another value", "Give this one another name")


def _special(name: str) -> Refusal:
    return Refusal(f"the special name `{name}`", _RENAMES, "Use an ordinary method or attribute")


def _at_the_top(program: Program, module: Module, node: ast.AST) -> Iterator[Refusal]:
    if isinstance(node, Import):
        if node not in module.tree.body[: len(module.imports)]:
            yield Refusal("an import below other statements", _LOADS_TOGETHER, "Move it to the top")
    elif not (isinstance(node, ast.FunctionDef | ast.ClassDef) or _is_a_plain_assignment(node)):
        yield Refusal("a statement that runs as its module loads", _LOADS_TOGETHER, _IN_A_FUNCTION)
    for name in scopes.bindings([node]):
        is_a_submodule = f"{module.name}.{name}" in program.modules
        if len(module.bound[name]) > 1 or name in BUILTINS or is_a_submodule:
            yield _given_twice(name)
        if name.startswith("__") and name != "__all__":
            yield _special(name)


def _in_a_class(node: ast.stmt) -> Iterator[Refusal]:
    if not (isinstance(node, ast.FunctionDef | ast.Pass) or _is_a_plain_assignment(node)):
        yield Refusal("a statement that runs in a class's body", _RENAMES, "Put it in a method")
    for name in scopes.bindings([node]):
        if name.startswith("__") and name not in _SPECIAL_METHODS:
            yield _special(name)


def _of_a_class(
    program: Program, module: Module, spot: Spot, node: ast.ClassDef
) -> Iterator[Refusal]:
    why = "the build must know all of a class's private names"
    if not isinstance(spot.parent, ast.Module):
        yield Refusal("a class inside a function or a class", why, "Move it to the top of its file")
    if node.decorator_list:
        yield Refusal("a decorator", why, "Write a plain class, or a NamedTuple")
    if node.keywords or node.bases[1:]:
        yield Refusal("a class with two bases or a keyword", why, "Give it one base")
    for base in node.bases:
        is_ours = program.class_called(program.meaning(base, spot.scope, module))
        if not is_ours and ast.unparse(base) not in ERRORS:
            instead = "Keep one in an attribute, or extend an error or a class of the firmware's"
            yield Refusal(f"the base class `{ast.unparse(base)}`", why, instead)


def _of_an_import(program: Program, module: Module, spot: Spot, node: Import) -> Iterator[Refusal]:
    why, instead = "the build must know where each name is from", "Write `from MODULE import NAME`"
    if getattr(node, "level", 0) or node.names[0].name == "*":
        yield Refusal("a relative import or `import *`", why, instead)
    for name, symbol in asked_for(node).items():
        if isinstance(node, ast.Import) and (program.is_ours(symbol) or "." in name):
            yield Refusal(f"`import {symbol.module}`", why, instead)
        if not program.is_ours(symbol) and symbol.module not in _OUTSIDE.split():
            lacks = "stock MicroPython does not have it"
            yield Refusal(f"the module `{symbol.module}`", lacks, "Write what you need of it here")
        if symbol == Symbol("sys", "modules"):
            yield _SYS_MODULES
        if spot.scope.local.get(name, [node]) != [node]:
            yield _given_twice(name)
        program.origin(symbol, module, node)


def _of_a_name(program: Program, module: Module, spot: Spot, node: ast.Name) -> Iterator[Refusal]:
    scope = spot.scope
    if scope.owner and not scope.functions and node.id not in scope.local:
        if isinstance(node.ctx, ast.Store):
            return
        if node.id in scopes.bindings(scope.owner.body):
            instead = "Make it a constant above the class"
            yield Refusal(
                f"`{node.id}` in the body of the class that defines it", _RENAMES, instead
            )
    if symbol := program.meaning(node, scope, module):
        yield from _of_a_symbol(program, spot, symbol)
    elif node.id not in scope.local:
        yield from _of_a_builtin(module, spot, node.id)


def _of_a_symbol(program: Program, spot: Spot, symbol: Symbol) -> Iterator[Refusal]:
    node, parent, _ = spot
    attribute = parent.attr if isinstance(parent, ast.Attribute) else ""
    if symbol == Symbol("sys") and attribute in ("", "modules"):
        yield _SYS_MODULES
    is_a_module_of_ours = program.is_ours(symbol) and not symbol.name
    if is_a_module_of_ours and not (attribute and isinstance(node, ast.Name)):
        what = f"the module {symbol.module} as a value"
        yield Refusal(what, _LOADS_TOGETHER, "Pass the function or the value that is needed")


def _of_a_builtin(module: Module, spot: Spot, name: str) -> Iterator[Refusal]:
    node, call, _ = spot
    if name not in BUILTINS and hasattr(builtins, name):
        why = "MicroPython lacks it, or it could see the names that the build changes"
        yield Refusal(f"`{name}`", why, "Use the value itself, by its own name")
    elif name not in BUILTINS:
        yield Refusal(f"`{name}`", "it is not defined", "Check its spelling, or import it")
    if name not in (*_BY_NAME, "type"):
        return
    if not isinstance(call, ast.Call) or call.func is not node:
        yield Refusal(f"`{name}` as a value", _RENAMES, "Call it, in a lambda if need be")
    elif name == "type":
        if not any(s.node is call and isinstance(s.parent, ast.Compare) for s in module.spots):
            yield Refusal("`type` outside a comparison", _RENAMES, "Use `isinstance`")
    elif not (sets_its_own(spot) or _is_a_public_name(module, spot, call.args[:2])):
        instead = "Give it a public name in quotes, or loop over a constant tuple of such names"
        yield Refusal(f"`{name}` with a name that is private or worked out", _RENAMES, instead)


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
) -> Iterator[Refusal]:
    if symbol := program.meaning(node, spot.scope, module):
        if not isinstance(node.ctx, ast.Load):
            why, instead = "the build takes a module's names as fixed", "Change it where it is set"
            yield Refusal("a change to another module's name", why, instead)
        yield from _of_a_symbol(program, spot, symbol)
    elif node.attr.startswith("__"):
        if not (node.attr in _SPECIAL_METHODS and is_self(node.value, spot.scope)):
            yield _special(node.attr)
    elif node.attr.startswith("_") and not is_self(node.value, spot.scope):
        owner = getattr(node.value, "value", node)
        if program.meaning(owner, spot.scope, module) != Symbol("sys"):
            what = f"the private name `{node.attr}` on anything but a method's own `self`"
            yield Refusal(what, "the build shortens private names", "Take its underscore off")


def is_self(node: ast.AST, scope: Scope) -> bool:
    """Whether it is surely the object that the method was called on."""
    if not scope.owner or not scope.functions or scope.functions[0] not in scope.owner.body:
        return False
    is_unchanged = scope.local.get("self") == scope.functions[0].args.args[:1]
    is_first = not scope.functions[0].args.posonlyargs and "super" not in scope.local
    return is_unchanged and is_first and ast.unparse(node) in ("self", "super()")
