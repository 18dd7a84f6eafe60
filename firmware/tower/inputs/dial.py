"""The dial's two contacts, counted into clicks by interrupt: polling would lose them."""

from tower.inputs.switches import BOUNCE_MS, STALL_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tower.hardware import Board

_A, _B = 2, 1
_PHASES = (2, 1, 3, 0)  # for each state of the lines: clockwise, A falls, B falls, A rises, B rises
_PARKED_MS = 3000  # nobody holds a dial between two clicks for this long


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
        self._way = 1  # of the last step
        self._before_stall: tuple[int, int, int, int] | None = None
        self.count = 0  # modulo 256, so that the loop can read it at any time
        self.still_ms = _PARKED_MS
        board.on_edge(board.dial_a, lambda: self._edge(_A))
        board.on_edge(board.dial_b, lambda: self._edge(_B))

    def poll(self, ms: int) -> None:
        if self._before_stall:
            if self._touched and ms >= STALL_MS:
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

    def expect_stall(self) -> None:
        """Call before writing to the flash, which merges each pin's edges into one."""
        self._before_stall = (self._lines, self._steps, self._way, self.count)

    def _read(self) -> int:
        return int(self._a() * _A + self._b() * _B)

    def _edge(self, line: int) -> None:
        # A handler can run so late that its pin has moved twice and looks unchanged. Handlers
        # do run in order, so only a second call for the same pin can be mere bounce.
        self._touched |= line
        if line != self._last or (self._read() ^ self._lines) & line:
            self._last = line
            self._step(self._lines ^ line)

    def _step(self, lines: int) -> None:
        self._way = 1 if (_PHASES[lines] - _PHASES[self._lines]) % 4 == 1 else -1
        self._lines = lines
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

    def _recount(self, lines: int, steps: int, way: int, count: int) -> None:
        """Take the shortest way from before the stall to now that moves each touched line."""
        ahead = (_PHASES[self._read()] - _PHASES[lines]) % 4
        if self._touched == _A + _B:
            moved = (4 * way, -3, 2 * way, 3)[ahead]  # where both ways fit, it kept going
        else:
            moved = (0, 1, 0, -1)[ahead]
        self._lines, self._steps, self._way, self.count = lines, steps, way, count
        for _ in range(abs(moved)):
            phase = (_PHASES[self._lines] + (1 if moved > 0 else -1)) % 4
            self._step(_PHASES.index(phase))
        self._last = 0
