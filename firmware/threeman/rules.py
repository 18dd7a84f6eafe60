"""A rule set: its options, and its table of lines."""

from typing import Any

from threeman import lines

# The order of the tower's dial, and of the numbers in saved games: add at the end only.
SET_NAMES = ("eus", "classic", "oakville", "obx", "redstone", "chester")
BLANK = "blank"  # a base for house rules, and no set of its own


class Rules:
    """A built-in set or "blank", with any `options` and house `rolls` laid over it.

    Raises ValueError for an unknown set, option, key or effect. With `are_whole`, they are those of
    other Rules, and are taken as they are.
    """

    def __init__(
        self,
        name: str = "eus",
        options: dict[str, Any] | None = None,
        rolls: dict[str, str] | None = None,
        are_whole: bool = False,
    ) -> None:
        self.name, self.options, self.rolls = name.lower(), options or {}, rolls or {}
        if not are_whole:
            from threeman import sets

            self.options = sets.options_of(self.name, self.options)
            self.rolls = sets.rolls_of(self.name, self.options, self.rolls)
            if rolls or options:
                from threeman import house

                house.check(rolls or {})
                house.check_hats(self.options, options or {}, self.uses)

    def line(self, key: str) -> list[lines.Match]:
        return lines.effects(self.rolls, key)

    def uses(self, effect: str) -> bool:
        keys = [key for key, line in self.rolls.items() if effect in line]
        return any(match.name == effect for key in keys for match in self.line(key))
