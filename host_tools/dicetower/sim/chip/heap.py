"""Leaves a program as much heap as the chip has, however much the simulator takes itself."""

import gc
from typing import Any

WIDER = 1.5  # how much more memory the same program takes at 64 bits than at 32
# MicroPython keeps names in pools, each twice as large as the last. With the simulator's own names,
# a program would open one that it never does on a chip. So that one is opened beforehand, and the
# program is charged for the six that a chip opens, with 7 bytes for each of their 1,260 names.
_NAMES_TO_OPEN_A_POOL = 800
_POOL_BYTES = 1260 * 7
# A chip's heap would take this block if it ran out, and starve the drivers. This one faults.
_LAST_BLOCK = 14_336
_FIXED_HEAP = 108 * 1024  # before MicroPython 1.21, whose heap could not grow
_GC: Any = gc


class Heap:
    """The chip's heap, in its own bytes, as `gc` would give them there. It needs MicroPython."""

    def __init__(self, kb: int) -> None:
        self._size = kb * 1024
        self._ballast: Any = None  # a chain of small pieces, which need no large block
        for number in range(_NAMES_TO_OPEN_A_POOL):
            hasattr(self, "~%d" % number)
        gc.collect()
        while self._free() > self._size - _POOL_BYTES:
            self._ballast = (self._ballast, bytearray(1000))

    def _free(self) -> int:
        return int(_GC.mem_free() / WIDER)

    def mem_free(self) -> int:
        """Return the free bytes as the port counts them, with a block that the heap lacks."""
        return self._free() + (_LAST_BLOCK if self._size > _FIXED_HEAP else 0)

    def mem_alloc(self) -> int:
        return self._size - self._free()
