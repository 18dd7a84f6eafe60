"""Turns phrases into sentences, from one language's file, which stays on the flash.

A phrase is a key and a dict of values. A value is a number, a house's own words, or a phrase.
A phrase may also have a wording for somebody with a name, under `named.` and its key, and a short
one for the voice, under `brief.`. The file has each player's name as `player.` and its number.
"""

import json
from collections.abc import Iterator
from typing import Any, TypeAlias

Phrase: TypeAlias = tuple[str, dict[str, Any]]

FILE = "tower/words.toml"
# The wordings to try in turn: without a name and with one, each in full and in brief.
_STYLES = ((("",), ("brief.", "")), (("named.", ""), ("brief.named.", "named.", "brief.", "")))


class Catalogue:
    def __init__(self, file: Any, names: Any = None) -> None:
        """`names` has what the table calls things, as attributes."""
        self.read(file)
        self._names = {
            "three_man": getattr(names, "three_man", "") or self._entry("name.three_man"),
            "title": getattr(names, "title", "") or self._entry("name.title"),
        }

    def read(self, file: Any) -> None:
        """Note where each entry lies."""
        self._file = file
        marks, starts, at = bytearray(), bytearray(), 0
        for line in file:
            if line[0] not in b"#\r\n":
                marks.append(_mark(line[: line.find(b" =")]))
                starts.append(at & 255)
                starts.append(at >> 8)
            at += len(line)
        self._marks, self._starts = bytes(marks), bytes(starts)

    def player(self, number: int) -> str:
        """Their name, or nothing."""
        return self._entry("player.%d" % number) if number else ""

    def text(self, phrase: Phrase, player: int = 0, brief: bool = False) -> str:
        return "".join(self.pieces(phrase, self.player(player), brief))

    def pieces(self, phrase: Phrase, name: str = "", brief: bool = False) -> Iterator[str]:
        """The sentence, cut wherever a value or a name goes in."""
        key, values = phrase
        if key.startswith("player."):  # a name is its owner's text, whatever signs it has
            yield self._entry(key)
            return
        forms = self._wording(key, bool(name), brief).split("|")
        form = forms[max(0, min(values.get("n", 1), len(forms)) - 1)]
        for is_a_place, part in cut(form, self._names):
            value: Any = part
            if is_a_place:
                value = name if part == "name" else values[part]
            if isinstance(value, tuple):
                yield from self.pieces(value, name, brief)
            elif value != "":
                yield str(value)

    def _wording(self, key: str, is_named: bool, brief: bool) -> str:
        """A name stands for any role, unless that role has a wording of its own for one."""
        for style in _STYLES[is_named][brief]:
            found = self._entry(style + key)
            if not found and "named" in style and key.startswith("who."):
                found = self._entry(style + "someone")
            if found:
                return found
        raise KeyError(key)

    def _entry(self, key: str) -> str:
        wanted = key.encode()
        mark, at = bytes([_mark(wanted)]), -1
        while (at := self._marks.find(mark, at + 1)) >= 0:
            self._file.seek(self._starts[2 * at] | self._starts[2 * at + 1] << 8)
            if self._file.read(len(wanted) + 2) == wanted + b" =":
                return str(json.loads(self._file.readline()))
        return ""


def cut(form: str, names: dict[str, str]) -> Iterator[tuple[bool, str]]:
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
