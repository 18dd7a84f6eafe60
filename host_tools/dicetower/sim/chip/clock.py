"""The virtual clock, and all that happens as it moves: commands, interrupts, the watchdog."""

import sys
from collections.abc import Callable
from typing import Any

POWER_ON, HARD, WATCHDOG, DEEP_SLEEP, SOFT = range(1, 6)  # the values of machine.reset_cause()
QUEUE_SLOTS = 8


class Reset(BaseException):
    """Unwinds the firmware. It is no Exception, so the firmware cannot catch it."""

    def __init__(self, cause: int, after_us: int = 0) -> None:
        self.cause, self.after_us = cause, after_us


class Clock:
    def __init__(self, handler_us: int) -> None:
        self.now = 0
        self._handler_us = handler_us
        self.commands: dict[str, Callable[..., None]] = {"sync": self._sync}
        self.on_error: Callable[[BaseException], None] = lambda error: None
        self.on_stall: Callable[[int], None] = lambda us: None
        self._next_at = 0
        self._next: list[str] = []
        self.clear()

    def clear(self) -> None:
        """Forget what a hard reset forgets."""
        self.watchdog_us = self.fed_at = 0
        self.interrupted = self._in_handler = False
        self._queue: list[tuple[Callable[[Any], None], Any]] = []
        self.later: tuple[int, Any] | None = None  # when a peripheral's handler falls due
        self._merged: dict[int, Any] | None = None  # by number, the pins that moved in a stall

    def emit(self, text: str, *pieces: str) -> None:
        """Send the host a line.

        The pieces make its last word, and joining them here could fail in a crowded heap.
        """
        sys.stdout.write("%d %s " % (self.now, text))
        for piece in pieces:
            sys.stdout.write(piece)
        sys.stdout.write("\n")

    def advance(self, us: int, blind: bool = False) -> None:
        """Let time pass. While `blind`, interrupts only queue up."""
        end = self.now + us
        while self._next_at <= end:
            self._take_command()
            if not blind:
                self._interrupt()
        if self.now < end:
            self.now = end
        if self.watchdog_us and self.now - self.fed_at > self.watchdog_us:
            raise Reset(WATCHDOG)
        if self.later and self.later[0] <= self.now:
            self.schedule(self.later[1])
            self.later = None
        if not blind and (self._queue or self.interrupted):
            self._interrupt()

    def stall(self, us: int) -> None:
        """Let time pass while the flash is busy.

        A pin's edges merge into one, and pins are served in number order.
        """
        merged: dict[int, Any] = {}
        self._merged = merged
        self.advance(us, True)
        self._merged = None
        self.on_stall(us)
        for number in sorted(merged):
            self.schedule(merged[number])

    def schedule(self, pin: Any) -> None:
        if self._merged is not None:
            self._merged[pin.number] = pin
        elif len(self._queue) < QUEUE_SLOTS:
            self._queue.append((pin.handler, pin))

    def check_ctrl_c(self) -> None:
        if self.interrupted:
            self.interrupted = False
            raise KeyboardInterrupt

    def _take_command(self) -> None:
        words, self._next = self._next, []
        if words:
            self.now = max(self.now, self._next_at)
            self.commands[words[0]](*words[1:])
            return
        words = sys.stdin.readline().split()
        if not words:
            raise Reset(0)  # the host has gone
        self._next_at, self._next = int(words[0]), words[1:]

    def _interrupt(self) -> None:
        while self._queue and not self._in_handler:
            handler, argument = self._queue.pop(0)
            self._in_handler = True
            try:
                self.advance(self._handler_us, True)
                handler(argument)
            except (Exception, KeyboardInterrupt) as error:
                self.on_error(error)  # printed and discarded, as on the chip
            self._in_handler = False
        self.check_ctrl_c()

    def _sync(self) -> None:
        self.emit("sync")
        sys.stdout.flush()
