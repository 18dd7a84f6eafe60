"""Says why a move came out as it did. Reasons come one at a time, since a roll can give 48."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, Unpack

from threeman import lines
from threeman.effects import EFFECTS
from threeman.records import RecordedEffect, Why, has_own_words
from threeman.state import CHUG
from tower.story.facts import Result, Table, seats_with
from tower.story.phrases import Phrase, Values, phrase


class Reason(NamedTuple):
    """One sentence about a move."""

    phrase: Phrase
    seats: Sequence[int] = ()  # that it is about, for readers who have numbers to show
    name_id: int = 0  # of the one person that it is about
    rule: str = ""  # that it explains, for a voice that teaches each rule


_FOR_A_GROUP = ("everyone", "others", "uncrown", "tie", "no_three")  # these name nobody
_KEY_WORDS = ("each", "total", "any", "double", "miss", "first")  # or a key begins with a figure
# Effects that are a sentence by themselves, unless a line or a spill has caused them.
_EVENTS = (
    "crown", "keeps_hat", "uncrown", "escape", "reign_over", "awkward", "faceoff", "last",
    "given", "gets_die", "join", "sit", "away", "back",
)  # fmt: skip


def reason(
    key: str, about: Sequence[int] = (), name_ids: Sequence[int] = (), **values: Unpack[Values]
) -> Reason:
    """Return a reason `about` some seats. `name_ids` has every seat's name."""
    return Reason(Phrase(key, values), about, _name_of(about, name_ids), key)


def _name_of(seats: Sequence[int], name_ids: Sequence[int]) -> int:
    """Return one seat's name. Several people have none, and go by their role."""
    return name_ids[seats[0] - 1] if name_ids and len(seats) == 1 else 0


def by_name(seats: Sequence[int], name_ids: Sequence[int]) -> list[Sequence[int]]:
    """Return the seats for each sentence. Two people are each named, and more go by their role."""
    if len(seats) == 2 and name_ids and (name_ids[seats[0] - 1] or name_ids[seats[1] - 1]):
        return [seats[:1], seats[1:]]
    return [seats] if seats else []


def roll_phrase(key: str, twice: bool = False) -> Phrase:
    """Return what a roll showed, given the key of the line that it matched."""
    kind, _, number = key.partition(" ")
    if number.isdigit():
        return phrase("roll." + ("twice" if twice else kind), n=int(number))
    if lines.is_a_streak(key):
        return phrase("roll.%ss" % number, n=int(key[0]))
    if key[1] != "-":
        return phrase("roll." + key.replace(" ", "_"))
    return phrase("roll.same" if key[0] == key[2] else "roll.pair", n=int(key[0]), m=int(key[2]))


def of(result: Result, now: Table | None = None) -> Iterator[Reason]:
    """Yield a move's reasons, without its totals, and without any that is no longer so `now`."""
    record, name_ids = result.record, result.name_ids
    if result.tied:
        yield reason("event.tie", result.tied)
    for entry, times in _merged(result):  # a race comes first, since it starts as it is read
        if entry.effect == "race":
            yield Reason(_sentence(result, entry, times), (), 0, entry.rule)
    if starts_a_race(result):
        yield reason("ask.race")
    for entry, times in _merged(result):
        if entry.effect != "race" and (not now or _is_still_so(entry, now)):
            yield from _named(result, entry, times)
    if "sixths" in record["cues"]:
        yield reason("event.sixths")
    if sum(entry.sips * len(entry.seats) for entry in record["why"]) > sum(record["sips"]):
        yield reason("event.limit", n=max(record["sips"]))
    yield from _about_the_hats(result)
    is_old = now and now.roller != record["roller"]
    if record["dice"] and not (record["why"] or result.electors or result.tied or is_old):
        key = _nothing(result)
        yield Reason(phrase(key), (), 0 if record["ask"] else name_ids[record["roller"] - 1], key)


def _named(result: Result, entry: Why, times: int) -> Iterator[Reason]:
    """Yield an entry's sentence; or one for each of two people, of which the first says why."""
    groups = by_name(entry.seats, result.name_ids)
    if len(groups) < 2 or entry.effect in _FOR_A_GROUP:
        has_left = entry.effect == "leave"
        name_id = result.leaver_id if has_left else _name_of(entry.seats, result.name_ids)
        yield Reason(_sentence(result, entry, times), entry.seats, name_id, entry.rule)
        return
    for seats in groups:
        own = Why(entry.rule, entry.effect, list(seats), entry.sips, entry.detail)
        is_second_drinker = entry.sips and seats is groups[1]
        said = _drink(result, own, times) if is_second_drinker else _sentence(result, own, times)
        yield Reason(said, seats, _name_of(seats, result.name_ids), entry.rule)


def _is_still_so(entry: Why, now: Table) -> bool:
    """Whether an entry holds, though a later move may have moved a hat, the dice or a player."""
    effect = entry.effect
    if effect in ("crown", "keeps_hat", "lock"):
        return set(entry.seats) <= set(now.three_men)
    if effect in ("away", "back"):
        return (entry.seats[0] in now.present) == (effect == "back")
    return effect != "again" or entry.seats == [now.roller]


def starts_a_race(result: Result) -> bool:
    return any(entry.effect == "race" for entry in result.record["why"])


def handed_out(sips: list[int], name_ids: Sequence[int]) -> Iterator[Reason]:
    """Yield who has been given how much in a hand-out."""
    for count, seats in _by_amount(sips, name_ids):
        yield reason(
            "event.given_each" if len(seats) > 1 else "event.given", seats, name_ids, n=count
        )


