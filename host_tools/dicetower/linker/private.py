"""Shortens private attributes. A board keeps each name for good, so all classes share a few."""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from dicetower.linker.program import Program
from dicetower.linker.refusals import Refusal
from dicetower.linker.scopes import Spot
from dicetower.linker.subset import is_self, sets_its_own

_PRIVATE = re.compile(r"_([^_]\w*)?")

Use = tuple[ast.AST, str]  # a node, and its field that holds the name


def shorten(program: Program) -> None:
    """Shorten every private attribute.

    Classes with the same first ancestor never share a name, in whatever files they lie.
    """
    families: dict[ast.ClassDef, list[Spot]] = defaultdict(list)
    for module in program.modules.values():
        for spot in module.spots:
            if spot.scope.owner:
                families[program.first_ancestor(module, spot.scope.owner)].append(spot)
    _refuse_classes_as_values(program, families)
    for spots in families.values():
        if any(map(sets_its_own, spots)):
            continue
        uses = [use for spot in spots for use in _uses(spot)]
        counts = Counter(getattr(*use) for use in uses)
        short = {name: f"_{at}" for at, (name, _) in enumerate(counts.most_common())}
        for node, field in uses:
            setattr(node, field, short[getattr(node, field)])


def _refuse_classes_as_values(program: Program, families: dict[ast.ClassDef, list[Spot]]) -> None:
    """Refuse a class with private names as a value.

    Its methods could then be given a `self` whose private names are another's.
    """
    private = {first for first, spots in families.items() if any(any(_uses(s)) for s in spots)}
    for module in program.modules.values():
        for spot in module.spots:
            symbol = program.meaning(spot.node, spot.scope, module)
            node = program.class_called(symbol)
            if not (symbol and node) or _makes_or_tests(spot):
                continue
            if program.first_ancestor(program.modules[symbol.module], node) in private:
                refusal = Refusal(
                    f"the class {symbol.name} as a value",
                    "the build shortens its private names",
                    f"Pass a function that makes one, such as `lambda: {symbol.name}()`",
                )
                raise module.error(spot.node, refusal)


def _makes_or_tests(spot: Spot) -> bool:
    node, parent, _ = spot
    if isinstance(parent, ast.Call):
        is_a_test = (
            ast.unparse(parent.func) == "isinstance" and "isinstance" not in spot.scope.local
        )
        return node is parent.func or is_a_test
    return isinstance(parent, ast.ClassDef | ast.ExceptHandler | ast.Raise)


def _uses(spot: Spot) -> Iterator[Use]:
    node, _, scope = spot
    field = ""
    if isinstance(node, ast.Attribute) and is_self(node.value, scope):
        field = "attr"
    elif isinstance(node, ast.FunctionDef) and not scope.functions:
        field = "name"
    elif isinstance(node, ast.Name) and is_in_the_class(spot, node):
        field = "id"
    if field and _PRIVATE.fullmatch(getattr(node, field)):
        yield node, field


def is_in_the_class(spot: Spot, node: ast.Name) -> bool:
    """Whether it is the target of an assignment in a class's own body."""
    scope = spot.scope
    is_own = bool(scope.owner) and not scope.functions and node.id not in scope.local
    return is_own and isinstance(node.ctx, ast.Store)
