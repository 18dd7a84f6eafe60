"""A stamp is a few bytes in each save that say what the settings were, so that a change shows."""

import binascii
import struct
from typing import NamedTuple

from tower.settings.model import Settings

_FORMAT = "<IBBHBIB"


class Stamp(NamedTuple):
    """The settings that the table can overrule, or that its game depends on."""

    rules: int  # a checksum of the set, the options and the lines
    seats: int  # 0 if they are not given
    brightness: int
    ring: int  # its length and direction, which decide the aim and the places
    volume: int
    players: int  # a checksum of the list that the save's names are numbered by
    goes_right: int


def of(settings: Settings, players: list[str]) -> Stamp:
    """Return the stamp of these settings, whose players have these names."""
    rules = binascii.crc32(settings.game.rules.encode())
    for table in (settings.options, settings.rolls):
        for key in sorted(table):
            rules = binascii.crc32(("%s=%s;" % (key, table[key])).encode(), rules)
    return Stamp(
        rules=rules,
        seats=settings.game.seats if settings.has_seats else 0,
        brightness=settings.ring.brightness,
        ring=settings.ring.leds | settings.ring.clockwise << 8,
        volume=settings.beeper.volume,
        players=checksum_of(players),
        goes_right=settings.options.get("direction") == "right",
    )


def checksum_of(players: list[str]) -> int:
    """Return the number by which a stamp knows a list of names."""
    checksum = 0
    for name in players:
        checksum = binascii.crc32((name + "\n").encode(), checksum)
    return checksum


def encode(stamp: Stamp) -> bytes:
    return struct.pack(
        _FORMAT,
        stamp.rules,
        stamp.seats,
        stamp.brightness,
        stamp.ring,
        stamp.volume,
        stamp.players,
        stamp.goes_right,
    )


def decode(data: bytes) -> Stamp:
    """Read a stamp. Raises ValueError if the bytes are none."""
    if len(data) != struct.calcsize(_FORMAT):
        raise ValueError
    rules, seats, brightness, ring, volume, players, goes_right = struct.unpack(_FORMAT, data)
    return Stamp(rules, seats, brightness, ring, volume, players, goes_right)
