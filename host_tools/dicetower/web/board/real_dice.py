"""The faces of real dice, as they are tapped in one after the other."""

from tower.play.touch import Touch
from tower.story import beats


class RealDice:
    def __init__(self, touch: Touch) -> None:
        self._touch = touch
        self._first, self._evening = 0, touch.evening

    def wanted(self) -> int:
        """How many faces the throw that is awaited has; 0 while the last is still being shown."""
        touch = self._touch
        is_shown = touch.beat.kind in beats.OF_THE_DICE
        return sum(touch.door.options("thrown")) if touch.real_dice and not is_shown else 0

    def waiting(self) -> int:
        """A first face, or 0. It is forgotten as soon as anything else happens to the table."""
        return self._first if self._evening is self._touch.evening else 0

    def tap(self, face: int) -> None:
        self._touch.was_refused = not self.wanted()
        if not self.wanted():
            return
        if self.waiting() or self.wanted() == 1:
            self._touch.tap("thrown", [self._first, face] if self.waiting() else [face])
            self._first = 0
        else:
            self._first, self._evening = face, self._touch.evening

    def take_back(self) -> bool:
        """False if no face is waiting."""
        was_waiting, self._first = self.waiting(), 0
        return bool(was_waiting)
