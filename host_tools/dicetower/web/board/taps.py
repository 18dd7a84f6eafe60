"""The page's taps as a client of the door. One that is not possible just now does nothing."""

from tower.play import places

from .parts import Time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tower.play.door import Door

# A second tap this soon was meant for whatever the first one answered.
_DEAF_MS, _DEAF_AFTER_A_ROLL_MS = 450, 700
_HARMLESS = ("volume", "places", "seats", "rules")


class Taps:
    def __init__(self, door: "Door") -> None:
        self.door = door
        self._deaf_until = 0

    def is_deaf(self) -> bool:
        return Time.now < self._deaf_until

    def take(self, intent: str, value: "Any" = None) -> bool:
        if intent in _HARMLESS:
            return self.door.take(intent, value)
        if self.is_deaf() or not self.door.take(intent, value):
            return False
        if not (intent == "pick" and self.door.table.given):  # in a hand-out, every tap counts
            self._deaf_until = Time.now + (_DEAF_AFTER_A_ROLL_MS if intent == "roll" else _DEAF_MS)
        return True

    def big_button(self) -> str:
        """The intent that it stands for now, if any."""
        door = self.door
        if not door.is_ready_for("roll"):
            return "hurry"
        return ("skip" if door.table.can_skip else "") if door.table.choices else "roll"

    def move(self, seat: int, led: int) -> bool:
        """A seat's badge goes the short way round to an LED."""
        door, leds = self.door, self.door.settings.ring.leds
        steps = (led - door.choices["aim"] - door.table.places[seat - 1] + leds // 2) % leds
        return self.take("places", places.moved(door.table.places, leds, seat, steps - leds // 2))
