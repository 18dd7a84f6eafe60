"""The plain form of a rule set's lines, such as "total 7": "race thumb, roller 1"."""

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


def split(line: str) -> list[str]:
    """Cut a line at each comma that is not within quoted words."""
    parts: list[str] = []
    for piece in line.split(","):
        words = parts[-1].strip().partition(" ")[2].strip() if parts else ""
        if words.startswith('"') and not _quoted(words):
            parts[-1] += "," + piece
        else:
            parts.append(piece)
    return parts


def parse(line: str) -> list[tuple[str, str]]:
    """Each effect's name and argument. Raises ValueError for anything but effects."""
    return [_effect(part) for part in split(line)]


def _effect(text: str) -> tuple[str, str]:
    name, _, value = text.strip().partition(" ")
    if name not in EFFECTS or not _suits(EFFECTS[name].argument, value):
        raise ValueError("not an effect: " + text)
    return name, _unquoted(value)


def _suits(argument: str | None, value: str) -> bool:
    if argument is None:
        return not value
    if argument == WORDS:
        words = _unquoted(value)
        closed = _quoted(value.strip()) or not words.startswith('"')
        return closed and 0 < len(words) <= MAX_WORDS and not any(map(_is_control, words))
    if value in WHOLE_DRINKS:
        return argument == DRINK
    return value in ("face", "total") or (value.isdigit() and 1 <= int(value) <= 99)


def _quoted(words: str) -> bool:
    return len(words) > 1 and words[0] == words[-1] == '"'


def _unquoted(words: str) -> str:
    words = words.strip()
    return words[1:-1].strip() if _quoted(words) else words


def _is_control(char: str) -> bool:
    return char < " " or 127 <= ord(char) < 160
