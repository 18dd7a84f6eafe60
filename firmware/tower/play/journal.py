"""Moves as a few bytes, and the steps that undo takes back. A step is all of one intent's moves."""

from threeman.history import DEPTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

THROWS = ("roll", "spill", "fumble")  # a fumble is a spill that the tower's own dice made
# Saved games hold these numbers: add at the end only.
_MOVES = THROWS + ("pick", "skip", "foul", "hat", "join", "leave", "away", "back", "undo", "sit")
_FIRST = 128  # a byte from here up names a move, and those below it are its numbers


def packed(move: str, numbers: "Sequence[int]") -> bytes:
    return bytes([_FIRST + _MOVES.index(move)] + [min(number, _FIRST - 1) for number in numbers])


def unpacked(data: bytes) -> list[tuple[str, list[int]]]:
    moves: list[tuple[str, list[int]]] = []
    for byte in data:
        if byte >= _FIRST:
            moves.append((_MOVES[byte - _FIRST], []))
        else:
            moves[-1][1].append(byte)
    return moves


def _last_throw(data: bytes) -> int:
    """Where it begins, or -1."""
    return max(data.rfind(packed(move, ())) for move in THROWS)


class Journal:
    def __init__(self, begun: bool) -> None:
        self._steps: list[bytes] = []
        self._open = b""
        self.throws = int(begun)  # steps in which dice were thrown

    def note(self, move: bytes) -> None:
        self.throws += _last_throw(self._open) < 0 <= _last_throw(move)
        self._open += move

    def end_step(self) -> None:
        if self._open:
            self._steps.append(self._open)
            self._open = b""
            del self._steps[:-DEPTH]

    def moves_in_last_step(self) -> int:
        return sum(byte >= _FIRST for byte in self._steps[-1]) if self._steps else 0

    def pop(self) -> bytes:
        step = self._steps.pop()
        self.throws -= _last_throw(step) >= 0
        return step

    def since_last_throw(self) -> bytes:
        moves = b"".join(self._steps)
        return moves[max(0, _last_throw(moves)) :]
