"""The states that `undo` goes back to, in bounded memory."""

from threeman.const import const
from threeman.state import PACKED

DEPTH = 20
_ELECTION_ROLLS = const(200)


class History:
    """The last DEPTH entries. An entry is one packed state, or all of an election's, end to end.

    So an election is kept whole or dropped whole, however many rolls it took.
    """

    def __init__(self) -> None:
        self._entries: list[bytearray] = []
        self._electing = False  # whether the last entry is an election's

    def __len__(self) -> int:
        return sum(map(len, self._entries)) // PACKED.size

    def peek(self, moves: int) -> bytes:
        """The state before that many moves, of those that it holds."""
        for entry in reversed(self._entries):
            moves -= len(entry) // PACKED.size
            if moves <= 0:
                break
        return bytes(entry[-moves * PACKED.size : (1 - moves) * PACKED.size])

    def push(self, packed: bytes, electing: bool) -> None:
        entries = self._entries
        if electing and self._electing and len(entries[-1]) < _ELECTION_ROLLS * PACKED.size:
            entries[-1].extend(packed)
        else:
            entries.append(bytearray(packed))
            del entries[:-DEPTH]
        self._electing = electing

    def pop(self) -> bytes:
        entry = self._entries[-1]
        packed = bytes(entry[-PACKED.size :])
        entry[-PACKED.size :] = b""
        self._electing = bool(entry)
        if not entry:
            self._entries.pop()
        return packed
