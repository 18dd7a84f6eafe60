"""Reads a saved game, and decides what becomes of it if the settings have changed."""

import binascii
import json
import struct

from threeman import Game
from threeman.startup import snapshots
from tower.play import places
from tower.play.round import replayed
from tower.saving import format
from tower.settings import HOUSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from tower.play.session import Session
    from tower.saving.store import Store
    from tower.settings import Settings

    Notice = Callable[[str, str], None]

# Where each is in the field "settings".
_WHERE = {
    "rule_set": (0, 4),
    "seats": (4, 5),
    "brightness": (5, 6),
    "aim": (6, 8),
    "volume": (8, 9),
}


def from_the_flash(session: "Session", store: "Store", notice: "Notice") -> tuple[bytes, str]:
    """Returns the field "settings" for the saves to come, and the name of any fault to show."""
    settings, fault = session.settings, ""
    field = settings_field(settings)
    try:
        data = store.load()
        if data is not None:
            saved = decode(data, settings.beeper.volume)
            if settings.unreadable:  # the defaults are not a change that anybody made
                field = saved["settings"]
            if not resume(session, saved, field):
                notice("game", "new, as the saved one does not fit the new settings")
    except (ValueError, OSError) as error:
        why, fault = "unreadable" if isinstance(error, OSError) else str(error), "save"
        notice("fault", "the saved game is %s; %s; starting a new one" % (why, _set_aside(store)))
        session.choices.made.clear()
        session.start(Game(settings.rules_for(settings.rule_set), settings.game.seats), False)
    session.unsaved = False
    if session.unseen:
        fault = _count_a_telling(session, notice)
    return field, fault or "settings" * bool(settings.unreadable)


def _count_a_telling(session: "Session", notice: "Notice") -> str:
    """A roll is told again only once, since it may be its light or sound that cuts the power.

    The chip cannot tell a supply that sagged from one that was unplugged.
    """
    session.unsaved = True
    if session.unseen == 1:
        session.unseen = 2
        return ""
    session.unseen = 0
    notice("fault", "the power went twice while one roll was told; the supply may be weak")
    if not session.settings.speaker.fitted:
        return "supply"
    session.choices["volume"] //= 2
    return "loud"


def _set_aside(store: "Store") -> str:
    try:
        return "kept as " + store.set_aside()
    except OSError:
        return "left in place"


def settings_field(settings: "Settings") -> bytes:
    ring = settings.ring
    numbers = (settings.game.seats, ring.brightness, ring.leds, int(ring.clockwise))
    rules = struct.pack("<I", _rules_checksum(settings))
    return rules + bytes(numbers + (settings.beeper.volume,))


def _rules_checksum(settings: "Settings") -> int:
    """Of the JSON for [name, options, lines], a line at a time: the whole can be 8 KB."""
    start = json.dumps([settings.game.rules, sorted(settings.options.items()), []])
    checksum = binascii.crc32(start[:-2].encode())
    for at, line in enumerate(sorted(settings.rolls.items())):
        checksum = binascii.crc32((", " * bool(at) + json.dumps(line)).encode(), checksum)
    return int(binascii.crc32(b"]]", checksum))


def decode(data: bytes, volume: int) -> dict[str, bytes]:
    """The fields of any version so far. Raises ValueError, saying what the save is, if not."""
    body = data[:-4]
    if len(body) < 3 or body[:2] != format.MAGIC or data[-4:] != format.checksum(body):
        raise ValueError("damaged")
    if not 0 < body[2] <= format.VERSION:
        raise ValueError("from a newer release")
    if body[2] == format.VERSION:
        return _fields(body, format.FIELDS)
    from tower.startup import old_saves

    if body[2] == 3:
        fields = _fields(body, old_saves.FIELDS_OF_3)
    else:
        fields = old_saves.fields_of_1_or_2(body[2], body[3:], volume)
    for name in ("game", "start"):
        fields[name] = old_saves.snapshot(fields[name])
    return fields


def _fields(body: bytes, names: tuple[str, ...]) -> dict[str, bytes]:
    first, *runs = body[3:].split(b"\0")
    whole, fields = first + b"".join(bytes(sum(run[:1])) + run[1:] for run in runs), {}
    for name in names:
        if not whole or len(whole) <= whole[0]:
            raise ValueError("damaged")
        fields[name], whole = whole[1 : 1 + whole[0]], whole[1 + whole[0] :]
    return fields


def resume(session: "Session", saved: dict[str, bytes], now: bytes) -> bool:
    """`now` is the field "settings" as it stands. False if the game had to start afresh.

    A choice made at the table holds until the setting that it overrules is changed.
    """
    settings, then = session.settings, saved["settings"]
    same = [name for name, (a, b) in _WHERE.items() if then[a:b] == now[a:b]]
    for name, value in zip(format.CHOICES, saved["choices"]):
        holds = name in same or name not in _WHERE
        if holds and value < (HOUSE if name == "rule_set" else format.AS_SET):
            session.choices[name] = value
    rules, snapshot = session.game.rules, saved["game"]
    if session.choices["rule_set"] != settings.rule_set:
        rules = settings.rules_for(session.choices["rule_set"])
    game = Game(
        rules, min(snapshot[0], settings.max_seats) if "seats" in same else settings.game.seats
    )
    begun, was_unreadable, unseen = saved["flags"][:3]
    session.start(game, False)
    if game.seats != snapshot[0]:
        return False
    try:
        game.restore(snapshot)
    except ValueError:
        if "rule_set" in same and not (was_unreadable or settings.unreadable):
            raise ValueError("damaged")
        game.restore(snapshots.carried_over(snapshot, rules))
    session.start(game, bool(begun))
    session.dice.put_back = saved["dice"]
    leds = list(saved.get("places", b""))
    fits = len(leds) == game.seats and places.are_in_order(leds, settings.ring.leds)
    if fits and "aim" in same and not (was_unreadable or settings.unreadable):
        session.places = leds
    _resume_the_round(session, saved, "rule_set" in same and not settings.unreadable)
    session.unseen = unseen if session.round.results else 0
    return True


def _resume_the_round(session: "Session", saved: dict[str, bytes], same_rules: bool) -> None:
    game = session.game
    if same_rules and saved.get("moves"):
        try:
            standing, snapshot = replayed(game.rules, saved["start"], saved["moves"])
            if snapshot == game.snapshot():
                session.round = standing
        except Exception:
            pass  # the game itself is sound, and telling its last roll again must not cost it
    if game.ask == "give" and len(saved["given"]) == game.seats and not session.round.given:
        session.round.given = session.round.owed = list(saved["given"])
