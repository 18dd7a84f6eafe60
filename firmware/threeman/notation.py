"""Moves as programs write them, and records as they read them. A tower never loads this."""

from typing import Any

from threeman import legal, records
from threeman.history import History
from threeman.moves import MOVES
from threeman.state import IllegalMove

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


def play(game: Any, text: str) -> dict[str, Any]:
    """What `Game.play` does."""
    name, numbers = parse(text)
    game.history = game.history or History()
    if name == "undo":
        return as_published(game.go_back_to(game.history.pop()))
    legal.check(game.state, name, numbers)
    game.history.push(game.snapshot(), game.ask == "election" and name == "roll")
    return as_published(game.apply(name, numbers))


def parse(text: str) -> tuple[str, list[int]]:
    words = text.lower().split()
    name = words.pop(0) if words else ""
    known = sorted(list(MOVES) + ["undo"])
    if name not in known:
        raise IllegalMove("'%s' is not a move: try %s" % (name, ", ".join(known)))
    needs, may_take = (part.split() for part in _NUMBERS.get(name, ("SEAT", "")))
    whole = all(len(word) < 9 and not word.strip("0123456789") for word in words)
    if not whole or not 0 <= len(words) - len(needs) <= len(may_take):
        usage = " ".join(needs + ["[%s]" % word for word in may_take[:1]])
        raise IllegalMove("write it as: %s %s" % (name, usage or "(alone)"))
    return name, [int(word) for word in words]


def as_published(record: dict[str, Any]) -> dict[str, Any]:
    return dict(record, why=[records.as_published(entry) for entry in record["why"]])
