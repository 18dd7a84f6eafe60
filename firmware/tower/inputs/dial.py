"""The dial's two contacts, counted into clicks by interrupt: polling would lose them."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from tower.inputs.switches import BOUNCE_MS

if TYPE_CHECKING:
    from tower.hardware import Board


_A = 2
_B = 1
_PHASES = (2, 1, 3, 0)  # for each state of the lines: clockwise, A falls, B falls, A rises, B rises
_PARKED_MS = 3000  # nobody holds a dial between two clicks for this long


class _Position(NamedTuple):
    """Where the dial was before a stall."""

    lines: int
    steps: int
    clicks: int
    way: int  # in which it was probably turning, or 0


class Dial:
    """Counts the clicks of a rotary encoder, taking each edge as a step forth or back.

    A click is a detent reached more than half a click from the last one, so bounce, and turning
    back in mid-click, come to nothing. The detents are wherever the dial was found lying.
    """

    def __init__(self, board: Board, transitions: int) -> None:
        self._a, self._b = board.dial_a.value, board.dial_b.value
        self._transitions = transitions
        self._lines = self._read()
        self._detent = _PHASES[self._lines]
        self._steps = 0  # since the last detent
        self._last = 0  # the line that made the last step
        self._way = self._click_way = 1  # of that step; and of the last click
        self._touched = self._first = 0  # the lines that moved since the last poll, and the first
        self._guessed = False  # whether a stall hid the way that this click set out
        self._before_stall: _Position | None = None
        self.count = 0  # modulo 256, so that the loop can read it at any time
        self.still_ms = _PARKED_MS
        board.on_edge(board.dial_a, lambda: self._edge(_A))
        board.on_edge(board.dial_b, lambda: self._edge(_B))

    def poll(self, ms: int) -> None:
        if self._before_stall:
            if self._touched:
                self._recount(self._before_stall)
            self._before_stall = None
        if self._touched:
            self._touched = self.still_ms = 0
        elif self.still_ms < _PARKED_MS:
            self.still_ms += ms
            if self.still_ms - ms < BOUNCE_MS <= self.still_ms:
                self._settle()
            if self.still_ms >= _PARKED_MS:
                self._detent, self._steps, self._guessed = _PHASES[self._lines], 0, False

    def expect_stall(self, merging: bool) -> None:
        """Note the position before work that holds the handlers up.

        Writing the flash is also `merging` each pin's edges into one. Their order is then lost,
        so a whole click is taken to go the way of the last one.
        """
        way = self._steps or (self._click_way if merging else 0)
        self._before_stall = _Position(self._lines, self._steps, self.count, way)

    def _read(self) -> int:
        return int(self._a() * _A + self._b() * _B)

    def _edge(self, line: int) -> None:
        # A handler can run so late that its pin has moved twice and looks unchanged. Handlers
        # do run in order, so only a second call for the same pin can be mere bounce.
        if line != self._last or (self._read() ^ self._lines) & line:
            self._step(self._lines ^ line)
        if not self._touched:
            self._first = line
        self._touched |= line

    def _step(self, lines: int) -> None:
        self._way = _way_between(self._lines, lines)
        self._last, self._lines = self._lines ^ lines, lines
        self._steps += self._way
        self._land()

    def _land(self) -> None:
        """Count a click, if this step has reached the next detent."""
        if (_PHASES[self._lines] - self._detent) % self._transitions == 0:
            if abs(self._steps) > self._transitions // 2:
                self._count(1 if self._steps > 0 else -1)
            elif self._guessed:  # wrongly: it has come right round from the other side
                self._count(4 * self._way // self._transitions)
            self._steps, self._guessed = 0, False

    def _count(self, clicks: int) -> None:
        self.count, self._click_way = self.count + clicks & 255, clicks

    def _settle(self) -> None:
        """Make up for edges that a full queue dropped, now that the dial is still."""
        self._lines = self._read()
        self._land()

    def _recount(self, before: _Position) -> None:
        """Step from before the stall to now. If both lines moved, the dial kept to one way."""
        lines, steps = before.lines, before.steps
        ahead = (_PHASES[self._read()] - _PHASES[lines]) % 4
        both = self._touched == _A + _B
        if not both or (steps and not ahead):  # in mid-click, that was bounce on both
            moved = (0, 1, 0, -1)[ahead]
        elif (before.way or _way_between(lines, lines ^ self._first)) > 0:
            moved = ahead or 4
        else:
            moved = ahead - 4
        self._lines, self._steps, self.count = lines, steps, before.clicks
        for _ in range(abs(moved)):
            phase = (_PHASES[self._lines] + (1 if moved > 0 else -1)) % 4
            self._step(_PHASES.index(phase))
        self._guessed |= both and self._steps != 0


def _way_between(before: int, after: int) -> int:
    return 1 if (_PHASES[after] - _PHASES[before]) % 4 == 1 else -1
