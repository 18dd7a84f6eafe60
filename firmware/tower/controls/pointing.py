"""The pointer in a question of the game's: hidden, walking round, or held by the dial."""

from tower.controls.menu import LAPSE_MS
from tower.story.beats import Pointer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tower.story.beats import Table

_WALK_MS = 800


class Pointing:
    def __init__(self, table: "Table") -> None:
        # From the chooser's left, clockwise.
        chooser, seats = table.chooser, table.choices
        self.seats: list[int] = sorted(seats, key=lambda seat: (seat <= chooser, seat))
        self._chooser = chooser
        self._required = not table.can_skip
        self._wait_ms = _WALK_MS
        self.pointer = Pointer(self.seats[0], True) if self._required else None

    def tick(self, ms: int) -> bool:
        """Whether the pointer has moved on, or gone."""
        pointer = self.pointer
        if pointer is None:
            return False
        self._wait_ms -= ms
        if self._wait_ms > 0:
            return False
        self._wait_ms = _WALK_MS
        self.pointer = Pointer(self._from(pointer.seat, 1), True) if self._required else None
        return True

    def turn(self, clicks: int) -> None:
        if self.pointer:
            seat = self._from(self.pointer.seat, clicks)
        elif clicks > 0:
            seat = self._from(self.seats[-1], clicks)
        else:
            seat = self._from(
                self._chooser if self._chooser in self.seats else self.seats[0], clicks
            )
        self.hold(Pointer(seat, False))

    def hold(self, pointer: Pointer | None) -> None:
        self.pointer = pointer
        self._wait_ms = _WALK_MS if pointer and pointer.walking else LAPSE_MS

    def _from(self, seat: int, steps: int) -> int:
        return self.seats[(self.seats.index(seat) + steps) % len(self.seats)]
