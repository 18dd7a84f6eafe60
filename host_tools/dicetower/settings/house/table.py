"""Reads all of a house's lines, and checks what only the whole table can show."""

import functools
import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from dicetower.portable import sayings
from dicetower.portable.words import Words
from dicetower.settings.house import plain
from dicetower.settings.house.refusal import Cure, Refused
from threeman import lines
from threeman.sets import ROLLS

if TYPE_CHECKING:
    from dicetower.settings.house.parsing import Reader

_MOST_MISTAKES = 20  # nobody reads more
_THREES = [
    Cure("each 3", "for a die that shows 3"),
    Cure("total 3", "for only 1-2"),
    Cure("each 3, total 3", "for both"),
]


class Typed(NamedTuple):
    """A line as the file has it."""

    where: str  # how a message about it begins
    key: str
    effects: object


def read(
    typed: list[Typed], words: Words, base: str, options: Mapping[str, object]
) -> tuple[dict[str, str], list[str]]:
    """Return the lines in the engine's plain form, and a message for each mistake."""
    reader = functools.cache(lambda: _reader(words))
    rolls: dict[str, str] = {}
    written: dict[str, Typed] = {}
    mistakes: list[str] = []
    for line in typed:
        if len(mistakes) > _MOST_MISTAKES:
            break
        try:
            keys = plain.keys(line.key) or reader().keys(line.key)
            for key in keys:
                if key in written:
                    raise ValueError(f"the same key as '{written[key].key[:60]}'; keep one")
                written[key] = line
            effects = plain.effects(line.effects) if isinstance(line.effects, str) else None
            rolls |= dict.fromkeys(keys, effects or reader().effects(line.effects, keys))
        except ValueError as error:
            mistakes += [f"{line.where}: {reason}" for reason in error.args]
    whole = ROLLS[base] | rolls
    for key in rolls:
        try:
            _check_beside_the_rest(written[key], rolls[key], whole, options)
        except Refused as refusal:
            mistakes.append(f"{written[key].where}: {refusal}")
    return rolls, mistakes


def _reader(words: Words) -> "Reader":
    from dicetower.settings.house.parsing import Reader  # only now: its parser is slow to load

    return Reader(words)


def _check_beside_the_rest(
    line: Typed, effects: str, whole: dict[str, str], options: Mapping[str, object]
) -> None:
    is_only_a_three = line.key.lower().strip(" .!") in ("3", "three")
    if (
        is_only_a_three
        and "three_man" in effects
        and not (whole.get("each 3") or whole.get("any 3"))
    ):
        raise Refused("this could mean more than one thing", _THREES)
    reverses = any(m.name == "reverse" for key in whole for m in lines.effects(whole, key))
    if (reverses or options.get("direction") == "right") and "end_turn" in effects:
        _check_the_direction(str(line.effects), effects)


def _check_the_direction(typed: str, effects: str) -> None:
    """Refuse "pass to the left", for a table whose dice can go right."""
    pattern = r"(?i)\bpass[ _-]+(the |your )?(dice )?(to )?(the |your )?left\b"
    if re.search(pattern, re.sub(r"(?i)\b(say|race)\b[^,]*", "", typed)):
        cure = Cure(sayings.written(effects), "to end the turn, whichever way they go")
        raise Refused("the dice can go right at this table, and no line can send them left", [cure])
