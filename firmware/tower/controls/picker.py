"""Anything that the dial chooses: turn to a value, push to take it."""

from tower.beats import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

LAPSE_MS = 15_000


class Picker:
    def __init__(
        self,
        topic: str,
        values: "Sequence[Any]",
        start: object = None,
        barred: "Sequence[Any]" = (),  # shown, but a push does nothing
        has_ends: bool = False,  # an amount has; other things go round
        lapse_ms: int = LAPSE_MS,  # untouched for this long, it goes away
    ) -> None:
        self.topic = topic
        self.values = list(values)
        self.at = self.values.index(start) if start in self.values else 0
        self.lapse_ms = lapse_ms
        self._barred = barred
        self._has_ends = has_ends

    def turn(self, clicks: int) -> None:
        at, count = self.at + clicks, len(self.values)
        self.at = max(0, min(at, count - 1)) if self._has_ends else at % count

    def choice(self) -> Choice:
        value = self.values[self.at]
        return Choice(self.topic, value, self.at + 1, value not in self._barred)
