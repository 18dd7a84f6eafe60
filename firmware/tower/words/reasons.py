"""Why a move came out as it did: a record's `why`, in words."""

from collections import namedtuple

from threeman import effects
from tower.words import lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from tower.beats import Result

    Entry = dict[str, Any]

Reason = namedtuple("Reason", ("text", "seats"))

# The rules that are no line of a table, as they begin a sentence.
_RULES = {
    "spill": "Dice off the table",
    "foul": "Foul",
    "roll_off": "Roll-off",
    "war": "War",
    "duel": "Duel",
    "pass_dice": "Passed dice",
    "faceoff": "Face-off",
    "tombstone": "Tombstone",
    "ship": "Ship sunk",
    "recrown": "Hat stays",
    "rule_streak": "Three hits",
    "double_double": "Two doubles",
}
# Who drinks under them,
_DRINKERS = {
    "loser": "red seat",
    "lower": "lower die",
    "both_dice": "their holder",
    "first_die": "first die",
    "second_die": "second die",
    "bounce_total": "a double, so roller",
    "shows_three": "a 3",
}
# and what else they do.
_DEEDS = {
    "tie": "a tie",
    "bounce": "a double, back to the roller",
    "chain": "a double, pass them on",
    "no_three": "no 3 yet",
    "lock": "the hat is locked on",
}
# Effects that need no rule before them.
_SENTENCES = {
    "escape": "Three Man escapes!",
    "reign_over": "Three Man's time is up",
    "awkward": "Drink with your hand upside down",
    "faceoff": "Six in a row: face-off!",
    "last": "Last one drinks",
    "given": "A sip given",
    "gets_die": "A die is handed over",
    "crown": "A new Three Man!",
    "keeps_hat": "Three Man keeps the hat",
    "uncrown": "The hat lies free: a 3 takes it",
    "join": "A player joins",
    "leave": "A player leaves",
    "away": "A player takes a break",
    "back": "A player is back",
}
_ELECTIONS = {"lowest": "Lowest roll", "seven": "First 7"}


def of(result: "Result") -> "Iterator[Reason]":
    """At least one reason for every move. They come one at a time, since there can be 48."""
    record = result.record
    for races in (True, False):  # a race comes first, since it starts as it is read
        for entry in _merged(record, races):
            yield Reason(_text(result, entry), entry["seats"])
    if "sixths" in record["cues"]:
        yield Reason("Each is a sixth of a drink", [])
    if sum(entry["sips"] * len(entry["seats"]) for entry in record["why"]) > sum(record["sips"]):
        yield Reason("Nobody drinks over %d" % max(record["sips"]), [])
    if not record["why"]:
        yield Reason(_nothing(result), [])


def _merged(record: "dict[str, Any]", races: bool) -> "Iterator[Entry]":
    """The entries, each with its `place` among its line's like effects.

    A line that both dice fired is said once, and marked `twice`.
    """
    why, dice = record["why"], record["dice"]
    both = "each %d" % dice[0] if len(dice) == 2 and dice[0] == dice[1] else ""
    for at, entry in enumerate(why):
        if (entry["effect"] == "race") != races:
            continue
        rule, effect = entry["rule"], entry["effect"]
        like = [n for n, e in enumerate(why) if e["rule"] == rule and e["effect"] == effect]
        place, count = like.index(at), len(like)
        twice = entry["rule"] == both and count % 2 == 0
        if not twice or place < count // 2:
            yield dict(entry, place=place, twice=twice, sips=entry["sips"] * (1 + twice))


def _text(result: "Result", entry: "Entry") -> str:
    rule, effect = entry["rule"], entry["effect"]
    if rule in result.rules.rolls or rule == "1-2":
        return "%s: %s" % (lines.key(rule, entry["twice"]), _line_text(result, entry))
    if rule == "election":
        return "%s takes the hat" % _ELECTIONS.get(result.rules.options["election"], "First 3")
    if effect == "given" and entry["sips"] > 1:
        return "%d sips given" % entry["sips"]
    if effect in _SENTENCES and rule != "spill":
        return _SENTENCES[effect]
    if effect in _DRINKERS:
        deed = lines.drinks(_DRINKERS[effect], _amount(entry))
    else:
        deed = _DEEDS.get(effect) or lines.effect(effect, _amount(entry))
    return "%s: %s" % (_RULES[rule], deed)


def _line_text(result: "Result", entry: "Entry") -> str:
    effect = entry["effect"]
    if lines.is_drink(effect):
        return lines.effect(effect, _amount(entry))
    values = [match.value for match in result.rules.line(entry["rule"]) if match.name == effect]
    value = values[entry["place"] % len(values)] if values else ""
    if effect == "give":
        value = str(effects.amount(value, result.record["dice"]) * (1 + entry["twice"]))
    return lines.effect(effect, value)


def _amount(entry: "Entry") -> str:
    return str(entry.get("cue") or entry["sips"])


def _nothing(result: "Result") -> str:
    if result.record["move"] == "undo":
        return "Taken back"
    if result.record["move"] == "skip":
        return "Settled aloud"
    if result.asked == "election":
        return "No Three Man yet"
    return "Nothing. Pass " + ("right" if result.backwards else "left")
