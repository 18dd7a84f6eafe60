"""A house's table as its players would write it, turned into the engine's plain form.

Each reader raises ValueError with the end of a message.
"""

import re
import unicodedata

from dicetower.errors import closest
from dicetower.settings.values import name, one_of, shown
from threeman import house
from threeman.effects import DRINK, EFFECTS, GESTURES, WHOLE_DRINKS, WORDS

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_KEY_NAMES = {
    "double": "double",
    "doubles": "double",
    "any double": "double",
    "other doubles": "double",
    "snake eyes": "1-1",
    "boxcars": "6-6",
    "miss": "miss",
    "nothing": "miss",
    "anything else": "miss",
}
_KEYS_ARE = 'a key is a pair ("4-1"), "total 7", "each 3", "any 6", "double" or "miss"'
_EFFECT_NAMES = {
    "social": "everyone",
    "all": "everyone",
    "everybody": "everyone",
    "everyone_else": "others",
    "across": "opposite",
    "threeman": "three_man",
    "3_man": "three_man",
    "give_out": "give",
    "hand_out": "give",
    "make_a_rule": "make_rule",
    "roll_again": "again",
    "pass_the_dice": "pass_dice",
    "sink_the_ship": "ship",
    "rolloff": "roll_off",
} | {effect: effect for effect in EFFECTS}
_TWO_MEANINGS = {
    "hat": "'three_man' (the hat drinks) or 'crown' (the roller takes it)",
    "pass": "'end_turn' (the dice go on) or 'pass_dice' (the side game)",
    "drink": "'roller' or 'everyone'",
    "drinks": "'roller' or 'everyone'",
    "give": "'give face' (one die's number), 'give total' or 'give 2'",
}
_VERBS = {"chugs": "chug", "finishes": "finish"}
_OPENING, _CLOSING = "\"'\u201c\u2018\u201e\u00ab", "\"'\u201d\u2019\u201c\u00bb"


def _in_figures(text: str) -> str:
    for number, word in enumerate(_NUMBERS, 1):
        text = re.sub(rf"\b({word}|{number})(e?s)?\b", str(number), text)
    return text


def key(written: str) -> str:
    said = name(written).replace("_", " ")
    if said in _KEY_NAMES:
        return _KEY_NAMES[said]
    said = _in_figures(said)
    if pair := re.fullmatch(r"([1-6])(?: ?(?:and|[+&,/\u2013]+) ?| )([1-6])", said):
        return "-".join(sorted(pair.groups()))
    if double := re.fullmatch(r"doubles? ?([1-6])", said):
        return f"{double[1]}-{double[1]}"
    if said == "1":
        raise ValueError("this could mean 'each 1' (for each die) or 'any 1' (once); write which")
    plain = re.sub(r"^(total|each|any) ?", r"\1 ", "total " + said if said.isdigit() else said)
    if plain in house.roll_keys():
        return plain
    if re.fullmatch("[1-6]{2}", said):
        raise ValueError(f"not a roll; did you mean '{said[0]}-{said[1]}'?")
    if name(written) in _EFFECT_NAMES:
        raise ValueError(f"this is an effect, and goes after the = sign; {_KEYS_ARE}")
    near = closest(plain, [*house.roll_keys(), *_KEY_NAMES])
    raise ValueError("not a roll; " + (f"did you mean '{near}'?" if near else _KEYS_ARE))


def doubt_about(written: str) -> str | None:
    """A lone number that a die can also show."""
    number = _in_figures(name(written))
    if number in ("2", "3", "4", "5", "6"):
        return (
            f"this is read as 'total {number}'; for a die that shows {number}, "
            f"write 'each {number}'"
        )
    return None


