"""A few bytes in each save that say what the settings were, so that a change of them shows."""

import binascii
import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tower.settings.given import Settings

_FORMAT = "<IBBHBH"
# What each value stands for. The ring's length and direction decide the aim and the places.
_NAMES = ("rule_set", "seats", "brightness", "aim", "volume", "players")


def of(settings: "Settings") -> bytes:
    ring, rules = settings.ring, binascii.crc32(settings.game.rules.encode())
    for table in (settings.options, settings.rolls):
        for key in sorted(table):
            rules = binascii.crc32(("%s=%s;" % (key, table[key])).encode(), rules)
    shape = ring.leds | ring.clockwise << 8
    players = settings.players[-1] if settings.players else 0
    values = (rules, settings.game.seats, ring.brightness, shape, settings.beeper.volume, players)
    return struct.pack(_FORMAT, *values)


def changes(then: bytes, now: bytes) -> dict[str, int]:
    """The earlier value of each that differs."""
    pairs = zip(_NAMES, struct.unpack(_FORMAT, then), struct.unpack(_FORMAT, now))
    return {name: earlier for name, earlier, later in pairs if earlier != later}
