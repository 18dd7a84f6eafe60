"""What a house's own lines may be. It is loaded only for rules that have some."""

from threeman import lines
from threeman.effects import DRINK, EFFECTS, WHOLE_DRINKS, WORDS

MAX_EFFECTS = 8  # a line; keeps the sips to hand out within a saved game's 16 bits
MAX_WORDS = 40  # characters


def roll_keys() -> list[str]:
    """Every key that a line can have, in the order that tables show them."""
    faces = range(1, 7)
    keys = ["each %d" % face for face in faces]
    keys += ["%d-%d" % (low, high) for low in faces for high in faces if low < high]
    keys += ["total %d" % total for total in range(2, 13)]
    keys += ["any %d" % face for face in faces]
    keys.append("double")
    return keys + ["%d-%d" % (face, face) for face in faces] + ["miss"]


def check(rolls: dict[str, str]) -> None:
    """Raises ValueError for anything but keys, and lines of effects."""
    keys = roll_keys()
    for key, line in rolls.items():
        parts = lines.split(line) if line else []
        if key not in keys or len(parts) > MAX_EFFECTS:
            raise ValueError("not a line: %s = %s" % (key, line))
        for part in parts:
            name, _, value = part.strip().partition(" ")
            if name not in EFFECTS or not _suits(EFFECTS[name].argument, value):
                raise ValueError("not an effect: " + part)


def _suits(argument: str | None, value: str) -> bool:
    if argument is None:
        return not value
    if argument == WORDS:
        words = lines.unquoted(value)
        closed = lines.is_quoted(value.strip()) or not words.startswith('"')
        return closed and 0 < len(words) <= MAX_WORDS and not any(map(_is_control, words))
    if value in WHOLE_DRINKS:
        return argument == DRINK
    return value in ("face", "total") or (value.isdigit() and 1 <= int(value) <= 99)


def _is_control(char: str) -> bool:
    return char < " " or 127 <= ord(char) < 160
