"""The plain forms, which the editor writes and every cure offers. They never need the grammar."""

import re

from dicetower.english import ENGLISH
from dicetower.portable import sayings
from threeman import house
from threeman.records import GESTURES

_QUOTED = r'"(?:\\.|[^\\"])*"'
_EFFECT = re.compile(rf"([a-z_]+)(?: ({_QUOTED}|[a-z]+|[1-9][0-9]?))?(?:, |$)")


def keys(written: str) -> list[str] | None:
    """Return the keys in a text such as "total 7, 1-2", or None if it is not plain."""
    found = written.split(", ")
    return found if set(found) <= {*house.roll_keys(), *house.streak_keys()} else None


def effects(written: str) -> str | None:
    """Return a line as the engine takes it, or None if it is not plain. Raises ValueError."""
    matches = list(_EFFECT.finditer(written))
    if "".join(match[0] for match in matches) != written:
        return None
    parts = [_effect(match[1], match[2] or "") for match in matches]
    if None in parts or len(parts) > house.MAX_EFFECTS:
        return None
    return ", ".join(filter(None, parts))


def _effect(name: str, value: str) -> str | None:
    if name in ("say", "race") and value.startswith('"'):
        try:
            return sayings.plain(name, unescaped(value[1:-1]))
        except sayings.BadWords as bad:
            raise ValueError(ENGLISH.text(bad.args[0])) from None
    if name == "say" or (name == "race" and value not in GESTURES):
        return None
    part = f"{name} {value}".strip()
    try:
        house.check({"miss": part})
    except ValueError:
        return None
    return part


def unescaped(words: str) -> str:
    """Return words that stood in quotes, where a backslash may lead a quote or a backslash."""
    return re.sub(r'\\(["\\])', r"\1", words)
