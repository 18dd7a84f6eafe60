"""Looks for house rules that are legal, but will not do what their writer expects."""

import unicodedata
from collections.abc import Iterable, Iterator

from dicetower.errors import closest
from dicetower.game.outcomes import PAIRS, outcome
from dicetower.glass import text_width
from dicetower.text import listed
from threeman import Rules, lines
from threeman.effects import EFFECTS, GESTURES, WORDS
from threeman.rules import BLANK
from threeman.sets import ROLLS
from tower.outputs import layout
from tower.outputs.oled import WIDTH

_START_BLANK = f'to start from an empty table, set rules = "{BLANK}" under [game]'
# Letters and signs that Unicode does not take apart into plain ones.
_PLAIN = {
    **dict(zip("łŁđĐ\u0131", "lLdDi", strict=True)),
    **{"œ": "oe", "Œ": "OE", "€": "EUR"},
    **dict.fromkeys("\u2018\u2019\u201a", "'"),
    **dict.fromkeys("\u201c\u201d\u201e", '"'),
    **dict.fromkeys("\u2013\u2014\u2044", "-"),
}


def sayings(rolls: dict[str, str]) -> list[tuple[str, str, str]]:
    """The key, effect and words of everything that the house has the tower say."""
    return [
        (key, name, value)
        for each in rolls
        for key, name, value in lines.effects(rolls, each)
        if EFFECTS[name].argument == WORDS and not (name == "race" and value in GESTURES)
    ]


def plain_letters(texts: Iterable[str]) -> str:
    """Each character that the screen lacks and can spell, followed by that spelling."""
    lacking = sorted({char for text in texts for char in text if char > "\xff"})
    return "".join(char + _spelling(char) for char in lacking if _spelling(char))


def _spelling(char: str) -> str:
    parts = unicodedata.normalize("NFKD", char)
    return "".join(part if part.isascii() else _PLAIN.get(part, "") for part in parts)


def warnings(rules: Rules, house: dict[str, str]) -> list[str]:
    """`house` has the lines that were typed; `rules` is what they came to."""
    found = [*_doubled(rules, house), *_idle(rules, house), *_unreadable(house)]
    outcomes = [outcome(rules, *dice) for dice in PAIRS]
    if all(result.keeps_dice for result in outcomes):
        found.append("every roll keeps the dice, so a turn can never end; add an `end_turn`")
    if not any("three_man" in result.effects for result in outcomes):
        found.append("no roll has a `three_man` effect, so these rules make no real Three Man")
    return found


def _doubled(rules: Rules, house: dict[str, str]) -> Iterator[str]:
    clashes: dict[tuple[str, str], dict[str, list[str]]] = {}
    for a, b in PAIRS:
        matches = lines.matches(rules.rolls, a, b)
        for own in matches:
            for other in matches:
                inherited = other.key not in house and other.key in ROLLS[rules.name]
                if own.key in house and inherited and own.name == other.name:
                    clash = clashes.setdefault((own.key, own.name), {"rolls": [], "keys": []})
                    clash["rolls"].append(f"{a}-{b}")
                    clash["keys"].append(f"'{other.key}'")
    for (key, effect), clash in clashes.items():
        yield (
            f"[rolls] {key}: on {listed(dict.fromkeys(clash['rolls']))}, `{effect}` also comes "
            f"from {listed(dict.fromkeys(clash['keys']))} of {rules.name}, and they add up; "
            + _START_BLANK
        )


def _idle(rules: Rules, house: dict[str, str]) -> Iterator[str]:
    for key, line in house.items():
        if not line and key not in ROLLS[rules.name]:
            hint = ' to shut `double` out, write "nothing";' if key[0] == key[-1] else ""
            start = "" if rules.name == BLANK else " " + _START_BLANK
            nothing = f"{rules.name} has no such line, so this removes nothing;{hint}{start}"
            yield f"[rolls] {key}: {nothing.rstrip(';')}"
    for a, b in PAIRS:
        matches = lines.matches(rules.rolls, a, b) or rules.line("miss")
        names = {match.name: match.key for match in matches}
        if "crown_last" in names and "race" not in names:
            yield f"[rolls] {names['crown_last']}: `crown_last` does nothing on {a}-{b}: no race"
            return


def _unreadable(house: dict[str, str]) -> Iterator[str]:
    for key, effect, words in sayings(house):
        shown = layout.plain(words, plain_letters([words]))
        if effect == "race" and (near := closest(words.lower(), GESTURES)):
            yield f"[rolls] {key}: '{words}' is taken as your own word, but is nearly '{near}'"
        if shown != words and not any(char.isalnum() for char in shown):
            yield f"[rolls] {key}: the screen has none of the letters of '{words}'"
        elif any(text_width(word) > WIDTH for word in shown.split()):
            yield f"[rolls] {key}: a word of '{words}' is wider than the screen; add a space"
