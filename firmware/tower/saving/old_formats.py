"""Versions 1 to 4 of the saved game, as they were written. None of these constants may change."""

import binascii
import json
import struct
from typing import Any

from threeman import packing, questions
from tower.play.places import spread
from tower.saving import stamps
from tower.settings.model import Settings

# The game had these fields in version 3. Earlier ones stop short, and what they lack is 0.
_GAME = (
    "seats roller locked spiller ending new_holder chooser first second stakes lowest successes "
    "kept doubles pending give away running tied reigns backwards hat_lies_free last_is_crowned "
    "has_rolled more_hats doubled titled handing"
)
_GAME_FORMAT, _GAME_BYTES = "<14B2H3I4s4B2I2B", 48
# The question for each bit of `pending`.
_PENDING = (
    "election recrown race give tombstone ship roll_off war pass_dice faceoff successor second duel"
)
_GAME_SPANS = {1: (12, 46), 2: (16, 53)}  # where it lay in the save
_SETS = ("eus", "classic", "oakville", "obx", "redstone", "chester")
_STAMP = "<IBBHBH"  # in version 4
_AS_SET = b"\xff"


def as_version_5(
    version: int, fields: list[bytes], settings: Settings, lists: list[list[str]]
) -> list[bytes]:
    """Versions 1 and 2 had no fields, and are given whole as one."""
    if version < 3:
        fields = _as_version_3(version, fields[0], settings.beeper.volume)
    if version < 4:
        fields = _as_version_4(fields, settings)
    if not fields or len(fields[0]) != struct.calcsize(_STAMP):
        raise ValueError("damaged")
    rules, seats, brightness, shape, volume, checksum = struct.unpack(_STAMP, fields[0])
    if seats == settings.game.seats and not settings.has_seats:  # it stamped the default too
        seats = 0
    keys = [stamps.key_of(names) for names in lists]
    # Its checksum was the key, made smaller. One that fits no list becomes a key that fits none.
    fitting = [key for key in keys if key and key % 65535 + 1 == checksum]
    key = fitting[0] if fitting else checksum
    values = (rules, seats, brightness, shape, volume, key, stamps.goes_right(settings))
    return [struct.pack(stamps.FORMAT, *values)] + fields[1:]


def _as_version_4(fields: list[bytes], settings: Settings) -> list[bytes]:
    if len(fields) != 9:
        raise ValueError("damaged")
    stamp, choices, flags, game, places, given, start, moves, dice = fields
    is_same = stamp[:4] == struct.pack("<I", _rules_checksum(settings))
    rules = stamps.of(settings, [])[:4] if is_same else bytes(4)
    rule_set = _SETS[choices[0]].encode() if choices[0] < len(_SETS) else b""
    start = _snapshot(start) if moves else b""
    return [
        rules + stamp[4:] + bytes(2),  # it knew no names
        (choices[1:] + _AS_SET)[:4],
        flags + bytes([bool(places) and _is_arranged(places, stamp[6]), 0, 0]),
        rule_set,
        places,
        bytes(game[0]),
        _snapshot(game),
        b"" if moves else given,  # the sips that stand were told by the moves
        given,
        start,
        moves,
        dice,
    ]


def _as_version_3(version: int, body: bytes, volume: int) -> list[bytes]:
    """`volume` is the setting, which version 1 did not know."""
    start, end = _GAME_SPANS[version]
    if len(body) < end:
        raise ValueError("damaged")
    set_volume, chosen_volume, unreadable, given = body[12:start] or (volume, 255, 0, 0)
    stamp, choices = body[:8] + bytes([set_volume]), body[8:11] + bytes([chosen_volume])
    flags, rest = bytes([body[11], unreadable, 0]), body[end:]
    return [stamp, choices, flags, body[start:end], b"", rest[:given], b"", b"", rest[given:]]


def _is_arranged(places: bytes, leds: int) -> bool:
    return list(places) != spread(leds, len(places), places[0])


def _rules_checksum(settings: Settings) -> int:
    """Of the JSON for [name, options, lines], a line at a time: the whole can be 8 KB."""
    start = json.dumps([settings.game.rules, sorted(settings.options.items()), []])
    checksum = binascii.crc32(start[:-2].encode())
    for at, line in enumerate(sorted(settings.rolls.items())):
        checksum = binascii.crc32(((", " if at else "") + json.dumps(line)).encode(), checksum)
    return int(binascii.crc32(b"]]", checksum))


def _snapshot(game: bytes) -> bytes:
    """Today's, for a game as those versions packed it."""
    values = struct.unpack(_GAME_FORMAT, (game + bytes(_GAME_BYTES))[:_GAME_BYTES])
    old: dict[str, Any] = dict(zip(_GAME.split(), values))
    reigns, more = old.pop("reigns"), _bits(old.pop("more_hats"))
    old["hats"] = [reigns[at] for at in (0, 2) if reigns[at]] + more
    old["turns"] = [reigns[at + 1] for at in (0, 2) if reigns[at]] + [0] * len(more)
    asked = [name for bit, name in enumerate(_PENDING.split()) if bit in _bits(old["pending"])]
    old["pending"] = sorted(asked, key=questions.rank)
    old["handing"] = {1: "chug", 2: "finish"}.get(old["handing"], "")
    for name in ("away", "running", "tied", "doubled"):
        old[name] = _bits(old[name])
    return packing.packed([old.get(name, 0) for name in packing.FIELDS])


def _bits(mask: int) -> list[int]:
    return [bit for bit in range(21) if mask >> bit & 1]
