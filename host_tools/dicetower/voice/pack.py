"""Puts a table's clips together, in the format that tower/outputs/voice.py describes."""

import lzma
import struct
from collections.abc import Callable, Mapping
from pathlib import Path

from dicetower.errors import Failure
from dicetower.settings import languages
from dicetower.settings.config import Config
from dicetower.voice import piper, texts
from tower.outputs.amplifier import BLOCK
from tower.outputs.voice import HEAD, MAGIC, key_of

SHIPPED = Path(__file__).with_name("english.bin.xz")
SHIPPED_VOICE = languages.ENGLISH["about.voice"]
_SILENCE = b"\xff"


def for_table(config: Config, say: Callable[[str], None]) -> bytes:
    """A clip that is not shipped is made by Piper. Without it, the tower chimes for that phrase."""
    voice = config.settings.speaker.voice or config.entries["about.voice"]
    if voice.endswith(".onnx"):
        voice = str(config.folder / voice)
    shipped = unpacked(lzma.decompress(SHIPPED.read_bytes())) if voice == SHIPPED_VOICE else {}
    clips = {text: shipped[key_of(text)] for text in config.spoken if key_of(text) in shipped}
    lacking = [text for text in config.spoken if text not in clips]
    try:
        clips |= piper.clips(voice, lacking, say)
    except Failure as failure:
        say(f"warning: the tower will chime for {len(lacking)} phrases, such as '{lacking[0]}'")
        say(f"warning: {failure}")
    return packed(clips, texts.stamp(config.spoken))


def packed(clips: Mapping[str, bytes], stamp: int) -> bytes:
    blocks = [_whole_blocks(clip) for clip in clips.values()]
    starts = [-(-(10 + 6 * len(clips)) // BLOCK)]
    for clip in blocks:
        starts.append(starts[-1] + len(clip) // BLOCK)
    head = struct.pack(HEAD, MAGIC, len(clips), stamp) + b"".join(map(key_of, clips))
    return _whole_blocks(head + struct.pack(f"<{len(starts)}H", *starts)) + b"".join(blocks)


def unpacked(pack: bytes) -> dict[bytes, bytes]:
    """Each clip, by its key."""
    count = pack[3]
    starts = [BLOCK * at for at in struct.unpack_from(f"<{count + 1}H", pack, 8 + 4 * count)]
    return {
        pack[8 + 4 * at : 12 + 4 * at]: pack[starts[at] : starts[at + 1]] for at in range(count)
    }


def _whole_blocks(data: bytes) -> bytes:
    return data + _SILENCE * (-len(data) % BLOCK)
