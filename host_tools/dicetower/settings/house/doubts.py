"""Lines that the grammar reads in one way, where their writer may well have meant another."""

import re
from collections.abc import Callable
from typing import NamedTuple

from dicetower.portable.rulebook import HAT_DRINKERS, HAT_MOVES
from dicetower.portable.sayings import written
from dicetower.settings.house.meanings import Reading
from dicetower.settings.house.refusal import Cure, Refused
from dicetower.settings.house.vocabulary import Word
from dicetower.settings.values import shown
from threeman.effects import EFFECTS

_AND = {"and", "then", "&", "+", "plus", "und", "y", "et"}
_SIGNS = {",", ";", ".", "!"}
# What only a roller can do, in the forms that could have somebody else as their subject.
_DO = {"take", "get", "give", "hand", "deal", "assign", "become", "are", "make", "roll", "pass"}
_DOES = {"is", "passes", *(verb + "s" for verb in _DO)}
_THEY_DRINK = {"drink", "take", "sip", "chug", "finish", "down"}
_AS_THE_ROLLER = {"three_man": "roller", "hat_left": "left", "hat_right": "right"}


class Line(NamedTuple):
    text: str
    words: list[Word]
    reading: Reading  # the grammar's one
    readings_of: Callable[[str], list[Reading]]  # reads any other text; none if it is refused

    def plain(self) -> str:
        return written(", ".join(self.reading))


def check(line: Line) -> None:
    """Raise Refused, with what to write for each reading, if the line leaves room for doubt."""
    _check_who_does_it(line)
    _check_where_words_end(line)
    _check_which_wearer(line)


def _check_who_does_it(line: Line) -> None:
    """Refuse the likes of "right drinks and takes the hat"."""
    texts = [word.text for word in line.words]
    for at in range(1, len(texts)):
        has_no_subject = texts[at - 1] in _AND | _SIGNS and texts[at] in _DO | _DOES
        if not has_no_subject:
            continue
        start = at
        while start and texts[start - 1] in _AND | _SIGNS:
            start -= 1
        is_shared = texts[start:at] == ["and"] and _THEY_DRINK & set(texts[1:start][-3:])
        if texts[at] in _DOES or is_shared:
            before = line.readings_of(line.text[: line.words[start].start])
            if any(_is_somebody_else(reading[-1]) for reading in before):
                deed = shown(line.text[line.words[at].start :])
                why = f"it does not say who {deed}, which only the roller can do"
                raise Refused(why, [Cure(line.plain(), "if the roller does")])


def _is_somebody_else(effect: str) -> bool:
    name = effect.partition(" ")[0]
    return name in EFFECTS and EFFECTS[name].argument == "drink" and name != "roller"


def _check_where_words_end(line: Line) -> None:
    """Refuse the likes of "say Cheers and everyone drinks"."""
    if not any(effect.startswith(("say ", "race ")) for effect in line.reading):
        return
    start = None  # of the words that are being said
    for at, word in enumerate(line.words):
        if word.text == ",":
            start = None
        elif start is None:
            start = at + 1 if word.text in ("say", "race") else None
        elif at > start and word.text in _AND | {".", "!"}:
            _check_a_cut(line, word)


def _check_a_cut(line: Line, joint: Word) -> None:
    head = line.text[: joint.start if joint.text in _AND else joint.end].rstrip()
    tail = re.sub(r"(?i)^then ", "", line.text[joint.end :].strip())
    clause = tail.partition(",")[0]
    is_a_clause = joint.text in _AND or " " in clause
    if is_a_clause and line.readings_of(clause):
        others = [
            each for each in line.readings_of(f"{head}, {tail}") if len(each) > len(line.reading)
        ]
        if others:
            cures = [Cure(written(", ".join(reading))) for reading in [line.reading, *others[:2]]]
            raise Refused(f"{shown(clause)} could be more words, or an effect", cures)


def _check_which_wearer(line: Line) -> None:
    """Refuse the likes of "roller becomes Three Man, Three Man drinks 2"."""
    names = [effect.partition(" ")[0] for effect in line.reading]
    moved = next((at for at, name in enumerate(names) if name in HAT_MOVES), len(names))
    if not set(names[moved:]) & set(HAT_DRINKERS):
        return
    sips_first = sorted(line.reading, key=lambda effect: effect in HAT_MOVES)
    cures = [Cure(written(", ".join(sips_first)), "for the old one")]
    if names[moved] == "crown":
        later = [
            _AS_THE_ROLLER.get(name, name) + effect[len(name) :]
            for name, effect in zip(names[moved:], line.reading[moved:], strict=True)
        ]
        cures.append(Cure(written(", ".join([*line.reading[:moved], *later])), "for the new one"))
    raise Refused("the hat moves, so this could mean its old wearer or its new one", cures)
