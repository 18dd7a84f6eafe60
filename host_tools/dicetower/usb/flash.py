"""Puts a build on a board, so that a cut at any point never leaves a mix of two versions.

While files change, main.py is a stand-in that only asks to be flashed again. It is swapped in
and out by renaming, which littlefs does whole or not at all.
"""

import hashlib
import time
from collections.abc import Callable, Mapping

from dicetower import build, crashes
from dicetower.errors import Failure
from dicetower.usb import room
from dicetower.usb.leftovers import MAIN
from dicetower.usb.link import Entry, Link
from dicetower.usb.ports import MONITOR
from dicetower.usb.survey import Disk
from tower.saving.resume import NEW_GAME
from tower.settings.model import FILE

_STEP_BYTES = 65536
_SCRATCH = "tower.tmp"
# Within 128 bytes, so that it needs no block of its own even on a full flash.
_STAND_IN = b"""# dicetower
import time
while True: print("# fault: an upload was cut short; the tower needs flashing again"); time.sleep(2)
"""

Say = Callable[[str], None]


def upload(link: Link, disk: Disk, files: Mapping[str, bytes], say: Say, new_game: bool) -> None:
    """Make the board hold these files, sending only those that have changed."""
    found = link.files(MAIN, FILE, *build.PACKAGES)
    folders = sorted({name.rpartition("/")[0] for name in files} - {""})
    kept = [name for name in folders if name in found and found[name].sha256 is None]
    changed = [name for name in files if found.get(name) != _entry(files[name])]
    stale = [name for name in found if name not in files and name not in kept]
    if changed or stale:
        new_folders = [name for name in folders if name not in kept]
        gone = [found[name].size for name in stale + changed if name in found and name != MAIN]
        room.check(disk, files, [*changed, MAIN], len(new_folders), gone)
        _swap_main(link, _STAND_IN)
        _remove(link, stale, found, say)
        # A file that is overwritten keeps its blocks until the new one is whole.
        replaced = [name for name in changed if name in found and name != MAIN]
        link.run(f"for name in {replaced}: os.remove(name)")
        link.run(f"for name in {new_folders}: os.mkdir(name)")
        others = [name for name in changed if name != MAIN]
        _copy(link, files, others, len(changed), say)
        if MAIN in changed:
            say(f"[{len(changed):2}/{len(changed)}] {MAIN}")
        _swap_main(link, files[MAIN])
    say(f"{len(changed)} copied, {len(stale)} removed; all {len(files)} files verified by hash")
    if new_game:
        link.write(NEW_GAME, b"")


def start(link: Link, files: Mapping[str, bytes], say: Say) -> None:
    """Restart the board, and show what the tower says, with its table last."""
    heard = link.restart()
    notices = [line[2:] for line in heard if line.startswith("# ")]
    if any(notice.startswith("running: ") for notice in notices):
        for notice in sorted(notices, key=lambda notice: notice.startswith("seat ")):
            say(notice)
    elif any(line.startswith("Traceback") for line in heard):
        last = "\n".join(heard).rpartition("Traceback")[2].partition("\nMicroPython")[0]
        lines = crashes.in_the_source(last, files[crashes.PLACES], None).splitlines()[1:]
        raise Failure(
            "the tower crashed as it started:",
            *(f"  {line}" for line in lines),
            "  " + crashes.NO_LINES,
        )
    else:
        last = next((line for line in reversed(heard) if line.strip("> ")), "nothing")
        raise Failure(
            f"the tower was not heard to start; it said: {last}. Close {MONITOR}, and run "
            "`dicetower doctor`"
        )


def _entry(data: bytes) -> Entry:
    return Entry(len(data), hashlib.sha256(data).hexdigest())


def _swap_main(link: Link, source: bytes) -> None:
    link.write(_SCRATCH, source)
    _verify(link, {_SCRATCH: source})
    link.run(f"os.rename({_SCRATCH!r}, {MAIN!r})")


def _remove(link: Link, stale: list[str], found: Mapping[str, Entry], say: Say) -> None:
    for name in sorted(stale, reverse=True):  # a folder's files before the folder
        link.run(f"os.{'remove' if found[name].sha256 else 'rmdir'}({name!r})")
        say(f"removed {name}")


def _copy(link: Link, files: Mapping[str, bytes], names: list[str], total: int, say: Say) -> None:
    for number, name in enumerate(names, 1):
        say(f"[{number:2}/{total}] {name}")
        link.write(name, files[name], _progress(len(files[name]), say))
    _verify(link, {name: files[name] for name in names})


def _progress(size: int, say: Say) -> Callable[[int], None]:
    """Return a function that shows how much of a large file has been sent."""
    start, marks = time.monotonic(), list(range(_STEP_BYTES, size, _STEP_BYTES))

    def sent(done: int) -> None:
        if marks and done >= marks[0]:
            del marks[0]
            left_s = (time.monotonic() - start) * (size - done) / done
            say(f"        {done * 100 // size}%, about {left_s:.0f} s left")

    return sent


def _verify(link: Link, files: Mapping[str, bytes]) -> None:
    found = link.files(*files)
    for name, data in files.items():
        if found.get(name) != _entry(data):
            raise Failure(f"{name} was damaged on its way. Try another cable, and flash again")
