"""Gives each function of a group a name of its own, by which a traceback leads back to the source.

The bytecode has no line numbers, and many methods are called `__init__`.
"""

import ast
from collections import Counter

from dicetower.linker import naming, scopes
from dicetower.linker.program import Module

Place = tuple[str, str]  # a file, and a function with its class


def places_in(module: Module) -> dict[ast.AST, Place]:
    """Ask before anything is renamed."""
    places: dict[ast.AST, Place] = {}
    for node, _, scope in module.spots:
        if isinstance(node, ast.FunctionDef):
            path = [getattr(each, "name", "") for each in (scope.owner, *scope.functions, node)]
            places[node] = (module.path, ".".join(filter(None, path)))
    return places


def told_apart(
    modules: list[Module], words: Counter[str], places: dict[ast.AST, Place]
) -> dict[str, Place]:
    """Give each function a name of its own, and return their places by name.

    One whose name is taken is defined under a spare word, and then given its name.
    """
    found: dict[str, Place] = {}
    spots = [spot for module in modules for spot in module.spots if spot.node in places]
    for spot in sorted(spots, key=lambda spot: not isinstance(spot.parent, ast.Module)):
        node = spot.node
        if isinstance(node, ast.FunctionDef):
            if node.name in found:
                barred = {*found, *_names_round(spot)}
                _define_as(next(naming.spare(words, barred)), node, spot)
            found[node.name] = places[node]
    return found


def _names_round(spot: scopes.Spot) -> set[str]:
    """Return all that a new name could hide or overwrite."""
    functions, owner = spot.scope.functions, spot.scope.owner
    if not functions:
        return set(scopes.bindings(owner.body if owner else []))
    return naming.names_in(functions[0])


def _define_as(word: str, node: ast.FunctionDef, spot: scopes.Spot) -> None:
    blocks = [block for _, block in ast.iter_fields(spot.parent) if isinstance(block, list)]
    block = next(block for block in blocks if node in block)
    at = block.index(node) + 1
    block[at:at] = ast.parse(f"{node.name} = {word}; del {word}").body
    node.name = word
