"""What follows from a survey of a board, for both `flash` and `doctor`."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from dicetower import runtime
from dicetower.errors import Failure
from dicetower.portable.words import listed
from dicetower.settings import boards
from dicetower.settings.config import Config
from dicetower.usb.survey import Survey

MPY_VERSION = 6  # of bytecode; MicroPython has had it since 1.19
LEAST_HEAP_KB = 150  # before MicroPython 1.21, an ESP32 had about 108
LEAST_FLASH_MB = 4  # on less, MicroPython's image restarts for ever
STEADY_RING = (1, 27)  # the first MicroPython with ESP-IDF's newer driver for the ring
_NEWEST = tuple(map(int, runtime.VERSION.split(".")))

SettingsFor = Callable[[str], Config]  # given the board to use if they name none

# The board is of no use; it needs erasing; it would be better for it; or the user should know.
Action = Literal["refuse", "erase", "offer", "warn"]


class Verdict(NamedTuple):
    action: Action
    why: str


def _lacks_heap(board: Survey) -> bool:
    return 0 < board.heap < LEAST_HEAP_KB * 1024


_HEAP = "{release} has {heap_kb} KB of heap on this board, and the tower needs {least_kb}"
# The first row that holds decides.
_TABLE: tuple[tuple[Callable[[Survey], bool], Action, str], ...] = (
    (
        lambda board: board.flash_mb == 0,
        "refuse",
        "no flash memory answers on this {chip}. Take every wire off the board, and try again. "
        "If that is no better, use another board",
    ),
    (
        lambda board: (board.flash_mb or LEAST_FLASH_MB) < LEAST_FLASH_MB,
        "refuse",
        "this {chip} has {flash_mb:g} MB of flash, and MicroPython needs {least_mb}. "
        "Use another board",
    ),
    (
        lambda board: board.chip == "ESP32" and board.cores == 1,
        "refuse",
        "this ESP32 has one core, and MicroPython for the ESP32 needs two. Use another board",
    ),
    (
        lambda board: bool(board.python) and board.mpy is None,
        "erase",
        "the board runs {release}, which lacks the module `machine` that the tower needs",
    ),
    (
        lambda board: bool(board.python) and not board.disk.block,
        "erase",
        "the board's filesystem is damaged or missing, so it cannot hold the tower",
    ),
    (
        lambda board: board.mpy not in (None, MPY_VERSION),
        "erase",
        "{release} cannot run this build",
    ),
    (lambda board: _lacks_heap(board) and board.version < _NEWEST, "erase", _HEAP),
    (
        lambda board: board.is_fat,
        "erase",
        "the board's filesystem is FAT, on which a power cut can empty the saved game. "
        "A fresh MicroPython uses littlefs, on which it cannot",
    ),
    (
        lambda board: bool(board.python) and board.version < STEADY_RING,
        "offer",
        "{release} has an older driver for the ring",
    ),
    (_lacks_heap, "warn", _HEAP),
)


def of(board: Survey) -> Verdict | None:
    """Return what stands between this board and a tower, or None if nothing does."""
    least = {"least_kb": LEAST_HEAP_KB, "least_mb": LEAST_FLASH_MB}
    values = vars(board) | least | {"release": board.release, "heap_kb": board.heap // 1024}
    found = (Verdict(action, why.format(**values)) for holds, action, why in _TABLE if holds(board))
    return next(found, None)


def settings(chip: str, port: object, settings_for: SettingsFor) -> Config:
    """Return the settings for this chip. Raises Failure if they are for another.

    With no board set, the chip chooses it, since another chip's pins may be this one's flash.
    """
    fitting = boards.for_chip(chip)
    config = settings_for(fitting.name if fitting else boards.DEFAULT)
    board = config.board
    if chip == board.machine:
        return config
    if fitting:
        raise Failure(
            f"the chip on {port} is an {chip}, but the {board.title} has an {board.machine}. "
            f"Use --board {fitting.name}"
        )
    working = listed(sorted(boards.load(name).machine for name in boards.names()))
    raise Failure(
        f"the chip on {port} is an {chip}, and the tower works on the {working}. "
        "Use one of those, or write a board file for this one and name it with --board"
    )
