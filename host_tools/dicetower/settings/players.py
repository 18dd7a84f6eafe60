"""The players' names, from `[names] players` or `--players`."""

import re
import unicodedata

from dicetower.settings import values
from threeman.state import MAX_SEATS

MAX_LETTERS = 12
_MAX_BYTES = 120  # with all its accents, and the parts of its emoji
_UNCOUNTED = ("Mn", "Me", "Cf")  # accents and joiners, which take no room of their own


def read(value: object) -> list[str]:
    """A list, or one text with commas. Raises ValueError with the end of each message."""
    given = re.split("[,\uff0c\u3001\u060c]", value) if isinstance(value, str) else value
    if not isinstance(given, list):
        raise ValueError(f'{values.shown(value)} is not a list, such as ["Ana", "Ben"]')
    names = [name for name in map(values.one_line, given) if name]
    if len(names) > MAX_SEATS:
        first = values.shown(names[MAX_SEATS])
        raise ValueError(
            f"{len(names)} names, and a table has {MAX_SEATS}; {first} is one too many"
        )
    folded, mistakes = [name.casefold() for name in names], []
    for at, name in enumerate(names):
        letters = sum(unicodedata.category(char) not in _UNCOUNTED for char in name)
        if letters > MAX_LETTERS or len(name.encode()) > _MAX_BYTES:
            mistakes.append(f"{values.shown(name)} has over {MAX_LETTERS} characters; shorten it")
        if folded.index(folded[at]) < at:
            mistakes.append(f"{values.shown(name)} is there twice; add an initial to one of them")
    if mistakes:
        raise ValueError(*mistakes)
    return names
