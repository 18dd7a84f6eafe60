"""What a table keeps when its rules change."""

from threeman import hats
from threeman.rules import Rules
from threeman.state import State


def carry_over(old: State, new: State, rules: Rules) -> None:
    """All that still applies goes into a new game's state. An open question is dropped."""
    new.away, new.titled, new.roller = old.away, old.titled, old.roller
    if old.options["direction"] == new.options["direction"]:
        new.backwards = old.backwards
    kept = new.hats_in_use()
    new.hats, new.turns, new.drunk = old.hats[:kept], old.turns[:kept], old.drunk[:kept]
    if old.locked in new.hats:
        new.locked, new.spiller = old.locked, old.spiller
    new.has_rolled, new.successes = old.has_rolled, old.successes
    new.kept, new.doubles = old.kept, old.doubles
    new.hat_lies_free = old.hat_lies_free and len(new.hats) < new.hats_in_use()
    new.doubled = [seat for seat in old.doubled if seat in new.hats]
    if not hat_can_be_won(new, rules):
        new.hat_lies_free = False
        new.has_rolled = False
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
