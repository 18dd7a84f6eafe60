"""Reads single values of the settings, as people really type them.

Each reader returns the canonical value, or raises ValueError with the end of a message.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from dicetower.errors import nearest
from dicetower.portable.house_checks import MAX_NAME
from dicetower.portable.sayings import is_control
from dicetower.portable.words import listed
from tower.settings.schema import is_colour_order

_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def name(word: str) -> str:
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", word).strip().lower())


def shown(value: object) -> str:
    written = str(value).lower() if isinstance(value, bool) else str(value)
    return f"'{written if len(written) <= 40 else written[:40] + '...'}'"


def one_of(choices: Sequence[Any], value: object) -> Any:
    """Return the choice that a value stands for.

    `choices` are all words, all whole numbers, or False and True.
    """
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
    ends = listed(choices, "or") if len(choices) <= 3 else f"{choices[0]} to {choices[-1]}"
    if not re.fullmatch(r"[+-]?[0-9]{1,18}(\.0)?", str(value).strip()):
        raise ValueError(f"{shown(value)} is not a whole number; use {ends}")
    number = int(str(value).strip().removesuffix(".0"))
    if number not in choices:
        best = min(choices, key=lambda choice: abs(choice - number))
        raise ValueError(f"{number} is out of range ({ends}); the nearest is {best}")
    return number


def colour_order(value: object) -> str:
    order = str(value).strip().upper()
    if not is_colour_order(order):
        hint = nearest(order, ("GRB", "RGB", "GRBW", "RGBW"))
        raise ValueError(f"{shown(value)} is not an order of RGB or RGBW; {hint}")
    return order


def words(value: object) -> str:
    if not isinstance(value, str) or any(map(is_control, value)):
        raise ValueError(f"{shown(value)} is not one line of text in quotes")
    return value.strip()


def one_line(value: object) -> str:
    return " ".join(unicodedata.normalize("NFC", words(value)).split())


def own_name(value: object) -> str:
    if len(given := one_line(value)) > MAX_NAME:
        raise ValueError(f"{shown(value)} must have at most {MAX_NAME} characters")
    return given


def direction(value: object) -> str:
    word = name(str(value)).replace("_", "")
    ways = {"clockwise": "left", "anticlockwise": "right", "counterclockwise": "right"}
    return ways.get(word := one_of(("left", "right", *ways), word), word)