def effects(line: object) -> str:
    if not isinstance(line, str):
        raise ValueError(f'{shown(line)} is not a line of effects, such as "left 1, give 2"')
    parts = _split(line)
    if len(parts) > house.MAX_EFFECTS:
        raise ValueError(f"a line holds {house.MAX_EFFECTS} effects at most")
    found, mistakes = [], []
    for part in parts:
        try:
            found.append(_effect(part))
        except ValueError as error:
            mistakes.append(str(error))
    if mistakes:
        raise ValueError(*mistakes)
    return ", ".join(found)


def _split(line: str) -> list[str]:
    """Words end at a comma, unless they are in quotes."""
    quoted = rf"\s*(?:say|race)\s*:?\s*[{_OPENING}].*?[{_CLOSING}]\s*(?=,|$)"
    return [part.strip() for part in re.findall(f"(?is){quoted}|[^,]+", line) if part.strip()]


def _effect(text: str) -> str:
    if spoken := re.fullmatch(rf"(?is)(say|race)(?:[\s:_-]+|(?=[{_OPENING}])|$)(.*)", text):
        return _spoken(spoken[1].lower(), spoken[2])
    said = re.sub(r"^the_|_sips?$", "", name(text))
    known = [n for n in _EFFECT_NAMES if said == n or re.match(rf"{n}(_|\d)", said)]
    if not known:
        raise ValueError(_unknown(text, said))
    written = max(known, key=len)
    effect, amount = _EFFECT_NAMES[written], said[len(written) :].strip("_")
    argument = EFFECTS[effect].argument
    if not argument:
        if amount:
            raise ValueError(f"'{effect}' takes no number; did you mean '{effect}'?")
        return effect
    if not amount and effect in _TWO_MEANINGS:
        raise ValueError(f"'{text}' could mean {_TWO_MEANINGS[effect]}; write which")
    if re.search(r"\s-\s*\d", text):
        amount = "-" + amount
    amount = _in_figures(re.sub("^drinks?_?", "", amount)) or "1"
    named = ("face", "total", *WHOLE_DRINKS * (argument == DRINK))
    choices = named if amount[0].isalpha() else range(1, 100)
    return f"{effect} {one_of(choices, _VERBS.get(amount, amount))}"


def _unknown(text: str, said: str) -> str:
    first = re.sub(r"(_drinks?)?_?\d*$", "", said)
    if first in _TWO_MEANINGS:
        return f"{shown(text)} could mean {_TWO_MEANINGS[first]}; write which"
    near = closest(first, _EFFECT_NAMES) or closest(said.partition("_")[0], _EFFECT_NAMES)
    if near:
        return f"{shown(text)} is not an effect; did you mean '{near}'?"
    return (
        f"{shown(text)} is not an effect; there are {', '.join(EFFECTS)}. "
        "For anything else, `say WORDS` has the tower announce it"
    )


def _spoken(effect: str, words: str) -> str:
    assert EFFECTS[effect].argument == WORDS
    words = words.strip()
    if words and words[0] in _OPENING and words[-1] in _CLOSING and len(words) > 1:
        words = words[1:-1]
    elif words.startswith('"'):
        raise ValueError(f"{shown(words)} has no closing quote")
    if any(unicodedata.category(char) == "Cc" and not char.isspace() for char in words):
        raise ValueError(f"{shown(words)} holds a control character")
    visible = "".join(char for char in words if unicodedata.category(char) != "Cf")
    words = " ".join(unicodedata.normalize("NFC", visible).split())
    if not words:
        example = "thumb" if effect == "race" else "Cheers"
        raise ValueError(f"'{effect}' needs words, as in '{effect} {example}'")
    if len(words) > house.MAX_WORDS:
        raise ValueError(f"{shown(words)} has {len(words)} characters; {house.MAX_WORDS} fit")
    if effect == "race" and words.lower() in GESTURES:
        words = words.lower()
    plain = f'{effect} "{words}"' if "," in words or words[0] == '"' else f"{effect} {words}"
    if re.search(r'"\s*,', words) or words[0] == ",":
        raise ValueError(f"{shown(words)} has a comma straight after a quote; leave one out")
    return plain
