"""How this tower is built and what it plays. tower/startup/schema.py lists the settings."""

from threeman import SET_NAMES, Rules
from threeman.rules import BLANK
from threeman.state import MAX_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FILE = "tower.json"
RULE_SETS = SET_NAMES + ("house",)  # in the order of the dial
HOUSE = len(SET_NAMES)
LOOKS = ("aim", "brightness", "volume", "voice")  # the choices that change no game


class Settings:
    """Each setting is found under its section, as in `settings.ring.leds`.

    `options`, `rolls` and `pins` are dicts. `letters` has each character that the screen
    lacks, followed by its plain spelling. `speech` is the stamp that the voice pack should have.
    """

    if TYPE_CHECKING:

        def __getattr__(self, section: str) -> Any: ...

    def __init__(self, sections: "dict[str, Any]") -> None:
        for name, section in sections.items():
            setattr(self, name, section)
        self.unreadable = False  # these are the defaults, as the file could not be read
        self.has_house = bool(self.options or self.rolls or self.game.rules == BLANK)
        self.rule_set = HOUSE if self.has_house else SET_NAMES.index(self.game.rules)
        self.max_seats: int = min(self.ring.leds, MAX_SEATS)

    def rules_for(self, rule_set: int) -> Rules:
        if rule_set == HOUSE:
            return Rules(self.game.rules, self.options, self.rolls)
        return Rules(SET_NAMES[rule_set])


class Choices:
    """What the table has chosen in the menu, over what the settings say."""

    def __init__(self, settings: Settings) -> None:
        self._as_set = {
            "rule_set": settings.rule_set,
            "aim": 0,
            "brightness": settings.ring.brightness,
            "volume": settings.beeper.volume,
            "voice": 1,
        }
        self.made: dict[str, int] = {}
        self.changes = 0  # so that a pass can notice one without allocating

    def __getitem__(self, name: str) -> int:
        return self.made.get(name, self._as_set[name])

    def __setitem__(self, name: str, value: int) -> None:
        self.made[name] = value
        self.changes += 1
