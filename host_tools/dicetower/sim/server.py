"""A virtual board on a pseudo-terminal, so that mpremote cannot tell it from one on USB."""

import contextlib
import itertools
import os
import queue
import select
import time
import tty
from collections.abc import Callable, Sequence
from pathlib import Path

from dicetower.sim.hands import Hands

_TICK_S = 0.004
_GONE_S = 0.8
_LONGEST_STEP_US = 200_000
_HEARD_US = 20_000_000  # of sound is kept, to be listened to
_UNREAD_BYTES = 8192  # beyond this, what nobody reads is lost, as on a wire


class Server:
    """Serves a board on a pseudo-terminal.

    `run` owns the board. Other threads reach it by putting functions in `jobs`.

    With `native_usb`, the port is a link under each of those names in turn. It vanishes at every
    hard reset, as on a chip that is its own USB device. With `boot_port`, that name shows for a
    moment in between, as an S3's boot ROM does.
    """

    def __init__(
        self,
        hands: Hands,
        speed: float = 1,
        native_usb: Sequence[Path] = (),
        boot_port: Path | None = None,
    ) -> None:
        self.hands = hands
        self.speed = speed
        self.jobs: queue.SimpleQueue[Callable[[Hands], object]] = queue.SimpleQueue()
        self.running = True
        self.on_trap: Callable[[str], object] = lambda text: None
        self._names = itertools.cycle(native_usb) if native_usb else None
        self._back_at = 0.0  # while the port is gone
        self._unsent = bytearray()
        self._boot_port = boot_port
        self._open()
        hands.board.on_serial = self._unsent.extend
        if native_usb:
            hands.board.on_hard_reset = self._reset

    def run(self) -> None:
        board, then = self.hands.board, time.monotonic()
        try:
            while self.running:
                if self._back_at and then > self._back_at:
                    self._open()
                if select.select([] if self._back_at else [self._near], [], [], _TICK_S)[0]:
                    board.at(board.now, "rx " + os.read(self._near, 4096).hex())
                while not self.jobs.empty():
                    self.jobs.get()(self.hands)
                elapsed, then = time.monotonic() - then, time.monotonic()
                step = min(max(round(elapsed * self.speed * 1e6), 2000), _LONGEST_STEP_US)
                board.run_until(board.now + step)
                self._pass_on()
        finally:
            self._vanish()

    def _open(self) -> None:
        # The far end stays open here too, or the terminal would hang up between clients.
        self._near, self._far = os.openpty()
        tty.setraw(self._far)
        os.set_blocking(self._near, False)
        self.port, self._back_at = os.ttyname(self._far), 0.0
        if self._names:
            link = next(self._names)
            link.symlink_to(self.port)
            self.port = str(link)

    def _reset(self) -> None:
        self._vanish()
        if self._boot_port:
            near, far = os.openpty()
            self._boot_port.symlink_to(os.ttyname(far))
            time.sleep(_GONE_S)
            self._boot_port.unlink()
            os.close(near)
            os.close(far)
            self._vanish()

    def _vanish(self) -> None:
        if not self._back_at:
            if self._names:
                Path(self.port).unlink()
            os.close(self._near)
            os.close(self._far)
        self._back_at = time.monotonic() + _GONE_S

    def _pass_on(self) -> None:
        board = self.hands.board
        with contextlib.suppress(BlockingIOError):
            sent = len(self._unsent) if self._back_at else os.write(self._near, self._unsent)
            del self._unsent[:sent]
        del self._unsent[:-_UNREAD_BYTES], board.lines[:-1000], board.boots[:-100]
        del board.tracebacks[:-100]
        recent = [sound for sound in board.sounds if sound.us > board.sounds[-1].us - _HEARD_US]
        board.forget()
        board.sounds[:] = recent
        while board.traps:
            self.on_trap(board.traps.pop(0))
