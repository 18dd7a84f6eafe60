"""What `dicetower doctor` reports about a board before it checks the wiring."""

from collections.abc import Iterator

from dicetower import crashes
from dicetower.errors import Failure
from dicetower.settings.config import Config
from dicetower.usb.link import Link
from dicetower.usb.survey import Survey
from tower.saving.store import LOG, LOOSE_SAVE, SAVE
from tower.settings.model import FILE

ESTIMATE_MS = 4.6  # what the stopwatch reads on the simulated chip, with the reference ring


def describe_chip(board: Survey) -> Iterator[str]:
    yield f"Chip:        {board.machine}"
    yield f"Python:      {board.release}"
    yield f"Free flash:  {board.disk.block * board.disk.free_blocks // 1024} KB"


def describe_tower(link: Link, config: Config) -> Iterator[str]:
    settings = link.read(FILE)
    yield from _firmware(link)
    yield f"Settings:    {settings.decode(errors='replace') if settings else 'none; the defaults'}"
    if settings and settings != config.compact():
        yield "             These differ from yours; `dicetower flash` would replace them."
    saves = [name for name in (LOOSE_SAVE, SAVE) if link.read(name)]
    yield f"Saved game:  {saves[0] if saves else 'none'}"
    log = (link.read(LOG) or b"").decode(errors="replace")
    yield "Last crash:" + ("" if log else "  none")
    if log:
        places, lines = link.read(crashes.PLACES), link.read(crashes.LINES)
        entry = _last_entry(crashes.in_the_source(log.removeprefix(crashes.HEADING), places, lines))
        yield from (f"  {line}" for line in entry)
        if entry[1:] and not lines:
            yield "  For its line numbers, run `dicetower flash --debug`, and make it happen again."


def _firmware(link: Link) -> Iterator[str]:
    if "tower" not in link.names():
        yield "Firmware:    none; run `dicetower flash`"
        return
    link.soft_reset()  # the firmware needs the memory that the agent has
    try:
        link.load("stopwatch.py")
        measured = link.value("measure()", extra_s=30)
    except Failure as failure:
        yield f"Firmware:    is old, or does not start ({failure}); run `dicetower flash`"
    else:
        yield f"Firmware:    dicetower {measured['firmware']}"
        yield f"             leaves {measured['free_heap'] // 1024} KB of heap free in a game"
        yield (
            f"A press:     lights the ring in {measured['answer_us'] / 1000:.1f} ms; "
            f"the simulator's estimate is {ESTIMATE_MS:.1f}"
        )
    link.soft_reset()
    link.load()


def _last_entry(log: str) -> list[str]:
    """Return the lines of the log's last entry.

    An entry ends with its one line that is neither indented nor a traceback's heading.
    """
    lines = log.splitlines()
    ends = [at + 1 for at, line in enumerate(lines) if not line.startswith((" ", "Traceback"))]
    return lines[ends[-2] if len(ends) > 1 else 0 :]
