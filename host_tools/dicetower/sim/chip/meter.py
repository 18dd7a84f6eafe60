"""Charges the program for its time, from the outside. Every figure is an estimate, for 160 MHz.

    none      nothing takes time but sleeping, so that any two Pythons show the same frames
    waits     each pass, and whatever the hardware blocks for
    python    those, and the program's own work, judged by what it allocates (MicroPython only)

A stand-in calls `enter` first and `leave` last, so that its own allocations go uncharged.
"""

import gc
import sys

from .clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

PASS_US = 390
LED_WRITE_US = 560
HANDLER_US = 150  # from an edge to its handler's reading of the pin
READ_US, WRITE_US, ERASE_US = 50, 400, 75_000  # of the flash
COLLECTION_US = 10_500
BYTE_NS = 700  # for each byte allocated on a 64-bit MicroPython
COLLECTS_EVERY = 55_000  # bytes: at 64 bits, what an ESP32 has free beside this firmware
_REAL_GC: "Any" = gc if sys.implementation.name == "micropython" else None


class Meter:
    def __init__(self, clock: Clock, cost: str) -> None:
        self.clock = clock
        self.owed_us = 0  # by the flash, which cannot stop for the host in mid-operation
        self.reading_us = 0  # the same for reads, between which edges are still noticed
        self._free = cost == "none"
        self._allocated: Callable[[], int] = int  # always 0
        self._kept: Callable[[], int] = int  # less what was freed at once, like a large call frame
        if cost == "python":
            import micropython

            self._allocated, self._kept = micropython.mem_total, micropython.mem_current
        self.restart()

    def restart(self) -> None:
        self._collects_every = COLLECTS_EVERY
        self._garbage = self.owed_us = self.reading_us = 0
        self.leave()

    def enter(self, us: int = 0) -> None:
        """Charge `us`, and all that the program has done since it last left a stand-in."""
        grown, owed_us = self._allocated() - self._mark, self.owed_us
        reading_us, self.owed_us, self.reading_us = self.reading_us, 0, 0
        if self._free:
            return
        self._garbage += self._kept() - self._kept_mark
        self.leave()
        if owed_us:
            self.clock.stall(owed_us + reading_us)
        elif reading_us:
            self.block(reading_us)
        if self._garbage >= self._collects_every:
            self.block(self._garbage // self._collects_every * COLLECTION_US)
            self._garbage = 0
        self.clock.advance(us + grown * BYTE_NS // 1000)

    def leave(self) -> None:
        self._mark, self._kept_mark = self._allocated(), self._kept()

    def block(self, us: int) -> None:
        """Time in which no handler runs."""
        if not self._free:
            self.clock.advance(us, True)

    def collect(self) -> None:
        self.enter()
        self.block(COLLECTION_US)
        self.sweep()
        self._garbage = 0
        self.leave()

    def sweep(self) -> None:
        """A collection that takes no time."""
        if _REAL_GC:
            gc.collect()

    def threshold(self, size: int) -> None:
        """As `gc.threshold`, for a heap whose words are twice as wide."""
        self.enter()
        self._collects_every = size * 8 // 5 if size > 0 else COLLECTS_EVERY
        if _REAL_GC:
            _REAL_GC.threshold(self._collects_every if size > 0 else -1)
