"""Fair dice that remember what an undo has put back."""

from collections.abc import Callable

FUMBLED = b"\0"  # in place of two faces: the dice left the table


class Dice:
    def __init__(self, random_byte: Callable[[], int]) -> None:
        self._random_byte = random_byte
        self.put_back = b""  # thrown again before any new ones, so that undo is no second try

    def throw(self, count: int, fumble_percent: int = 0) -> bytes:
        """`count` faces, or FUMBLED."""
        if fumble_percent and self.put_back.startswith(FUMBLED):
            self.put_back = self.put_back[1:]
            return FUMBLED
        fresh = not self.put_back
        faces = bytes([self._face() for _ in range(count)])
        if fresh and fumble_percent and self._below(100) < fumble_percent:
            return FUMBLED
        return faces

    def _face(self) -> int:
        self.put_back = self.put_back.lstrip(FUMBLED)
        if not self.put_back:
            return self._below(6) + 1
        face, self.put_back = self.put_back[0], self.put_back[1:]
        return face

    def _below(self, count: int) -> int:
        """0 to count - 1, each as likely: bytes past the last whole round are drawn again."""
        while True:
            byte = self._random_byte()
            if byte < 256 - 256 % count:
                return byte % count
