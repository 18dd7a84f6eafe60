"""Recorded speech on the flash, in packs that are sent only when they change.

There is one for the language, and a small one for the house's words. A table with names also has
one for the sentences that are about people, and one for each name.

A pack is `DV`, a version, a count and a stamp. Then come the CRC-32 of each clip's text, the
block at which each clip starts and at which the last one ends, and the blocks. A block is 256
samples of mu-law at 8 kHz and a byte that brings their sum to SUM, so that damage is never played.
"""

import binascii
import struct

from tower.outputs.sound.amplifier import BLOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tower.hardware import Board

    Clip = tuple["Pack", int]

LANGUAGE_FILE, HOUSE_FILE = "tower/language.voice", "tower/house.voice"
PEOPLE_FILE = "tower/people.voice"
MAGIC, HEAD, HEAD_BYTES = b"DV\2", "<3sHI", 9
STORED_BLOCK, SUM = BLOCK + 1, 0x5A


def key_of(text: str) -> bytes:
    return struct.pack("<I", binascii.crc32(text.encode()))


def file_of(name: str) -> str:
    return "tower/names/%s.voice" % binascii.hexlify(key_of(name)).decode()


class Pack:
    """Raises ValueError, saying what is wrong with the file."""

    def __init__(self, board: "Board", name: str) -> None:
        size = board.size(name)
        if size is None:
            raise ValueError("missing")
        self._file = board.open(name)
        head = self._file.read(HEAD_BYTES)
        if len(head) < HEAD_BYTES or not head.startswith(MAGIC):
            raise ValueError("damaged")
        _, count, self.stamp = struct.unpack(HEAD, head)
        self._first = HEAD_BYTES + 6 * count + 2
        if count > 1000 or size < self._first:
            raise ValueError("damaged")
        self._keys, self._starts = self._file.read(4 * count), self._file.read(2 * count + 2)
        if size != self._first + self._start(count) * STORED_BLOCK:
            raise ValueError("cut off")

    def find(self, key: bytes) -> "Clip | None":
        at = self._keys.find(key)
        while at > 0 and at % 4:  # it lies across two keys
            at = self._keys.find(key, at + 1)
        return None if at < 0 else (self, at // 4)

    def cue(self, clip: int) -> int:
        """Go to a clip, and return its length in blocks."""
        self._file.seek(self._first + self._start(clip) * STORED_BLOCK)
        return self._start(clip + 1) - self._start(clip)

    def read_block(self, block: bytearray) -> bool:
        """The next of the clip that was cued. False if it is damaged."""
        self._file.readinto(block)
        return sum(block) & 255 == SUM

    def _start(self, clip: int) -> int:
        return int(self._starts[2 * clip] | self._starts[2 * clip + 1] << 8)


class Clips:
    """All the packs. `trouble` says what is wrong, if anything; sound clips still play."""

    def __init__(self, board: "Board", stamp: int, has_names: bool) -> None:
        """The packs' stamps combine to `stamp` if they were made for these settings."""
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

    def find(self, text: str) -> "Clip | None":
        key = key_of(text)
        for pack in self._packs:
            if clip := pack.find(key):
                return clip
        return None

    def find_name(self, name: str) -> "Clip | None":
        """Its pack stays in memory only for as long as the clip does."""
        try:
            return Pack(self._board, file_of(name)).find(key_of(name))
        except ValueError:
            return None
