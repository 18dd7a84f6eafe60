"""The dial in the game itself: idle, pointing at a seat, or offering a spill."""

from tower.controls.arranging import TentativeSeatCount
from tower.controls.mode import LAPSE_MS, Mode, Picker
from tower.play.door import Door
from tower.story.beats import Pointer, Preview
from tower.story.phrases import phrase

_WALK_MS = 800
_LYING_MS = 60_000
_UPRIGHT_MS = 10_000


class Playing(Mode):
    """The game's own mode. In a question, its pointer is hidden, walks round, or is held."""

    def __init__(self, door: Door) -> None:
        super().__init__(door, self, self)
        table = door.table
        self._chooser, self._is_required = table.chooser, table.choices and not table.can_skip
        # From the chooser's left, clockwise.
        self._seats = sorted(table.choices, key=lambda seat: (seat <= table.chooser, seat))
        self._point(Pointer(self._seats[0], True) if self._is_required else None)

    def pointer(self) -> Pointer | None:
        return self._pointer

    def update(self, ms: int) -> bool:
        """Let time pass, and return whether the pointer has walked on, or gone."""
        if not self._pointer:
            return False
        self._wait_ms -= ms
        if self._wait_ms > 0:
            return False
        self._point(Pointer(self._from(self._pointer.seat, 1), True) if self._is_required else None)
        return True

    def turn(self, clicks: int) -> Mode | None:
        self._before_turn = self._pointer
        if self._seats:
            self._point(Pointer(self._from(self._start_of_a_turn(clicks), clicks), False))
        elif self.door.table.ask != "side_roll":
            return TentativeSeatCount(self).turn(clicks)
        return self

    def turn_back(self) -> None:
        self._point(self._before_turn)

    def confirm(self) -> Mode | None:
        if not self._pointer:
            return super().confirm()
        self.door.take("pick", self._pointer.seat)
        self._point(self._pointer)
        return None

    def _point(self, pointer: Pointer | None) -> None:
        self._pointer = pointer
        self._wait_ms = _WALK_MS if pointer and pointer.is_walking else LAPSE_MS

    def _start_of_a_turn(self, clicks: int) -> int:
        """Return the seat to count clicks from. The first click lands beside the chooser."""
        if self._pointer:
            return self._pointer.seat
        if clicks > 0:
            return self._seats[-1]
        return self._chooser if self._chooser in self._seats else self._seats[0]

    def _from(self, seat: int, steps: int) -> int:
        return self._seats[(self._seats.index(seat) + steps) % len(self._seats)]


class Spill(Picker):
    """The tower is lying down, which is a spill only if somebody says so.

    It may just as well be a tilt switch that has come off, so until then a press rolls.
    """

    lapse_ms = _LYING_MS
    stays_under_menu = allows_spill = is_tentative = True

    def tilted(self, is_lying: bool) -> None:
        self.lapse_ms, self.is_tentative = _UPRIGHT_MS, is_lying

    def preview(self) -> Preview:
        return Preview("spill", 1, [phrase("offer.spill")], "confirm")

    def turn(self, clicks: int) -> None:
        return None
