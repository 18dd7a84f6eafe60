"""How this tower is built and what it plays: tower.json, the compact form of tower.toml."""

from collections import namedtuple

from threeman import SET_NAMES, Rules
from threeman.sets import BLANK
from threeman.state import MAX_SEATS, MIN_SEATS
from tower.pins import usual_pins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FILE = "tower.json"
FORMAT = 3
RULE_SETS = SET_NAMES + ("house",)  # in the order of the dial
HOUSE = len(SET_NAMES)

_SWITCH = (False, True)

# For each section and key: its default, and the values that it may have.
SETTINGS: "dict[str, dict[str, tuple[Any, Any]]]" = {
    "game": {
        "rules": ("eus", SET_NAMES + (BLANK,)),
        "seats": (6, range(MIN_SEATS, MAX_SEATS + 1)),
        "fumble": (0, range(21)),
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
    },
    "beeper": {"volume": (50, range(101))},
}


def is_colour_order(order: str) -> bool:
    return "".join(sorted(order)) in ("BGR", "BGRW")


class Settings:
    """The reference build, with `given` laid over it. Raises ValueError on nonsense.

    Each setting is found under its section, as in `settings.ring.leds`.
    """

    if TYPE_CHECKING:

        def __getattr__(self, section: str) -> Any: ...

    def __init__(self, chip: str = "", given: "dict[str, Any] | None" = None) -> None:
        given = {"format": FORMAT} if given is None else given
        if given.pop("format", 0) < FORMAT:
            from tower import old_settings

            old_settings.upgrade(given, usual_pins(chip))
        for name in SETTINGS:
            setattr(self, name, _section(name, given.pop(name, {})))
        self.options: dict[str, Any] = given.pop("options", {})
        self.rolls: dict[str, str] = given.pop("rolls", {})
        self.letters: str = given.pop("letters", "")  # each one, and then its plain spelling
        self.pins: dict[str, int] = dict(given.pop("pins", usual_pins(chip)))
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
        if not isinstance(self.letters, str):
            raise ValueError("letters")
        self.rules_for(HOUSE)


def _section(name: str, given: "dict[str, Any]") -> "Any":
    values = []
    for key, (default, allowed) in SETTINGS[name].items():
        values.append(value := given.pop(key, default))
        if type(value) is not type(default) or (allowed and value not in allowed):
            raise ValueError(key)
    if given:
        raise ValueError(", ".join(given))
    return namedtuple(name, list(SETTINGS[name]))(*values)
