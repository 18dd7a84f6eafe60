"""The engine's moves as a few bytes, from which they can be played again."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from threeman.records import Move

Logged: TypeAlias = Move | Literal["fumble"]  # which is a spill that the tower's own dice made

THROWS: tuple[Logged, ...] = ("roll", "spill", "fumble")
RESEATINGS: tuple[Move, ...] = ("join", "leave", "sit")  # these give the seats new numbers
# Saved games hold each as its place here: add at the end only.
_MOVES: tuple[Logged, ...] = (
    "roll", "spill", "fumble", "pick", "skip", "foul", "hat", "join", "leave", "away", "back",
    "undo", "sit", "second",
)  # fmt: skip
_FIRST = 128  # a byte from here up names a move, and those below it are its numbers


def encode(move: Logged, numbers: Sequence[int]) -> bytes:
    return bytes([_FIRST + _MOVES.index(move)] + [min(number, _FIRST - 1) for number in numbers])


def decode(log: bytes) -> list[tuple[Logged, list[int]]]:
    """Return each move of a log, with its numbers."""
    moves: list[tuple[Logged, list[int]]] = []
    for byte in log:
        if byte >= _FIRST:
            moves.append((_MOVES[byte - _FIRST], []))
        else:
            moves[-1][1].append(byte)
    return moves


def has_a_throw(log: bytes) -> bool:
    return any(0 <= byte - _FIRST < len(THROWS) for byte in log)
