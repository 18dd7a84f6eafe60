"""The record of a move: what it did and why, fully enough that nobody reads the rules again."""

from typing import Literal, NamedTuple, NotRequired, TypeAlias, TypedDict

Move: TypeAlias = Literal[
    "roll", "pick", "skip", "spill", "foul", "hat", "second", "join", "leave", "sit", "away",
    "back", "undo",
]  # fmt: skip
SideGameName: TypeAlias = Literal["roll_off", "war", "duel", "pass_dice", "faceoff"]
# What a move can leave open. The table answers these one at a time.
Question: TypeAlias = Literal[
    "election", "recrown", "race", "give", "tombstone", "ship", SideGameName, "successor", "second"
]
# What the table is asked. A side game asks first for its players, and then for their roll.
Ask: TypeAlias = Literal[Question, "players", "side_roll"]
# What a line of a rule set can do. effects.py has an entry for each.
EffectName: TypeAlias = Literal[
    "three_man", "roller", "left", "right", "opposite", "everyone", "others", "hat_left",
    "hat_right", "next", "previous", "titled", "give", "race", "tombstone", "ship", SideGameName,
    "recrown", "crown", "escape", "crown_last", "uncrown", "pass_hat_left", "pass_hat_right",
    "title", "make_rule", "say", "reverse", "again", "end_turn", "nothing",
]  # fmt: skip
# What a move can do: one of those, or something that only an answer, an option or a move does.
RecordedEffect: TypeAlias = Literal[
    EffectName, "last", "given", "loser", "keeps_hat", "lock", "reign_over", "awkward", "gets_die",
    "lower", "tie", "both_dice", "first_die", "second_die", "bounce", "bounce_total", "chain",
    "shows_three", "no_three", "join", "leave", "sit", "away", "back",
]  # fmt: skip

GESTURES = ("thumb", "nose", "ear")


class Why(NamedTuple):
    """One thing that a move did."""

    rule: str  # the key of a line, or else the name of an option, question or move
    effect: RecordedEffect
    seats: list[int]  # those concerned
    sips: int = 0  # what each of them drinks
    # "chug" or "finish", a race's gesture, a house's own words, or the kind of an election.
    detail: str = ""
    to_give: int = 0  # the sips of a hand-out that it starts


class Record(TypedDict):
    """What a move did, and the state after it. docs/rules.md describes each key."""

    move: Move
    dice: list[int]
    sips: list[int]
    cues: list[str]
    ask: Ask | None
    roller: int
    three_men: list[int]
    why: list[Why]
    seat: NotRequired[int]
    give: NotRequired[int]
    side_game: NotRequired[SideGameName]
    chooser: NotRequired[int]
    players: NotRequired[list[int]]
    doubled: NotRequired[list[int]]
    titled: NotRequired[int]
    words: NotRequired[list[str]]


class PublishedWhy(TypedDict):
    """A `Why` as programs get it. A board keeps the tuple, which is far smaller."""

    rule: str
    effect: str
    seats: list[int]
    sips: int
    words: NotRequired[str]
    cue: NotRequired[str]


def has_own_words(entry: Why) -> bool:
    """Whether the entry's detail is a house's own saying or race."""
    return entry.effect == "say" or (entry.effect == "race" and entry.detail not in GESTURES)


def published(entry: Why) -> PublishedWhy:
    """Return the entry as `Game.play` and the serial port give it."""
    found: PublishedWhy = {
        "rule": entry.rule,
        "effect": entry.effect,
        "seats": entry.seats,
        "sips": entry.sips,
    }
    if has_own_words(entry):
        found["words"] = entry.detail
    elif entry.sips and entry.detail:
        found["cue"] = entry.detail
    return found
