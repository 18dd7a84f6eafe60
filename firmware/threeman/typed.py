"""Moves as programs write them, and records as they read them. A tower never loads this."""

from threeman import why
from threeman.moves import MOVES
from threeman.state import IllegalMove

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# For each move, the numbers that it needs and those that it may take.
_NUMBERS = {
    "roll": ("A", "B"),
    "pick": ("SEAT", "SIPS"),
    "spill": ("", "DICE"),
    "foul": ("SEAT", "SIPS"),
    "hat": ("SEAT", "SEAT " * 19),
    "sit": ("SEAT TO", ""),
    "skip": ("", ""),
    "undo": ("", ""),
}


def parse(text: str) -> tuple[str, list[int]]:
    words = text.lower().split()
    name = words.pop(0) if words else ""
    if name not in MOVES:
        raise IllegalMove("'%s' is not a move: try %s" % (name, ", ".join(sorted(MOVES))))
    needs, may_take = (part.split() for part in _NUMBERS.get(name, ("SEAT", "")))
    whole = all(len(word) < 9 and not word.strip("0123456789") for word in words)
    if not whole or not 0 <= len(words) - len(needs) <= len(may_take):
        usage = " ".join(needs + ["[%s]" % word for word in may_take[:1]])
        raise IllegalMove("write it as: %s %s" % (name, usage or "(alone)"))
    return name, [int(word) for word in words]


def as_published(record: "dict[str, Any]") -> "dict[str, Any]":
    return dict(record, why=[why.as_published(entry) for entry in record["why"]])
