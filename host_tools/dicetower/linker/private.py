"""Shortens private attributes. A board keeps each name for good, so all files share a few."""

import ast
import re

from dicetower.linker.program import Module, Program, Symbol

_PRIVATE = re.compile(r"_[^_]\w*")


def short_attributes(program: Program, module: Module) -> dict[str, str]:
    """A class's own go on from those of the classes that it extends, so that none is shared."""
    nodes = list(ast.walk(module.tree))
    short: dict[str, str] = {}
    for node in nodes:
        for base in _other_files_extended(program, module, node):
            inherited = short_attributes(program, base)
            if short and inherited and inherited != short:
                raise module.error(node, "classes that extend two files with private names")
            short = inherited or short
    for name in _private_attributes(module, nodes):
        short.setdefault(name, f"_{len(short)}")
    for node in nodes:
        if isinstance(node, ast.Constant) and node.value in short:
            raise module.error(node, f"the private name `{node.value!s}` in a string")
    return short


def _other_files_extended(program: Program, module: Module, node: ast.AST) -> list[Module]:
    found = []
    for base in node.bases if isinstance(node, ast.ClassDef) else ():
        first, *rest = ast.unparse(base).split(".")
        if first in module.imported:
            symbol = program.origin(module.imported[first], module, node)
            for name in rest:
                symbol = program.origin(Symbol(symbol.module, name), module, node)
            if not program.is_ours(symbol):
                raise module.error(node, f"a class that extends {ast.unparse(base)}, from outside")
            found.append(program.modules[symbol.module])
    return found


def _private_attributes(module: Module, nodes: list[ast.AST]) -> list[str]:
    names = []
    for node in nodes:
        if isinstance(node, ast.Attribute) and _PRIVATE.fullmatch(node.attr):
            if ast.unparse(node.value) not in ("self", "super()"):
                raise module.error(node, f"`{node.attr}`, which is private, on anything but `self`")
            names.append(node.attr)
    return names
