"""The rolls on the left of a house's lines, as its players would write them."""

import functools
import re

from dicetower.errors import closest
from dicetower.portable.words import Words
from dicetower.settings.gist import in_figures, tidy
from dicetower.words import ENGLISH
from threeman.effects import EFFECTS
from threeman.house import roll_keys
from tower.words.reasons import roll_phrase

_NAMES = {
    **dict.fromkeys(("doubles", "any double", "other doubles", "a pair", "pairs"), "double"),
    **dict.fromkeys(("nothing", "anything else"), "miss"),
    **{"snake eyes": "1-1", "boxcars": "6-6"},
}
_KEYS_ARE = 'a key is a pair ("4-1"), "total 7", "each 3", "any 6", "double" or "miss"'
_LONGEST = 1000
_FACE = "([1-6])"


def keys(written: str, words: Words) -> tuple[list[str], list[str]]:
    """The engine's keys, and any doubts. Raises ValueError with the end of a message."""
    if len(written) > _LONGEST:
        raise ValueError("this key is far too long")
    said = tidy(written)
    parts = [said] if _one(said, words) else re.split(r" ?(?:[,/&]|\b(?:or|and)\b)+ ?", said)
    parts = [part for part in parts if part] or [said]
    found = [_one(part, words) or _refuse(part) for part in parts]
    doubts = [_doubt(part, key) for part, key in zip(parts, found, strict=True)]
    return found, [doubt for doubt in doubts if doubt]


def _doubt(said: str, key: str) -> str | None:
    """Release 1.1 read these one way, which still holds, though their writer may mean another."""
    figures = in_figures(said)
    if lone := re.fullmatch("([2-6])s?", figures):
        return f"this is read as '{key}'; for a die that shows {lone[1]}, write 'each {lone[1]}'"
    if key[0] != key[-1] and "-" in key and re.search(r"\ds", figures):
        either = f"each {key[0]}, each {key[2]}"
        return f"this is read as '{key}', both in one roll; for either die, write '{either}'"
    if count := re.fullmatch(r"(one|two) (\d)", said):
        other = f"any {count[2]}" if count[1] == "one" else f"{count[2]}-{count[2]}"
        return f"this is read as '{key}', those two faces; you may mean '{other}'"
    return None


def _one(said: str, words: Words) -> str | None:
    if known := _as_said(words).get(said) or _as_said(ENGLISH).get(said):
        return known
    figures = in_figures(said.replace("-", " "))
    if double := re.fullmatch(rf"doubles? ?{_FACE}s?|(?:2|(?:a )?pair of) {_FACE}s", figures):
        return "{0}-{0}".format(double[1] or double[2])
    if pair := re.fullmatch(
        rf"(?:an? )?{_FACE}s?(?: ?(?:and|[+&,/\u2013]+) ?| +)(?:an? )?{_FACE}s?", figures
    ):
        return "-".join(sorted(pair.groups()))
    figures = re.sub(r"^(an?|the) ", "", figures)
    figures = re.sub(r"^(\d\d|[2-9])s$", r"\1", figures)
    plain = "total " + figures if figures.isdigit() else figures.replace("every", "each")
    plain = re.sub(r"^(total|each|any)(?: of)? ?(\d+)s?$", r"\1 \2", plain)
    return plain if plain in roll_keys() else _NAMES.get(figures)


@functools.cache
def _as_said(words: Words) -> dict[str, str]:
    """The tower's and the card's own words for each key."""
    found = {words.say("card.key.other_double"): "double"}
    for key in roll_keys():
        kind, _, number = key.replace("first ", "first_").partition(" ")
        if kind != "total":
            found[words.text(roll_phrase(key))] = key
        if "-" not in key:
            found[words.say("card.key." + kind, n=int(number or 1))] = key
        if kind == "each":
            found[words.text(roll_phrase(key, twice=True))] = f"{number}-{number}"
    return {tidy(said): key for said, key in found.items()}


def _refuse(said: str) -> str:
    figures = in_figures(said)
    if face := re.fullmatch(rf"(?:([12]) |a single )?{_FACE}s?", figures):
        n = face[2]
        ways = [f"'each {n}' (for each die)", f"'any {n}' (once)", f"'{n}-{n}' (both dice)"]
        ways += [f"'{face[1]}-{n}' (those two faces)"] * bool(face[1])
        raise ValueError(f"this could mean {' or '.join(ways)}; write which")
    if re.fullmatch("[1-6]{2}", figures):
        raise ValueError(f"not a roll; did you mean '{figures[0]}-{figures[1]}'?")
    if said.replace(" ", "_") in (*EFFECTS, "social"):
        raise ValueError(f"this is an effect, and goes after the = sign; {_KEYS_ARE}")
    near = closest(f"total {figures}" if figures.isdigit() else figures, [*roll_keys(), *_NAMES])
    raise ValueError("not a roll; " + (f"did you mean '{near}'?" if near else _KEYS_ARE))
