"""A game's state as a few bytes, called a snapshot, for undo and for saved games."""

from typing import Any

from threeman.side_games import SIDE_GAMES
from threeman.state import State

# In the order in which they are packed. The zeros at a snapshot's end are left off, so a new field
# goes at the end too, where older snapshots have it as 0, False or an empty list.
FIELDS = (
    "seats", "roller", "hats", "turns", "stakes", "pending", "give", "has_rolled", "ending",
    "new_holder", "away", "backwards", "locked", "spiller", "hat_lies_free", "doubled", "titled",
    "handing", "last_is_crowned", "chooser", "first", "second", "running", "lowest", "tied",
    "successes", "kept", "doubles", "drunk",
)  # fmt: skip
# A word is packed as its place in this list, so add at the end only.
_WORDS = (
    "", "chug", "finish", "election", "recrown", "race", "give", "tombstone", "ship", "roll_off",
    "war", "duel", "pass_dice", "faceoff", "successor", "second",
)  # fmt: skip
_OTHER_GAMES = 100  # a side game that is not among them is packed as this plus its rank


def pack(state: State) -> bytes:
    values = []
    for name in FIELDS:
        values.append(getattr(state, name))
    return packed(values)


def packed(values: list[Any]) -> bytes:
    """A byte for each of FIELDS, and two for `give`. A list is led by its length."""
    out = bytearray()
    for at, name in enumerate(FIELDS):
        value = values[at]
        if isinstance(value, list):
            out.append(len(value))
            for item in value:
                out.append(_number_of(item) if name == "pending" else item)
        elif name == "give":
            out.extend(value.to_bytes(2, "little"))
        else:
            out.append(_WORDS.index(value) if name == "handing" else value)
    return bytes(out).rstrip(b"\0")


def unpack(snapshot: bytes, state: State) -> None:
    """Raises IndexError if it is no snapshot."""
    snapshot, at = snapshot + bytes(len(FIELDS) + 1), 0
    for name in FIELDS:
        number, first_value = snapshot[at], getattr(state, name)
        value: object
        at += 1
        if isinstance(first_value, list):
            items = list(snapshot[at : at + number])
            value = [_question(item) for item in items] if name == "pending" else items
            at += number
        elif name == "give":
            value = number | snapshot[at] << 8
            at += 1
        elif name == "handing":
            value = _WORDS[number]
        else:
            value = bool(number) if isinstance(first_value, bool) else number
        setattr(state, name, value)


def _number_of(question: str) -> int:
    return (
        _WORDS.index(question) if question in _WORDS else _OTHER_GAMES + SIDE_GAMES[question].rank
    )


def _question(number: int) -> str:
    games = [name for name in SIDE_GAMES if _OTHER_GAMES + SIDE_GAMES[name].rank == number]
    return games[0] if games else _WORDS[number]
