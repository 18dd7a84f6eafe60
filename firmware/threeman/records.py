"""The entries of a record's `why`: each is one thing that a move did."""

from collections import namedtuple
from typing import Any

GESTURES = ("thumb", "nose", "ear")

# `detail` is the rest of what it takes to say it: "chug" or "finish" for a whole drink, the sips
# of a hand-out, a race's gesture, a house's own words, or the kind of an election.
Why = namedtuple("Why", ["rule", "effect", "seats", "sips", "detail"])


def has_own_words(entry: Why) -> bool:
    return bool(entry.effect == "say" or (entry.effect == "race" and entry.detail not in GESTURES))


def as_published(entry: Why) -> dict[str, Any]:
    """As `Game.play` and the serial port give it. A board keeps the tuple, which is far smaller."""
    found = {"rule": entry.rule, "effect": entry.effect, "seats": entry.seats, "sips": entry.sips}
    if has_own_words(entry):
        found["words"] = entry.detail
    elif entry.sips and entry.detail:
        found["cue"] = entry.detail
    return found
