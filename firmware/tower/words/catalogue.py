"""Turns phrases into sentences, from one language's file, which stays on the flash.

A phrase may also have a wording for somebody with a name, under `named.` and its key, and a short
one for the voice, under `brief.`. The build adds lines about this table at the end of the file:

    player.N    the name with that number
    unshown.N   there if the screen cannot show that name
    letters     each letter that the screen lacks, followed by its plain spelling
    fold.CODE   a letter in its small form, for telling names apart
"""

import json
from collections.abc import Iterator, Mapping
from typing import BinaryIO

from tower.settings.model import NameSettings
from tower.story.phrases import Phrase

FILE = "tower/words.toml"
# The wordings to try in turn: without a name and with one, each in full and in brief.
_STYLES = ((("",), ("brief.", "")), (("named.", ""), ("brief.named.", "named.", "brief.", "")))


class Catalogue:
    """One language's sentences. `names` has what the house calls the hat and the title."""

    def __init__(self, file: BinaryIO, names: NameSettings | None = None) -> None:
        self.load(file)
        self._names = {
            "three_man": (names and names.three_man) or self.entry("name.three_man"),
            "title": (names and names.title) or self.entry("name.title"),
        }

    def load(self, file: BinaryIO) -> None:
        """Use this file from now on, and note where each of its entries lies."""
        self._file = file
        hashes, starts, at = bytearray(), bytearray(), 0
        for line in file:
            if line[0] not in b"#\r\n":
                hashes.append(_hash(line[: line.find(b" =")]))
                starts.append(at & 255)
                starts.append(at >> 8)
            at += len(line)
        self._hashes, self._starts = bytes(hashes), bytes(starts)
        self.letters = self.entry("letters")

    def player(self, name_id: int) -> str:
        """Return the name with that number, or "" if there is none."""
        return self.entry("player.%d" % name_id) if name_id else ""

    def text(self, phrase: Phrase, name_id: int = 0, brief: bool = False) -> str:
        """Return the sentence, about the person with that name if one is given."""
        return "".join(self.pieces(phrase, self.player(name_id), brief))

    def pieces(self, phrase: Phrase, name: str = "", brief: bool = False) -> Iterator[str]:
        """Yield the sentence, cut wherever a value or a name goes in."""
        if phrase.key.startswith("player."):  # a name is its owner's text, whatever signs it has
            yield self.entry(phrase.key)
            return
        values: Mapping[str, object] = phrase.values
        forms = self._wording(phrase.key, bool(name), brief).split("|")
        form = forms[max(0, min(phrase.values.get("n", 1), len(forms)) - 1)]
        for is_a_place, part in cut(form, self._names):
            value: object = part
            if is_a_place:
                value = name if part == "name" else values[part]
            if isinstance(value, Phrase):
                yield from self.pieces(value, name, brief)
            elif value != "":
                yield str(value)

    def _wording(self, key: str, is_named: bool, brief: bool) -> str:
        """Return the best entry for a key. A name stands for any role that has no named wording."""
        for style in _STYLES[is_named][brief]:
            found = self.entry(style + key)
            if not found and "named" in style and key.startswith("who."):
                found = self.entry(style + "someone")
            if found:
                return found
        raise KeyError(key)

    def entry(self, key: str) -> str:
        """Return the text under a key as the file has it, or "" if there is none."""
        wanted = key.encode()
        hashed, at = bytes([_hash(wanted)]), -1
        while (at := self._hashes.find(hashed, at + 1)) >= 0:
            self._file.seek(self._starts[2 * at] | self._starts[2 * at + 1] << 8)
            if self._file.read(len(wanted) + 2) == wanted + b" =":
                return str(json.loads(self._file.readline()))
        return ""


def cut(form: str, names: dict[str, str]) -> Iterator[tuple[bool, str]]:
    """Yield each piece of a sentence, and whether it is a place for a value.

    The hat's name and the title's are filled in, and keep an ending such as 's in the same piece.
    """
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


def _hash(key: bytes) -> int:
    """Return a byte that stands for a key, so that few lines need to be read to find it."""
    return sum(key) * len(key) % 251
