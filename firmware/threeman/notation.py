"""Moves as programs write them, and records as programs read them. A tower never loads this."""

from typing import get_args

from threeman.records import Move, Record, published
from threeman.state import IllegalMove

_MOVES: list[Move] = sorted(get_args(Move))
# For each move, the numbers that it needs and those that it may take.
_NUMBERS: dict[Move, tuple[str, str]] = {
    "roll": ("A", "B"),
    "pick": ("SEAT", "SIPS"),
    "spill": ("", "DICE"),
    "foul": ("SEAT", "SIPS"),
    "hat": ("SEAT", "SEAT " * 19),
    "sit": ("SEAT TO", ""),
    "skip": ("", ""),
    "second": ("", ""),
    "undo": ("", ""),
}


def parse(text: str) -> tuple[Move, list[int]]:
    """Return the move and the numbers in a text such as "roll 3 4", or raise IllegalMove."""
    words = text.lower().split()
    name = _move_called(words.pop(0) if words else "")
    needs, may_take = (part.split() for part in _NUMBERS.get(name, ("SEAT", "")))
    whole = all(len(word) < 9 and not word.strip("0123456789") for word in words)
    if not whole or not 0 <= len(words) - len(needs) <= len(may_take):
        usage = " ".join(needs + ["[%s]" % word for word in may_take[:1]])
        raise IllegalMove("write it as: %s %s" % (name, usage or "(alone)"))
    return name, [int(word) for word in words]


def _move_called(word: str) -> Move:
    for move in _MOVES:
        if move == word:
            return move
    raise IllegalMove("'%s' is not a move: try %s" % (word, ", ".join(_MOVES)))


def as_data(record: Record) -> dict[str, object]:
    """Return the record as plain data, with a dict for each entry of its `why`."""
    return dict(record, why=[published(entry) for entry in record["why"]])
