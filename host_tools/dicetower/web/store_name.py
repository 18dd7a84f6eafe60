"""The name under which a page keeps its game, so that pages with other settings keep others.

It is made from the settings just as release 1.1.0 wrote them, which is how its games are found.
Nothing here may change for settings that an earlier release accepted.
"""

import json
import unicodedata
import zlib
from typing import Any

from dicetower.portable import house_checks
from dicetower.settings.config import Config

_PINS = {"ring": 13, "button": 25, "tilt": 26, "dial_a": 32, "dial_b": 33, "dial_push": 27}
_PINS |= {"screen_sda": 21, "screen_scl": 22, "beeper": 18}
_KEYS = {
    "game": ("rules", "seats", "fumble"),
    "ring": ("leds", "clockwise", "order", "max_ma", "brightness"),
    "button": ("rests",),
    "dial": ("transitions", "reverse"),
    "tilt": ("does", "upright"),
    "beeper": ("volume",),
}
_PLAIN = {
    **dict(zip("øØłŁđĐðÐ\u0131", "oOlLdDdDi", strict=True)),
    **{"ß": "ss", "æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "þ": "th", "Þ": "Th", "€": "EUR"},
    **dict.fromkeys("\u2018\u2019\u201a", "'"),
    **dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"'),
    **dict.fromkeys("\u2013\u2014\u2044", "-"),
}


def store_name(config: Config) -> str:
    given = config.sections
    flat: dict[str, Any] = {"pins": _PINS}
    flat |= {key: given[name][key] for name in _KEYS for key in _KEYS[name] if key in given[name]}
    said = "".join(words for _, _, words in house_checks.sayings(given["rolls"]))
    letters = {char: _plain(char) for char in said if not char.isascii()}
    tables: dict[str, Any] = {
        "options": given["options"],
        "rolls": given["rolls"],
        "letters": letters,
    }
    tables["players"] = config.players
    flat |= {name: table for name, table in tables.items() if table}
    text = json.dumps(flat, separators=(",", ":"), sort_keys=True, ensure_ascii=False)
    return f"dicetower-{zlib.crc32(text.encode()):08x}"


def _plain(char: str) -> str:
    parts = unicodedata.normalize("NFKD", char)
    return "".join(part if part.isascii() else _PLAIN.get(part, "") for part in parts)
