"""The faces of real dice, as they are tapped in one after the other."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tower.play.door import Door


class RealDice:
    def __init__(self, door: "Door") -> None:
        self._door = door
        self._first, self._evening = 0, door.session.evening

    def wanted(self) -> int:
        """How many faces the throw that is awaited has; 0 while none can be taken."""
        door = self._door
        is_ready = door.session.dice.are_real and door.is_ready_for("thrown")
        return sum(door.options("thrown")) if is_ready else 0

    def waiting(self) -> int:
        """A first face, or 0. It is forgotten as soon as anything else happens to the table."""
        return self._first if self._evening is self._door.session.evening else 0

    def tap(self, face: int) -> None:
        if self._door.is_deaf() or not self.wanted():
            return
        if self.waiting() or self.wanted() == 1:
            self._door.tap("thrown", [self._first, face] if self.waiting() else [face])
        else:
            self._first, self._evening = face, self._door.session.evening

    def take_back(self) -> bool:
        """False if no face is waiting."""
        was_waiting, self._first = self.waiting(), 0
        return bool(was_waiting)
