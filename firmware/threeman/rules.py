"""A rule set: its options, its lines, and which of them a roll matches."""

from threeman import lines
from threeman.effects import GESTURES, Match
from threeman.sets import ROLLS, SET_OPTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SWITCH = (False, True)

# Each option's values. The first holds unless a set or the caller says otherwise.
OPTIONS: "dict[str, Any]" = {
    "election": ("lowest", "play", "one_die", "three", "face", "seven"),
    "escape": ("three", "face", "none"),
    "parting_sip": _SWITCH,
    "spill": ("crown", "sips", "chug", "finish", "none"),
    "spill_lock": _SWITCH,
    "reign_limit": range(10),
    "pass_doubles": ("bounce", "chain"),
    "double_double": _SWITCH,
    "three_men": range(1, 3),
    "both_dice": _SWITCH,
    "rule_streak": _SWITCH,
    "gestures": _SWITCH,
    "faceoff": _SWITCH,
    "sink_the_ship": _SWITCH,
    "sixths": _SWITCH,
    "awkward_three": _SWITCH,
    "max_sips": range(100),
    "keep_dice": ("hit", "never"),
    "successor": ("pick", "dice"),
    "spill_ends_turn": _SWITCH,
}


class Rules:
    """A built-in set or "blank", with any `options` and house `rolls` laid over it.

    Raises ValueError for an unknown set, option, key or effect.
    """

    def __init__(
        self,
        name: str = "eus",
        options: "dict[str, Any] | None" = None,
        rolls: dict[str, str] | None = None,
    ) -> None:
        self.name = name.lower()
        if self.name not in ROLLS:
            raise ValueError("not a rule set: " + name)
        self.options: dict[str, Any] = {key: values[0] for key, values in OPTIONS.items()}
        self.options.update(SET_OPTIONS[self.name])
        for key, value in (options or {}).items():
            values = OPTIONS.get(key)
            if not values or type(value) is not type(values[0]) or value not in values:
                raise ValueError("not an option: %s = %s" % (key, value))
            self.options[key] = value
        self.rolls = dict(ROLLS[self.name])
        if rolls:
            self._set_house_lines(rolls)
        self._add_option_lines()

    def matches(self, a: int, b: int) -> list[Match]:
        """Every effect of every line that the roll a-b matches, `miss` aside."""
        pair = "%d-%d" % (min(a, b), max(a, b))
        keys = ["each %d" % a, "each %d" % b, pair, "total %d" % (a + b), "any %d" % a]
        if a != b:
            keys.append("any %d" % b)
        elif pair not in self.rolls:
            keys.append("double")
        return [match for key in keys if key in self.rolls for match in self.line(key)]

    def uses(self, effect: str) -> bool:
        keys = [key for key, line in self.rolls.items() if effect in line]
        return any(match.name == effect for key in keys for match in self.line(key))

    def line(self, key: str) -> list[Match]:
        found = lines.parse(self.rolls[key]) if key in self.rolls else []
        return [Match(key, name, value) for name, value in found]

    def _set_house_lines(self, rolls: dict[str, str]) -> None:
        from threeman import house

        house.check(rolls)
        for key, line in rolls.items():
            if line:
                self.rolls[key] = line
            else:
                self.rolls.pop(key, None)

    def _add_option_lines(self) -> None:
        if self.options["awkward_three"]:
            self.rolls["1-2"] = "three_man 1"
        if self.options["sink_the_ship"]:
            self._append("1-3", "ship")
        if self.options["gestures"]:
            for key, gesture in zip(("1-4", "1-5", "1-6"), GESTURES):
                self._append(key, "race " + gesture)

    def _append(self, key: str, effect: str) -> None:
        self.rolls[key] = self.rolls[key] + ", " + effect if key in self.rolls else effect
