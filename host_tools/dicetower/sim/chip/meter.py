"""Charges the program for its time, from the outside. Every figure is an estimate, for 160 MHz.

    none      nothing takes time but sleeping, so that any two Pythons show the same frames
    waits     each pass, and whatever the hardware blocks for
    python    those, and the program's own work, judged by what it allocates (MicroPython only)

A stand-in calls `enter` first and `leave` last, so that its own allocations go uncharged.
"""

import gc
import sys
from collections.abc import Callable
from typing import Any

from .clock import Clock

PASS_US = 390
LED_WRITE_US = 560
HANDLER_US = 150  # from an edge to its handler's reading of the pin
READ_US, WRITE_US, ERASE_US = 85, 400, 75_000  # of the flash. A read is mostly littlefs's own work
LOOKUP_US = 1400  # for opening a file or asking its size, beyond the reads
BLIT_US, BOX_US, PIXEL_US = 150, 40, 15  # for drawing, with the Python round each call
COLLECTION_US = 10_500
BYTE_NS = 700  # for each byte allocated on a 64-bit MicroPython
COLLECTS_EVERY = 55_000  # bytes: at 64 bits, what an ESP32 has free beside this firmware
_READING_AT_ONCE_US = 1000  # between two calls that read, handlers run
_REAL_GC: Any = gc if sys.implementation.name == "micropython" else None


class Meter:
    def __init__(self, clock: Clock, cost: str) -> None:
        self.clock = clock
        self.mhz = 160
        self.drawing_us = 0
        self.unplanned = 0  # collections that the program did not ask for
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
        self._collects_every, self._has_threshold = COLLECTS_EVERY, False
        self._garbage = self.owed_us = self.reading_us = self.drawing_us = 0
        self.leave()

    def cpu(self, us: int) -> int:
        """Work for the processor, at its clock. A third off at 240 MHz is the best case."""
        return us * 160 // self.mhz

    def enter(self, us: int = 0) -> None:
        """Charge `us`, and all that the program has done since it last left a stand-in."""
        # Few locals here: MicroPython puts a larger frame on the heap, where it would be counted.
        if self._has_threshold:  # a threshold counts even what is freed at once
            self._garbage += self._allocated() - self._mark
        else:
            self._garbage += self._kept() - self._kept_mark
        self._charge(us, self._allocated() - self._mark)

    def _charge(self, us: int, grown: int) -> None:
        owed_us, reading_us, drawing_us = self.owed_us, self.cpu(self.reading_us), self.drawing_us
        self.owed_us = self.reading_us = self.drawing_us = 0
        if self._free:
            return
        self.leave()
        if owed_us:
            self.clock.stall(owed_us + reading_us)
        while reading_us > 0 and not owed_us:
            self.block(min(reading_us, _READING_AT_ONCE_US))
            self.clock.advance(0)
            reading_us -= _READING_AT_ONCE_US
        if self._garbage >= self._collects_every:
            self.unplanned += 1
            self.block(self._garbage // self._collects_every * self.cpu(COLLECTION_US))
            self._garbage = 0
        self.clock.advance(us + self.cpu(drawing_us + grown * BYTE_NS // 1000))

    def leave(self) -> None:
        self._mark, self._kept_mark = self._allocated(), self._kept()

    def block(self, us: int) -> None:
        """Time in which no handler runs."""
        if not self._free:
            self.clock.advance(us, True)

    def collect(self) -> None:
        self.enter()
        self.block(self.cpu(COLLECTION_US))
        self.sweep()
        self._garbage = 0
        if _REAL_GC and not self._has_threshold:  # the next comes when the heap is full
            self._collects_every = min(COLLECTS_EVERY, _REAL_GC.mem_free())
        self.leave()

    def sweep(self) -> None:
        """Collect garbage, and charge no time for it."""
        if _REAL_GC:
            gc.collect()

    def threshold(self, size: int) -> None:
        """Do as `gc.threshold` does, for a heap whose words are twice as wide."""
        self.enter()
        if size > 0 or self._has_threshold:
            self._collects_every = size * 8 // 5 if size > 0 else COLLECTS_EVERY
        self._has_threshold = size > 0
        if _REAL_GC:
            _REAL_GC.threshold(self._collects_every if size > 0 else -1)
