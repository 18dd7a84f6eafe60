"""One effect of a house's line, turned into the engine's plain form.

Whatever the tower or the card says for an effect reads as that effect, in English or in the
table's language. Each reader raises ValueError with the end of a message.
"""

import functools
import re

from dicetower.errors import closest
from dicetower.portable import sayings
from dicetower.portable.words import Words
from dicetower.settings.gist import gist
from dicetower.settings.values import one_of, shown
from dicetower.words import ENGLISH
from threeman.effects import DRINK, EFFECTS, SIPS, WHOLE_DRINKS, WORDS
from threeman.why import GESTURES

_OTHER_NAMES = {
    "everyone": "social, all, everybody, all players, the table",
    "others": "everybody else, all others, other players",
    "opposite": "across, player opposite, player across",
    "three_man": "threeman, all the hats, every three man, all three men, the hat drinks",
    "roller": "take, you",
    "left": "player on the left, player to the left, person to the left, left player",
    "right": "player on the right, player to the right, person to the right, right player",
    "next": "player ahead, person ahead, the one after, player after",
    "previous": "last player, the one before, player behind, person behind, player before",
    "give": "give out, hand out, hand someone, give someone, roller gives, roller gives out",
    "crown": "roller becomes three man, become three man, new three man, take the hat",
    "title": "roller takes the title, take the title",
    "end_turn": "turn ends",
    "pass_dice": "pass the dice, give the dice, give away the dice, hand out the dice",
    "escape": "three man escapes, roller escapes",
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
_HINTS = {
    r"\b(master|king|queen|captain|boss)\b": "for a title that the roller keeps, write 'title'",
    r"challeng|battle|fight|contest|versus|showdown": (
        "the side games are 'duel', 'roll_off', 'war' and 'pass_dice'"
    ),
}
_FILLERS = r"\b(player|person|one|who|is|to|on|of|seat) ?"  # alike in too many names to go by
OPENING, CLOSING = "\"'\u201c\u2018\u201e\u00ab\u00bb", "\"'\u201d\u2019\u201c\u00bb\u00ab"
BREAKS = ",;\uff0c\u3001"
VERB = rf"(?i)(say|race)(?: : |: ?| |[_-](?=\w)|(?=[{OPENING}])|$)"
QUOTED = rf'(?:".*?"|[{OPENING[1:]}].*?[{CLOSING}])[.!]? ?(?=[{BREAKS}]|$)'
LAST_ONE = "last one"  # what the card adds to a race
_ANY = "97"  # stands for any number of sips


def read(text: str, words: Words) -> str:
    """Two effects have a | between them."""
    if verb := re.match(VERB, text):
        return _spoken(verb[1].lower(), text[verb.end() :])
    if re.fullmatch(QUOTED, text):
        return _spoken("say", text)
    if said := as_said(text, words):
        return said
    text = re.sub(r"(?<=\d)\.0\b", "", text)
    written = beginning(text, words)
    if not written:
        raise ValueError(_unknown(text, gist(text), words))
    effect, rest = _names(words)[written], gist(text).removeprefix(written).strip()
    if not EFFECTS[effect].argument:
        if rest not in ("", "sip"):
            raise ValueError(f"'{effect}' takes no number; did you mean '{effect}'?")
        return effect
    if not rest and effect == "give":
        raise ValueError(f"{shown(text)} could mean {_TWO_MEANINGS[effect]}; write which")
    amount = re.sub(r"^(each )?(drink|take)\b ?| ?\b(sip|time|each|s)$|(?<!whole) drink$", "", rest)
    if not amount and effect == "give" and "drink" not in rest:
        raise ValueError(f"{shown(text)} could mean {_TWO_MEANINGS[effect]}; write which")
    sign = "-" if re.search(r"\s-\s*\d", text) else ""
    amount = sign + _AMOUNTS.get(amount, amount or "1")
    choices = ("face", "total", *WHOLE_DRINKS) if amount[0].isalpha() else range(1, 100)
    return f"{effect} {one_of(choices, amount)}"


def beginning(text: str, words: Words) -> str:
    """The gist of the longest name of an effect with which it begins, or nothing."""
    meant = gist(text) + " "
    return max(
        (name for name in _names(words) if meant.startswith(name + " ")), key=len, default=""
    )


def only_who(text: str, words: Words) -> str | None:
    """The effect, if this names a drinker and says nothing of drinking."""
    effect = _names(words).get(gist(text))
    has_a_verb = re.search(r"\b(drink|take)\b", gist(text))
    return effect if effect and EFFECTS[effect].argument == DRINK and not has_a_verb else None


def as_said(text: str, words: Words) -> str | None:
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
    stake = words.say("ask.race")  # release 1.2 said it without the number
    found = {stake: LAST_ONE, stake.removesuffix(" 1"): LAST_ONE}
    found[words.say("card.recrown")] = "recrown"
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
    announce = f"to have it announced, write 'say {text[:40]}'"
    for sign, hint in _HINTS.items():
        if re.search(sign, meant):
            return f"{shown(text)} is not an effect; {hint}; or {announce}"
    names = {re.sub(_FILLERS, "", name).strip(): effect for name, effect in _names(words).items()}
    names |= {"race": "race", "say": "say"}
    first = re.sub(_FILLERS, "", first).strip()
    near = closest(first, names) or (meant.count(" ") < 2 and closest(first.split(" ")[0], names))
    if near and first:
        return f"{shown(text)} is not an effect; did you mean '{names[near]}'?"
    return f"{shown(text)} is not an effect; {announce}"


def _spoken(effect: str, words: str) -> str:
    words = words.strip()
    if re.fullmatch(QUOTED, words):
        words = words.rstrip(".!")[1:-1]
    elif words.startswith('"'):
        raise ValueError(f"{shown(words)} has no closing quote")
    if not words.strip():
        example = "thumb" if effect == "race" else "Cheers"
        raise ValueError(f"'{effect}' needs words, as in '{effect} {example}'")
    try:
        return sayings.plain(effect, words)
    except sayings.BadWords as bad:
        raise ValueError(ENGLISH.text(bad.args[0])) from None
