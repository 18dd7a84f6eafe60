"""The option `mercy`: whoever has drunk enough in the hat is relieved of it.

It is loaded only for rules that have it.
"""

from threeman import hats
from threeman.state import State


def count(state: State) -> None:
    """Add the move's sips to each wearer's count, unless this very move gave them the hat."""
    state.drunk += [0] * (len(state.hats) - len(state.drunk))
    crowned = [seat for entry in state.why if entry.effect == "crown" for seat in entry.seats]
    for entry in state.why:
        for seat in entry.seats if entry.effect == "three_man" else ():
            if seat in state.hats and seat not in crowned:
                at = state.hats.index(seat)
                state.drunk[at] = min(state.drunk[at] + entry.sips, 99)


def relieve(state: State) -> None:
    """Pass on the hat of each wearer who has drunk enough, but never to another such wearer."""
    wearers = list(state.hats)
    for wearer, sips in list(zip(wearers, state.drunk)):
        if sips >= state.options["mercy"] and wearer != state.locked:
            heir = state.left_of(wearer)
            while heir in wearers or heir in state.hats:
                heir = state.left_of(heir)
            hats.take_off(state, wearer)
            hats.put_on(state, heir, "mercy")
