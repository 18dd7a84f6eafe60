"""Checks a saved snapshot, which may be damaged, and adapts one that other rules made.

A tower has this loaded only while it starts.
"""

from threeman import packing, questions, rule_change
from threeman.game import Game
from threeman.records import Ask
from threeman.rules import Rules
from threeman.state import MAX_SEATS, MIN_SEATS, State


def checked(snapshot: bytes, rules: Rules) -> bytes:
    """Return the snapshot, tidied. Raises ValueError if it is no game under these rules."""
    state = _unpacked(snapshot, rules)
    if not _fits(state, rules):
        raise ValueError("the game does not fit these rules")
    rule_change.drop_what_cannot_change(state, rules)
    return packing.pack(state)


def carried_over(snapshot: bytes, rules: Rules) -> bytes:
    """Return the snapshot as `Game.change_rules` would leave it."""
    game = Game(rules)
    game.state = _unpacked(snapshot, rules)
    game.change_rules(rules)
    return game.snapshot()


def as_directed(snapshot: bytes, rules: Rules) -> bytes:
    """Return the snapshot with the dice going the way that the option `direction` says."""
    state = _unpacked(snapshot, rules)
    state.backwards = rules.options["direction"] == "right"
    return packing.pack(state)


def staged(snapshot: bytes, rules: Rules, roller: int, titled: int) -> bytes:
    """Return the snapshot with the dice and the title at these seats, to try a roll from there."""
    state = _unpacked(snapshot, rules)
    state.roller, state.titled = roller, titled
    return packing.pack(state)


def asked_in(snapshot: bytes, rules: Rules) -> Ask | None:
    """Return what the snapshot's table is being asked, unless that is the election."""
    asked = questions.ask(_unpacked(snapshot, rules))
    return None if asked == "election" else asked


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
