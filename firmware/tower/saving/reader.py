"""Reads what format.py writes, and has old_formats.py convert the saves of earlier releases."""

from typing import NamedTuple

from threeman import SET_NAMES
from tower.play import evening
from tower.play.evening import Evening
from tower.saving import stamps
from tower.saving.format import MAGIC, NOT_CHOSEN, VERSION, checksum
from tower.saving.stamps import Stamp
from tower.settings.model import Settings, rule_set_called
from tower.settings.preferences import PREFERENCES, Preference


class Saved(NamedTuple):
    """What a save holds."""

    stamp: Stamp
    preferences: dict[Preference, int]  # those that the table has chosen
    by_stand_in: bool  # the settings were unreadable, and the defaults stood in for them
    unseen: bool  # the last roll's drinkers had yet to be shown
    evening: Evening


def decode(data: bytes, settings: Settings, name_lists: list[list[str]]) -> Saved:
    """Read a save of any version so far. Raises ValueError, saying what it is, for any other.

    `name_lists` has the lists of names that are known, the settings' own first.
    """
    body = data[:-4]
    if len(body) < 3 or body[:2] != MAGIC or data[-4:] != checksum(body):
        raise ValueError("damaged")
    version, content = body[2], body[3:]
    if not 0 < version <= VERSION:
        raise ValueError("from a newer release")
    try:
        content = _unsqueezed(content) if version >= 3 else content
        if version < VERSION:
            from tower.saving import old_formats

            content = old_formats.upgrade(version, content, settings, name_lists)
        return _read(content, settings)
    except (IndexError, ValueError):
        raise ValueError("damaged")


def _read(content: bytes, settings: Settings) -> Saved:
    (stamp, values, flags, name), after = evening.split_fields(content, 4)
    by_stand_in, unseen = flags
    is_a_set = name.decode() in SET_NAMES
    rule_set = rule_set_called(settings, name.decode()) if is_a_set else settings.rule_set
    saved, after = evening.decode(after, rule_set)
    if after:
        raise ValueError
    chosen = {key: value for key, value in zip(PREFERENCES, values) if value != NOT_CHOSEN}
    return Saved(stamps.decode(stamp), chosen, bool(by_stand_in), unseen == 1, saved)


def _unsqueezed(data: bytes) -> bytes:
    first, *runs = data.split(b"\0")
    return first + b"".join(bytes(sum(run[:1])) + run[1:] for run in runs)
