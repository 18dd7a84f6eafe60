"""What the move `undo` goes back to. A tower has an undo of its own, and never loads this."""

from threeman.state import IllegalMove

_DEPTH = 20
_ELECTION_ROLLS = 200


class History:
    """The snapshots before the last twenty moves.

    All of an election's rolls count as one entry, so it is kept whole or dropped whole.
    """

    def __init__(self) -> None:
        self.states: list[bytes] = []
        self._counts: list[int] = []  # of the states in each entry
        self._electing = False  # whether the last entry is an election's

    def push(self, packed: bytes, electing: bool) -> None:
        self.states.append(packed)
        if electing and self._electing and self._counts[-1] < _ELECTION_ROLLS:
            self._counts[-1] += 1
        else:
            self._counts.append(1)
        if len(self._counts) > _DEPTH:
            del self.states[: self._counts.pop(0)]
        self._electing = electing

    def pop(self) -> bytes:
        if not self.states:
            raise IllegalMove("there is nothing to undo")
        self._counts[-1] -= 1
        self._electing = bool(self._counts[-1])
        if not self._electing:
            self._counts.pop()
        return self.states.pop()
