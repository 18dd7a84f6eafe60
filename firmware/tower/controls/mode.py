"""A mode is one thing that the dial can be doing, such as going through the menu.

Modes lie on top of each other, with the game at the bottom. Each method for a gesture returns the
mode to show next, or None if nothing is to change.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from tower.play.door import Door
from tower.play.intents import IntentName
from tower.story.beats import Pointer, Preview

LAPSE_MS = 15_000  # untouched for this long, a picker goes away


class Mode:
    """One thing that the dial can be doing.

    `root` is the game's own mode, and `under` is the one that shows when this one closes.
    """

    lapse_ms = 0  # it closes when untouched for this long; with 0, never
    tells_of_lapse = False  # the words then say so
    stays_under_menu = True  # the menu opens over it, and not in its place
    allows_spill = True  # tipping the tower offers a spill in its place
    is_tentative = True  # nobody may have meant it, so a press goes on to the game
    # Gives the mode that follows once the table has changed, given the game's new mode.
    then: Callable[[Mode], Mode] | None = None

    def __init__(self, door: Door, root: Mode, under: Mode) -> None:
        self.door, self.root, self.under = door, root, under

    def followed_by(self, then: Callable[[Mode], Mode] | None) -> Mode:
        """Set what follows this mode, and return the mode."""
        self.then = then
        return self

    def patiently(self) -> Mode:
        """Have the mode wait for its answer, and return it. BOOT can only leave by a lapse."""
        self.lapse_ms = LAPSE_MS if self.door.settings.by_boot else 0
        self.tells_of_lapse = True
        return self

    def preview(self) -> Preview | None:
        """Return what the dial has been turned to, if that is shown in place of the game."""
        return None

    def pointer(self) -> Pointer | None:
        """Return the seat that the dial points at in a question of the game's."""
        return None

    def turn(self, clicks: int) -> Mode | None:
        return None

    def turn_back(self) -> None:
        """Take back the last turn."""

    def press(self) -> Mode | None:
        return self.under

    def push(self) -> Mode | None:
        """Confirm what is shown. While a story hides that, hurry the story on instead."""
        door, has_a_choice = self.door, self.pointer() or self is not self.root
        if door.is_ready_for("pick") and (door.timeline.is_idle() or not has_a_choice):
            return self.confirm()
        door.take("hurry")
        return None

    def confirm(self) -> Mode | None:
        self.door.take("replay")
        return None


class Picker(Mode):
    """A mode in which the dial turns to one of some values, and a push gives it to an intent."""

    lapse_ms = LAPSE_MS
    stays_under_menu = allows_spill = is_tentative = False
    has_ends = False  # as an amount has. Other things go round, and so does all on BOOT

    def __init__(
        self, under: Mode, intent: IntentName, values: Sequence[int], start: int = -1
    ) -> None:
        super().__init__(under.door, under.root, under)
        self.intent, self._values = intent, list(values)
        self.at = self._before_turn = self._values.index(start) if start in values else 0

    def value(self) -> int:
        return self._values[self.at]

    def turn(self, clicks: int) -> Mode | None:
        self._before_turn, at, count = self.at, self.at + clicks, len(self._values)
        stops = self.has_ends and not self.door.settings.by_boot
        self.at = max(0, min(at, count - 1)) if stops else at % count
        return self

    def turn_back(self) -> None:
        self.at = self._before_turn

    def confirm(self) -> Mode | None:
        return self.submit(self.intent, self.value())

    def submit(self, intent: IntentName, *values: int) -> Mode | None:
        """Give the door an intent. The controls follow a changed table; otherwise this closes."""
        door, before = self.door, self.door.table
        door.take(intent, *values)
        return self.under if door.table is before and not door.task else None
