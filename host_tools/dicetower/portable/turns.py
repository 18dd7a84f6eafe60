"""Which lines can fire together on some roll of a turn, streaks included."""

from collections.abc import Iterator

from dicetower.portable.outcomes import PAIRS
from threeman import lines
from threeman.house import streak_key
from threeman.lines import Match

# Shorter turns are followed first. This many pairs of counts covers every turn of up to 12 rolls.
_MOST_STATES = 170


def throws(rolls: dict[str, str], keeps_on_a_hit: bool = True) -> list[list[Match]]:
    """Return the effects of each different main roll that a turn can come to."""
    plain = [
        ([m for m in lines.matches(rolls, a, b) if m.name != "nothing"], a == b) for a, b in PAIRS
    ]
    lengths = [int(key[0]) for key in rolls if lines.is_a_streak(key)]
    cycle = _lcm(lengths)
    found: dict[tuple[object, ...], list[Match]] = {}
    seen, waiting = {(0, 0, False)}, [(0, 0, False)]
    while waiting:
        hits, doubles, has_rolled = waiting.pop(0)
        miss = "first miss" if "first miss" in rolls and not has_rolled else "miss"
        for at, (own, is_a_double) in enumerate(plain):
            after = (hits + bool(own), doubles + is_a_double)
            keys = list(_completed(rolls, "hit", after[0] if own else 0))
            keys += _completed(rolls, "double", after[1] if is_a_double else 0)
            label = (at, miss) + tuple(keys)
            if label not in found:
                fired = own + [match for key in keys for match in lines.effects(rolls, key)]
                found[label] = fired or lines.effects(rolls, miss)
            names = [match.name for match in found[label]]
            keeps = "again" in names or (keeps_on_a_hit and (own or keys))
            state = (after[0] % cycle, after[1] % cycle, True)
            if keeps and "end_turn" not in names and state not in seen and len(seen) < _MOST_STATES:
                seen.add(state)
                waiting.append(state)
    return list(found.values())


def _completed(rolls: dict[str, str], kind: str, count: int) -> Iterator[str]:
    for length in range(2, 10):
        if count and count % length == 0 and rolls.get(streak_key(length, kind)):
            yield streak_key(length, kind)


def _lcm(numbers: list[int]) -> int:
    return next(n for n in range(1, 2521) if all(n % number == 0 for number in numbers))
