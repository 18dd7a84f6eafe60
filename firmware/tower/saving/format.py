"""The saved game's format, and what becomes of a game when the settings have changed."""

import binascii
import json
import struct

from threeman.const import const
from threeman.state import PACKED, Layout
from tower.settings import HOUSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tower.play.session import Session
    from tower.settings import Settings

VERSION = 2
MAX_BYTES = 128  # littlefs keeps a file this small in its directory: a tenth of the erases
_MAGIC = b"DT"
_AS_SET = const(255)  # in place of a choice that the table has not made

_FIRST_FIELDS = (
    # The settings that the table can overrule, so that a later change of them shows.
    ("set_rules", "I"),
    ("set_seats", "B"),
    ("set_brightness", "B"),
    ("set_leds", "B"),
    ("set_clockwise", "B"),
    # What the table has chosen.
    ("rule_set", "B"),
    ("aim", "B"),
    ("brightness", "B"),
    ("begun", "B"),
)
_ADDED_FIELDS = (
    ("set_volume", "B"),
    ("volume", "B"),
    ("stood_in", "B"),  # 1 if the game was played under stand-ins for unreadable settings
    ("given_bytes", "B"),  # of an open hand-out's tally, which follows the game
)
# For each version, its head and the size of its game. Later fields of a game start at 0.
_HEADS = {1: Layout(*_FIRST_FIELDS), 2: Layout(*(_FIRST_FIELDS + _ADDED_FIELDS))}
_GAME_BYTES = {1: 34, 2: 37}


class Head:
    """The fields before the game, as a tower with no save would write them."""

    def __init__(self, settings: "Settings") -> None:
        game, ring = settings.game, settings.ring
        self.set_rules = _rules_checksum(settings)
        self.set_seats = game.seats
        self.set_brightness = ring.brightness
        self.set_leds = ring.leds
        self.set_clockwise = int(ring.clockwise)
        self.set_volume = settings.beeper.volume
        self.rule_set = self.brightness = self.volume = _AS_SET
        self.aim = self.begun = self.stood_in = self.given_bytes = 0


def _rules_checksum(settings: "Settings") -> int:
    """Of the JSON for [name, options, lines], a line at a time: the whole can be 8 KB."""
    start = json.dumps([settings.game.rules, sorted(settings.options.items()), []])
    checksum = binascii.crc32(start[:-2].encode())
    for at, line in enumerate(sorted(settings.rolls.items())):
        checksum = binascii.crc32((", " * bool(at) + json.dumps(line)).encode(), checksum)
    return int(binascii.crc32(b"]]", checksum))


def _checksum(body: bytes) -> bytes:
    return struct.pack("<I", binascii.crc32(body))


class Save:
    """Turns one session into bytes and back."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self._head = Head(session.settings)

    def encode(self) -> bytes:
        session, head = self._session, self._head
        for name in ("rule_set", "brightness", "volume"):
            setattr(head, name, session.chosen.get(name, _AS_SET))
        if head.rule_set == HOUSE:  # its place on the dial moves when a set is added
            head.rule_set = _AS_SET
        head.aim = session.chosen.get("aim", 0)
        head.begun = int(session.begun)
        head.stood_in = int(session.settings.unreadable)
        given = bytes(min(sips, 255) for sips in session.given)
        head.given_bytes = len(given)
        body = _MAGIC + bytes([VERSION]) + _HEADS[VERSION].pack(head) + session.game.snapshot()[:37]
        body = (body + given + session.dice.put_back)[: MAX_BYTES - 4]
        return body + _checksum(body)

    def resume(self, data: bytes) -> bool:
        """Go on from a save. False if new settings leave no room for its game.

        Raises ValueError, saying what the save is, if it cannot be read.
        """
        session, settings = self._session, self._session.settings
        saved, snapshot, rest = self._decode(data)
        if settings.unreadable:
            self._head = saved  # stand-ins are no change of mind
        self._keep_choices(saved)

        seats = min(snapshot[0], settings.max_seats)
        if saved.set_seats != self._head.set_seats:
            seats = settings.game.seats
        session.new_game(seats)
        if seats != snapshot[0]:
            return False
        try:
            session.resume(snapshot, bool(saved.begun), list(rest[: saved.given_bytes]))
        except ValueError:
            if saved.set_rules == self._head.set_rules and not saved.stood_in + settings.unreadable:
                raise ValueError("damaged")
            return False
        session.dice.put_back = rest[saved.given_bytes :]
        return True

    def _decode(self, data: bytes) -> tuple[Head, bytes, bytes]:
        """The head, the game and the rest, of any version so far."""
        body = data[:-4]
        if len(body) < 3 or body[:2] != _MAGIC or data[-4:] != _checksum(body):
            raise ValueError("damaged")
        if body[2] not in _HEADS:
            raise ValueError("from a newer release")
        layout, head = _HEADS[body[2]], Head(self._session.settings)
        start = 3 + layout.size
        end = start + _GAME_BYTES[body[2]]
        if len(body) < end:
            raise ValueError("damaged")
        layout.unpack(body[3:], head)
        return head, body[start:end] + bytes(PACKED.size - end + start), body[end:]

    def _keep_choices(self, saved: Head) -> None:
        """A choice made at the table holds until the setting that it overrules is changed."""
        now, session = self._head, self._session
        same_ring = (saved.set_leds, saved.set_clockwise) == (now.set_leds, now.set_clockwise)
        for name, holds in (
            ("rule_set", saved.set_rules == now.set_rules and saved.rule_set < HOUSE),
            ("aim", same_ring),
            ("brightness", saved.set_brightness == now.set_brightness),
            ("volume", saved.set_volume == now.set_volume),
        ):
            if holds and getattr(saved, name) != _AS_SET:
                session.choose(name, getattr(saved, name))
