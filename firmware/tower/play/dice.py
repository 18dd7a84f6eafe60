"""Fair dice that remember what an undo has put back."""

from collections.abc import Callable

FUMBLED = b"\0"  # in place of two faces: the dice left the table


class Dice:
    """Throws the faces in `queue` before any new ones, so that an undo is no second try."""

    def __init__(self, random_byte: Callable[[], int]) -> None:
        self._random_byte = random_byte
        self.queue = b""

    def set_queue(self, faces: bytes) -> None:
        self.queue = faces

    def throw(self, count: int, fumble_percent: int = 0) -> bytes:
        """Return `count` faces, or FUMBLED."""
        if fumble_percent and self.queue.startswith(FUMBLED):
            self.queue = self.queue[1:]
            return FUMBLED
        fresh = not self.queue
        faces = bytes([self._face() for _ in range(count)])
        if fresh and fumble_percent and self._below(100) < fumble_percent:
            return FUMBLED
        return faces

    def _face(self) -> int:
        self.queue = self.queue.lstrip(FUMBLED)
        if not self.queue:
            return self._below(6) + 1
        face, self.queue = self.queue[0], self.queue[1:]
        return face

    def _below(self, count: int) -> int:
        """Return a number below `count`. A byte that would favour some is drawn again."""
        while True:
            byte = self._random_byte()
            if byte < 256 - 256 % count:
                return byte % count
