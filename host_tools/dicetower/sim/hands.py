"""Gestures as cheap parts deliver them: pin changes, with bounce and chatter."""

import random
from collections.abc import Callable
from functools import partial

from dicetower.sim.board import VirtualBoard

BOUNCE_S = 0.011
BOOT_S = 0.4
EDGE_S = 0.003  # between a click's edges, however slowly the dial turns
CHATTER_S = 0.15
_WAITING = ("table", "question", "choice")  # the kinds of beat that last until an input


class Hands:
    """Hands at a simulated board.

    Each gesture begins when the last has ended. `finish` runs the board up to there.
    """

    def __init__(self, board: VirtualBoard, seed: int | None = 0, dial_rest: int = 0) -> None:
        """Put the parts at rest.

        The dial rests `dial_rest` transitions on from having both contacts open.
        """
        self.board = board
        self.random = random.Random(seed)
        self.broken: set[str] = set()  # parts whose wire has come off
        self._settings = board.wiring.settings
        self._free_at = 0
        self._phase = 0  # of the dial, in transitions
        self._tilt(False, 0)
        self.button(False)
        self.nudge(dial_rest)

    @property
    def now(self) -> int:
        return max(self._free_at, self.board.now)

    def finish(self) -> None:
        self.board.run_until(self.now)

    def wait(self, seconds: float) -> None:
        self._free_at = self.now + round(seconds * 1e6)

    def settle(self) -> None:
        """Wait until the last move has been told, saved and printed, and the tower waits too."""
        board, heard = self.board, -1
        self.wait(0.6)
        while heard != len(board.lines) or (board.view(False) or {}).get("kind") not in _WAITING:
            heard = len(board.lines)
            self.wait(0.3)
            self.finish()

    def send(self, command: str) -> None:
        self.board.at(self.now, command)

    def contact(self, part: str, closed: bool, bounce_s: float = 0, edges: int = 10) -> None:
        """Close or open a switch. It takes no time: the bounce overlaps what comes next."""
        if part in self.broken:
            return
        wiring = self.board.wiring
        pin = wiring.board.boot_button if part == "boot" else wiring.pins[part]
        bounces = self.random.randint(0, edges // 2) if bounce_s else 0
        delays = sorted(self.random.uniform(0, bounce_s) for _ in range(2 * bounces))
        for index, delay in enumerate([0, *delays]):
            self.board.at(self.now + round(delay * 1e6), f"pin {pin} {(index + 1 + closed) % 2}")

    def plug_in(self) -> None:
        self.send("power on")
        self.wait(BOOT_S)

    def cut(self) -> None:
        self.send("power off")
        self.wait(0.05)
        self.plug_in()

    def dice(self, *faces: int) -> None:
        """Load the generator, so that these come next."""
        self.send("dice " + " ".join(map(str, faces)))

    def press(self, seconds: float = 0.1) -> None:
        self._tap(self.button, seconds)

    def boot(self, seconds: float = 0.1) -> None:
        """Press the board's own BOOT button, whether or not the settings use it."""
        self._tap(partial(self.contact, "boot"), seconds)

    def button(self, down: bool, bounce_s: float = 0) -> None:
        self.contact("button", down != (self._settings.button.rests == "closed"), bounce_s)

    def unplug(self, _: str = "screen") -> None:
        self.send("screen out")

    def plug(self, _: str = "screen") -> None:
        self.send("screen in")

    def jam(self, _: str = "screen") -> None:
        """Have the screen hold its data line low, until it is clocked free."""
        self.send("screen stuck")

    def short(self, _: str = "screen") -> None:
        """Have the screen's data line touch ground, until it is plugged in afresh."""
        self.send("screen shorted")

    def push(self, seconds: float = 0.12) -> None:
        self._tap(partial(self.contact, "dial_push"), seconds)
        self.wait(0.1)

    def hold(self) -> None:
        self.push(1.6)

    def turn(self, clicks: int, per_second: float = 8) -> None:
        """Clockwise is positive."""
        transitions = self._settings.dial.transitions
        for _ in range(abs(clicks)):
            self.nudge(transitions if clicks > 0 else -transitions)
            self.wait(1 / per_second - transitions * EDGE_S)

    def nudge(self, transitions: int) -> None:
        """Part of a click. Clockwise, A falls, B falls, A rises, B rises."""
        lines = ("dial_b", "dial_a") if self._settings.dial.reverse else ("dial_a", "dial_b")
        for _ in range(abs(transitions)):
            edge = (self._phase if transitions > 0 else self._phase - 1) % 4
            self._phase += 1 if transitions > 0 else -1
            self.contact(lines[edge % 2], (edge < 2) == (transitions > 0), EDGE_S / 4, 2)
            self.wait(EDGE_S)

    def tip(self, seconds: float = 0.5) -> None:
        self._tilt(True, BOUNCE_S)
        self.wait(seconds)
        self._tilt(False, BOUNCE_S)
        self.wait(0.1)

    def slap(self) -> None:
        """Slap the table, so that the tilt switch's ball rattles."""
        times = sorted(self.random.uniform(0, CHATTER_S) for _ in range(self.random.randint(1, 20)))
        for index, (at, then) in enumerate(zip([0, *times], [*times, CHATTER_S], strict=True)):
            self._tilt(index % 2 == 0, 0)
            self.wait(then - at)
        self._tilt(False, 0)

    def _tap(self, switch: Callable[[bool, float], None], seconds: float) -> None:
        switch(True, BOUNCE_S)
        self.wait(max(seconds, BOUNCE_S))
        switch(False, BOUNCE_S)
        self.wait(0.05)

    def _tilt(self, tipped: bool, bounce_s: float) -> None:
        self.contact("tilt", tipped != (self._settings.tilt.upright == "closed"), bounce_s)
