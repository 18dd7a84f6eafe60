"""Each setting's default and range, and the reading of tower.json.

That file is the compact form of tower.toml. It is part of a build, so only one format is read.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, get_args

from threeman import SET_NAMES, Rules
from threeman.rules import BLANK
from threeman.state import MAX_SEATS, MIN_SEATS
from tower.settings import model
from tower.settings.default_pins import usual_pins
from tower.settings.model import FILE, HOUSE, RuleSet, Settings

if TYPE_CHECKING:
    from tower.hardware import Board, Json

FORMAT = 5
RING_SIZES = range(12, 145)
MOST_SKIPPED = 8
SPEAKER_RATES = (8000, 16000)
_RING_MA_BESIDE_A_SPEAKER = 290  # so that all together stay within USB's 500
_SWITCH = (False, True)


class Setting(NamedTuple):
    default: int | str
    allowed: Sequence[int | str] = ()  # if empty, any text


# By section and key. model.py gives each its type.
SETTINGS = {
    "game": {
        "rules": Setting("eus", SET_NAMES + (BLANK,)),
        "seats": Setting(6, range(MIN_SEATS, MAX_SEATS + 1)),
        "fumble": Setting(0, range(21)),
        "language": Setting("en"),
    },
    "names": {"three_man": Setting(""), "title": Setting(""), "players": Setting("")},
    "ring": {
        "leds": Setting(60, RING_SIZES),
        "skip": Setting(0, range(MOST_SKIPPED + 1)),
        "clockwise": Setting(True, _SWITCH),
        "order": Setting("GRB"),
        "max_ma": Setting(350, range(28, 10_001)),
        "brightness": Setting(40, range(1, 101)),
    },
    "button": {"rests": Setting("open", get_args(model.Contact))},
    "dial": {"transitions": Setting(4, (1, 2, 4)), "reverse": Setting(False, _SWITCH)},
    "tilt": {
        "does": Setting("both", get_args(model.TiltAction)),
        "upright": Setting("closed", get_args(model.Contact)),
    },
    "screen": {
        "kind": Setting("auto", get_args(model.ScreenKind)),
        "faces": Setting("front", get_args(model.Facing)),
        "mirror": Setting(False, _SWITCH),
        "rows": Setting("alternate", get_args(model.RowWiring)),
    },
    "beeper": {"volume": Setting(50, range(101))},
    "speaker": {
        "fitted": Setting(False, _SWITCH),
        "rate": Setting(8000, SPEAKER_RATES),
        "voice": Setting(""),
    },
}


def is_colour_order(order: str) -> bool:
    return "".join(sorted(order)) in ("BGR", "BGRW")


def read(given: Json = None, board: Board | None = None, unreadable: bool = False) -> Settings:
    """Return the reference build with `given` laid over it. Raises ValueError on nonsense."""
    given = {"format": FORMAT} if given is None else given
    if given.pop("format", 0) != FORMAT:
        raise ValueError("it is from another release")
    if given.get("speaker", {}).get("fitted"):
        given.setdefault("ring", {}).setdefault("max_ma", _RING_MA_BESIDE_A_SPEAKER)
    has_seats = "seats" in given.get("game", {})
    game = model.GameSettings(**_section(given, "game"))
    names = model.NameSettings(**_section(given, "names"))
    ring = model.RingSettings(**_section(given, "ring"))
    screen = model.ScreenSettings(**_section(given, "screen"))
    options, rolls = _take(given, "options", {}), _take(given, "rolls", {})
    pins = _take(given, "pins", usual_pins(board.chip if board else ""))
    if screen.kind == "off":
        pins.pop("screen_sda", None)
    rule_set = RuleSet(game.rules, game.rules)
    if options or rolls or game.rules == BLANK:
        rule_set = RuleSet(HOUSE, game.rules, options, rolls, names.three_man, names.title)
    settings = Settings(
        game=game,
        names=names,
        ring=ring,
        button=model.ButtonSettings(**_section(given, "button")),
        dial=model.DialSettings(**_section(given, "dial")),
        tilt=model.TiltSettings(**_section(given, "tilt")),
        screen=screen,
        beeper=model.BeeperSettings(**_section(given, "beeper")),
        speaker=model.SpeakerSettings(**_section(given, "speaker")),
        pins=pins,
        options=options,
        rolls=rolls,
        rule_set=rule_set,
        rules=Rules(game.rules, options, rolls),
        name_ids=_take(given, "players", []),
        max_seats=min(ring.leds, MAX_SEATS),
        has_house=rule_set.name == HOUSE,
        has_seats=has_seats,
        by_boot=_take(given, "by_boot", False),
        voice_stamp=_take(given, "speech", 0),
        unreadable=unreadable,
        read_set=board.read_json if board else lambda name: None,
    )
    if given:
        raise ValueError(", ".join(given))
    if not is_colour_order(ring.order) or game.seats > ring.leds:
        raise ValueError("ring")
    return settings


def _section(given: Json, name: str) -> Json:
    """Take a section out of `given`, and return a checked value for each of its keys."""
    written, values = given.pop(name, {}), {}
    for key, setting in SETTINGS[name].items():
        values[key] = _take(written, key, setting.default)
        if setting.allowed and values[key] not in setting.allowed:
            raise ValueError(key)
    if written:
        raise ValueError(", ".join(written))
    return values


def _take(given: Json, key: str, default: object) -> Json:
    """Take a value out of `given`. It must have the type of its default."""
    value = given.pop(key, default)
    if type(value) is not type(default):
        raise ValueError(key)
    return value


def load(board: Board) -> Settings:
    """Read the settings and open their pins. If either fails, use the defaults, and say so."""
    try:
        settings = read(board.read_json(FILE), board)
        _open_pins(board, settings)
    except Exception as error:
        board.send("# fault: %s is unreadable (%r); using the defaults" % (FILE, error))
        board.traceback(error)  # for a debug build to print
        settings = read(None, board, unreadable=True)
        _open_pins(board, settings)
    return settings


def _open_pins(board: Board, settings: Settings) -> None:
    ring = settings.ring
    board.open_ring(settings.pins["ring"], ring.skip + ring.leds, len(ring.order))
    board.open_switches(settings.pins)
