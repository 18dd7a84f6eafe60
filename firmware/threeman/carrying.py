"""What a table keeps when its rules change."""

from threeman import hats
from threeman.rules import Rules
from threeman.state import State


def carry_over(old: State, new: State, rules: Rules) -> None:
    """The people, hats and roller go into a new game's state. An open question is dropped."""
    new.away, new.backwards, new.titled = old.away, old.backwards, old.titled
    new.roller, new.hats = old.roller, old.hats[: new.hats_in_use()]
    new.turns = [0] * len(new.hats)
    new.hat_lies_free = old.hat_lies_free and len(new.hats) < new.hats_in_use()
    new.doubled = [seat for seat in old.doubled if seat in new.hats]
    if not hat_can_be_won(new, rules):
        new.hat_lies_free = False
        hats.start_election(new)
    drop_what_cannot_change(new, rules)


def drop_what_cannot_change(state: State, rules: Rules) -> None:
    """Other rules may have left something that these would never put back."""
    options = state.options
    if not options["spill_lock"]:
        state.locked = state.spiller = 0
    if not rules.uses("reverse"):
        state.backwards = options["direction"] == "right"
    if not options["mercy"]:
        state.drunk = []
    if not options["double_hat"]:
        state.doubled = []
    if not rules.uses("title"):
        state.titled = 0


def hat_can_be_won(state: State, rules: Rules) -> bool:
    """While no question is open."""
    if state.hats or state.options["election"] in ("play", "none"):
        return True
    return state.hat_lies_free and (rules.uses("uncrown") or state.options["successor"] == "dice")
