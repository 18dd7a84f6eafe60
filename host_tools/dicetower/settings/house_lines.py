"""The effects on the right of a house's lines, turned into the engine's plain form.

Whatever the tower or the card says for an effect reads as that effect, in English or in the
table's language. Each reader raises ValueError with the end of a message.
"""

import functools
import re
import unicodedata

from dicetower.errors import closest
from dicetower.portable.words import Words
from dicetower.settings.gist import gist, tidy
from dicetower.settings.values import one_of, shown
from dicetower.text import is_control
from dicetower.words import ENGLISH
from threeman.effects import DRINK, EFFECTS, SIPS, WHOLE_DRINKS, WORDS
from threeman.startup import house
from threeman.why import GESTURES

_OTHER_NAMES = {
    "everyone": "social, all, everybody, all players, the table",
    "others": "everybody else, all others, other players",
    "opposite": "across, player opposite, player across",
    "three_man": "threeman, all the hats, every three man, all three men, the hat drinks",
    "roller": "take, you",
    "left": "player on the left, player to the left, person to the left, left player",
    "right": "player on the right, player to the right, person to the right, right player",
    "previous": "last player, the one before",
    "give": "give out, hand out, hand someone, give someone, roller gives, roller gives out",
    "crown": "roller becomes three man, become three man, new three man, take the hat",
    "title": "roller takes the title, take the title",
    "end_turn": "turn ends",
    "pass_dice": "pass the dice",
    "ship": "sink the ship",
    "roll_off": "rolloff",
}
_AMOUNTS = {"higher die": "face", "1 die number": "face", "double": "2", "whole drink": "finish"}
_TWO_MEANINGS = {
    "hat": "'three_man' (the hat drinks) or 'crown' (the roller takes it)",
    "pass": "'end_turn' (the dice go on) or 'pass_dice' (the side game)",
    "drink": "'roller' or 'everyone'",
    "give": "'give face' (one die's number), 'give total' or 'give 2'",
}
_OPENING, _CLOSING = "\"'\u201c\u2018\u201e\u00ab\u00bb", "\"'\u201d\u2019\u201c\u00bb\u00ab"
_BREAKS = ",;\uff0c\u3001"
_VERB = rf"(?i)(say|race)(?: : |: ?| |[_-](?=\w)|(?=[{_OPENING}])|$)"
_QUOTED = rf'(?:".*?"|[{_OPENING[1:]}].*?[{_CLOSING}])[.!]? ?(?=[{_BREAKS}]|$)'
_ANY = "97"  # stands for any number of sips
_LAST_ONE = "last one"  # what the card adds to a race
_LONGEST = 1000


def effects(line: object, words: Words) -> str:
    if not isinstance(line, str):
        raise ValueError(f'{shown(line)} is not a line of effects, such as "left 1, give 2"')
    rest, found = " ".join(line.split()), list[str]()
    if len(rest) > _LONGEST:
        raise ValueError(f"{shown(rest)} is far too long for a line")
    mistakes, previous = [], ""
    while rest := rest.lstrip(_BREAKS + " "):
        part, rest = _cut(rest, words)
        try:
            _add(found, part, previous, words)
        except ValueError as error:
            mistakes.append(str(error))
        previous = part
    if len(found) > house.MAX_EFFECTS:
        mistakes.append(f"a line holds {house.MAX_EFFECTS} effects at most")
    if mistakes:
        raise ValueError(*mistakes)
    return ", ".join(found)


def _cut(text: str, words: Words) -> tuple[str, str]:
    """The first effect, and the rest. Words end at a comma, unless they are in quotes."""
    verb = re.match(_VERB, text)
    if quoted := re.compile(_QUOTED).match(text, verb.end() if verb else 0):
        return quoted.string[: quoted.end()].strip(), text[quoted.end() :]
    ends = [found.start() for found in re.finditer(f"[{_BREAKS}]|$", text)]
    if verb:  # any other break is one of the house's own signs, unless an effect follows it
        after = (re.split(f"[{_BREAKS}]", text[at + 1 :])[0] for at in ends)
        end = next(
            at
            for at, following in zip(ends, after, strict=True)
            if text[at : at + 1] in "," or _is_effect(following, words)
        )
    else:  # some of the tower's own phrases hold a comma
        end = max([at for at in ends[1:3] if _as_said(text[:at], words)], default=ends[0])
    return text[:end].strip(), text[end:]


def _is_effect(text: str, words: Words) -> bool:
    try:
        return bool(_effect(text.strip(), words))
    except ValueError:
        return False


def _add(found: list[str], part: str, previous: str, words: Words) -> None:
    try:
        effect = _effect(part, words)
    except ValueError:
        if re.match(_VERB, previous) and previous[-1] not in _CLOSING and not re.match(_VERB, part):
            verb, said = re.split("[ :]+", previous + ":", maxsplit=1)
            whole = f'{verb} "{said[:-1]}, {part}"'
            raise ValueError(f"words with a comma need quotes, as in '{whole[:70]}'") from None
        raise
    if effect != _LAST_ONE:
        found += effect.split("|") if not effect.startswith(("say", "race")) else [effect]
    elif found and previous[0] in _OPENING:
        found[-1] = "race" + found[-1].removeprefix("say")
    elif not (found and found[-1].startswith("race")):
        raise ValueError(f"{shown(part)} needs a race before it, such as 'race thumb'")


