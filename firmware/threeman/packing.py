"""A game's state as a few bytes, called a snapshot, for undo and for saved games."""

from threeman.records import Question
from threeman.side_games import SIDE_GAMES
from threeman.state import State

# In the order in which they are packed. The zeros at a snapshot's end are left off, so a new field
# goes at the end too, where older snapshots have it as 0, False or an empty list.
_FIELDS = (
    "seats", "roller", "hats", "turns", "stakes", "pending", "give", "has_rolled", "ending",
    "new_holder", "away", "backwards", "locked", "spiller", "hat_lies_free", "doubled", "titled",
    "handing", "last_is_crowned", "chooser", "first", "second", "running", "lowest", "tied",
    "successes", "kept", "doubles", "drunk", "after_hat", "turn_hits", "turn_doubles",
)  # fmt: skip
_WIDE = ("give", "turn_hits", "turn_doubles")  # these take two bytes
# Each of these is packed as its place in its tuple, so add at the end only.
_WHOLE_DRINKS = ("", "chug", "finish")
_QUESTIONS: tuple[Question, ...] = (
    "election", "recrown", "race", "give", "tombstone", "ship", "roll_off", "war", "duel",
    "pass_dice", "faceoff", "successor", "second",
)  # fmt: skip
_FIRST_QUESTION = 3  # the number that stands for the first of those
_OTHER_GAMES = 100  # a side game that is not among them is packed as this plus its rank


def pack(state: State) -> bytes:
    """Return a snapshot: a byte for each field, two for a few, and a list led by its length."""
    out = bytearray()
    for name in _FIELDS:
        value = getattr(state, name)
        if isinstance(value, list):
            out.append(len(value))
            for item in value:
                out.append(_number_of(item) if name == "pending" else item)
        elif name in _WIDE:
            out.extend(value.to_bytes(2, "little"))
        else:
            out.append(_WHOLE_DRINKS.index(value) if name == "handing" else value)
    return bytes(out).rstrip(b"\0")


def unpack(snapshot: bytes, state: State) -> None:
    """Put a snapshot's values into `state`. Raises IndexError if the bytes are no snapshot."""
    snapshot, at = snapshot + bytes(len(_FIELDS) + len(_WIDE)), 0
    for name in _FIELDS:
        number, old_value = snapshot[at], getattr(state, name)
        value: object
        at += 1
        if isinstance(old_value, list):
            items = list(snapshot[at : at + number])
            value = [_question(item) for item in items] if name == "pending" else items
            at += number
        elif name in _WIDE:
            value = number | snapshot[at] << 8
            at += 1
        elif name == "handing":
            value = _WHOLE_DRINKS[number]
        else:
            value = bool(number) if isinstance(old_value, bool) else number
        setattr(state, name, value)


def _number_of(question: Question) -> int:
    if question in SIDE_GAMES and question not in _QUESTIONS:
        return _OTHER_GAMES + SIDE_GAMES[question].rank
    return _FIRST_QUESTION + _QUESTIONS.index(question)


def _question(number: int) -> Question:
    for name in SIDE_GAMES:
        if _number_of(name) == number:
            return name
    return _QUESTIONS[number - _FIRST_QUESTION]
