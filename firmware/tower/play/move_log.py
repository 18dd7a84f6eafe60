"""The engine's moves as a few bytes, from which they can be played again."""

from collections.abc import Sequence

THROWS = ("roll", "spill", "fumble")  # a fumble is a spill that the tower's own dice made
RESEATINGS = ("join", "leave", "sit")  # these give the seats new numbers
# Saved games hold these numbers: add at the end only.
_MOVES = THROWS + ("pick", "skip", "foul", "hat", "join", "leave", "away", "back", "undo", "sit")
_FIRST = 128  # a byte from here up names a move, and those below it are its numbers


def packed(move: str, numbers: Sequence[int]) -> bytes:
    return bytes([_FIRST + _MOVES.index(move)] + [min(number, _FIRST - 1) for number in numbers])


def has_a_throw(data: bytes) -> bool:
    return any(0 <= byte - _FIRST < len(THROWS) for byte in data)


def unpacked(data: bytes) -> list[tuple[str, list[int]]]:
    moves: list[tuple[str, list[int]]] = []
    for byte in data:
        if byte >= _FIRST:
            moves.append((_MOVES[byte - _FIRST], []))
        else:
            moves[-1][1].append(byte)
    return moves
