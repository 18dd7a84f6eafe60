"""The whole firmware as one step that never waits: start-up, play, and recovery from a crash."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, TypeAlias

from tower import VERSION
from tower.inputs.gestures import big_button
from tower.loop import POLL_MS, Loop
from tower.outputs.hub import Outputs
from tower.outputs.part import Levels
from tower.saving.store import Store
from tower.settings.model import Settings
from tower.story import storyboard
from tower.story.beats import Beat, Fault, Signal

if TYPE_CHECKING:
    from tower.hardware import Board

    Start: TypeAlias = Callable[[Board, Settings, Outputs, Store], Loop]

_STOP_MS = 2000  # of holding the button from power-on
_LONG_TABLE = 1000  # characters of house lines, whose rolls take more room to tell
_ROOMY_BYTES = 26_000  # of free heap, as play begins
_BYTES_A_PIECE = 6000  # more than one piece of work leaves behind
_STUCK_MS = 7000  # a button that is still not let go is stuck, and must not stop the game


class App:
    """The firmware on one board. `start` makes its loop, if that is not to be a tower's own."""

    def __init__(self, board: Board, start: Start | None = None) -> None:
        from tower.settings import schema

        self._board, self._start_loop = board, start
        self.settings = schema.load(board)
        self.outputs = Outputs(board, self.settings)
        self._store = Store(board)
        self._ms = 0  # the length of the last pass
        self._life = self._live()
        self.loop: Loop | None = None  # while it plays
        self.running = True

    def step(self, ms: int) -> int:
        """Run one pass, `ms` after the last. Returns how long to pause before the next."""
        self._ms = ms
        return next(self._life)

    def stop(self) -> None:
        """Leave the board to whoever pressed Ctrl-C: quiet, dark and in no danger of a reset."""
        self.running = False
        self._board.calm_watchdog()
        self.outputs.switch_off()

    def _live(self) -> Iterator[int]:
        """Start, play, and start again after each crash. Yields the pause after each pass."""
        board = self._board
        yield POLL_MS  # for the pull-up to lift the button's pin
        crash = "The watchdog restarted a hung loop\n" if board.hung else ""
        if not (crash or self.settings.by_boot):
            yield from self._wait_for_the_button()
        while True:
            if crash:
                yield from self._report(crash)
            try:
                self.loop = self._start()
                yield 0
                self._ms = 0  # starting took a while, and nobody was looking
                while True:
                    yield self.loop.step(self._ms)
                    board.check_handlers()
            except Exception as error:
                self.loop = None
                self.outputs.reset()
                crash = board.traceback(error)

    def _start(self) -> Loop:
        board = self._board
        board.start_watchdog()
        loop = (self._start_loop or _start_a_tower)(board, self.settings, self.outputs, self._store)
        board.unload()
        board.collect()
        self.outputs.start_parts()
        running = (VERSION, loop.door.table.rule_set, loop.door.table.seats)
        self.outputs.serial.notice("running", "dicetower %s, %s, %d seats" % running)
        board.collect()
        # A threshold would count each large call frame, and collect in mid-click with no warning.
        board.collect_every(-1)
        is_long = sum(map(len, self.settings.rolls.values())) > _LONG_TABLE
        free = 0 if is_long else board.free_heap()
        if free < _ROOMY_BYTES:
            loop.collect_after(max(1, free // _BYTES_A_PIECE))
        return loop

    def _wait_for_the_button(self) -> Iterator[int]:
        """Wait while the button is held from power-on. Letting go then stops at the prompt."""
        button, held_ms = big_button(self._board, self.settings), 0
        stopped = Signal("stopped")
        while button.on and held_ms < _STUCK_MS:
            if held_ms >= _STOP_MS:
                self._keep_showing(stopped, held_ms)
            yield POLL_MS
            button.poll(self._ms)
            held_ms += self._ms
        if _STOP_MS <= held_ms < _STUCK_MS:
            self._board.send("# stopped: reset the board to play")
            self.running = False
            yield 0

    def _report(self, crash: str) -> Iterator[int]:
        """Note the crash, and show that there was one. Play then goes on from the save."""
        self._store.count_crash()
        self._store.add_to_log(crash)
        fault, age_ms = None, 0
        while age_ms < storyboard.FAULT_MS:
            try:
                if not fault:
                    fault = Fault("crash", storyboard.FAULT_MS)
                    self.outputs.serial.crash(crash.strip().split("\n")[-1])
                self._keep_showing(fault, age_ms)
            except Exception:
                pass  # what crashed may be the ring, or the heap; play is still tried again
            yield POLL_MS
            age_ms += self._ms

    def _keep_showing(self, beat: Beat, age_ms: int) -> None:
        outputs = self.outputs
        outputs.start_parts()
        outputs.update(self._ms, age_ms)
        if outputs.beat is not beat:
            outputs.show(beat, age_ms, Levels(self.settings.ring.brightness))
        elif not outputs.draw_if_due(age_ms):
            outputs.do_one_job()


def _start_a_tower(board: Board, settings: Settings, outputs: Outputs, store: Store) -> Loop:
    from tower import startup  # here, so that nothing keeps it once it has been unloaded

    return startup.start(board, settings, outputs, store)
