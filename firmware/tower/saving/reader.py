"""Reads what format.py writes."""

from collections import namedtuple

from threeman import SET_NAMES
from tower.play.evening import Evening
from tower.play.people import People
from tower.saving.format import AS_SET, MAGIC, VERSION, checksum
from tower.settings.model import LOOKS, Settings

_FIELD_COUNT = 12

# `stamp` has the settings that the table can overrule, so that a later change of them shows.
# `choices` are by name. With `stand_in`, the settings were unreadable.
Saved = namedtuple("Saved", ["stamp", "choices", "stand_in", "unseen", "evening"])


def decode(data: bytes, settings: Settings, lists: list[list[str]]) -> Saved:
    """Of any version so far. Raises ValueError, saying what the save is, if it is of none.

    `lists` has the lists of names that are known, the settings' own first.
    """
    body = data[:-4]
    if len(body) < 3 or body[:2] != MAGIC or data[-4:] != checksum(body):
        raise ValueError("damaged")
    if not 0 < body[2] <= VERSION:
        raise ValueError("from a newer release")
    if body[2] == VERSION:
        fields = _unsqueezed(body[3:])
    else:
        from tower.saving import old_formats

        old = _unsqueezed(body[3:]) if body[2] >= 3 else [body[3:]]
        fields = old_formats.as_version_5(body[2], old, settings, lists)
    if len(fields) != _FIELD_COUNT:
        raise ValueError("damaged")
    stamp, choices, flags, name, places, names, game = fields[:7]
    begun, stand_in, unseen, arranged, leaver, handed = flags
    is_a_set = name.decode() in SET_NAMES
    rule_set = settings.rule_set_called(name.decode()) if is_a_set else settings.rule_set
    people = People(list(places), list(names), bool(arranged), leaver, handed)
    made = {key: value for key, value in zip(LOOKS, choices) if value != AS_SET}
    evening = Evening(rule_set, people, game, bool(begun), *fields[7:])
    return Saved(stamp, made, stand_in, unseen == 1, evening)


def _unsqueezed(data: bytes) -> list[bytes]:
    first, *runs = data.split(b"\0")
    rest, fields = first + b"".join(bytes(sum(run[:1])) + run[1:] for run in runs), []
    while rest:
        fields.append(rest[1 : 1 + rest[0]])
        rest = rest[1 + rest[0] :]
    return fields
