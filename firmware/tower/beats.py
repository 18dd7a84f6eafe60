"""The plain data that lights, words and sound are drawn from."""

from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from threeman import Rules
    from threeman.game import Record

# The kinds of beat. A story is told in some of these,
TUMBLE, FUMBLE, DICE, ELECTION = "tumble", "fumble", "dice", "election"
RACE, DRINKERS, CROWN, SPECIAL = "race", "drinkers", "crown", "special"
UNDO, SEATED, FAULT = "undo", "seated", "fault"
# and the tower then rests on one of these.
TABLE, QUESTION, CHOICE, STOPPED = "table", "question", "choice", "stopped"

# The rhythm of sips, which lights and sound share.
PULSE_MS = 500
LEAD_MS = 120  # of quiet before each pulse
MAX_PULSES = 12
DRAIN_MS = 2500

# The game as it stands.
Table = namedtuple(
    "Table",
    (
        "rule_set",  # its name
        "seats",
        "present",
        "roller",
        "three_men",
        "locked",
        "ask",
        "side_game",
        "chooser",
        "players",
        "give",  # the sips left to hand out,
        "given",  # and those handed out so far
        "can_skip",
        "hat_at_stake",
        "drank",  # the seats that have had sips since the last roll
        "results",  # the last roll, and the answers to its questions
        "headline",  # until the first move: "new", "resumed" or the name of a fault
    ),
)

# What the dial has been turned to. `place` counts from 1; a push takes it only if `possible`.
Choice = namedtuple("Choice", ("topic", "value", "place", "possible"))

# The seat that a pick would take, and whether the pointer is going round by itself.
Pointer = namedtuple("Pointer", ("seat", "walking"))

# How strongly the tower shows itself, and where seat 1 is.
Comfort = namedtuple("Comfort", ("aim", "brightness", "volume", "idle"))
AWAKE, ASLEEP = 0, 2  # its `idle`; at 1 the tower is dimmed


class Result:
    """A move's record, and what else it takes to tell it."""

    def __init__(self, record: "Record", rules: "Rules", asked: str | None) -> None:
        self.record = record
        self.rules = rules
        self.asked = asked  # the question that the move answered
        self.dice: list[int] = record["dice"]  # an election's are the winner's
        self.sips: list[int] = record["sips"]  # a hand-out's come all together, at its end

    owners: "list[int] | tuple[()]" = ()  # of a side roll's dice
    backwards = False  # the dice go right
    fumbled = False
    begins: str | None = None  # a question or side game that was not open before

    def seats_with(self, effect: str) -> list[int]:
        why = self.record["why"]
        return [seat for entry in why if entry["effect"] == effect for seat in entry["seats"]]


class Beat:
    """One moment of the evening. It lasts `ms`, or with 0 until something happens."""

    table: "Any" = None  # a Table, except where no game is needed or ready
    result: "Any" = None  # the Result that is being told
    choice: "Any" = None
    pointer: "Any" = None
    fault = ""
    clicked = False  # a click of the dial brought it

    def __init__(self, kind: str, ms: int = 0, **fields: object) -> None:
        self.kind = kind
        self.ms = ms
        for name, value in fields.items():
            setattr(self, name, value)
