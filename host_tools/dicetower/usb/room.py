"""Whether an upload will fit, with blocks counted as littlefs counts them."""

from collections.abc import Iterable, Mapping

from dicetower.errors import Failure
from dicetower.usb.link import FULL
from dicetower.usb.survey import Disk

_INLINE_BYTES = 128  # a file this small lies in its folder's blocks
_FOLDER_BLOCKS = 2
_SPARE_BLOCKS = 8  # for a folder that outgrows its blocks, the save, its folder and the crash log


def blocks(size: int, block: int) -> int:
    """Return how many blocks a file takes.

    Every block but the first starts with pointers to earlier ones, of four bytes each.
    """
    if size <= _INLINE_BYTES:
        return 0
    for count in range(size):  # a block holds at least a byte
        size -= block - 4 * (count & -count).bit_length()
        if size <= 0:
            return count + 1
    raise ValueError(f"no file fits in blocks of {block} bytes")


def check(
    disk: Disk,
    build: Mapping[str, bytes],
    sent: Iterable[str],
    new_folders: int,
    removed_sizes: Iterable[int],
) -> None:
    """Raise Failure, with the cause, unless there is room for all that is to be sent."""
    block = disk.block
    needed = sum(blocks(len(build[name]), block) for name in set(sent))
    freed = sum(blocks(size, block) for size in removed_sizes)
    short = needed + new_folders * _FOLDER_BLOCKS + _SPARE_BLOCKS - freed - disk.free_blocks
    if short <= 0:
        return
    folders = {name.rpartition("/")[0] for name in build}
    whole = sum(blocks(len(data), block) for data in build.values())
    whole += len(folders) * _FOLDER_BLOCKS + _SPARE_BLOCKS
    if whole <= disk.blocks:
        raise Failure(f"{FULL}: it is {short * block // 1024} KB short")
    cure = "Use a board with 4 MB of flash"
    if voice := sum(len(build[name]) for name in build if name.endswith(".voice")):
        cure = f"The voice is {voice // 1024} KB of that. {cure}, or a beeper for the speaker"
    raise Failure(
        f"the tower needs {whole * block // 1024} KB, and this board has room for only "
        f"{disk.blocks * block // 1024} KB of files even when it is empty. {cure}"
    )
