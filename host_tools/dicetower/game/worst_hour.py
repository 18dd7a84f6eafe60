"""What an hour of a table is like at its worst, and which changes would make it gentler."""

import random
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from dicetower.game.odds import any_answer
from threeman import SET_NAMES, Game, Rules
from tower.settings.model import RuleSet

_OPTIONS: tuple[tuple[str, int], ...] = (
    ("mercy", 5),
    ("reign_limit", 1),
    ("max_sips", 1),
    ("max_sips", 2),
)
_ROLLS = 15_000  # for each table that is tried
_WORTH_SAYING = 0.9  # a change must bring one of the figures below this share


class Hour(NamedTuple):
    """An hour at its worst. Each figure is the median over many hours."""

    unluckiest: float  # the sips of whoever drank most
    longest_reign: float  # in rolls


def typical(rules: Rules, seats: int, pace: int, seed: int) -> Hour:
    chance = random.Random(seed)
    hours = [_hour(rules, seats, pace, chance) for _ in range(max(5, min(_ROLLS // pace, 500)))]
    return Hour(*map(median, zip(*hours, strict=True)))


def advice(now: Hour, tried: dict[str, Hour]) -> dict[str, Hour]:
    """Return the flags of each change that was tried and helped, gentlest first."""
    return {
        flags: hour
        for flags, hour in sorted(tried.items(), key=lambda item: item[1])
        if hour.unluckiest < now.unluckiest
        and any(new < _WORTH_SAYING * old for new, old in zip(hour, now, strict=True))
    }


def changes(rule_set: RuleSet) -> Iterator[tuple[str, Rules]]:
    """Yield each change that is worth trying: its flags, and the rules that it gives."""
    for key, value in _OPTIONS:
        try:
            options = {**(rule_set.options or {}), key: value}
            yield f"--option {key}={value}", Rules(rule_set.base, options, rule_set.rolls)
        except ValueError:
            pass  # it cannot go with this election
    if not rule_set.rolls and rule_set.name in SET_NAMES:
        yield from ((f"--rules {name}", Rules(name)) for name in SET_NAMES if name != rule_set.name)


def _hour(rules: Rules, seats: int, pace: int, chance: random.Random) -> Hour:
    game, records = Game(rules, seats), []
    reigns: dict[int, int] = {}
    rolls = longest = 0
    is_asking = bool(game.ask)
    while rolls < pace or is_asking:
        if not is_asking:
            rolls += 1
            reigns = {seat: reigns.get(seat, 0) + 1 for seat in game.wearers}
            longest = max([longest, *reigns.values()])
        record = game.apply(*any_answer(game, chance))
        records.append(record["sips"])
        is_asking = bool(record["ask"])
    return Hour(max(map(sum, zip(*records, strict=True))), longest)
