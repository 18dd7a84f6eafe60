"""The plain form of a rule set's lines, such as "total 7": "race thumb, roller 1"."""

from typing import Any, NamedTuple

from threeman.records import EffectName


class Match(NamedTuple):
    """One effect of a line, such as `right 1` of the line "total 9"."""

    key: str  # "total 9"
    name: EffectName  # "right"
    value: str  # "1"


def matches(rolls: dict[str, str], a: int, b: int) -> list[Match]:
    """Return every effect of every line that the roll a-b matches, except for a miss."""
    pair = "%d-%d" % (min(a, b), max(a, b))
    keys = ["each %d" % a, "each %d" % b, pair, "total %d" % (a + b), "any %d" % a]
    if a != b:
        keys.append("any %d" % b)
    elif pair not in rolls:
        keys.append("double")
    return [match for key in keys if key in rolls for match in effects(rolls, key)]


def is_a_streak(key: str) -> bool:
    return key[0].isdigit() and key[1] != "-"


def need_streaks(rolls: dict[str, str]) -> bool:
    """Whether these lines need the module `streaks`."""
    return any(is_a_streak(key) or "pass_hat" in rolls[key] for key in rolls)


def effects(rolls: dict[str, str], key: str) -> list[Match]:
    """Return the effects of the line with this key, or none if there is no such line."""
    found = []
    for part in split(rolls[key]) if rolls.get(key) else ():
        name: Any  # as it was written. `house.check` has made sure that it is an effect's
        name, _, value = part.strip().partition(" ")
        found.append(Match(key, name, unquoted(value)))
    return found


def split(line: str) -> list[str]:
    """Cut a line at each comma that is not within quoted words."""
    if '"' not in line:
        return line.split(",")
    parts: list[str] = []
    for piece in line.split(","):
        words = parts[-1].strip().partition(" ")[2].strip() if parts else ""
        if words.startswith('"') and not is_quoted(words):
            parts[-1] += "," + piece
        else:
            parts.append(piece)
    return parts


def is_quoted(words: str) -> bool:
    return len(words) > 1 and words[0] == words[-1] == '"'


def unquoted(words: str) -> str:
    words = words.strip()
    return words[1:-1].strip() if is_quoted(words) else words
