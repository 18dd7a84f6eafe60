"""The faces of real dice, as they are tapped in one after the other."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tower.play.touch import Touch


class RealDice:
    def __init__(self, touch: "Touch") -> None:
        self._touch = touch
        self._first, self._evening = 0, touch.evening

    def wanted(self) -> int:
        """How many faces the throw that is awaited has; 0 while none can be taken."""
        door = self._touch.door
        is_ready = self._touch.real_dice and door.is_ready_for("thrown")
        return sum(door.options("thrown")) if is_ready else 0

    def waiting(self) -> int:
        """A first face, or 0. It is forgotten as soon as anything else happens to the table."""
        return self._first if self._evening is self._touch.evening else 0

    def tap(self, face: int) -> None:
        if self._touch.is_deaf() or not self.wanted():
            return
        if self.waiting() or self.wanted() == 1:
            self._touch.tap("thrown", [self._first, face] if self.waiting() else [face])
        else:
            self._first, self._evening = face, self._touch.evening

    def take_back(self) -> bool:
        """False if no face is waiting."""
        was_waiting, self._first = self.waiting(), 0
        return bool(was_waiting)