def standing(table: Table) -> Iterator[Reason]:
    """Yield the sips whose moves can no longer be told, as after a change of rules."""
    untold = list(table.owed)
    for sips in [result.sips for result in table.results] + [table.given]:
        for at, count in enumerate(sips):
            untold[at] = max(0, untold[at] - count)
    for count, seats in _by_amount(untold, table.name_ids):
        yield reason("event.stands", seats, table.name_ids, n=count)


def totals(results: Sequence[Result]) -> Iterator[Reason]:
    """Yield the total of each seat that these moves hit more than once."""
    hits, sips = [0] * len(results[0].sips), [0] * len(results[0].sips)
    for result in results:
        hit = [entry for entry, _ in _merged(result) if entry.sips and entry.effect != "given"]
        for at, count in enumerate(result.sips):
            if count:
                sips[at] += count
                hits[at] += max(1, sum(at + 1 in entry.seats for entry in hit))
    repeated = [n if times > 1 else 0 for times, n in zip(hits, sips)]
    for count, seats in _by_amount(repeated, results[0].name_ids):
        key = "event.in_all" if len(seats) == 1 else "event.total"
        who = phrase("who." + _role(results[0], seats[0]))
        yield reason(key, seats, results[0].name_ids, who=who, n=count)


def _role(result: Result, seat: int) -> str:
    """Return what the roll called a seat, if it picked that seat out, or else "whoever is red"."""
    for entry in result.record["why"]:
        if entry.sips and entry.seats == [seat] and entry.effect in EFFECTS:
            return entry.effect
    return "loser"


def _by_amount(sips: list[int], name_ids: Sequence[int]) -> Iterator[tuple[int, Sequence[int]]]:
    for count in sorted(set(sips) - {0}, reverse=True):
        for seats in by_name([seat for seat, own in enumerate(sips, 1) if own == count], name_ids):
            yield count, seats


def _merged(result: Result) -> Iterator[tuple[Why, int]]:
    """Yield each entry that is to be told, and how many times it happened."""
    why = result.record["why"]
    reverses = [entry for entry in why if entry.effect == "reverse"]
    for at, entry in enumerate(why):
        overruled = entry.effect == "again" and entry.rule != "spill" and not result.rolls_again
        if entry.effect == "reverse":
            if entry is reverses[0]:
                yield entry, 1 if len(reverses) % 2 else 2  # turned round, or round and back
        elif why.index(entry) == at and not overruled:
            yield entry, why.count(entry)


def _sentence(result: Result, entry: Why, times: int) -> Phrase:
    rule, effect, dice = entry.rule, entry.effect, result.record["dice"]
    if rule[0].isdigit() or rule.split(" ")[0] in _KEY_WORDS:
        why = roll_phrase(rule, rule.startswith("each") and dice[0] == dice[1])
    elif rule == "election":
        kind = entry.detail.replace("lap_two", "lap")
        return phrase("event." + (kind if kind in ("lowest", "seven", "lap") else "three"))
    elif rule == "mercy":
        return phrase("event.mercy")
    elif effect == "leave":
        return phrase("event.leave", n=result.record["seat"])
    elif effect in _EVENTS and rule != "spill":
        sips = _counted(result, entry, 1)
        return phrase(
            "event." + (entry.detail if entry.detail and sips == entry.sips else effect), n=sips
        )
    else:
        why = phrase("rule." + rule)
    what = _drink(result, entry, times) if entry.sips else _other_than_a_drink(entry, times)
    return phrase("call" if effect == "race" else "reason", why=why, what=what)


def _drink(result: Result, entry: Why, times: int) -> Phrase:
    who: RecordedEffect | Literal["double_hat", "three_men"] = entry.effect
    if who == "three_man" and entry.seats[0] in result.doubled:
        who = "double_hat"
    elif who == "three_man" and len(entry.seats) > 1:
        who = "three_men"
    kind, count = "sips", _counted(result, entry, times)
    if entry.detail and count == entry.sips * times:
        kind, count = entry.detail, count // CHUG
    return phrase("drink." + kind, who=phrase("who." + who), n=count)


def _counted(result: Result, entry: Why, times: int) -> int:
    """Return an entry's sips, but no more than `max_sips` has left of them."""
    return min(entry.sips * times, max(result.record["sips"]))


def _other_than_a_drink(entry: Why, times: int) -> Phrase:
    if has_own_words(entry):
        return phrase("does.words", words=entry.detail)
    if entry.to_give:
        return phrase("does.give", n=entry.to_give * times)
    return phrase("does." + (entry.detail or entry.effect), n=times)


def _about_the_hats(result: Result) -> Iterator[Reason]:
    record = result.record
    holders = record["three_men"]
    if record["move"] in ("leave", "away") and len(holders) < result.hats_before:
        yield reason("event.hat_gone")
    if result.electors and result.is_lap and record["dice"]:
        yield reason("event.lap_over", holders)
    won = holders if result.electors else seats_with(result, "crown")
    if doubled := [seat for seat in result.doubled if seat in won]:
        yield reason("event.doubled", doubled)
    if result.explains_hat:
        yield reason("event.every_three")


def _nothing(result: Result) -> str:
    """Return the key for a roll that did nothing."""
    if result.asked == "election":
        return "event.no_three" if result.record["three_men"] else "event.no_hat_yet"
    return "event.nothing_right" if result.goes_right else "event.nothing_left"
