"""Cuts the right-hand side of a house's line into its effects, and says what could be doubted."""

import re
from itertools import pairwise

from dicetower.portable.words import Words
from dicetower.settings import house_effects
from dicetower.settings.gist import gist, tidy
from dicetower.settings.house_effects import BREAKS, CLOSING, LAST_ONE, OPENING, QUOTED, VERB
from dicetower.settings.values import shown
from threeman.house import MAX_EFFECTS, MAX_WORDS
from threeman.why import GESTURES

_LONGEST = 1000
_MOST_MISTAKES = 3
_LOSER = (
    r"(last|slowest|loser)( 1| player| person)?( to \w+( \w+)??)?(?: (?:drink|take))?(?: (\d+))?"
)
_PLURAL_VERB = r"(?i)\b(each|both|drink|take|chug|finish)\b"
_DRINKING = r"\b(drink|sip|chug)\b|\d$"


def effects(line: object, words: Words) -> str:
    return read(line, words)[0]


def read(line: object, words: Words) -> tuple[str, list[str]]:
    """The engine's plain form, and any doubts. Raises ValueError with the end of each message."""
    if not isinstance(line, str):
        raise ValueError(f'{shown(line)} is not a line of effects, such as "left 1, give 2"')
    text = " ".join(line.split())
    if len(text) > _LONGEST:
        raise ValueError(f"{shown(text)} is far too long for a line")
    reading = _Line(words)
    reading.read(text)
    if reading.mistakes:
        raise ValueError(*reading.mistakes)
    return ", ".join(reading.found), reading.doubts


