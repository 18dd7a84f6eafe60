"""Takes up a game from a snapshot that may be damaged, or made under other rules.

A tower has this loaded only while it starts.
"""

from threeman import packing, questions, rule_change
from threeman.rules import Rules
from threeman.state import MAX_SEATS, MIN_SEATS, State


def checked(snapshot: bytes, rules: Rules) -> bytes:
    """Raises ValueError if it is no game under these rules."""
    state = _unpacked(snapshot, rules)
    if not _fits(state, rules):
        raise ValueError("the game does not fit these rules")
    rule_change.drop_what_cannot_change(state, rules)
    return packing.pack(state)


def carried_over(snapshot: bytes, rules: Rules) -> bytes:
    """As `Game.change_rules` has it."""
    state = _unpacked(snapshot, rules)
    rule_change.carry_over(state, rules)
    return packing.pack(state)


def as_directed(snapshot: bytes, rules: Rules) -> bytes:
    """With the dice going the way that the rules' own `direction` says."""
    state = _unpacked(snapshot, rules)
    state.backwards = rules.options["direction"] == "right"
    return packing.pack(state)


def asked_in(snapshot: bytes, rules: Rules) -> str:
    """The question that is open, unless that is the election."""
    asked = questions.ask(_unpacked(snapshot, rules))
    return asked if asked and asked != "election" else ""


def _unpacked(snapshot: bytes, rules: Rules) -> State:
    state = State(rules.options, rules.rolls, 0)
    try:
        packing.unpack(snapshot, state)
    except IndexError:
        raise ValueError("not a snapshot")
    return state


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
    election = state.options["election"]
    if "election" in state.pending:
        return election not in ("play", "none") and (election.startswith("lap") or not state.hats)
    return "successor" in state.pending or rule_change.hat_can_be_won(state, rules)
