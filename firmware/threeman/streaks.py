"""Lines for a run of hits or doubles, and the effects that pass a hat along.

It is loaded only for rules that have one of those.
"""

from threeman import hats, lines
from threeman.lines import Match
from threeman.records import EffectName
from threeman.state import State

_WAYS: dict[EffectName, int] = {"pass_hat_left": 1, "pass_hat_right": -1}
_CYCLE = 2520  # the counts go round at a multiple of every streak's length


def count(state: State, is_a_hit: bool, is_a_double: bool) -> list[Match]:
    """Count a main roll, and return the effects of each streak that it completes."""
    state.turn_hits = (state.turn_hits + is_a_hit) % _CYCLE
    state.turn_doubles = (state.turn_doubles + is_a_double) % _CYCLE
    found: list[Match] = []
    for kind, counts, total in (
        ("hit", is_a_hit, state.turn_hits),
        ("double", is_a_double, state.turn_doubles),
    ):
        for key in sorted(state.rolls):
            if counts and key[4:] == kind and lines.is_a_streak(key) and total % int(key[0]) == 0:
                found += lines.effects(state.rolls, key)
    return found


def ignored(state: State, names: list[EffectName], escapes: bool) -> list[EffectName]:
    """Return the effects that pass a hat, if none can be passed on a roll with these effects."""
    is_moved = any(name in ("crown", "uncrown", "recrown", "escape") for name in names)
    is_stuck = state.locked or len(state.hats) == len(state.present())
    return list(_WAYS) if escapes or is_moved or is_stuck else []


def pass_hats(state: State, fired: list[Match]) -> None:
    """Pass the longer-serving hat to the nearest player on that side who has none."""
    for match in fired:
        if match.name in _WAYS and len(state.hats) < len(state.present()):
            wearer = heir = state.hats[0]
            while heir in state.hats:
                heir = state.left_of(heir, _WAYS[match.name])
            state.note(match.key, match.name, [])
            hats.move(state, wearer, heir, match.name)
