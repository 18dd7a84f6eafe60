"""Turns phrases into sentences, from one language's file, which stays on the flash.

A phrase is a key and a dict of values. A value is a number, a house's own words, or a phrase.
"""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    Phrase = tuple[str, dict[str, Any]]

FILE = "tower/words.toml"


class Catalogue:
    def __init__(self, file: "Any", names: "Any" = None) -> None:
        """`names` has what the table calls things, as attributes."""
        self._file = file
        marks, starts, at = bytearray(), bytearray(), 0
        for line in file:
            if line[0] not in b"#\r\n":
                marks.append(_mark(line[: line.find(b" =")]))
                starts.append(at & 255)
                starts.append(at >> 8)
            at += len(line)
        self._marks, self._starts = bytes(marks), bytes(starts)
        self._names = {
            name: getattr(names, name, "") or self._entry("name." + name)
            for name in ("three_man", "title")
        }

    def text(self, phrase: "Phrase") -> str:
        return "".join(self.pieces(phrase))

    def pieces(self, phrase: "Phrase") -> "Iterator[str]":
        """The sentence, cut wherever a value or a name goes in."""
        key, values = phrase
        forms = self._entry(key).split("|")
        form = forms[max(0, min(values.get("n", 1), len(forms)) - 1)]
        for is_a_place, part in cut(form, self._names):
            value = values[part] if is_a_place else part
            if isinstance(value, tuple):
                yield from self.pieces(value)
            elif value != "":
                yield str(value)

    def _entry(self, key: str) -> str:
        wanted = key.encode()
        mark, at = bytes([_mark(wanted)]), -1
        while (at := self._marks.find(mark, at + 1)) >= 0:
            self._file.seek(self._starts[2 * at] | self._starts[2 * at + 1] << 8)
            found, _, text = self._file.readline().partition(b" =")
            if found == wanted:
                return str(json.loads(text))
        raise KeyError(key)


def cut(form: str, names: dict[str, str]) -> "Iterator[tuple[bool, str]]":
    """Each piece of text, and each place for a value. A name is text, with its ending, as in 's."""
    parts = form.replace("}", "{").split("{")
    yield False, parts[0]
    for at in range(1, len(parts), 2):
        place, text = parts[at], parts[at + 1]
        if place in names:
            ending = text.split(" ")[0].rstrip(",:")
            yield False, names[place] + ending
            yield False, text[len(ending) :]
        else:
            yield True, place
            yield False, text


def _mark(key: bytes) -> int:
    """A byte in place of a key, so that few lines need to be read to find one."""
    return sum(key) * len(key) % 251
