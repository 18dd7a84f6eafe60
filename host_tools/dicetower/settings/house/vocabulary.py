"""Cuts a text into words, and knows every wording: vocabulary.toml's, and the catalogue's."""

import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from itertools import product, zip_longest
from pathlib import Path
from typing import NamedTuple

from dicetower.english import ENGLISH
from dicetower.portable import rulebook
from dicetower.portable.words import Words
from threeman import Rules
from threeman.effects import EFFECTS, WHOLE_DRINKS
from threeman.house import roll_keys, streak_keys
from threeman.records import GESTURES
from threeman.rules import BLANK
from tower.words.reasons import roll_phrase

_DATA = tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text("utf-8"))
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_OF_KEYS = ("ROLL", "COUNT", "_A", "_ANY", "_ON_A_DIE", "_PER_DIE")  # whose articles count
_OPENING, _CLOSING = "'\u201c\u2018\u201e\u00ab\u00bb", "'\u201d\u2019\u201c\u00bb\u00ab"
_WORD = re.compile(
    rf"""(?P<quoted>(?:"(?:\\.|[^\\])*?"|(?<!\w)[{_OPENING}].*?[{_CLOSING}])
      (?=[.!]?\ ?(?:[,;\uff0c\u3001]|$)))
    |(?P<gap>(?<=[^\W\d])[-_](?=\w)|(?<=\d)[-_](?=[^\W\d]))
    |\d+(?:['\u2019]?s\b)?|['\u2019]s\b|[^\W\d_]+|\S""",
    re.VERBOSE | re.IGNORECASE,
)
_SHORTEST_TO_CORRECT = 4
_SIGNS = {"\uff0c": ";", "\u3001": ";", '"': "'", "\u2019s": "'s"}


class Word(NamedTuple):
    text: str
    start: int
    end: int


class Vocabulary:
    """The wordings that a house may use.

    `meanings` has, for each of the grammar's names, what each of its wordings may mean.
    """

    def __init__(self, words: Words) -> None:
        self._silent = {*_DATA["SILENT"]["en"], *_DATA["SILENT"].get(words.say("about.code"), ())}
        self.meanings: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for name, meaning, wording in (*_listed(), *_numbers(), *_said(ENGLISH), *_said(words)):
            key = self.joined(self.cut(wording, name in _OF_KEYS))
            if key and meaning not in self.meanings[name][key]:
                self.meanings[name][key].append(meaning)

    def cut(self, text: str, is_a_key: bool) -> list[Word]:
        """Cut a text into words. Words in quotes count as one, which is a quotation mark."""
        found = []
        for match in _WORD.finditer(text):
            word = _SIGNS.get(match[0]) or unicodedata.normalize("NFKC", match[0]).casefold()
            word = '"' if match["quoted"] else re.sub(r"(?<=\d)['\u2019]| ", "", word)
            if word and not match["gap"] and (is_a_key or word not in self._silent):
                found.append(Word(word, *match.span()))
        return found

    def spellings(self, word: str) -> list[str]:
        """Return the known words that an unknown one is a single slip of the finger from."""
        known = {each for group in self.meanings.values() for key in group for each in key.split()}
        if word in known or len(word) < _SHORTEST_TO_CORRECT:
            return []
        return sorted(each for each in known if each[0] == word[0] and _is_one_slip(word, each))

    @staticmethod
    def joined(words: list[Word]) -> str:
        return "".join(word.text + " " for word in words)


