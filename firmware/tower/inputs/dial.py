"""The dial's two contacts, counted into clicks by interrupt: polling would lose them."""

from tower import const
from tower.inputs.switches import BOUNCE_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tower.hardware import Board

_A = const(2)
_B = const(1)
_PHASES = (2, 1, 3, 0)  # for each state of the lines: clockwise, A falls, B falls, A rises, B rises
_STALL_MS = const(6)  # a pass this long can hold most of a click
_PARKED_MS = const(3000)  # nobody holds a dial between two clicks for this long


class Dial:
    """Each edge is a step forth or back.

    A click is a rest reached more than half a click from the last one, so bounce, and
    turning back in mid-click, come to nothing. A rest is wherever the dial was found lying.
    """

    def __init__(self, board: "Board", transitions: int) -> None:
        self._a, self._b = board.dial_a.value, board.dial_b.value
        self._transitions = transitions
        self._lines = self._read()
        self._rest = _PHASES[self._lines]
        self._last = self._steps = self._touched = 0
        self._way = self._first_way = 1  # of the last step; and of the first since the last poll
        self._before_stall: tuple[int, int, int, int] | None = None
        self.count = 0  # modulo 256, so that the loop can read it at any time
        self.still_ms = _PARKED_MS
        board.on_edge(board.dial_a, lambda: self._edge(_A))
        board.on_edge(board.dial_b, lambda: self._edge(_B))

    def poll(self, ms: int) -> None:
        if self._before_stall:
            if self._touched and ms >= _STALL_MS:
                self._recount(*self._before_stall)
            self._before_stall = None
        if self._touched:
            self._touched = self.still_ms = 0
        elif self.still_ms < _PARKED_MS:
            self.still_ms += ms
            if self.still_ms - ms < BOUNCE_MS <= self.still_ms:
                self._settle()
            if self.still_ms >= _PARKED_MS:
                self._rest, self._steps = _PHASES[self._lines], 0

    def expect_stall(self, merging: bool) -> None:
        """Call before work that holds the handlers up. The flash also merges each pin's edges.

        Their order is then lost, so a whole click is taken to go the way of the last one.
        """
        self._before_stall = (self._lines, self._steps, self.count, self._way if merging else 0)

    def _read(self) -> int:
        return int(self._a() * _A + self._b() * _B)

    def _edge(self, line: int) -> None:
        # A handler can run so late that its pin has moved twice and looks unchanged. Handlers
        # do run in order, so only a second call for the same pin can be mere bounce.
        if line != self._last or (self._read() ^ self._lines) & line:
            self._step(self._lines ^ line)
        if not self._touched:
            self._first_way = self._way
        self._touched |= line

    def _step(self, lines: int) -> None:
        self._way = 1 if (_PHASES[lines] - _PHASES[self._lines]) % 4 == 1 else -1
        self._last, self._lines = self._lines ^ lines, lines
        self._steps += self._way
        self._land()

    def _land(self) -> None:
        if (_PHASES[self._lines] - self._rest) % self._transitions == 0:
            if abs(self._steps) > self._transitions // 2:
                self.count = self.count + (1 if self._steps > 0 else -1) & 255
            self._steps = 0

    def _settle(self) -> None:
        """Once the dial is still: make up for edges that a full queue dropped."""
        self._lines = self._read()
        self._land()

    def _recount(self, lines: int, steps: int, count: int, way: int) -> None:
        """Take the shortest path from before the stall to now that moves each touched line."""
        ahead = (_PHASES[self._read()] - _PHASES[lines]) % 4
        both, way = self._touched == _A + _B, way or self._first_way
        moved = (4 * way, -3, 2 * way, 3)[ahead] if both else (0, 1, 0, -1)[ahead]
        self._lines, self._steps, self.count = lines, steps, count
        for _ in range(abs(moved)):
            phase = (_PHASES[self._lines] + (1 if moved > 0 else -1)) % 4
            self._step(_PHASES.index(phase))
