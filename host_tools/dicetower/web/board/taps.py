"""The faces of real dice, as they are tapped in one after the other."""

from tower.play.touch import TouchDoor
from tower.story import beats


class RealDice:
    def __init__(self, door: TouchDoor) -> None:
        self._door = door
        self._first, self._evening = 0, door.evening

    def wanted(self) -> int:
        """Return how many faces the next throw has, or 0 while the last is still being shown."""
        door = self._door
        is_shown = door.timeline.beat.kind in beats.OF_THE_DICE
        return sum(door.values_for("thrown")) if door.real_dice and not is_shown else 0

    def waiting(self) -> int:
        """Return the first face, or 0. It is forgotten once anything else happens to the table."""
        return self._first if self._evening is self._door.evening else 0

    def tap(self, face: int) -> None:
        if not self.wanted():
            self._door.refuse()
        elif self.waiting() or self.wanted() == 1:
            faces = [self._first, face] if self.waiting() else [face]
            self._door.tap("thrown", *faces)
            self._first = 0
        else:
            self._door.refuse(False)
            self._first, self._evening = face, self._door.evening

    def take_back(self) -> bool:
        """Forget the first face. Returns False if none was waiting."""
        was_waiting, self._first = self.waiting(), 0
        return bool(was_waiting)