def _is_one_slip(a: str, b: str) -> bool:
    """Whether one letter is missing, extra or wrong, or two have changed places."""
    at = next((at for at, pair in enumerate(zip_longest(a, b)) if pair[0] != pair[1]), 0)
    a, b = a[at:], b[at:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a[:2][::-1] + a[2:] == b


def _listed() -> Iterator[tuple[str, str, str]]:
    for name, entries in _DATA.items():
        for meaning, patterns in entries.items() if name != "SILENT" else ():
            for pattern in patterns:
                for words in product(*map(_choices, pattern.split())):
                    yield meaning if name == "PLAIN" else name, meaning, " ".join(words)


def _choices(word: str) -> list[str]:
    if word == "/":
        return [word]
    choices = word.removesuffix("?").split("/")
    return [*choices, ""] if word.endswith("?") else choices


def _numbers() -> Iterator[tuple[str, str, str]]:
    for number, word in enumerate(_NUMBERS, 1):
        single, plural = ("FACE", "FACES") if number <= 6 else ("HIGH", "TOTALS")
        for name in (single, "NUMBER"):
            yield from ((name, str(number), wording) for wording in (word, str(number)))
        for wording in (word + ("es" if word == "six" else "s"), f"{number}s"):
            yield plural, str(number), wording


def _said(words: Words) -> Iterator[tuple[str, str, str]]:
    """Return all that the tower or the card says for a roll or an effect, less the signs at its
    end.
    """
    for name, meaning, sentence in (
        *_rolls(words),
        *_streaks(words),
        *_effects(words),
        *_drinking(words),
    ):
        yield name, meaning, sentence.rstrip(" \xa0!.")


def _rolls(words: Words) -> Iterator[tuple[str, str, str]]:
    yield "ROLL", "double", words.say("card.key.other_double")
    for key in roll_keys():
        kind, _, number = key.replace("first ", "first_").partition(" ")
        yield "ROLL", key, key
        if kind != "total":
            yield "ROLL", key, words.text(roll_phrase(key))
        if "-" not in key:
            yield "ROLL", key, words.say("card.key." + kind, n=int(number or 1))
        if kind == "each":
            yield "ROLL", f"{number}-{number}", words.text(roll_phrase(key, twice=True))


def _streaks(words: Words) -> Iterator[tuple[str, str, str]]:
    for key in streak_keys():
        number, kind = int(key[0]), key.partition(" ")[2]
        wordings = [key, f"{_ORDINALS[number - 2]} {kind}", words.text(roll_phrase(key))]
        wordings += [f"every {wordings[1]}", rulebook.roll(Rules(BLANK), key, words)]
        yield from (("ROLL", key, wording) for wording in wordings)


def _effects(words: Words) -> Iterator[tuple[str, str, str]]:
    for name, effect in EFFECTS.items():
        if effect.argument == "drink":
            yield from (("WHO", name, wording) for wording in (name, words.say("who." + name)))
        elif not effect.argument:
            yield from (("DEED", name, wording) for wording in (name, words.effect(name)))
    yield "WHO", "three_man", words.say("who.three_men")
    yield "DEED", "recrown", words.say("card.recrown")
    for verb in ("roller becomes", "roller becomes new", "become", "new"):
        yield "DEED", "crown", f"{verb} {words.say('who.three_man')}"
        yield "DEED", "title", f"{verb} {words.say('who.titled')}"
    yield from (("CALL", gesture, words.effect("race", gesture)) for gesture in GESTURES)
    for amount, on_a_double in product(("face", "total", *WHOLE_DRINKS), (False, True)):
        yield "DEED", f"give {amount}", words.effect("give", amount, on_a_double)


def _drinking(words: Words) -> Iterator[tuple[str, str, str]]:
    """Return the parts of the sentences that have a drinker or a number in them."""
    verb = words.say("drink.sips", who="", n=1).replace("1", "").strip()
    yield "_DRINKS", "", verb
    yield "_LAST", "", words.say("ask.race").partition(verb)[0]
    for count in (1, 2):
        gives, _, unit = words.say("does.give", n=count).partition(str(count))
        yield from (("_GIVE", "", gives), ("_UNIT", "", unit))
        for whole in WHOLE_DRINKS:
            yield (
                "ONE_DOES",
                " ".join([whole] * count),
                words.say("drink." + whole, who="", n=count),
            )
    for key, amount in (("face", "face"), ("one_die", "face"), ("total", "total")):
        yield "ONE_DOES", amount, words.say("card.drink." + key, who="")
