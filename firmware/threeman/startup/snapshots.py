"""Takes up a game from a snapshot that may be damaged, or made under other rules.

A tower has this loaded only while it starts, or changes its rules.
"""

from threeman import hats, packing
from threeman.rules import Rules
from threeman.state import MAX_SEATS, MIN_SEATS, State


def checked(snapshot: bytes, rules: Rules) -> bytes:
    """Raises ValueError if it is no game under these rules."""
    state = _unpacked(snapshot, rules)
    if not _fits(state, rules):
        raise ValueError("the game does not fit these rules")
    _drop_what_cannot_change(state, rules)
    return packing.pack(state)


def carried_over(snapshot: bytes, rules: Rules) -> bytes:
    """The people, hats and roller of a game under other rules. Its question is dropped."""
    old = _unpacked(snapshot, rules)
    new = State(rules.options, rules.rolls, old.seats)
    new.away, new.backwards, new.titled = old.away, old.backwards, old.titled
    new.roller, new.hats = old.roller, old.hats[: new.hats_in_use()]
    new.turns = [0] * len(new.hats)
    new.hat_lies_free = old.hat_lies_free and len(new.hats) < new.hats_in_use()
    new.doubled = [seat for seat in old.doubled if seat in new.hats]
    if not _hat_can_be_won(new, rules):
        new.hat_lies_free = False
        hats.start_election(new)
    return packing.pack(new)


def _unpacked(snapshot: bytes, rules: Rules) -> State:
    state = State(rules.options, rules.rolls, 0)
    try:
        packing.unpack(snapshot, state)
    except IndexError:
        raise ValueError("not a snapshot")
    return state


def _drop_what_cannot_change(state: State, rules: Rules) -> None:
    """Other rules may have left something that these would never put back."""
    if not state.options["spill_lock"]:
        state.locked = state.spiller = 0
    if not rules.uses("reverse"):
        state.backwards = state.options["direction"] == "right"
    if not state.options["mercy"]:
        state.drunk = []
    if not state.options["double_hat"]:
        state.doubled = []
    if state.titled and not rules.uses("title"):
        state.titled = 0


def _fits(state: State, rules: Rules) -> bool:
    """Whether play can go on from here, and stay within the rules whatever is answered."""
    if not MIN_SEATS <= len(state.present()) <= state.seats <= MAX_SEATS:
        return False
    named = state.hats + [state.roller, state.chooser, state.first, state.second, state.new_holder]
    if not state.roller or any(seat and seat not in state.present() for seat in named):
        return False
    coming = "successor" in state.pending and not state.ending  # for a holder who has gone
    if len(state.hats) + coming > state.hats_in_use():
        return False
    if "second" in state.pending and state.hats_in_use() != 2:
        return False
    return _hat_can_be_won(state, rules)


def _hat_can_be_won(state: State, rules: Rules) -> bool:
    options = state.options
    if "election" in state.pending:
        is_lap = options["election"].startswith("lap")
        return options["election"] not in ("play", "none") and bool(is_lap or not state.hats)
    if state.hats or "successor" in state.pending or options["election"] in ("play", "none"):
        return True
    return state.hat_lies_free and (rules.uses("uncrown") or options["successor"] == "dice")
