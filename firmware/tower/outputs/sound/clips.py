"""Recorded speech on the flash, in packs that are sent only when they change.

There is one for the language, and a small one for the house's words. A table with names also has
one for the sentences that are about people, and one for each name.

A pack is `DV`, a version, a count and a stamp. Then come the CRC-32 of each clip's text, the
block at which each clip starts and at which the last one ends, and the blocks. A block is 256
samples of mu-law at 8 kHz and a byte that brings their sum to SUM, so that damage is never played.
"""

from __future__ import annotations

import binascii
import struct
from typing import TYPE_CHECKING, NamedTuple

from tower.outputs.sound.amplifier import BLOCK

if TYPE_CHECKING:
    from tower.hardware import Board


LANGUAGE_FILE, HOUSE_FILE = "tower/language.voice", "tower/house.voice"
PEOPLE_FILE = "tower/people.voice"
MAGIC, HEAD, HEAD_BYTES = b"DV\2", "<3sHI", 9
STORED_BLOCK, SUM = BLOCK + 1, 0x5A
_END = 2  # for `seek` to count from


class Clip(NamedTuple):
    """Where one recording lies."""

    pack: Pack
    first: int  # its first block,
    end: int  # and the one after its last


def key_of(text: str) -> bytes:
    return struct.pack("<I", binascii.crc32(text.encode()))


def file_of(name: str) -> str:
    return "tower/names/%s.voice" % binascii.hexlify(key_of(name)).decode()


class Pack:
    """One file of clips. Opening it raises ValueError, saying what is wrong, if anything is."""

    def __init__(self, board: Board, name: str) -> None:
        try:
            self._file = board.open(name)
        except OSError:
            raise ValueError("missing or unreadable")
        size = self._file.seek(0, _END)  # asking the board would look the file up a second time
        self._file.seek(0)
        head = self._file.read(HEAD_BYTES)
        if len(head) < HEAD_BYTES or not head.startswith(MAGIC):
            raise ValueError("damaged")
        _, count, self.stamp = struct.unpack(HEAD, head)
        self._first = HEAD_BYTES + 6 * count + 2
        if count > 1000 or size < self._first:
            raise ValueError("damaged")
        # One byte of each key stays in memory, so that few keys need to be read to find one.
        self._hashes = bytes([self._file.read(4)[0] for _ in range(count)])
        if size != self._first + self._starts(count - 1)[1] * STORED_BLOCK:
            raise ValueError("cut off")

    def find(self, key: bytes) -> Clip | None:
        at = -1
        while (at := self._hashes.find(key[:1], at + 1)) >= 0:
            self._file.seek(HEAD_BYTES + 4 * at)
            if self._file.read(4) == key:
                start, end = self._starts(at)
                return Clip(self, start, end)
        return None

    def read_block(self, number: int, block: bytearray) -> bool:
        """Read a block into `block`. Returns False if it is damaged."""
        self._file.seek(self._first + number * STORED_BLOCK)
        self._file.readinto(block)
        return sum(block) & 255 == SUM

    def _starts(self, clip: int) -> tuple[int, ...]:
        """Return the block at which a clip starts, and the one at which the next does."""
        self._file.seek(HEAD_BYTES + 4 * len(self._hashes) + 2 * clip)
        return struct.unpack("<HH", self._file.read(4))


class Clips:
    """All the packs. `trouble` says what is wrong, if anything; sound clips still play."""

    def __init__(self, board: Board, stamp: int, has_names: bool) -> None:
        """Open the packs. Their stamps combine to `stamp` if they were made for these settings."""
        self._board = board
        self._packs: list[Pack] = []
        self.trouble = ""
        for name in (HOUSE_FILE, LANGUAGE_FILE, PEOPLE_FILE)[: 3 if has_names else 2]:
            try:
                self._packs.append(Pack(board, name))
                stamp ^= self._packs[-1].stamp
            except ValueError as error:
                self.trouble = str(error)
        if stamp and not self.trouble:
            self.trouble = "for other words"

    def find(self, text: str) -> Clip | None:
        key = key_of(text)
        for pack in self._packs:
            if clip := pack.find(key):
                return clip
        return None

    def of_name(self, name: str) -> Pack | None:
        """Open a name's own pack, which stays in memory only for as long as a clip of it does."""
        try:
            return Pack(self._board, file_of(name))
        except ValueError:
            return None
