"""Whether the chip at the end of the cable suits the settings and the build."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from dicetower import runtime
from dicetower.errors import Failure
from dicetower.settings import boards
from dicetower.settings.config import Config

MPY_VERSION = 6  # of bytecode; MicroPython has had it since 1.19
LEAST_HEAP_KB = 150  # before MicroPython 1.21, an ESP32 had about 108

STEADY_RING = (1, 27)  # the first MicroPython with ESP-IDF's newer driver for the ring

SettingsFor = Callable[[str], Config]  # given the board to use if they name none


def named_by(machine: str) -> str:
    """Return the chip in MicroPython's name for a board, such as "Generic module with ESP32S3"."""
    name = machine.rpartition(" with ")[2].upper().replace("-", "")
    found = re.match(r"ESP32([CHPS]\d)?", name)
    return found[0] if found else name


def settings(chip: str, port: object, settings_for: SettingsFor) -> Config:
    """Return the settings for this chip.

    With no board set, the chip chooses it, since another chip's pins may be this one's flash.
    """
    fitting = boards.for_chip(chip)
    config = settings_for(fitting.name if fitting else boards.DEFAULT)
    board = config.board
    if named_by(chip) != board.machine:
        cure = f"Use --board {fitting.name}" if fitting else "Give it a board file, with --board"
        raise Failure(
            f"the chip on {port} is an {chip}, but the {board.title} has an {board.machine}. {cure}"
        )
    return config


def cannot_run_the_build(facts: Mapping[str, Any]) -> str | None:
    """Return why the board cannot run the build, if a newer MicroPython would mend that."""
    if facts["mpy"] != MPY_VERSION:
        return f"MicroPython {'.'.join(map(str, facts['version']))} cannot run this build"
    is_older = facts["version"] < tuple(map(int, runtime.VERSION.split(".")))
    return lacks_heap(facts) if is_older else None


def has_an_older_ring_driver(facts: Mapping[str, Any]) -> str | None:
    if facts["version"] >= STEADY_RING:
        return None
    return f"MicroPython {'.'.join(map(str, facts['version']))} has an older driver for the ring"


def lacks_heap(facts: Mapping[str, Any]) -> str | None:
    if facts["heap"] >= LEAST_HEAP_KB * 1024:
        return None
    return (
        f"MicroPython {'.'.join(map(str, facts['version']))} has {facts['heap'] // 1024} KB of "
        f"heap on this board, and the tower needs {LEAST_HEAP_KB}"
    )
