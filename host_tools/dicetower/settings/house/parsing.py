"""Reads a key or a line. Each raises ValueError with the end of a message."""

import contextlib
import functools
import re
from collections.abc import Callable
from pathlib import Path

from lark import Lark, UnexpectedInput

from dicetower.portable.sayings import written
from dicetower.portable.words import Words
from dicetower.settings.house import doubts, plain
from dicetower.settings.house.meanings import Meanings, Reading, with_bare_numbers
from dicetower.settings.house.refusal import Cure, Refused
from dicetower.settings.house.vocabulary import Vocabulary, Word
from dicetower.settings.values import shown
from threeman.house import MAX_EFFECTS, roll_keys, streak_keys

_GRAMMAR = Path(__file__).with_name("grammar.lark").read_text("utf-8")
_LONGEST, _MOST_WORDS, _MOST_BREAKS, _MOST_SHOWN = 800, 160, 32, 4
_MOST_KEYS = 12  # in one list


class Reader:
    """Reads English, and the language and the names of `words`."""

    def __init__(self, words: Words) -> None:
        self._vocabulary = Vocabulary(words)
        self._parser = _parser(_GRAMMAR + _terminals(self._vocabulary))

    def keys(self, typed: str, may_correct: bool = True) -> list[str]:
        """Return the keys that a written key stands for, in the engine's plain form."""
        if found := plain.keys(typed):
            return found
        text, words = self._cut(typed, True)
        try:
            readings = self._readings(text, words, "two_faces")
        except UnexpectedInput:
            try:
                readings = self._readings(text, words, "keys")
            except UnexpectedInput as error:
                at = self._stop(words, error)
                cures = (
                    self._spelt(text, words, lambda t: self.keys(t, False)) if may_correct else []
                )
                raise Refused(f"not a roll, as {_where(text, words, at)}", cures) from None
        known = {*roll_keys(), *streak_keys()}
        real = [
            way for reading in readings for way in with_bare_numbers(reading) if set(way) <= known
        ]
        if readings == [("bare 1",)]:
            real = [("each 1",), ("any 1",), ("1-1",)]
        if not real:
            raise Refused("not a roll that two dice can show")
        return list(_the_one("this", real, ", ".join))

    def effects(self, line: object, keys: list[str], may_correct: bool = True) -> str:
        """Return a written line's effects, in the engine's plain form."""
        if not isinstance(line, str):
            raise ValueError(f'{shown(line)} is not a line of effects, such as "left 1, give 2"')
        if (found := plain.effects(line)) is not None:
            return found
        text, words = self._cut(line, False)
        if not text:
            return ""
        try:
            readings = self._readings(text, words, "line", any("miss" in key for key in keys))
        except UnexpectedInput as error:
            where = _where(text, words, self._stop(words, error))
            cures = (
                self._spelt(text, words, lambda t: self.effects(t, keys, False))
                if may_correct
                else []
            )
            raise Refused(f"{shown(text)} cannot be read, as {where}", cures) from None
        if min(map(len, readings), default=MAX_EFFECTS + 1) > MAX_EFFECTS:
            raise ValueError(f"a line holds {MAX_EFFECTS} effects, and a saying 40 characters")
        reading = _the_one(shown(text), readings, lambda each: written(", ".join(each)))
        doubts.check(doubts.Line(text, words, reading, self._readings_if_any))
        return ", ".join(reading)

    def _cut(self, typed: str, is_a_key: bool) -> tuple[str, list[Word]]:
        text = " ".join(typed.split())
        words = self._vocabulary.cut(text[:_LONGEST], is_a_key)
        breaks = [
            word for word in words if word.text in (",", ";", ".", "!", "and", "or", "&", "/")
        ]
        most_breaks = _MOST_KEYS if is_a_key else _MOST_BREAKS
        if len(text) > _LONGEST or len(words) > _MOST_WORDS or len(breaks) > most_breaks:
            raise ValueError(f"{shown(text)} is far too long")
        return text, words

    def _readings(
        self, text: str, words: list[Word], rule: str, miss: bool = False
    ) -> list[Reading]:
        tree = self._parser.parse(self._vocabulary.joined(words), rule)
        return Meanings(text, words, self._vocabulary, miss).of(tree)

    def _readings_if_any(self, line: str) -> list[Reading]:
        try:
            readings = self._readings(*self._cut(line, False), "line")
        except (UnexpectedInput, ValueError):
            return []
        return [reading for reading in readings if len(reading) <= MAX_EFFECTS]

    def _stop(self, words: list[Word], error: UnexpectedInput) -> int:
        """Return the number of the first word that has no place."""
        position = error.pos_in_stream
        if position is None or position < 0:
            return len(words)
        return self._vocabulary.joined(words).count(" ", 0, position)

    def _spelt(self, text: str, words: list[Word], read: Callable[[str], object]) -> list[Cure]:
        """Return the text with one word spelt rightly, if that gives it exactly one meaning."""
        tries = [
            text[: word.start] + right + text[word.end :]
            for word in words
            for right in self._vocabulary.spellings(word.text)
        ]
        found: dict[str, str] = {}
        for corrected in tries[:_MOST_SHOWN]:
            with contextlib.suppress(ValueError):
                found.setdefault(str(read(corrected)), corrected)
        return [Cure(each, "if that is a slip") for each in found.values() if len(found) == 1]


def _where(text: str, words: list[Word], at: int) -> str:
    if at >= len(words):
        return "it ends too soon"
    return f"it stops at {shown(text[words[at].start : words[at].end])}"


def _the_one(what: str, readings: list[Reading], write: Callable[[Reading], str]) -> Reading:
    ways: dict[Reading, Reading] = {}
    for reading in readings:
        ways.setdefault(tuple(sorted(reading)), reading)
    if len(ways) > 1:
        short = [way for way in sorted(ways.values(), key=len) if len(way) <= MAX_EFFECTS]
        cures = [Cure(write(way)) for way in short[:_MOST_SHOWN]]
        raise Refused(f"{what} could mean more than one thing", cures)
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
