"""The tower.json of earlier releases. This is loaded only to read one."""

from typing import Any

_SECTIONS = {
    "game": ("rules", "seats", "fumble"),
    "ring": ("leds", "clockwise", "order", "max_ma", "brightness"),
    "button": ("rests",),
    "dial": ("transitions", "reverse"),
    "tilt": ("does", "upright"),
    "screen": ("kind", "faces"),
    "beeper": ("volume",),
}
_LISTED_PINS = ("ring", "button", "tilt", "dial_a", "dial_b", "dial_push")
_LATER_PINS = ("screen_sda", "screen_scl", "beeper")


def upgrade(given: dict[str, Any], format: int, usual_pins: dict[str, int]) -> None:
    if format < 3:
        _add_sections(given, usual_pins)
    checksums = given.get("players", ())  # 1.3 had one for each name
    given["players"] = list(range(1, len(checksums) + 1))


def _add_sections(given: dict[str, Any], usual_pins: dict[str, int]) -> None:
    """Releases 1.0 and 1.1 had none."""
    for section, keys in _SECTIONS.items():
        given[section] = {key: given.pop(key) for key in keys if key in given}
    given["letters"] = "".join(char + plain for char, plain in given.get("letters", {}).items())
    listed = given.get("pins")
    if isinstance(listed, list):  # 1.0 knew no optional parts: they get their pins if free
        given["pins"] = pins = dict(zip(_LISTED_PINS, listed))
        pins.update({p: usual_pins[p] for p in _LATER_PINS if usual_pins[p] not in listed})
