"""Files of another project's that would stop the tower, and how they are set aside."""

import re
from collections.abc import Callable
from itertools import count

from dicetower import build
from dicetower.errors import Failure
from dicetower.usb.link import Link
from tower.saving import store
from tower.settings.model import FILE

BOOT, MAIN = "boot.py", "main.py"
# A file of one of these names is found before MicroPython's own module.
_NEEDED = ("binascii", "collections", "hashlib", "io", "json", "neopixel", "struct", "time")
_HABITS = {rb"deepsleep|lightsleep": "puts the chip to sleep", rb"\bWDT\b": "starts a watchdog"}


def clear_the_way(link: Link, force: bool, say: Callable[[str], None], main_too: bool) -> None:
    """Deal with another project's files, and leave the board at a fresh prompt with the agent
    loaded.
    """
    found = _by_sight(link, main_too)
    if BOOT not in found and (trouble := link.soft_reset()):
        found[BOOT] = f"{trouble}, so the tower would never start"
    if found and not force:
        raise Failure(
            *(
                f"the board has another project's {name}, which {why}"
                for name, why in found.items()
            ),
            " To set that aside, and keep it on the board: dicetower flash --force",
        )
    for name, why in found.items():
        taken = link.names()
        kept = next(kept for number in count(1) if (kept := f"{name}.{number}") not in taken)
        link.run(f"os.rename({name!r}, {kept!r})")
        say(f"kept the other {name}, which {why}, as {kept}")
    if found:
        link.soft_reset()
    link.load()


def not_ours(link: Link) -> list[str]:
    """Return the files and folders at the top that are neither the tower's nor MicroPython's."""
    ours = {*build.PACKAGES, FILE, store.FOLDER, store.LOOSE_SAVE, store.LOG, store.CRASHES}
    if build.is_ours(MAIN, link.read(MAIN) or b""):
        ours.add(MAIN)
    if not _code(link.read(BOOT)).strip():
        ours.add(BOOT)
    return sorted(set(link.names()) - ours)


def _by_sight(link: Link, main_too: bool) -> dict[str, str]:
    """Return what can be told without running anything, and why each file is in the way."""
    found = {
        name: "hides MicroPython's own"
        for name in link.names()
        if name.removesuffix(".py").removesuffix(".mpy") in _NEEDED and "." in name
    }
    if habit := _habit(link.read(BOOT)):
        found[BOOT] = habit
    main = link.read(MAIN) if main_too else None
    if main and not build.is_ours(MAIN, main):
        found[MAIN] = _habit(main) or "runs in place of the tower"
    return found


def _code(source: bytes | None) -> bytes:
    return re.sub(rb"#.*", b"", source or b"")


def _habit(source: bytes | None) -> str | None:
    code = _code(source)
    return next((habit for sign, habit in _HABITS.items() if re.search(sign, code)), None)
