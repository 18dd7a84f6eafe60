"""A few bytes in each save that say what the settings were, so that a change of them shows."""

import binascii
import struct

from tower.settings.model import Settings

FORMAT = "<IBBHBIB"
# What each value stands for. The ring's length and direction decide the aim and the places.
_NAMES = ("rule_set", "seats", "brightness", "aim", "volume", "players", "direction")


def of(settings: Settings, players: list[str]) -> bytes:
    ring, rules = settings.ring, binascii.crc32(settings.game.rules.encode())
    for table in (settings.options, settings.rolls):
        for key in sorted(table):
            rules = binascii.crc32(("%s=%s;" % (key, table[key])).encode(), rules)
    shape = ring.leds | ring.clockwise << 8
    seats = settings.game.seats if settings.has_seats else 0
    values = (rules, seats, ring.brightness, shape, settings.beeper.volume, key_of(players))
    return struct.pack(FORMAT, *(values + (goes_right(settings),)))


def goes_right(settings: Settings) -> bool:
    return bool(settings.options.get("direction") == "right")


def key_of(players: list[str]) -> int:
    """Which list of names a save's numbers count in."""
    key = 0
    for name in players:
        key = binascii.crc32((name + "\n").encode(), key)
    return key


def changes(then: bytes, now: bytes) -> dict[str, int]:
    """The earlier value of each that differs."""
    pairs = zip(_NAMES, struct.unpack(FORMAT, then), struct.unpack(FORMAT, now))
    return {name: earlier for name, earlier, later in pairs if earlier != later}
