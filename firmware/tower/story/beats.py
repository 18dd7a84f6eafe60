"""A beat is one moment of the evening, from which lights, words and sound are all drawn.

Each has a `kind`, and lasts `ms`, or with 0 until something happens.
"""

from typing import Literal, NamedTuple, TypeAlias

from tower.settings.preferences import Preference
from tower.story.facts import FaultName, Result, Table
from tower.story.phrases import Phrase

# The rhythm of sips, which lights and sound share.
PULSE_MS = 500
LEAD_MS = 120  # of quiet before each pulse
MAX_PULSES = 12
DRAIN_MS = 2500

SMALL_RING = 28  # with fewer LEDs than this, two dice are shown one after the other

EventKind: TypeAlias = Literal["fumble", "dice", "election", "race", "drinkers", "crown", "special"]
Kind: TypeAlias = Literal[
    "tumble", "undo", "stopped", "fault", EventKind, "table", "question", "choice", "seated"
]
OF_THE_DICE: tuple[Kind, ...] = ("tumble", "fumble", "dice", "election")  # before the outcome

# How the ring shows what the dial has been turned to.
Picture: TypeAlias = Literal[
    "count",  # all the seats
    "placing",  # one seat among them
    "gap",  # a pointer on a newcomer's place
    "seat",  # a pointer on a seat
    "hat",  # a gold pointer on a seat
    "item",  # pips to count, in green
    "barred",  # in faint green
    "option",  # in violet
    "amount",  # in azure
    "aim",  # one white LED
    "confirm",  # blinking white
    "spill",  # twinkles
]


class Preview(NamedTuple):
    """What the dial has been turned to."""

    picture: Picture
    number: int  # the seat, or how many pips or seats the picture has
    says: list[Phrase]
    # What to do next, as a key under `next.` in words.toml.
    action: Literal["choose", "confirm", "join", "leave", "let_go", "not_now"] = "choose"
    places: list[int] | None = None  # as they would be, if it would change them
    preference: Preference | None = None  # which is being tried out,
    value: int = 0  # at this value
    name_id: int | None = None  # the name on offer, where 0 is "no name"


class Pointer(NamedTuple):
    """The seat that a pick would take."""

    seat: int
    is_walking: bool  # it goes round by itself


class Signal(NamedTuple):
    """A beat that needs no game."""

    kind: Literal["tumble", "undo", "stopped"]
    ms: int = 0


class Fault(NamedTuple):
    """A beat that says that something has gone wrong."""

    name: FaultName
    ms: int
    kind: Literal["fault"] = "fault"


class Event(NamedTuple):
    """A beat that tells one part of a move's result."""

    kind: EventKind
    ms: int
    table: Table  # as that move left it
    result: Result
    starts_replay: bool = False


class Idle(NamedTuple):
    """The beat while the game waits for a roll or an answer."""

    kind: Literal["table", "question"]
    table: Table
    pointer: Pointer | None = None
    clicked: bool = False  # a click of the dial brought it
    ms: int = 0


class Offer(NamedTuple):
    """A beat that shows the dial's preview: until a "choice" is made, or while it is "seated"."""

    kind: Literal["choice", "seated"]
    table: Table
    preview: Preview
    clicked: bool = False
    ms: int = 0


Beat: TypeAlias = Signal | Fault | Event | Idle | Offer


def table_of(beat: Beat) -> Table | None:
    """Return the table that a beat shows, if it shows one."""
    return None if isinstance(beat, (Signal, Fault)) or beat.kind == "seated" else beat.table


def was_clicked(beat: Beat) -> bool:
    """Whether a click of the dial brought the beat. It runs in idle passes, so makes no tuple."""
    return (isinstance(beat, Idle) or isinstance(beat, Offer)) and beat.clicked  # noqa: SIM101
