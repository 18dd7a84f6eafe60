"""Runs on the board, not here: tells what the board is, at any Python prompt that it may have."""

import gc
import os
import sys
from typing import Any

_heap: Any = gc  # for the functions that only MicroPython has


def facts() -> dict[str, object]:
    python: Any = sys.implementation
    found = {
        "python": python.name,
        "machine": getattr(python, "_machine", None) or os.uname().machine,
        "version": tuple(python.version[:3]),
    }
    try:
        __import__("machine")
    except ImportError:
        return found
    disk = os.statvfs("/")
    found["disk"] = (disk[0], disk[2], disk[3])
    found["is_fat"] = bool(disk[0]) and _is_fat()
    found["mpy"] = getattr(python, "_mpy", 0) & 255
    found["heap"] = _heap.mem_free() + _heap.mem_alloc()
    return found


def _is_fat() -> bool:
    try:
        mounted = __import__("vfs").mount()
    except (ImportError, TypeError):  # an older MicroPython cannot list its mounts
        sector = bytearray(4096)
        __import__("flashbdev").bdev.readblocks(0, sector)
        return sector[510:512] == b"\x55\xaa" and sector[8:16] != b"littlefs"
    return any(point == "/" and type(kind).__name__ == "VfsFat" for kind, point in mounted)
