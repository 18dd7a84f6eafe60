"""A rule set: its options, and its table of lines."""

from collections.abc import Mapping

from threeman import lines
from threeman.options import Options
from threeman.records import EffectName

# The order of the tower's dial, and of the numbers in saved games: add at the end only.
SET_NAMES = ("eus", "classic", "oakville", "obx", "redstone", "chester")
BLANK = "blank"  # a base for house rules, and no set of its own


class Rules:
    """A built-in set or "blank", with any `options` and house `rolls` laid over it.

    Raises ValueError for an unknown set, option, key or effect. If `resolved` is given, it and
    `rolls` come from Rules that were made earlier, and are taken as they are.
    """

    def __init__(
        self,
        name: str = "eus",
        options: Mapping[str, object] | None = None,
        rolls: dict[str, str] | None = None,
        resolved: Options | None = None,
    ) -> None:
        self.name, self.rolls = name.lower(), rolls or {}
        if resolved:
            self.options = resolved
            return
        from threeman import sets

        self.options = sets.options_of(self.name, options or {})
        self.rolls = sets.rolls_of(self.name, self.options, self.rolls)
        if rolls or options:
            from threeman import house

            house.check(rolls or {})
            house.check_hats(self.options, options or {}, self.uses)

    def line(self, key: str) -> list[lines.Match]:
        """Return the effects of the line with this key."""
        return lines.effects(self.rolls, key)

    def uses(self, effect: EffectName) -> bool:
        """Whether any line has this effect."""
        keys = [key for key, line in self.rolls.items() if effect in line]
        return any(match.name == effect for key in keys for match in self.line(key))
