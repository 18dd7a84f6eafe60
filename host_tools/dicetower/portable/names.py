"""Lists of players as people write them. The file, the flag and the page all read them here."""

import unicodedata

from dicetower.portable import letters, sayings
from threeman.state import MAX_SEATS
from tower.story.phrases import Phrase, phrase

MAX_LETTERS = 12
_MAX_BYTES = 120  # with all its accents, and the parts of its emoji
_UNCOUNTED = ("Mn", "Me", "Cf")  # accents and joiners, which take no room of their own
_COMMAS, _SEMICOLONS, _LINE_ENDS = ",\uff0c\u3001\u060c", ";\uff1b\u061b", "\n\r\u2028"
_OPENING, _CLOSING = "\"'\u201c\u201e\u2018\u00ab", "\"'\u201d\u201c\u2019\u00bb"
_AND = ("and", "&", "y", "und", "et")


class BadNames(ValueError):
    """A list that cannot be used. Each argument is a phrase that says why."""


def split(text: str) -> list[str]:
    """Return the names in a text. Raises BadNames if it could be read in two ways."""
    rows = [_unlisted(row) for row in _cut(text, _LINE_ENDS)]
    rows = _without_a_heading([row for row in rows if row])
    if len(rows) == 1:
        rows = _items(rows[0])
    elif any(is_a_list(row) for row in rows):
        raise BadNames(phrase("check.two_ways", words=_brief(text)))
    names: list[str] = []
    for row in rows:
        parts = [row] if _is_quoted(row) else _either_side_of_and(row)
        if not all(map(_is_only_a_name, parts)):
            raise BadNames(phrase("check.two_ways", words=_brief(text)))
        if len(parts) > 2 or (len(parts) == 2 and row is not rows[-1]) or not parts[-1]:
            raise BadNames(phrase("check.two_ways", words=_brief(row or text)))
        names += [_unquoted(_unlisted(part)) for part in parts if part]
    return names


def is_a_list(text: str) -> bool:
    return any(char in _COMMAS + _SEMICOLONS + _LINE_ENDS for char in text)


def checked(given: list[str], most: int = MAX_SEATS) -> list[str]:
    """Return the names tidied, with "" for each seat that has none. Raises BadNames."""
    names = [sayings.tidied(name) for name in given]
    while names and not names[-1]:
        names.pop()
    if len(names) > most:
        extra = _brief(names[most])
        raise BadNames(phrase("check.many_names", n=len(names), most=most, words=extra))
    found = [why for at in range(len(names)) for why in _faults(names[at], names[:at])]
    if found:
        raise BadNames(*found)
    return names


def _faults(name: str, earlier: list[str]) -> list[Phrase]:
    length = sum(unicodedata.category(char) not in _UNCOUNTED for char in name)
    if is_a_list(name):
        return [phrase("check.two_ways", words=_brief(name))]
    if length > MAX_LETTERS or len(name.encode()) > _MAX_BYTES:
        return [phrase("check.long_name", words=_brief(name), most=MAX_LETTERS)]
    twins = [other for other in earlier if name and as_told(other) == as_told(name)]
    return [phrase("check.same_name", words=name, what=twin) for twin in twins[:1]]


def as_told(name: str) -> str:
    """Return a name without whatever neither the screen nor the voice could tell apart."""
    shown = letters.shown(name).strip() if not letters.lacking(name) else ""
    return " ".join(letters.lower(unicodedata.normalize("NFD", shown or name)).split())


def _cut(text: str, signs: str) -> list[str]:
    return "".join("\n" if char in signs else char for char in text).split("\n")


def _unlisted(row: str) -> str:
    """Return a row without any bullet or number before it, or sign after it.

    A spreadsheet's cells come with tabs between them, which become commas.
    """
    cells = [sayings.tidied(cell) for cell in row.strip().split("\t")]
    if cells[1:] and (_is_a_bullet(cells[0]) or cells[0].isdigit()):
        del cells[0]
    first, _, rest = ", ".join(cell.rstrip(",;") for cell in cells).partition(" ")
    return (rest if _is_a_bullet(first) else first + " " + rest).rstrip(" ,;")


def _is_a_bullet(word: str) -> bool:
    return word in ("-", "*", "\u2022") or (word[-1:] in ".)" and word[:-1].isdigit())


def _without_a_heading(rows: list[str]) -> list[str]:
    """Return the rows without the likes of "Players:" at their start."""
    heading, colon, rest = (rows[0] + " ").partition(": ") if rows else ("", "", "")
    if not colon or is_a_list(heading) or any(": " in row + " " for row in rows[1:] + [rest]):
        return rows
    return [_unlisted(rest)] + rows[1:] if rest.strip() else rows[1:]


def _is_only_a_name(part: str) -> bool:
    """Whether a part of a list has no heading or numbering in it, and no quote left open."""
    name = _unlisted(part)
    is_cut = not _is_quoted(name) and sum(char in '"\u201c\u201d\u201e' for char in name) % 2
    is_numbered = any(_is_a_bullet(word) and word[0].isdigit() for word in name.split()[:-1])
    return not (is_cut or is_numbered or ": " in name + " ")


def _items(row: str) -> list[str]:
    if row[0] + row[-1] == "[]":
        row = row[1:-1].strip()
    if is_a_list(row) and _is_quoted(row) and not _is_quoted(_cut(row, _COMMAS + _SEMICOLONS)[0]):
        row = row[1:-1]  # they are round the whole list
    if len(_cut(row, _COMMAS)) > 1 and len(_cut(row, _SEMICOLONS)) > 1:
        raise BadNames(phrase("check.two_ways", words=_brief(row)))
    return [item.strip() for item in _cut(row, _COMMAS + _SEMICOLONS)] if row else []


def _either_side_of_and(row: str) -> list[str]:
    words, parts = row.split(), [""]
    for at, word in enumerate(words):
        if word.lower() in _AND and at < len(words) - 1 and (len(word) > 1 or word != "Y"):
            parts.append("")
        else:
            parts[-1] = (parts[-1] + " " + word).strip()
    return parts


def _is_quoted(text: str) -> bool:
    """Whether the text is in quotes, and has none inside but apostrophes."""
    inside = [char for char in text[1:-1] if char in '"\u201c\u201d']
    return len(text) > 1 and text[0] in _OPENING and text[-1] in _CLOSING and not inside


def _unquoted(text: str) -> str:
    return text[1:-1].strip() if _is_quoted(text) else text


def _brief(text: str) -> str:
    text = sayings.tidied(" ".join(text.split()))
    return text if len(text) <= 40 else text[:40] + "..."
