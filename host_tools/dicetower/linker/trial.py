"""Loads each module where it can touch nothing else, to show that its loading has no effect.

Only then is it all the same when a module loads, in what order, and whether anybody imports it. It
sees its own names, builtins and modules that only compute, and those values of others that never
change.
"""

import ast
import builtins
import collections
import importlib
import pickle
import traceback
from types import FunctionType, SimpleNamespace
from typing import Any, NoReturn

from dicetower.linker.program import Module, Program, Symbol
from dicetower.linker.refusals import Refusal
from dicetower.linker.subset import PURE_BUILTINS

_BUILTINS = {name: getattr(builtins, name) for name in [*PURE_BUILTINS, "__build_class__"]}
_PURE_MODULES = ("array", "binascii", "cmath", "collections", "math", "struct")
_FIXED = (int, float, str, bytes, range, type(None))


def load(program: Program, module: Module) -> None:
    """Load a module on trial, and keep its values and constants.

    The modules that it imports must have been loaded.
    """
    names: dict[str, Any] = {"__builtins__": _BUILTINS, "__name__": module.name}
    for name, symbol in module.imported.items():
        names |= _as_seen(program, name, program.origin(symbol, module, module.tree))
    try:
        exec(compile(_with_nothing_caught(module), module.path, "exec"), names)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == module.path]
        line = lines[0] if lines else getattr(error, "lineno", 1)
        refusal = Refusal(
            f"what fails, or reaches beyond its module, as it loads ({error})",
            "the build loads modules in another order",
            "Do that inside a function",
        )
        raise refusal.at(module.path, ast.Pass(lineno=line or 1)) from None
    module.values = {name: names[name] for name in module.defined}
    module.note_constants()


def _with_nothing_caught(module: Module) -> ast.Module:
    body = module.tree.body[len(module.imports) :]
    tree: ast.Module = pickle.loads(pickle.dumps(ast.Module(body, [])))  # far quicker than `copy`
    for node in ast.walk(tree):
        if isinstance(node, ast.ExceptHandler):
            node.body.insert(0, ast.copy_location(ast.Raise(), node))
    return tree


def _as_seen(program: Program, name: str, symbol: Symbol) -> dict[str, object]:
    """Return what the trial has under that name: perhaps nothing."""
    if symbol.module in _PURE_MODULES:
        module = importlib.import_module(symbol.module)
        return {name: getattr(module, symbol.name, _refuse) if symbol.name else module}
    if symbol == Symbol("micropython", "const"):
        return {name: lambda value: value}
    if not program.is_ours(symbol):
        return {}
    values = program.modules[symbol.module].values
    if not symbol.name:
        seen = [_as_seen(program, own, Symbol(symbol.module, own)) for own in values]
        return {name: SimpleNamespace(**collections.ChainMap(*seen))}
    value = values[symbol.name]
    if program.class_called(symbol):
        return {name: type(name, (), {"__new__": _refuse})}
    if isinstance(value, FunctionType):
        return {name: _refuse}
    return {name: value} if _is_fixed(value) else {}


def _is_fixed(value: object) -> bool:
    if isinstance(value, type):
        return issubclass(value, tuple)
    return all(map(_is_fixed, value)) if isinstance(value, tuple) else isinstance(value, _FIXED)


def _refuse(*_: object, **__: object) -> NoReturn:
    raise RuntimeError("it calls another module's code")
