"""Finds out what a board is, and changes nothing on it. verdict.py says what follows."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from dicetower.usb import esptool
from dicetower.usb.link import Link
from dicetower.usb.ports import Port

IMAGE_MB = 2  # of the flash are MicroPython's own, and the rest is for files
_BLOCK = 4096


class Disk(NamedTuple):
    """A filesystem's size. One that did not mount has zeros."""

    block: int = 0
    blocks: int = 0
    free_blocks: int = 0


@dataclass(frozen=True)
class Survey:
    """What is known of a board. Its boot ROM tells the hardware, and its prompt the software."""

    chip: str  # as MicroPython names it, such as ESP32S3
    cores: int | None = None  # None if the ROM was not asked
    flash_mb: float | None = None  # 0 if no flash answers
    python: str = ""  # such as "micropython"; empty if there is no prompt
    machine: str = ""  # the Python's name for the board
    version: tuple[int, ...] = ()
    mpy: int | None = None  # its version of bytecode; None if it has no module `machine`
    heap: int = 0
    disk: Disk = Disk()  # noqa: RUF009
    is_fat: bool = False

    @property
    def release(self) -> str:
        """Such as "MicroPython 1.29.0"."""
        name = self.python.capitalize().replace("python", "Python")
        return f"{name} {'.'.join(map(str, self.version))}"


def at_the_prompt(link: Link) -> Survey:
    link.load("greeting.py")
    found = link.value("facts()")
    return Survey(chip_in(found["machine"]), disk=Disk(*found.pop("disk", ())), **found)


def in_the_rom(port: Port) -> Survey:
    """Ask the boot ROM. The disk is the one that a fresh MicroPython would make."""
    chip, features, size = esptool.identify(port)
    found = re.fullmatch(r"(\d+)([KM])B", size)
    flash_mb = int(found[1]) / (1024 if found[2] == "K" else 1) if found else 0
    blocks = max(0, int((flash_mb - IMAGE_MB) * 2**20) // _BLOCK)
    cores = 1 if "Single Core" in features else 2
    return Survey(chip_in(chip), cores, flash_mb, disk=Disk(_BLOCK, blocks, blocks))


def chip_in(machine: str) -> str:
    """Return the chip in a name such as "Generic module with ESP32S3", or "ESP32-S3"."""
    name = machine.rpartition(" with ")[2].upper().replace("-", "")
    found = re.match(r"ESP32([CHPS]\d+)?", name)
    return found[0] if found else name
