"""The plain data that lights, words and sound are drawn from."""

from collections import namedtuple
from typing import Any

# The kinds of beat. A story is told in some of these,
TUMBLE, FUMBLE, DICE, ELECTION = "tumble", "fumble", "dice", "election"
RACE, DRINKERS, CROWN, SPECIAL = "race", "drinkers", "crown", "special"
UNDO, SEATED, FAULT = "undo", "seated", "fault"
# and the tower then rests on one of these.
TABLE, QUESTION, CHOICE, STOPPED = "table", "question", "choice", "stopped"
OF_THE_DICE = (TUMBLE, FUMBLE, DICE, ELECTION)  # the result is not told until after these

# The rhythm of sips, which lights and sound share.
PULSE_MS = 500
LEAD_MS = 120  # of quiet before each pulse
MAX_PULSES = 12
DRAIN_MS = 2500

SMALL_RING = 28  # with fewer LEDs than this, two dice are shown one after the other

# The game as it stands.
Table = namedtuple(
    "Table",
    [
        "rule_set",  # its name
        "begun",  # dice have been thrown
        "seats",
        "places",  # for each seat, the LED that faces it
        "names",  # for each seat, the number of its person's name, or 0
        "present",
        "roller",
        "again",  # the roller has rolled, and keeps the dice
        "three_men",
        "locked",
        "titled",
        "ask",
        "side_game",
        "stakes",
        "chooser",
        "choices",
        "players",
        "give",  # the sips left to hand out,
        "given",  # and each seat's so far, or nothing
        "handing",  # "chug" or "finish", if that is what `tombstone` asks for
        "most",  # the option `max_sips`
        "can_skip",
        "rolls_on",  # skipping would cost no sips, and leave nothing to ask
        "hat_at_stake",
        "owed",  # each seat's sips since the last roll
        "results",  # the last roll, and the moves since
        "news",  # the last of those, if the last move added it
        "headline",  # until the next move: "new", "resumed", "rules", "undone" or a fault
        "detail",  # what was undone; or else a question that was dropped unanswered
    ],
)

# A move's record, and what else it takes to tell it.
Result = namedtuple(
    "Result",
    [
        "record",
        "people",  # as the move left them
        "asked",  # the question that the move answered
        "dice",  # an election's are the winner's
        "sips",  # a hand-out's come all together, at its end
        "owners",  # of a side roll's dice
        "begins",  # a question or side game that was not open before
        "fumbled",
        "backwards",  # the dice go right
        "again",
        "hats_before",  # how many
        "elected",  # if it ended an election, all who were present; else nothing
        "tied",  # if it ended an election's round in a tie, or an election that had one: who tied
        "is_lap",  # that election gives any number of hats
        "explains_hat",  # the first hat is won, and it drinks on every 3
    ],
)

# What the dial has been turned to.
Choice = namedtuple(
    "Choice",
    [
        "scene",
        "number",  # the seat, or how many pips or seats the scene has
        "says",  # phrases
        "action",  # what to do next, under `next.` in the words
        "places",  # as they would be, if it would change them
        "trying",  # the looks that it would change, by name
        "player",  # the number of the name on offer, or 0 for no name; or else None
    ],
)
# Its scenes: of seats, of pips to count, and patterns.
COUNT, PLACING, GAP, SEAT, HAT_SEAT = 0, 1, 2, 3, 4
ITEM, BARRED, OPTION, AMOUNT = 5, 6, 7, 8
AIM, CONFIRM, TWINKLES = 9, 10, 11

# The seat that a pick would take, and whether the pointer is going round by itself.
Pointer = namedtuple("Pointer", ["seat", "walking"])

# How the tower shows itself: where its seats are counted from, and how strongly.
Look = namedtuple("Look", ["aim", "brightness", "volume", "voice", "idle"])
AWAKE, DIMMED, ASLEEP = 0, 1, 2  # its `idle`

# A save stalls everything, so a part that is about to speak has a say in when it comes.
SAVE_NOW, SAVE_LATER = 1, 2


def choice(
    scene: int,
    number: int,
    says: list[Any],
    action: str = "choose",
    places: list[int] | None = None,
    trying: dict[str, int] | None = None,
    player: int | None = None,
) -> Choice:
    return Choice(scene, number, says, action, places, trying or {}, player)


def seats_with(result: Result, effect: str) -> list[int]:
    why = result.record["why"]
    return [seat for entry in why if entry.effect == effect for seat in entry.seats]


class Beat:
    """One moment of the evening. It lasts `ms`, or with 0 until something happens.

    It never changes once it is made.
    """

    table: Any = None  # a Table, except where no game is needed or ready
    result: Any = None  # the Result that is being told
    choice: Any = None
    pointer: Any = None
    fault = ""
    again = False  # it starts a story that is being told again
    clicked = False  # a click of the dial brought it

    def __init__(self, kind: str, ms: int = 0, **fields: object) -> None:
        self.kind = kind
        self.ms = ms
        for name, value in fields.items():
            setattr(self, name, value)
