"""How this tower is built and what it plays: tower.json, the compact form of tower.toml."""

import json
from collections import namedtuple

from threeman import SET_NAMES, Rules
from threeman.sets import BLANK
from threeman.state import MAX_SEATS, MIN_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FILE = "tower.json"
MAX_BYTES = 8192
RULE_SETS = SET_NAMES + ("house",)  # in the order of the dial
HOUSE = len(SET_NAMES)

Setting = namedtuple("Setting", ("section", "default", "allowed"))
SETTINGS = {
    "rules": Setting("game", "eus", SET_NAMES + (BLANK,)),
    "seats": Setting("game", 6, range(MIN_SEATS, MAX_SEATS + 1)),
    "fumble": Setting("game", 0, range(21)),
    "leds": Setting("ring", 60, range(12, 145)),
    "clockwise": Setting("ring", True, (False, True)),
    "order": Setting("ring", "GRB", None),  # any order of RGB or RGBW
    "max_ma": Setting("ring", 350, range(28, 10_001)),
    "brightness": Setting("ring", 40, range(1, 101)),
    "rests": Setting("button", "open", ("open", "closed")),
    "transitions": Setting("dial", 4, (1, 2, 4)),
    "reverse": Setting("dial", False, (False, True)),
    "does": Setting("tilt", "both", ("roll", "spill", "both", "off")),
    "upright": Setting("tilt", "closed", ("closed", "open")),
    "kind": Setting("screen", "auto", ("auto", "ssd1306", "sh1106", "off")),
    "faces": Setting("screen", "front", ("front", "back", "roller")),
    "volume": Setting("beeper", 50, range(101)),
}

PARTS = ("ring", "button", "tilt", "dial_a", "dial_b", "dial_push")
OPTIONAL_PARTS = ("screen_sda", "screen_scl", "beeper")

# For a tower with no settings, a column for each part above. A test holds them to boards/.
_USUAL_PINS = (
    ("ESP32S3", (4, 5, 6, 15, 16, 7, 8, 9, 17)),
    ("ESP32C3", (10, 7, 6, 0, 1, 3, 8, 9, 4)),
    ("", (13, 25, 26, 32, 33, 27, 21, 22, 18)),
)


def is_colour_order(order: str) -> bool:
    return "".join(sorted(order)) in ("BGR", "BGRW")


class Settings:
    """The reference build, with what `text` says laid over it. Raises ValueError on nonsense.

    Each setting is found under its section, as in `settings.ring.leds`.
    """

    def __init__(self, chip: str = "", text: bytes | None = None) -> None:
        given = {} if text is None else json.loads(text)
        self.game = _section("game", given)
        self.ring = _section("ring", given)
        self.button = _section("button", given)
        self.dial = _section("dial", given)
        self.tilt = _section("tilt", given)
        self.screen = _section("screen", given)
        self.beeper = _section("beeper", given)
        self.options: dict[str, Any] = given.pop("options", {})
        self.rolls: dict[str, str] = given.pop("rolls", {})
        self.letters: dict[str, str] = given.pop("letters", {})  # plain ones, for the screen
        self.pins = _pins(usual_pins(chip), given.pop("pins", None))
        if self.screen.kind == "off":
            self.pins.pop("screen_sda", None)
        self._check(given)

        self.stand_in = False  # for a file that could not be read
        self.has_house = bool(self.options or self.rolls or self.game.rules == BLANK)
        self.rule_set = HOUSE if self.has_house else SET_NAMES.index(self.game.rules)
        self.max_seats: int = min(self.ring.leds, MAX_SEATS)

    def rules_for(self, rule_set: int) -> Rules:
        if rule_set == HOUSE:
            return Rules(self.game.rules, self.options, self.rolls)
        return Rules(SET_NAMES[rule_set])

    def _check(self, left_over: "dict[str, Any]") -> None:
        if left_over:
            raise ValueError(", ".join(left_over))
        if not is_colour_order(self.ring.order) or self.game.seats > self.ring.leds:
            raise ValueError("ring")
        if not all(isinstance(plain, str) for plain in self.letters.values()):
            raise ValueError("letters")
        self.rules_for(HOUSE)


def _section(name: str, given: "dict[str, Any]") -> "Any":
    """Take one section's values out of `given`."""
    keys = [key for key in SETTINGS if SETTINGS[key].section == name]
    values = [given.pop(key, SETTINGS[key].default) for key in keys]
    for key, value in zip(keys, values):
        _, default, allowed = SETTINGS[key]
        if type(value) is not type(default) or (allowed and value not in allowed):
            raise ValueError(key)
    return namedtuple(name, keys)(*values)


def _pins(usual: dict[str, int], given: "dict[str, int] | list[int] | None") -> dict[str, int]:
    if not isinstance(given, list):
        return usual if given is None else dict(given)
    # Release 1.0 wrote a list, and knew no optional parts: they get their pins if those are free.
    pins = dict(zip(PARTS, given))
    pins.update({part: usual[part] for part in OPTIONAL_PARTS if usual[part] not in given})
    return pins


def usual_pins(chip: str) -> dict[str, int]:
    pins = [pins for name, pins in _USUAL_PINS if name in chip.replace("-", "")][0]
    return dict(zip(PARTS + OPTIONAL_PARTS, pins))
