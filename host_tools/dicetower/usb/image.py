"""MicroPython's image for a chip: downloaded once, and checked before anything is erased."""

import hashlib
import http.client
import os
import struct
import urllib.request
from pathlib import Path

from rich.console import Console
from rich.progress import DownloadColumn, Progress

from dicetower.errors import Failure, Mistake
from dicetower.paths import cache
from dicetower.runtime import IMAGE_SUFFIX
from dicetower.settings.boards import BoardFile

SITE, SITE_OVERRIDE = "https://micropython.org/resources/firmware", "DICETOWER_IMAGES"
_MOST_BYTES = 16 << 20
_APPLICATION_AT = 0x10000  # in the flash, after the bootloader and the partition table
_MAGIC = 0xE9
_HEAD = struct.Struct("<BB10xH9xB")  # magic, segments, chip, whether a hash follows
_CHIPS = {0: "esp32", 2: "esp32s2", 5: "esp32c3", 9: "esp32s3", 12: "esp32c2", 13: "esp32c6"}


def given(path: Path, board: BoardFile) -> Path:
    with path.open("rb") as file:
        if why := fault(file.read(_MOST_BYTES), board):
            raise Mistake(f"{path} {why}; nothing was erased. Get the .bin from {_page(board)}")
    return path


def downloaded(board: BoardFile) -> Path:
    name = board.image + IMAGE_SUFFIX
    path = cache() / Path(name).name
    if path.exists() and not fault(path.read_bytes(), board):
        return path
    url = f"{os.environ.get(SITE_OVERRIDE, SITE).rstrip('/')}/{name}"
    try:
        data = _fetch(url, name)
        why = fault(data, board)
    except (OSError, ValueError, http.client.HTTPException) as error:
        why = f"could not be downloaded ({getattr(error, 'reason', error)})"
    if why:
        raise Failure(
            f"{url} {why}; nothing was erased. Try again, or get the .bin from {_page(board)} "
            "and name it with --image"
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def fault(data: bytes, board: BoardFile) -> str | None:
    """Return why this is no whole MicroPython image for the board, as the rest of a sentence."""
    if data.lstrip()[:1] == b"<":
        return "is a web page, and no image"
    if len(data) < _HEAD.size or data[0] != _MAGIC:
        return "is no image for an ESP32"
    chip = _CHIPS.get(_HEAD.unpack_from(data)[2], "another chip")
    if chip != board.chip and board.chip in _CHIPS.values():
        return f"is for {chip}, and this chip is an {board.chip}"
    application = data[_APPLICATION_AT - int(board.offset, 0) :]
    if not (_is_whole(data) and _is_whole(application)):
        return "is cut off or damaged, or has no bootloader"
    return None if b"MicroPython" in application else "is not MicroPython"


def _is_whole(program: bytes) -> bool:
    """Whether an image has its head, its segments, its checksum, and any hash of all that."""
    try:
        magic, segments, _, hashed = _HEAD.unpack_from(program)
        end = _HEAD.size
        for _ in range(segments):
            end += 8 + struct.unpack_from("<4xI", program, end)[0]
    except struct.error:
        return False
    end = (end | 15) + 1
    if hashed and program[end : end + 32] != hashlib.sha256(program[:end]).digest():
        return False
    return bool(magic == _MAGIC and end <= len(program))


def _fetch(url: str, name: str) -> bytes:
    columns = (*Progress.get_default_columns()[:2], DownloadColumn())
    with (
        urllib.request.urlopen(url, timeout=30) as response,
        Progress(*columns, console=Console(stderr=True)) as progress,
    ):
        task, data = progress.add_task(f"Downloading {name}", total=response.length), b""
        while len(data) < _MOST_BYTES and (chunk := response.read(1 << 16)):
            data += chunk
            progress.advance(task, len(chunk))
    return data


def _page(board: BoardFile) -> str:
    return f"https://micropython.org/download/{board.image}/"
