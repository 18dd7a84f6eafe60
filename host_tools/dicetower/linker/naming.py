"""Short names for a group's globals. A board keeps every word for good, so old ones are best."""

import ast
import builtins
import keyword
from collections.abc import Iterable, Iterator
from itertools import chain, count

from dicetower.linker.program import Module


def spare_words(modules: Iterable[Module], module_names: list[str]) -> Iterator[str]:
    """Words that these modules use only as attributes or strings, and then made-up ones."""
    held, taken = set[str](), {*dir(builtins), *keyword.kwlist, "const"}
    taken.update(".".join(module_names).split("."))  # a package gets its modules' names
    for node in (node for module in modules for node in ast.walk(module.tree)):
        if isinstance(node, ast.Attribute):
            held.add(node.attr)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            held.update([node.value] if len(node.value) <= 10 else [])  # a longer one is no word
        elif isinstance(node, ast.alias):
            taken.add(node.asname or node.name)
        else:
            taken.update(getattr(node, field, "") for field in ("id", "arg", "name"))
    spare = sorted(
        word for word in held - taken if word.isascii() and word.isidentifier() and word[0] != "_"
    )
    return chain(spare, (f"_g{number}" for number in count()))
