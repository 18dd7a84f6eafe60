"""Tells which clips a speaker played, from its samples alone."""

import functools
import struct
from typing import NamedTuple

from dicetower.voice import pack
from tower.outputs.sound.clips import LANGUAGE_FILE, key_of

FITTED = "[speaker]\nfitted = true\n"
BLOCK_US = 32_000


class Clip(NamedTuple):
    text: str
    start: int
    end: int


@functools.cache
def _known(texts, own):
    """Each clip's blocks."""
    shipped = pack.unpacked(pack.shipped())
    for data in own:
        shipped |= pack.unpacked(data)
    found = {}
    for text in texts:
        codes = shipped.get(key_of(text), b"")
        found[text] = [codes[at : at + 256] for at in range(0, len(codes), 256)]
    return found


def _matches(codes, data):
    """By the signs of the samples that are not faint, which no volume changes."""
    pairs = zip(codes, struct.unpack("<256h", data), strict=True)
    return all((level < 0) == (code < 128) and level for code, level in pairs if code & 127 < 110)


class Ears:
    """Since the last gestures began. A clip counts only if it is whole, with no gap in it."""

    def __init__(self, party, files=()):
        """`files` is the build, if it has clips that are not shipped."""
        wiring = party.board.wiring
        own = tuple(files[n] for n in files if n.endswith(".voice") and n != LANGUAGE_FILE)
        sounds = {sound.us: sound.data for sound in party.board.sounds if sound.us >= party.began}
        known, self.clips = _known((*wiring.spoken, *wiring.players), own), []
        for start in sounds:
            for text, blocks in known.items():
                end = start + len(blocks) * BLOCK_US
                times = range(start, end, BLOCK_US)
                if blocks and all(
                    us in sounds and _matches(codes, sounds[us])
                    for us, codes in zip(times, blocks, strict=True)
                ):
                    self.clips.append(Clip(text, start, end))

    def said(self):
        return [clip.text for clip in self.clips]
