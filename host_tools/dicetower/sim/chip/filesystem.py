"""The flash. MicroPython gets real littlefs on an image file; CPython gets a plain folder."""

import os
import sys
from typing import Any

from .clock import POWER_ON, Reset
from .meter import ERASE_US, WRITE_US, Meter

BLOCK = 4096
_BLANK = b"\xff" * BLOCK
_EIO = -5
_BLOCK_COUNT, _BLOCK_SIZE, _ERASE = 4, 5, 6


class Folder:
    """A plain folder as the flash.

    It knows no blocks, so every file written costs an erase: the worst case.
    """

    def __init__(self, meter: Meter, spec: dict[str, Any]) -> None:
        self.write_us = ERASE_US
        os.chdir(spec["files"])
        sys.path.insert(0, spec["files"])

    def mount(self) -> None:
        """Do nothing, since a folder needs no mounting."""


class Image:
    """Counts writes and erases, and can fail or lose power at any of them."""

    def __init__(self, meter: Meter, spec: dict[str, Any]) -> None:
        import vfs

        self.meter = meter
        self.write_us = ERASE_US * spec["always_erases"]
        self.read_us = spec["read_us"]
        self._vfs = vfs
        self.file = open(spec["image"], "r+b")  # noqa: SIM115
        self.blocks = self.file.seek(0, 2) // BLOCK
        self.operations = self.erases = 0
        self.cut_at = -1  # the operation at which the power goes,
        self.torn = False  # and whether half of it gets done
        self.failing = False
        self.device = _Device(self)
        vfs.VfsLfs2.mkfs(self.device)
        _copy_tree(spec["files"], "", vfs.VfsLfs2(self.device))
        self.mount()
        sys.path[:] = ["", "/lib"]

    def mount(self) -> None:
        """Mount afresh, on a new device, as every reset does.

        A file left open must write no more. Nor may littlefs go on listing it as open,
        since the collector is about to free it.
        """
        self.device = _Device(self)
        if self._vfs.mount():  # the program may have unmounted it
            self._vfs.umount("/")
        self._vfs.mount(self._vfs.VfsLfs2(self.device), "/")
        os.chdir("/")


class _Device:
    def __init__(self, image: Image) -> None:
        self._image = image
        self._dead = False

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        self._image.meter.reading_us += self._image.read_us
        self._image.file.seek(block * BLOCK + offset)
        self._image.file.readinto(buffer)

    def writeblocks(self, block: int, data: bytes, offset: int = 0) -> int:
        image = self._image
        if self._dead or image.failing or image.device is not self:
            return _EIO
        image.file.seek(block * BLOCK + offset)
        image.operations += 1
        image.meter.owed_us += ERASE_US if data is _BLANK else WRITE_US
        if image.operations == image.cut_at:
            self._dead = True
            image.file.write(data[: len(data) // 2 * image.torn])
            raise Reset(POWER_ON)
        image.file.write(data)
        return 0

    def ioctl(self, operation: int, block: int) -> int:
        if operation == _ERASE:
            self._image.erases += 1
            return self.writeblocks(block, _BLANK)
        return {_BLOCK_COUNT: self._image.blocks, _BLOCK_SIZE: BLOCK}.get(operation, 0)


def _copy_tree(root: str, folder: str, flash: Any) -> None:
    for name in sorted(os.listdir(root + folder)):
        path = folder + "/" + name
        if os.stat(root + path)[0] & 0x4000:
            flash.mkdir(path)
            _copy_tree(root, path, flash)
            continue
        with open(root + path, "rb") as source, flash.open(path, "wb") as file:
            while chunk := source.read(512):
                file.write(chunk)
