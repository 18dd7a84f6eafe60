"""Puts a table's clips into its packs, in the format of tower/outputs/sound/clips.py."""

import functools
import lzma
import struct
from collections.abc import Callable, Mapping
from itertools import accumulate, pairwise
from pathlib import Path

from dicetower.errors import Failure
from dicetower.settings import languages
from dicetower.settings.config import Config
from dicetower.voice import piper, texts
from tower.outputs.sound.amplifier import BLOCK
from tower.outputs.sound.clips import (
    HEAD,
    HEAD_BYTES,
    HOUSE_FILE,
    LANGUAGE_FILE,
    MAGIC,
    PEOPLE_FILE,
    STORED_BLOCK,
    SUM,
    file_of,
    key_of,
)

SHIPPED = Path(__file__).with_name("english.bin.xz")
SHIPPED_VOICE = languages.ENGLISH["about.voice"]
_SILENCE = b"\xff"
_BREATH = _SILENCE * 4 * BLOCK  # 128 ms

Say = Callable[[str], None]
Record = Callable[[str, list[str]], dict[str, bytes]]


def for_table(config: Config, say: Say, strict: bool) -> dict[str, bytes]:
    """Return the files of a table's voice packs.

    If the settings name a voice that cannot be had, the language's own speaks.

    With `strict`, one that is missing or broken raises BadVoice instead.
    """
    own = config.entries["about.voice"]
    if config.voice not in ("", own):
        try:
            return _packs(config, config.voice, lambda voice, said: piper.clips(voice, said, say))
        except Failure as failure:
            if strict and isinstance(failure, piper.BadVoice):
                raise Failure(f"[speaker] voice: {failure}") from failure
            say(f"warning: {failure}; the tower will speak as {own}")
    say_once = functools.cache(say)
    return _packs(config, own, functools.partial(_recorded_if_possible, say=say_once))


def _packs(config: Config, voice: str, record: Record) -> dict[str, bytes]:
    """Return the language's pack and the house's.

    The large one is the same for every house, so that a new name or saying sends little.
    """
    if voice == SHIPPED_VOICE:
        record = functools.partial(_shipped_or_else, record)
    stock = texts.needed(languages.ENGLISH if voice == SHIPPED_VOICE else config.entries, {}, {})
    language = packed(record(voice, stock), texts.stamp(stock))
    files, known = {LANGUAGE_FILE: language}, stock
    if config.players:
        known = texts.needed(config.entries, {}, {}, players=True)
        files[PEOPLE_FILE] = _people(config, voice, record, [t for t in known if t not in stock])
        files |= _names(config, voice, record)
    house = record(voice, [text for text in config.spoken if text not in known])
    stamp = texts.stamp(config.spoken) ^ struct.unpack_from(HEAD, language)[2]
    return files | {HOUSE_FILE: packed(house, stamp)}


def _shipped_or_else(record: Record, voice: str, wanted: list[str]) -> dict[str, bytes]:
    """Return each text's clip from the shipped pack, and have `record` make those that it lacks."""
    ready = unpacked(shipped())
    lacking = [text for text in wanted if key_of(text) not in ready]
    made = record(voice, lacking) if lacking else {}
    clips = {text: ready.get(key_of(text), made.get(text)) for text in wanted}
    return {text: clip for text, clip in clips.items() if clip is not None}


def _people(config: Config, voice: str, record: Record, wanted: list[str]) -> bytes:
    """Return the pack of the pieces that only sentences with a name have."""
    # No other voice has been heard, so none is known to be better for the carrier.
    carried = texts.after_a_name(config.entries) if voice == SHIPPED_VOICE else set()
    said = {text: piper.CARRIER + text if text in carried else text for text in wanted}
    clips = record(voice, list(said.values()))
    return packed({text: clips[spoken] for text, spoken in said.items() if spoken in clips}, 0)


def _names(config: Config, voice: str, record: Record) -> dict[str, bytes]:
    """Return a pack for each name.

    A breath follows the name: run together, "Anna, one" is heard as "and one".
    """
    endings = texts.endings(config.entries)
    said = {name: spoken for name in config.players if (spoken := texts.as_spoken(name))}
    wanted = [piper.CARRIER + spoken + end for spoken in said.values() for end in ("", *endings)]
    clips, packs = record(voice, wanted), {}
    for name, spoken in said.items():
        if alone := clips.get(piper.CARRIER + spoken):
            ended = {name + end: clips[piper.CARRIER + spoken + end] for end in endings}
            packs[file_of(name)] = packed({name: alone + _BREATH} | ended, 0)
    return packs


def _recorded_if_possible(voice: str, wanted: list[str], say: Say) -> dict[str, bytes]:
    try:
        return piper.clips(voice, wanted, say)
    except Failure as failure:
        example = wanted[0].removeprefix(piper.CARRIER)
        say(f"warning: {len(wanted)} phrases are not recorded, such as '{example}'")
        say(f"warning: the tower will say roles for names, and chime for the rest; {failure}")
        return {}


@functools.cache
def shipped() -> bytes:
    return lzma.decompress(SHIPPED.read_bytes())


def packed(clips: Mapping[str, bytes], stamp: int) -> bytes:
    blocks = [_blocks(clip) for clip in clips.values()]
    starts = list(accumulate(map(len, blocks), initial=0))
    head = struct.pack(HEAD, MAGIC, len(clips), stamp) + b"".join(map(key_of, clips))
    body = b"".join(block for clip in blocks for block in clip)
    return head + struct.pack(f"<{len(starts)}H", *starts) + body


def unpacked(pack: bytes) -> dict[bytes, bytes]:
    """Return each clip, by its key."""
    count = struct.unpack_from(HEAD, pack)[1]
    keys = struct.unpack_from("4s" * count, pack, HEAD_BYTES)
    starts = struct.unpack_from(f"<{count + 1}H", pack, HEAD_BYTES + 4 * count)
    first = HEAD_BYTES + 6 * count + 2
    blocks = [pack[at : at + BLOCK] for at in range(first, len(pack), STORED_BLOCK)]
    spans = pairwise(starts)
    return {key: b"".join(blocks[a:b]) for key, (a, b) in zip(keys, spans, strict=True)}


def _blocks(clip: bytes) -> list[bytes]:
    whole = [clip[at : at + BLOCK].ljust(BLOCK, _SILENCE) for at in range(0, len(clip), BLOCK)]
    return [block + bytes([SUM - sum(block) & 255]) for block in whole]
