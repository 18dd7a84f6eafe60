"""The evening is everything that a table would miss, as one value that never changes.

A save is an evening on the flash, and an undo goes back to the evening before the last step. Both
hold it as the bytes that `encode` gives.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tower.play.people import People
from tower.settings.model import RuleSet

MAX_FIELD = 250  # bytes of a round's moves, or of dice put back
_FIELD_COUNT = 9


class Evening(NamedTuple):
    rule_set: RuleSet
    people: People
    game: bytes  # the engine's snapshot
    begun: bool = False  # dice have been thrown
    owed: bytes = b""  # each seat's sips since the last throw, as far as the last that has any
    given: bytes = b""  # each seat's sips in the open hand-out, likewise
    start: bytes = b""  # the snapshot before the last throw,
    moves: bytes = b""  # and the log from there on, by which that throw is told again
    dice: bytes = b""  # those that an undo has put back


class Step(NamedTuple):
    """One thing that somebody did, as undo keeps it."""

    label: str  # what to call it, as a key under `deed.` in words.toml
    rule_set: RuleSet  # of the evening before
    data: bytes  # see `make_step`. One piece takes less heap than three


def encode(evening: Evening) -> bytes:
    """Return all of an evening but its rule set, which for a house can be thousands of bytes."""
    people = evening.people
    return join_fields(
        (
            bytes([evening.begun, people.arranged, people.leaver_id, people.handed]),
            bytes(people.places),
            bytes(people.name_ids),
            evening.game,
            evening.owed,
            evening.given,
            evening.start,
            evening.moves,
            evening.dice,
        )
    )


def decode(data: bytes, rule_set: RuleSet) -> tuple[Evening, bytes]:
    """Return the evening at the start of `data`, and the bytes after it."""
    fields, after = split_fields(data, _FIELD_COUNT)
    flags, places, name_ids, game, owed, given, start, moves, dice = fields
    begun, arranged, leaver_id, handed = flags
    people = People(list(places), list(name_ids), bool(arranged), leaver_id, handed)
    return Evening(rule_set, people, game, bool(begun), owed, given, start, moves, dice), after


def make_step(label: str, before: Evening, thrown: bytes, moves: bytes) -> Step:
    """Return a step, given the tower's own dice that it threw, and the log of its moves."""
    return Step(label, before.rule_set, encode(before) + join_fields([thrown]) + moves)


def open_step(step: Step) -> tuple[Evening, bytes, bytes]:
    """Return the evening before a step, the dice that it threw, and the log of its moves."""
    before, after = decode(step.data, step.rule_set)
    (thrown,), moves = split_fields(after, 1)
    return before, thrown, moves


def join_fields(fields: Sequence[bytes]) -> bytes:
    """Return the fields in a row, each led by its length."""
    joined = bytearray()
    for field in fields:
        joined.append(len(field))
        joined.extend(field)
    return bytes(joined)


def split_fields(data: bytes, count: int) -> tuple[list[bytes], bytes]:
    """Return the first `count` fields, and the bytes after them. Raises IndexError for too few."""
    fields, at = [], 0
    for _ in range(count):
        end = at + 1 + data[at]
        fields.append(data[at + 1 : end])
        at = end
    return fields, data[at:]
