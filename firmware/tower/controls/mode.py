"""What the dial can be doing. A gesture returns the mode to show next, or None for no change."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from tower.play.door import Door
from tower.story import beats
from tower.story.beats import Choice

_HELD_MS = 3500
LAPSE_MS = 15_000  # untouched for this long, a picker goes away


class Mode:
    """The game is the `root`, and closing one shows what is `under` it."""

    at: Any = None  # where the dial has been turned to
    lapse_ms = 0
    has_ends = False  # as an amount has; other things go round
    stands = True  # the menu opens over it, and not in its place
    gives_way = True  # to an offered spill
    may_be_an_accident = True  # nobody may have meant it, so a press goes on to the game
    then: Callable[[Any], Mode] | None = None  # given the next root, once the table has changed

    def __init__(self, door: Door, root: Any, under: Mode) -> None:
        self.door, self.root, self.under = door, root, under

    def choice(self) -> Choice | None:
        return None

    def turn(self, clicks: int) -> Mode | None:
        return None

    def press(self) -> Mode | None:
        return self.under

    def push(self) -> Mode | None:
        """It takes only what has been seen, and until then hurries the story on."""
        door = self.door
        if door.is_ready_for("pick") and (self.at is None or door.is_at_rest()):
            return self.take()
        door.take("hurry")
        return None

    def take(self) -> Mode | None:
        self.door.take("replay")
        return None


class Picker(Mode):
    """Turn to a value, and push to give it to the door as this intent's."""

    lapse_ms = LAPSE_MS
    stands = gives_way = may_be_an_accident = False

    def __init__(
        self, under: Mode, intent: str, values: Sequence[Any], start: object = None
    ) -> None:
        super().__init__(under.door, under.root, under)
        self.intent, self.values = intent, list(values)
        self.at = self.values.index(start) if start in self.values else 0

    def value(self) -> Any:
        return self.values[self.at]

    def turn(self, clicks: int) -> Mode | None:
        at, count = self.at + clicks, len(self.values)
        self.at = max(0, min(at, count - 1)) if self.has_ends else at % count
        return self

    def take(self) -> Mode | None:
        return self.ask(self.intent, self.value())

    def ask(self, *intent: Any) -> Mode | None:
        """If that changes the table, the controls follow it. Otherwise this closes."""
        door, before = self.door, self.door.table
        door.take(*intent)
        return self.under if door.table is before and not door.work else None


class Held(Mode):
    """BOOT has been held over a picker, and letting go soon is a push.

    A serial port can hold that pin down for as long as it is open, which must choose nothing.
    """

    lapse_ms = _HELD_MS

    def choice(self) -> Choice:
        offered = self.under.choice()
        return beats.choice(beats.CONFIRM, 1, offered.says if offered else [], "let_go")
