"""The dial in the game itself: at rest, pointing at a seat, or offering a spill."""

from tower.controls.arranging import SeatCount
from tower.controls.mode import LAPSE_MS, Mode, Picker
from tower.play.door import Door
from tower.story import beats
from tower.story.beats import Choice, Pointer, choice

_WALK_MS = 800
_PREVIEW_MS = 5000  # for a count of seats that a turn of the dial has brought up
_LYING_MS = 60_000


class Playing(Mode):
    """In a question of the game's, `at` is the pointer: hidden, walking round, or held."""

    def __init__(self, door: Door) -> None:
        super().__init__(door, self, self)
        table = door.table
        self._chooser, self._is_required = table.chooser, table.choices and not table.can_skip
        # From the chooser's left, clockwise.
        self._seats = sorted(table.choices, key=lambda seat: (seat <= table.chooser, seat))
        self.hold(Pointer(self._seats[0], True) if self._is_required else None)

    def hold(self, pointer: Pointer | None) -> None:
        self.at = pointer
        self._wait_ms = _WALK_MS if pointer and pointer.walking else LAPSE_MS

    def tick(self, ms: int) -> bool:
        """Whether the pointer has moved on, or gone."""
        if not self.at:
            return False
        self._wait_ms -= ms
        if self._wait_ms > 0:
            return False
        self.hold(Pointer(self._from(self.at.seat, 1), True) if self._is_required else None)
        return True

    def turn(self, clicks: int) -> Mode | None:
        if self._seats:
            self.hold(Pointer(self._from(self._start_of_a_turn(clicks), clicks), False))
        elif self.door.table.ask != "side_roll":
            count = SeatCount(self)
            count.lapse_ms, count.may_be_an_accident = _PREVIEW_MS, True
            return count.turn(clicks)
        return self

    def take(self) -> Mode | None:
        if not self.at:
            return super().take()
        self.door.take("pick", self.at.seat)
        self.hold(self.at)
        return None

    def _start_of_a_turn(self, clicks: int) -> int:
        """The first click shows the pointer beside the chooser."""
        if self.at:
            return int(self.at.seat)
        if clicks > 0:
            return int(self._seats[-1])
        return int(self._chooser if self._chooser in self._seats else self._seats[0])

    def _from(self, seat: int, steps: int) -> int:
        return int(self._seats[(self._seats.index(seat) + steps) % len(self._seats)])


class Spill(Picker):
    """The tower is lying down. That may be a tilt switch that has come off."""

    lapse_ms = _LYING_MS
    stands = gives_way = may_be_an_accident = True

    def choice(self) -> Choice:
        return choice(beats.TWINKLES, 1, [("offer.spill", {})], "confirm")

    def turn(self, clicks: int) -> None:
        return None
