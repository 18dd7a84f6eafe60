"""Reads a key or a line. Each raises ValueError with the end of a message."""

import functools
import re
from pathlib import Path

from lark import Lark, UnexpectedInput

from dicetower.errors import closest
from dicetower.portable.words import Words, listed
from dicetower.settings.house.meanings import Meanings, Reading
from dicetower.settings.house.vocabulary import Vocabulary, Word
from dicetower.settings.values import shown
from threeman.house import MAX_EFFECTS, roll_keys

_GRAMMAR = Path(__file__).with_name("grammar.lark").read_text("utf-8")
_KEYS_ARE = 'a key is a pair ("4-1"), "total 7", "each 3", "any 6", "double" or "miss"'
_LONGEST, _MOST_BREAKS, _MOST_SHOWN = 600, 24, 4


class Reader:
    """In English, and in the language and with the names of `words`."""

    def __init__(self, words: Words) -> None:
        self._vocabulary = Vocabulary(words)
        self._parser = _parser(_GRAMMAR + _terminals(self._vocabulary))

    def keys(self, written: str) -> list[str]:
        """Return the keys that a written key stands for, in the engine's plain form."""
        text, words = self._cut(written, True)
        try:
            readings = self._readings(text, words, "two_faces")
        except UnexpectedInput:
            try:
                readings = self._readings(text, words, "keys")
            except UnexpectedInput as error:
                raise ValueError(self._no_roll(text, words, error)) from None
        real = [reading for reading in readings if set(reading) <= set(roll_keys())]
        if readings == [("total 1",)]:
            real = [("each 1",), ("any 1",), ("1-1",)]
        if not real:
            near = closest(re.sub(r"^([1-6])([1-6])$", r"\1-\2", text.lower()), roll_keys())
            raise ValueError("not a roll; " + (f"did you mean '{near}'?" if near else _KEYS_ARE))
        return list(_the_one("this", real))

    def effects(self, line: object, keys: list[str]) -> str:
        """Return a written line's effects, in the engine's plain form."""
        if not isinstance(line, str):
            raise ValueError(f'{shown(line)} is not a line of effects, such as "left 1, give 2"')
        text, words = self._cut(line, False)
        if not text:
            return ""
        try:
            readings = self._readings(text, words, "line", any("miss" in key for key in keys))
        except UnexpectedInput as error:
            raise ValueError(self._no_effect(text, words, error)) from None
        if min(map(len, readings), default=MAX_EFFECTS + 1) > MAX_EFFECTS:
            raise ValueError(f"a line holds {MAX_EFFECTS} effects, and a saying 40 characters")
        return ", ".join(_the_one(shown(text), readings))

    def is_only_a_three(self, written: str) -> bool:
        return self._vocabulary.joined(self._cut(written, True)[1]).rstrip(" .!") in ("3", "three")

    def _cut(self, typed: str, is_a_key: bool) -> tuple[str, list[Word]]:
        text = " ".join(typed.split())
        words = self._vocabulary.cut(text[:_LONGEST], is_a_key)
        breaks = [word for word in words if word.text in (",", ";", "and")]
        if len(text) > _LONGEST or len(breaks) > _MOST_BREAKS:
            raise ValueError(f"{shown(text)} is far too long")
        return text, words

    def _readings(
        self, text: str, words: list[Word], rule: str, miss: bool = False
    ) -> list[Reading]:
        tree = self._parser.parse(self._vocabulary.joined(words), rule)
        return Meanings(text, words, self._vocabulary, miss).of(tree)

    def _stop(self, text: str, words: list[Word], error: UnexpectedInput) -> tuple[int, str]:
        """Return the number of the word that has no place, and how to say so."""
        position = error.pos_in_stream
        if position is None or position < 0:
            return len(words), "it ends too soon"
        at = self._vocabulary.joined(words).count(" ", 0, position)
        return at, f"it stops at {shown(text[words[at].start : words[at].end])}"

    def _no_roll(self, text: str, words: list[Word], error: UnexpectedInput) -> str:
        known, joined = self._vocabulary.meanings, self._vocabulary.joined(words)
        if joined in known["WHO"] or joined in known["DEED"]:
            return f"this is an effect, and goes after the = sign; {_KEYS_ARE}"
        near = closest(joined, known["ROLL"])
        cure = f"did you mean '{near.strip()}'?" if near else _KEYS_ARE
        return f"not a roll, as {self._stop(text, words, error)[1]}; {cure}"

    def _no_effect(self, text: str, words: list[Word], error: UnexpectedInput) -> str:
        (at, stop), known = self._stop(text, words, error), self._vocabulary.meanings
        commas = [word.start for word in words if word.text == ","]
        start = max([0, *(comma + 1 for comma in commas if words[at:] and comma < words[at].start)])
        part = text[start:].split(",")[0].strip()
        its_words = [word.text + " " for word in self._vocabulary.cut(part, False)]
        cures = [known["HINTS"][word][0] for word in its_words if word in known["HINTS"]][:1]
        forms = [*known["DEED"], *known["WHO"], *known["CALL"], *known["AMOUNT"], "race ", "say "]
        nearest = [
            closest(each, forms)
            for each in ["".join(its_words), *(word.text + " " for word in words[at : at + 1])]
            if each
        ]
        if near := [f"'{form.strip()}'" for form in dict.fromkeys(nearest) if form]:
            cures.append(f"did you mean {listed(near, 'or')}?")
        if "AMOUNT" in (getattr(error, "allowed", None) or ()):
            cures.append("an amount is 1 to 99, face, total, chug or finish")
        if verb := re.match(r"(?i)(say|race):? (.*,.*)", text):
            cures.append(f"words with a comma need quotes: '{verb[1]} \"{verb[2][:60]}\"'")
        else:
            cures.append(f"to have it announced, write 'say {part[:40]}'")
        cure = "; or ".join(cures).replace("?; or", "? Or")
        return f"{shown(part)} is not an effect, as {stop}; {cure}"


def _the_one(what: str, readings: list[Reading]) -> Reading:
    if len({tuple(sorted(reading)) for reading in readings}) > 1:
        ways = [f"'{', '.join(reading)}'" for reading in sorted(readings, key=len)[:_MOST_SHOWN]]
        raise ValueError(f"{what} could mean {listed(ways, 'or')}; write which")
    return readings[0]


def _terminals(vocabulary: Vocabulary) -> str:
    lines = []
    for name, wordings in vocabulary.meanings.items():
        choices = [re.escape(each).replace("/", r"\/") for each in sorted(wordings, key=len)[::-1]]
        figures = r"\d+ |" if name == "NUMBER" else ""
        lines.append(f"\n{name}: /{figures}{'|'.join(choices)}/".replace(r"\ ", " "))
    return "".join(lines)


@functools.cache
def _parser(grammar: str) -> Lark:
    starts = ["keys", "two_faces", "line"]
    return Lark(grammar, start=starts, ambiguity="explicit", maybe_placeholders=False)
