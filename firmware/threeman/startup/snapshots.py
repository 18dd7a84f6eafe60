"""Takes up a game from a snapshot that may be damaged, or made under other rules.

A tower has this loaded only while it starts, or changes its rules.
"""

from threeman import hats
from threeman.rules import Rules
from threeman.state import MAX_SEATS, MIN_SEATS, PACKED, State


def checked(snapshot: bytes, rules: Rules) -> bytes:
    """Raises ValueError if it is no game under these rules."""
    if len(snapshot) != PACKED.size:
        raise ValueError("not a snapshot")
    state = State(rules.options, rules.rolls, 0)
    PACKED.unpack(snapshot, state)
    if not _fits(state, rules):
        raise ValueError("the game does not fit these rules")
    _drop_what_cannot_change(state, rules)
    return PACKED.pack(state)


def carried_over(snapshot: bytes, rules: Rules) -> bytes:
    """The people, hats and roller of a game under other rules. Its question is dropped."""
    old, new = (State(rules.options, rules.rolls, snapshot[0]) for _ in range(2))
    PACKED.unpack(snapshot, old)
    new.away, new.backwards, new.titled = old.away, old.backwards, old.titled
    new.roller, new.hats = old.roller, old.hats[: new.hats_in_use()]
    new.turns = [0] * len(new.hats)
    new.hat_lies_free = int(old.hat_lies_free and len(new.hats) < new.hats_in_use())
    new.doubled = old.doubled & sum(1 << seat for seat in new.hats)
    if not _hat_can_be_won(new, rules):
        new.hat_lies_free = 0
        hats.start_election(new)
    return PACKED.pack(new)


def _drop_what_cannot_change(state: State, rules: Rules) -> None:
    """Other rules may have left something that these would never put back."""
    if not state.options["spill_lock"]:
        state.locked = state.spiller = 0
    if not rules.uses("reverse"):
        state.backwards = int(state.options["direction"] == "right")
    state.doubled *= state.options["double_hat"]
    state.titled *= bool(state.titled and rules.uses("title"))


def _fits(state: State, rules: Rules) -> bool:
    """Whether play can go on from here, and stay within the rules whatever is answered."""
    if not MIN_SEATS <= len(state.present()) <= state.seats <= MAX_SEATS:
        return False
    named = state.hats + [state.roller, state.chooser, state.first, state.second, state.new_holder]
    if not state.roller or any(seat and seat not in state.present() for seat in named):
        return False
    coming = state.is_open("successor") and not state.ending  # for a holder who has gone
    if len(state.hats) + coming > state.hats_in_use():
        return False
    if state.is_open("second") and state.hats_in_use() != 2:
        return False
    return _hat_can_be_won(state, rules)


def _hat_can_be_won(state: State, rules: Rules) -> bool:
    options = state.options
    if state.is_open("election"):
        is_lap = options["election"].startswith("lap")
        return options["election"] not in ("play", "none") and bool(is_lap or not state.hats)
    if state.hats or state.is_open("successor") or options["election"] in ("play", "none"):
        return True
    return bool(state.hat_lies_free) and (rules.uses("uncrown") or options["successor"] == "dice")
