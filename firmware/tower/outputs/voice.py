"""What the tower says aloud for a beat, as clips of the pack on its flash.

The pack is `DV`, a version, a count, and the stamp of the texts that it was made for. Then come
the CRC-32 of each clip's text, and the block at which each clip starts, and at which the last
ends. A block is 256 samples of mu-law at 8 kHz.
"""

import binascii
import struct

from tower import const
from tower.outputs import prompts
from tower.outputs.amplifier import BLOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from tower.beats import Table
    from tower.outputs.catalogue import Catalogue, Phrase

FILE = "tower/voice.bin"
MAGIC, HEAD = b"DV\1", "<3sBI"
PAUSE, CHIME = 254, 255  # in a script, in place of a clip's number
_LONGEST_SCRIPT = const(60)


def clip_text(piece: str) -> str:
    return piece.strip(' :,;."')


def key_of(text: str) -> bytes:
    return struct.pack("<I", binascii.crc32(text.encode()))


class Pack:
    """`trouble` says what is wrong with it, if anything. A stale one still has its clips."""

    def __init__(self, file: "Any", stamp: int) -> None:
        self.file, self._keys, self._starts = file, b"", b""
        self.trouble = "cut off or damaged" if file else "missing"
        head = file.read(8) if file else b""
        if len(head) == 8 and head.startswith(MAGIC):
            _, count, made_for = struct.unpack(HEAD, head)
            keys, self._starts = file.read(4 * count), file.read(2 * count + 2)
            if len(self._starts) > 2 * count + 1 and file.seek(0, 2) == self.start(count) * BLOCK:
                self._keys, self.trouble = keys, "" if made_for == stamp else "for other words"

    def start(self, clip: int) -> int:
        return int(self._starts[2 * clip] | self._starts[2 * clip + 1] << 8)

    def find(self, text: str) -> int:
        key, at = key_of(text), -1
        while (at := self._keys.find(key, at + 1)) > 0 and at % 4:
            pass
        return at // 4 if at >= 0 else CHIME


def script(table: "Table", again: bool, words: "Catalogue", pack: Pack) -> "Iterator[bytes]":
    """A sentence's clips at a time. One that lacks any of them is a chime."""
    length = 0
    for phrase in phrases(table, again):
        texts = map(clip_text, words.pieces(phrase))
        clips = [pack.find(text) if text else PAUSE for text in texts]
        length += len(clips)
        if length > _LONGEST_SCRIPT:
            return
        yield bytes(([CHIME] if CHIME in clips else clips) + [PAUSE] * 2)


def phrases(table: "Table", again: bool) -> "Iterator[Phrase]":
    """What is new; or `again` all that stands, but for a race's call, which would start another."""
    results = table.results if again else [table.news] if table.news else []
    for reason in prompts.reasons_for(results, table.results, table.given * again):
        key, values = reason.phrase
        if key != "call":
            yield reason.phrase
        elif not again:
            yield values["what"]
    yield from prompts.question(table)
