"""How this tower is built and what it plays. tower/settings/schema.py lists the settings."""

from __future__ import annotations

from collections import namedtuple
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from threeman import SET_NAMES, Rules
from threeman.rules import BLANK
from threeman.state import MAX_SEATS

FILE = "tower.json"
# The build puts each set on the flash, since code could not be loaded into a crowded heap.
SET_FILE = "tower/sets/%s.json"
HOUSE = "house"
RULE_SETS = SET_NAMES + (HOUSE,)  # in the order of the dial
LOOKS = ("aim", "brightness", "volume", "voice")  # the choices that change no game
SILENT, BRIEF, FULL = range(3)  # the choice of voice

# One of RULE_SETS by its name, and all that it takes to make its Rules, which are far larger.
# A house's also has what it calls the hat and the title.
RuleSet = namedtuple("RuleSet", ["name", "base", "options", "rolls", "names"])


class Settings:
    """Each setting is found under its section, as in `settings.ring.leds`.

    `options`, `rolls` and `pins` are dicts. `letters` has each character that the screen
    lacks, followed by its plain spelling. `speech` is the stamp that the voice pack should have.
    `players` has the number of each one's name in the catalogue, or 0 if they have none, and
    `unshown` those that the screen cannot show. `has_seats` is whether the seats are given.
    `by_boot` is whether the button is the board's own BOOT button.
    """

    if TYPE_CHECKING:

        def __getattr__(self, section: str) -> Any: ...

    def __init__(self, sections: dict[str, Any], read_json: Callable[[str], Any]) -> None:
        for name, section in sections.items():
            setattr(self, name, section)
        self.unreadable = False  # these are the defaults, as the file could not be read
        self.has_house = bool(self.options or self.rolls or self.game.rules == BLANK)
        self.rule_set = self.rule_set_called(HOUSE if self.has_house else self.game.rules)
        self.rules = Rules(self.game.rules, self.options, self.rolls)
        self.read_json = read_json
        self.max_seats: int = min(self.ring.leds, MAX_SEATS)
        self.name_count = len(self.players)  # a page adds names of its own after these

    def rule_set_called(self, name: str) -> RuleSet:
        if name == HOUSE:
            return RuleSet(name, self.game.rules, self.options, self.rolls, self.names)
        return RuleSet(name, name, None, None, None)

    def rules_of(self, rule_set: RuleSet) -> Rules:
        name, base, options, rolls, _ = rule_set
        if rule_set == self.rule_set:
            return self.rules
        if whole := self.read_json(SET_FILE % name):
            return Rules(base, whole["options"], whole["rolls"], are_whole=True)
        return Rules(base, options, rolls)


class Choices:
    """What the table has chosen in the menu, over what the settings say."""

    def __init__(self, settings: Settings) -> None:
        self._as_set = {
            "aim": 0,
            "brightness": settings.ring.brightness,
            "volume": settings.beeper.volume,
            "voice": BRIEF,
        }
        self.made: dict[str, int] = {}
        self.changes = 0  # so that a pass can notice one without allocating

    def __getitem__(self, name: str) -> int:
        return self.made.get(name, self._as_set[name])

    def __setitem__(self, name: str, value: int) -> None:
        self.made[name] = value
        self.changes += 1