def _effect(text: str, words: Words) -> str:
    if verb := re.match(_VERB, text):
        return _spoken(verb[1].lower(), text[verb.end() :])
    if re.fullmatch(_QUOTED, text):
        return _spoken("say", text)
    if said := _as_said(text, words):
        return said
    names, meant = _names(words), gist(text)
    written = max(
        (name for name in names if f"{meant} ".startswith(name + " ")), key=len, default=""
    )
    if not written:
        raise ValueError(_unknown(text, meant, words))
    effect, amount = names[written], meant.removeprefix(written).strip()
    if not EFFECTS[effect].argument:
        if amount:
            raise ValueError(f"'{effect}' takes no number; did you mean '{effect}'?")
        return effect
    amount = re.sub(r"^(drink|take)\b ?| ?\b(sip|time)$|(?<!whole) drink$", "", amount)
    if not amount and effect == "give":
        raise ValueError(f"{shown(text)} could mean {_TWO_MEANINGS[effect]}; write which")
    amount = "-" * bool(re.search(r"\s-\s*\d", text)) + _AMOUNTS.get(amount, amount or "1")
    choices = ("face", "total", *WHOLE_DRINKS) if amount[0].isalpha() else range(1, 100)
    return f"{effect} {one_of(choices, amount)}"


def _as_said(text: str, words: Words) -> str | None:
    meant = gist(text)
    for known in (_phrases(words), _phrases(ENGLISH)):
        if meant in known:
            return known[meant]
        number = re.fullmatch(r"(.*)\b([1-9]\d?)\b(\D*)", meant)
        if number and "-" not in text and (found := known.get(number[1] + _ANY + number[3])):
            return found.replace(_ANY, number[2])
    return None


@functools.cache
def _phrases(words: Words) -> dict[str, str]:
    """The gist of all that the catalogue says for an effect. Two effects have a | between them."""
    found = {words.say("ask.race"): _LAST_ONE, words.say("card.recrown"): "recrown"}
    amounts = ("1", _ANY, "face", "total", *WHOLE_DRINKS)
    for name, effect in EFFECTS.items():
        values = {None: ("",), SIPS: amounts, DRINK: amounts, WORDS: GESTURES * (name == "race")}
        for value in values[effect.argument]:
            for on_a_double in (False, True):
                found[words.effect(name, value, on_a_double)] = f"{name} {value}".strip()
    for who in (name for name in EFFECTS if EFFECTS[name].argument == DRINK):
        for whole in WHOLE_DRINKS:
            twice = words.say("drink." + whole, who=("who." + who, {}), n=2)
            found[twice] = f"{who} {whole}|{who} {whole}"
    return {gist(said): effect for said, effect in found.items()}


@functools.cache
def _names(words: Words) -> dict[str, str]:
    """The gist of each way to begin an effect."""
    found = {name: name for name in EFFECTS if EFFECTS[name].argument != WORDS}
    found |= {other: name for name, others in _OTHER_NAMES.items() for other in others.split(", ")}
    for each in (ENGLISH, words):
        drinkers = [name for name in EFFECTS if EFFECTS[name].argument == DRINK]
        found |= {each.say("who." + name): name for name in drinkers}
        found[each.say("who.three_men")] = "three_man"
        for verb in ("roller becomes", "become", "new"):
            found[f"{verb} {each.say('who.three_man')}"] = "crown"
            found[f"{verb} {each.say('who.titled')}"] = "title"
    return {gist(name): effect for name, effect in found.items() if gist(name)}


def _unknown(text: str, meant: str, words: Words) -> str:
    first = re.sub(r"( drink)? ?\d*$", "", meant)
    if first in _TWO_MEANINGS:
        return f"{shown(text)} could mean {_TWO_MEANINGS[first]}; write which"
    names = _names(words) | {"race": "race", "say": "say"}
    near = closest(first, names) or (meant.count(" ") < 2 and closest(meant.split(" ")[0], names))
    if near and first:
        return f"{shown(text)} is not an effect; did you mean '{names[near]}'?"
    return f"{shown(text)} is not an effect; to have it announced, write 'say {text[:40]}'"


def _spoken(effect: str, words: str) -> str:
    words = words.strip()
    if re.fullmatch(_QUOTED, words):
        words = words.rstrip(".!")[1:-1]
    elif words.startswith('"'):
        raise ValueError(f"{shown(words)} has no closing quote")
    if any(unicodedata.category(char) == "Cc" for char in words):
        raise ValueError(f"{shown(words)} holds a control character")
    visible = "".join(char for char in words if not is_control(char))
    words = " ".join(unicodedata.normalize("NFC", visible).split())
    if not words:
        example = "thumb" if effect == "race" else "Cheers"
        raise ValueError(f"'{effect}' needs words, as in '{effect} {example}'")
    if len(words) > house.MAX_WORDS:
        raise ValueError(f"{shown(words)} has {len(words)} characters; {house.MAX_WORDS} fit")
    if effect == "race" and tidy(words) in GESTURES:
        words = tidy(words)
    plain = f'{effect} "{words}"' if "," in words or words[0] == '"' else f"{effect} {words}"
    if re.search(r'"\s*,', words) or words[0] == ",":
        raise ValueError(f"{shown(words)} has a comma straight after a quote; leave one out")
    return plain
