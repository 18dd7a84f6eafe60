"""Reads single values of the settings, as people really type them.

Each reader returns the canonical value, or raises ValueError with the end of a message.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from dicetower.errors import nearest
from threeman.rules import COUNTED, GESTURES, MAX_EFFECTS, PLAIN, roll_keys

_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def name(word: str) -> str:
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", word).strip().lower())


def shown(value: object) -> str:
    written = str(value).lower() if isinstance(value, bool) else str(value)
    return f"'{written if len(written) <= 40 else written[:40] + '...'}'"


def one_of(choices: Sequence[Any], value: object) -> Any:
    """`choices` are all words, all whole numbers, or False and True."""
    word = name(str(value))
    if isinstance(choices[0], bool):
        if word not in _SWITCH:
            raise ValueError(f"{shown(value)} is neither true nor false")
        return _SWITCH[word]
    if isinstance(choices[0], int):
        return _whole(choices, value)
    if word not in choices:
        raise ValueError(f"{shown(value)} is not a choice; {nearest(word, choices)}")
    return word


def _whole(choices: Sequence[int], value: object) -> int:
    ends = f"{choices[0]} {'or' if len(choices) == 2 else 'to'} {choices[-1]}"
    if not re.fullmatch(r"[+-]?[0-9]{1,18}(\.0)?", str(value).strip()):
        raise ValueError(f"{shown(value)} is not a whole number; use {ends}")
    number = int(str(value).strip().removesuffix(".0"))
    if number not in choices:
        best = min(choices, key=lambda choice: abs(choice - number))
        raise ValueError(f"{number} is out of range ({ends}); the nearest is {best}")
    return number


def colour_order(value: object) -> str:
    order = str(value).strip().upper()
    if "".join(sorted(order)) not in ("BGR", "BGRW"):
        hint = nearest(order, ("GRB", "RGB", "GRBW", "RGBW"))
        raise ValueError(f"{shown(value)} is not an order of RGB or RGBW; {hint}")
    return order


def roll_key(key: str) -> str:
    word = name(key)
    if pair := re.fullmatch(r"([1-6])[_\u2013]+([1-6])", word):
        return "-".join(sorted(pair.groups()))
    word = re.sub(r"^(total|each|any)_?", r"\1 ", word).replace("_", "-")
    word = {"doubles": "double"}.get(word, "total " + word if word.isdigit() else word)
    if word not in roll_keys():
        raise ValueError(f"not a roll; {nearest(word, roll_keys())}")
    return word


def effects(line: object) -> str:
    if not isinstance(line, str):
        raise ValueError(f'{shown(line)} is not a line of effects, such as "left 1, give 2"')
    parts = [part for part in line.split(",") if part.strip()]
    if len(parts) > MAX_EFFECTS:
        raise ValueError(f"a line holds {MAX_EFFECTS} effects at most")
    found, mistakes = [], []
    for part in parts:
        try:
            found.append(_effect(part))
        except ValueError as error:
            mistakes.append(str(error))
    if mistakes:
        raise ValueError(*mistakes)
    return ", ".join(found)


def _effect(text: str) -> str:
    word = name(text)
    if word in PLAIN:
        return word
    if word in COUNTED or word == "race":
        example = "thumb" if word == "race" else "1"
        raise ValueError(f"'{word}' needs more; did you mean '{word} {example}'?")
    effect, _, amount = text.strip().lower().replace("\t", " ").rpartition(" ")
    if not effect:
        effect, _, amount = word.rpartition("_")
    effect = name(effect)
    if effect == "race":
        return f"race {one_of(GESTURES, amount)}"
    if effect in PLAIN:
        raise ValueError(f"'{effect}' takes no number; did you mean '{effect}'?")
    if effect not in COUNTED:
        hint = nearest(word.rstrip("0123456789_"), (*COUNTED, *PLAIN, "race"))
        raise ValueError(f"{shown(text.strip())} is not an effect; {hint}")
    amounts = ("face", "total") if amount.isalpha() else range(1, 100)
    return f"{effect} {one_of(amounts, amount)}"