class _Line:
    def __init__(self, words: Words) -> None:
        self._words = words
        self.found: list[str] = []
        self.doubts: list[str] = []
        self.mistakes: list[str] = []
        self._waiting: list[str] = []  # drinkers just named, with nothing said of how much
        self._joined: set[str] = set()  # parts that came after an `and`
        self._has_a_race = False

    def read(self, text: str) -> None:
        parts: list[str] = []
        while (text := text.lstrip(BREAKS + " ")) and len(parts) <= 2 * MAX_EFFECTS:
            part, text = self._cut(text)
            parts += self._without_and(part)
        self._has_a_race = any((self._effect(part) or "").startswith("race") for part in parts)
        for previous, part in zip(["", *parts], parts, strict=False):
            try:
                self._add(part, previous)
            except ValueError as error:
                self.mistakes.append(str(error))
        del self.mistakes[_MOST_MISTAKES:]
        if text or len(self.found) > MAX_EFFECTS:
            self.mistakes.append(f"a line holds {MAX_EFFECTS} effects at most")

    def _cut(self, text: str) -> tuple[str, str]:
        """The first effect, and the rest."""
        verb = re.match(VERB, text)
        if quoted := re.compile(QUOTED).match(text, verb.end() if verb else 0):
            return text[: quoted.end()].strip(), text[quoted.end() :]
        ends = [found.start() for found in re.finditer(f"[{BREAKS}]|$", text)]
        if verb:
            end = self._end_of_words(text, verb, ends)
        else:  # some of the tower's own phrases hold a comma, and others end in a !
            ends_too = [found.end() for found in re.finditer("! ", text[: ends[0]])]
            said = [at for at in ends_too[:1] + ends[1:3] if self._is_said(text[:at])]
            end = max(said, default=ends[0])
        return text[:end].strip(), text[end:]

    def _end_of_words(self, text: str, verb: re.Match[str], ends: list[int]) -> int:
        """A break is one of the house's own signs, unless what follows is plainly an effect."""
        for end, next_end in pairwise(ends):
            said, following = text[verb.end() : end].strip(), text[end + 1 : next_end].strip()
            is_a_gesture = verb[1].lower() == "race" and tidy(said) in GESTURES
            is_comma, effect = text[end] == ",", self._effect(following)
            is_full = len(text[verb.end() : next_end].strip()) > MAX_WORDS
            if len(said) > 3 * MAX_WORDS or (is_comma and (is_a_gesture or not following)):
                return end
            if self._is_the_loser(following) and verb[1].lower() == "race":
                return end
            if not effect:
                if is_comma and (is_full or re.search(_DRINKING, gist(following))):
                    return end  # a slip in an effect must not pass for words
                continue
            who = house_effects.only_who(following, self._words)
            if not who or is_a_gesture:
                return end
            if is_full or gist(following) == gist(who):
                self._doubt_a_cut(said, following, effect)
                return end
            self.doubts.append(
                f"{shown(following)} is taken as part of the words; for a sip, write '{effect}'"
            )
        return ends[-1]

    def _doubt_a_cut(self, said: str, following: str, effect: str) -> None:
        self.doubts.append(
            f"the words end at {shown(said)}, and {shown(following)} is read as '{effect}'; "
            "write that, or put all the words in quotes"
        )

    def _without_and(self, part: str) -> list[str]:
        """`left and right drink 2` is `left, right drink 2`."""
        *first, last = re.split(r"(?i) (?:and|&|\+) ", part)
        if first and all(house_effects.only_who(each, self._words) for each in first):
            self._joined.add(last)
            return [*first, last]
        return [part]

    def _add(self, part: str, previous: str) -> None:
        if (
            self._has_a_race
            and previous[:1] not in [*OPENING]
            and (loser := self._is_the_loser(part))
        ):
            if loser[5] not in (None, "1"):
                raise ValueError(f"{shown(part)}: a race always costs its loser 1")
            return
        effect = self._read(part, previous)
        if effect != LAST_ONE:
            self._share_its_amount(part, effect)
            self.found += [effect] if effect.startswith(("say", "race")) else effect.split("|")
            self._doubt_its_meaning(part, effect)
        elif self.found and previous[0] in OPENING:
            self.found[-1] = "race" + self.found[-1].removeprefix("say")
        elif not (self.found and self.found[-1].startswith("race")):
            raise ValueError(f"{shown(part)} needs a race before it, such as 'race thumb'")

    def _read(self, part: str, previous: str) -> str:
        try:
            return house_effects.read(part, self._words)
        except ValueError as error:
            if not re.match(VERB, previous) or previous[-1] in CLOSING or re.match(VERB, part):
                raise
            verb, said = re.split("[ :_-]+", previous + ":", maxsplit=1)
            whole = f'{verb} "{said[:-1]}, {part}"'[:70]
            raise ValueError(f"{error}. If it is words, they need quotes: '{whole}'") from None

    def _share_its_amount(self, part: str, effect: str) -> None:
        """In `left, right drink 2` the verb is for both. With `drinks`, it may not be."""
        waiting, self._waiting = self._waiting, []
        name, _, amount = effect.partition(" ")
        if house_effects.only_who(part, self._words):
            self._waiting = [*waiting, name]
        elif waiting and house_effects.only_who(name, self._words) and amount != "1":
            is_plural = part != effect and re.search(_PLURAL_VERB, part)
            if (is_plural or part in self._joined) and "|" not in effect:
                self.found[-len(waiting) :] = [f"{who} {amount}" for who in waiting]
            else:
                self.doubts.append(f"'{waiting[-1]}' drinks only 1; if not, give it a number too")

    def _doubt_its_meaning(self, part: str, effect: str) -> None:
        if effect == "give 1" and re.search(r"(?i)(?<!\b1 )(?<!\ba )(?<!one )\bdrinks?\b", part):
            self.doubts.append(f"{shown(part)} is read as 'give 1'; you may mean 'give face'")
        if gist(part).startswith("last player"):
            self.doubts.append(
                f"{shown(part)} is read as '{effect}'; for the loser of a race, write 'race thumb'"
            )

    def _is_the_loser(self, part: str) -> re.Match[str] | None:
        return re.fullmatch(_LOSER, gist(part).removesuffix(" sip"))

    def _is_said(self, text: str) -> bool:
        return bool(house_effects.as_said(text, self._words))

    def _effect(self, text: str) -> str | None:
        """Quickly nothing for what cannot be one, since the hint for that is slow to find."""
        is_known = re.match(VERB, text) or text[:1] in OPENING or self._is_said(text)
        try:
            if is_known or house_effects.beginning(text, self._words):
                return house_effects.read(text, self._words) if text else None
        except ValueError:
            pass
        return None
