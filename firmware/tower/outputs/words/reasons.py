"""Why a move came out as it did, as phrases. People are named by role: the ring does the pointing.

Phrases come one at a time, since a long house table can give 48.
"""

from collections import namedtuple

from threeman import effects
from threeman.state import CHUG
from tower.beats import seats_with

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator, Sequence

    from tower.beats import Result
    from tower.outputs.words.catalogue import Phrase

    Entry = dict[str, Any]

# A sentence, and the seats that it is about, for readers who have numbers to show.
Reason = namedtuple("Reason", ("phrase", "seats"))

_HAT_MOVES = ("crown", "keeps_hat", "uncrown")  # once a roll, however many dice match
_EVENTS: tuple[str, ...] = _HAT_MOVES + ("escape", "reign_over", "awkward", "faceoff", "last")
_EVENTS += ("given", "gets_die", "join", "leave", "away", "back")


def phrase(key: str, **values: object) -> "Phrase":
    return key, values


def reason(key: str, seats: "Sequence[int]" = (), **values: object) -> Reason:
    return Reason((key, values), seats)


def roll_phrase(key: str, twice: bool = False) -> "Phrase":
    """What a roll showed, for the key of the line that it matched."""
    kind, _, number = key.partition(" ")
    if number.isdigit():
        return phrase("roll." + ("twice" if twice else kind), n=int(number))
    if key[1] != "-":
        return phrase("roll." + key.replace(" ", "_"))
    return phrase("roll.same" if key[0] == key[2] else "roll.pair", n=int(key[0]), m=int(key[2]))


def of(result: "Result") -> "Iterator[Reason]":
    """At least one for every move, but for the totals."""
    record = result.record
    for races in (True, False):  # a race comes first, since it starts as it is read
        for entry, value, times in _said(result):
            if (entry["effect"] == "race") == races:
                yield Reason(_sentence(result, entry, value, times), entry["seats"])
    if "sixths" in record["cues"]:
        yield reason("event.sixths")
    if sum(entry["sips"] * len(entry["seats"]) for entry in record["why"]) > sum(record["sips"]):
        yield reason("event.limit", n=max(record["sips"]))
    if record["move"] in ("leave", "away") and len(record["three_men"]) < result.hats_before:
        yield reason("event.hat_gone")
    elected = result.asked == "election" != record["ask"] and record["three_men"]
    if elected and record["dice"] and result.rules.options["election"].startswith("lap"):
        yield reason("event.lap_over", record["three_men"])
    won = seats_with(result, "crown") + (elected or [])
    if doubled := [seat for seat in record.get("doubled", ()) if seat in won]:
        yield reason("event.doubled", doubled)
    first = elected or (
        won and not result.hats_before and result.rules.options["election"] == "play"
    )
    if first and any(match.name == "three_man" for match in result.rules.line("each 3")):
        yield reason("event.every_three")  # a newcomer does not know what the hat is for
    if not (record["why"] or elected):
        yield reason(_nothing(result))


def handed_out(sips: list[int]) -> "Iterator[Reason]":
    for count, seats in _by_amount(sips):
        yield reason("event.given_each" if seats[1:] else "event.given", seats, n=count)


def totals(results: "Sequence[Result]") -> "Iterator[Reason]":
    """For the seats that these moves hit more than once."""
    hits, sips = [0] * len(results[0].sips), [0] * len(results[0].sips)
    for result in results:
        hit = [e["seats"] for e, _, _ in _said(result) if e["sips"] and e["effect"] != "given"]
        for at, count in enumerate(result.sips):
            sips[at] += count
            hits[at] += count and max(1, sum(at + 1 in seats for seats in hit))
    for count, seats in _by_amount([total * (times > 1) for times, total in zip(hits, sips)]):
        yield reason("event.total", seats, n=count)


def _by_amount(sips: list[int]) -> "Iterator[tuple[int, list[int]]]":
    for count in sorted(set(sips) - {0}, reverse=True):
        yield count, [seat for seat, own in enumerate(sips, 1) if own == count]


def _said(result: "Result") -> "Iterator[tuple[Entry, str, int]]":
    """The entries to be told, each with its effect's argument and how many times it happened."""
    why, dice = result.record["why"], result.record["dice"]
    both = "each %d" % dice[0] if dice[1:] == dice[:1] != [] else ""
    turns = sum(entry["effect"] == "reverse" for entry in why)
    places: dict[str, int] = {}
    for entry in why:
        rule, effect, value = entry["rule"], entry["effect"], ""
        times = 2 if rule == both and effect not in _HAT_MOVES else 1
        if effect == "reverse":
            times, turns = turns and 2 - turns % 2, 0
        elif effect == "again" and rule != "spill" and not result.again:
            times = 0
        elif times == 2 or effect in ("give", "race"):
            values = [match.value for match in result.rules.line(rule) if match.name == effect]
            kind = rule + effect + str(entry["seats"][:1])  # a doubled hat has an entry of its own
            place = places[kind] = places.get(kind, -1) + 1
            value, times = (values[place], times) if place < len(values) else ("", 0)
        if times:
            yield entry, value, times


def _sentence(result: "Result", entry: "Entry", value: str, times: int) -> "Phrase":
    rule, effect, dice = entry["rule"], entry["effect"], result.record["dice"]
    if rule in result.rules.rolls or rule == "1-2":
        why = roll_phrase(rule, rule.startswith("each") and dice[0] == dice[1])
    elif rule == "election":
        kind = result.rules.options["election"].replace("lap_two", "lap")
        return phrase("event." + (kind if kind in ("lowest", "seven", "lap") else "three"))
    elif effect in _EVENTS and rule != "spill":
        return phrase("event." + entry.get("cue", effect), n=entry["sips"])
    else:
        why = phrase("rule." + rule)
    if entry["sips"]:
        count = entry["sips"] * times // (CHUG if "cue" in entry else 1)
        who = "double_hat" if entry["seats"][0] in result.record.get("doubled", ()) else "three_men"
        many = effect == "three_man" and (who == "double_hat" or entry["seats"][1:])
        subject = phrase("who." + (who if many else effect))
        what = phrase("drink." + entry.get("cue", "sips"), who=subject, n=count)
    elif effect == "give" and value not in effects.WHOLE_DRINKS:
        what = phrase("does.give", n=effects.amount(value, dice) * times)
    elif "words" in entry:
        what = phrase("does.words", words=entry["words"])
    else:
        what = phrase("does." + (value or effect), n=times)
    return phrase("call" if effect == "race" else "reason", why=why, what=what)


def _nothing(result: "Result") -> str:
    if result.record["move"] in ("undo", "skip"):
        return "event." + str(result.record["move"])
    if result.asked == "election":
        return "event.no_three" if result.record["three_men"] else "event.no_hat_yet"
    return "event.nothing_right" if result.backwards else "event.nothing_left"
