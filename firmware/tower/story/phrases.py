"""A phrase is what the tower has to say, before the catalogue puts it into a language."""

from __future__ import annotations

from typing import NamedTuple, TypedDict, Unpack


class Values(TypedDict, total=False):
    """What can fill a place such as `{who}` in a sentence of words.toml."""

    n: int  # also chooses between a sentence's forms
    m: int
    who: Phrase | str
    why: Phrase | str
    what: Phrase | str
    words: str  # a house's own
    # Only sentences for the host and the page have these.
    seats: str
    first: int
    last: int
    most: int | str
    items: str
    sets: str
    keys: str
    rolls: str
    base: str
    shown: str


class Phrase(NamedTuple):
    """The key of a sentence in words.toml, and the values for its places."""

    key: str
    values: Values


def name_phrase(name_id: int) -> list[Phrase]:
    """Return the name with that number as a line of its own, or nothing for 0."""
    return [phrase("player.%d" % name_id, n=name_id)] if name_id else []


def phrase(key: str, **values: Unpack[Values]) -> Phrase:
    return Phrase(key, values)
