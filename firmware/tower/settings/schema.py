"""Every setting, and the reading of tower.json, which is the compact form of tower.toml."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING, Any

from threeman import SET_NAMES
from threeman.rules import BLANK
from threeman.state import MAX_SEATS, MIN_SEATS
from tower.settings.default_pins import usual_pins
from tower.settings.model import FILE, Settings

if TYPE_CHECKING:
    from tower.hardware import Board


FORMAT = 4
_RING_MA_BESIDE_A_SPEAKER = 290  # so that all together stay within USB's 500
_SWITCH = (False, True)

# For each section and key: its default, and the values that it may have.
SETTINGS: dict[str, dict[str, tuple[Any, Any]]] = {
    "game": {
        "rules": ("eus", SET_NAMES + (BLANK,)),
        "seats": (6, range(MIN_SEATS, MAX_SEATS + 1)),
        "fumble": (0, range(21)),
        "language": ("en", None),  # only the host reads it: the build has one catalogue
    },
    "names": {  # the page relies on the order of the first two
        "three_man": ("", None),  # if empty, as the language has it
        "title": ("", None),
        "players": ("", None),  # only the host reads it: the names go into the catalogue
    },
    "ring": {
        "leds": (60, range(12, 145)),
        "clockwise": (True, _SWITCH),
        "order": ("GRB", None),  # any order of RGB or RGBW
        "max_ma": (350, range(28, 10_001)),
        "brightness": (40, range(1, 101)),
    },
    "button": {"rests": ("open", ("open", "closed"))},
    "dial": {"transitions": (4, (1, 2, 4)), "reverse": (False, _SWITCH)},
    "tilt": {
        "does": ("both", ("roll", "spill", "both", "off")),
        "upright": ("closed", ("closed", "open")),
    },
    "screen": {
        "kind": ("auto", ("auto", "ssd1306", "sh1106", "off")),
        "faces": ("front", ("front", "back", "roller")),
        "mirror": (False, _SWITCH),
        "rows": ("alternate", ("alternate", "sequential")),
    },
    "beeper": {"volume": (50, range(101))},
    "speaker": {
        "fitted": (False, _SWITCH),
        "rate": (8000, (8000, 16000)),
        "voice": ("", None),  # only the host reads it
    },
}
# What the host has worked out from them, each with its type.
_WORKED_OUT = {
    "options": dict,
    "rolls": dict,
    "letters": str,
    "speech": int,
    "players": list,
    "unshown": list,
    "by_boot": bool,
}


def is_colour_order(order: str) -> bool:
    return "".join(sorted(order)) in ("BGR", "BGRW")


def read(given: dict[str, Any] | None = None, board: Board | None = None) -> Settings:
    """The reference build, with `given` laid over it. Raises ValueError on nonsense."""
    chip = board.chip if board else ""
    given = {"format": FORMAT} if given is None else given
    if (format := given.pop("format", 0)) < FORMAT:
        from tower.settings import old_formats

        old_formats.upgrade(given, format, usual_pins(chip))
    if given.get("speaker", {}).get("fitted"):
        given.setdefault("ring", {}).setdefault("max_ma", _RING_MA_BESIDE_A_SPEAKER)
    values: dict[str, Any] = {"has_seats": "seats" in given.get("game", {})}
    for name in SETTINGS:
        values[name] = _section(name, given.pop(name, {}))
    for name, kind in _WORKED_OUT.items():
        values[name] = given.pop(name, kind())
        if type(values[name]) is not kind:
            raise ValueError(name)
    values["pins"] = dict(given.pop("pins", usual_pins(chip)))
    if values["screen"].kind == "off":
        values["pins"].pop("screen_sda", None)
    if given:
        raise ValueError(", ".join(given))
    settings = Settings(values, board.read_json if board else lambda name: None)
    if not is_colour_order(settings.ring.order) or settings.game.seats > settings.ring.leds:
        raise ValueError("ring")
    return settings


def _section(name: str, given: dict[str, Any]) -> Any:
    values = []
    for key, (default, allowed) in SETTINGS[name].items():
        values.append(value := given.pop(key, default))
        if type(value) is not type(default) or (allowed and value not in allowed):
            raise ValueError(key)
    if given:
        raise ValueError(", ".join(given))
    return namedtuple(name, list(SETTINGS[name]))(*values)


def from_the_flash(board: Board) -> Settings:
    """It opens their pins too, since a pin that the chip lacks makes them unreadable."""
    try:
        settings = read(board.read_json(FILE), board)
        _open_pins(board, settings)
    except Exception as error:
        board.send("# fault: %s is unreadable (%r); using the defaults" % (FILE, error))
        settings = read(None, board)
        settings.unreadable = True
        _open_pins(board, settings)
    return settings


def _open_pins(board: Board, settings: Settings) -> None:
    board.open_ring(settings.pins["ring"], settings.ring.leds, len(settings.ring.order))
    board.open_switches(settings.pins)
