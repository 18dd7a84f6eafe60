"""Every setting with its type, as in `settings.ring.leds`. schema.py has defaults and ranges."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeAlias, TypedDict

from threeman import SET_NAMES, Rules
from threeman.options import Options
from tower.settings.default_pins import Pins

FILE = "tower.json"
# The build puts each set on the flash, since code could not be loaded into a crowded heap.
SET_FILE = "tower/sets/%s.json"
HOUSE = "house"
RULE_SETS = SET_NAMES + (HOUSE,)  # in the order of the dial

Contact: TypeAlias = Literal["open", "closed"]
TiltAction: TypeAlias = Literal["roll", "spill", "both", "off"]
ScreenKind: TypeAlias = Literal["auto", "ssd1306", "sh1106", "off"]
Facing: TypeAlias = Literal["front", "back", "roller"]
RowWiring: TypeAlias = Literal["alternate", "sequential"]


class GameSettings(NamedTuple):
    rules: str
    seats: int
    fumble: int  # per cent of main rolls
    language: str  # only the host reads it: a build has one catalogue


class NameSettings(NamedTuple):
    three_man: str  # if empty, as the language has it
    title: str
    players: str  # only the host reads it: the names go into the catalogue


class RingSettings(NamedTuple):
    leds: int
    skip: int  # LEDs before the circle's first, which stay dark
    clockwise: bool
    order: str  # any order of RGB or RGBW
    max_ma: int
    brightness: int


class ButtonSettings(NamedTuple):
    rests: Contact


class DialSettings(NamedTuple):
    transitions: int  # in one click
    reverse: bool


class TiltSettings(NamedTuple):
    does: TiltAction
    upright: Contact


class ScreenSettings(NamedTuple):
    kind: ScreenKind
    faces: Facing
    mirror: bool
    rows: RowWiring


class BeeperSettings(NamedTuple):
    volume: int


class SpeakerSettings(NamedTuple):
    fitted: bool
    rate: int
    voice: str  # only the host reads it


class RuleSet(NamedTuple):
    """One of RULE_SETS, with all that it takes to make its `Rules`, which are far larger."""

    name: str
    base: str  # a built-in set or "blank", under the house's own options and lines
    options: Mapping[str, object] | None = None
    rolls: dict[str, str] | None = None
    three_man: str = ""  # what the house calls the hat's wearer
    title: str = ""  # and the second title's holder


class StoredSet(TypedDict):
    """The content of a SET_FILE."""

    options: Options
    rolls: dict[str, str]


class Settings(NamedTuple):
    """The sections of tower.toml, and what the host or the tower has worked out from them."""

    game: GameSettings
    names: NameSettings
    ring: RingSettings
    button: ButtonSettings
    dial: DialSettings
    tilt: TiltSettings
    screen: ScreenSettings
    beeper: BeeperSettings
    speaker: SpeakerSettings
    pins: Pins  # of the parts that are on
    options: Mapping[str, object]  # the house's own
    rolls: dict[str, str]  # the house's own
    rule_set: RuleSet
    rules: Rules
    name_ids: list[int]  # each player's number in the catalogue, or 0 if they have no name
    max_seats: int
    has_house: bool  # there are rules of the house's own
    has_seats: bool  # the settings give a number of seats
    by_boot: bool  # the button is the board's own BOOT button
    voice_stamp: int  # which recordings the voice packs should hold
    unreadable: bool  # these are the defaults, since the file could not be read
    read_set: Callable[[str], StoredSet | None]  # by the name of its file


def rule_set_called(settings: Settings, name: str) -> RuleSet:
    """Return one of RULE_SETS."""
    return settings.rule_set if name == HOUSE else RuleSet(name, name)


def rules_of(settings: Settings, rule_set: RuleSet) -> Rules:
    """Return a rule set's `Rules`. On a board, that loads no code."""
    if rule_set == settings.rule_set:
        return settings.rules
    if stored := settings.read_set(SET_FILE % rule_set.name):
        return Rules(rule_set.base, rolls=stored["rolls"], resolved=stored["options"])
    return Rules(rule_set.base, rule_set.options, rule_set.rolls)
