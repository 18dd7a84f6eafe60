"""What a table keeps when its rules change."""

from threeman import hats
from threeman.rules import Rules
from threeman.state import State

_KEPT = (
    "away", "titled", "roller", "backwards", "hats", "turns", "drunk", "locked", "spiller",
    "has_rolled", "successes", "kept", "doubles", "hat_lies_free", "doubled", "turn_hits",
    "turn_doubles", "pending", "ending", "new_holder", "last_is_crowned",
)  # fmt: skip


def carry_over(state: State, rules: Rules) -> None:
    """Put the state under other rules, keeping all that still applies. It then needs settling."""
    is_turned = state.options["direction"] != rules.options["direction"]
    values = []
    for name in _KEPT:
        values.append(getattr(state, name))
    state.reset(rules.options, rules.rolls, state.seats)
    for name in _KEPT:
        setattr(state, name, values.pop(0))
    if is_turned:
        state.backwards = rules.options["direction"] == "right"
    _keep_the_hats_in_use(state)
    _keep_who_gets_a_hat(state)
    if not (state.pending or hat_can_be_won(state, rules)):
        state.hat_lies_free = state.has_rolled = state.ending = False
        state.new_holder = 0
        hats.start_election(state)
    drop_what_cannot_change(state, rules)


def _keep_the_hats_in_use(state: State) -> None:
    most = state.hats_in_use()
    state.hats, state.turns, state.drunk = state.hats[:most], state.turns[:most], state.drunk[:most]
    if state.locked not in state.hats:
        state.locked = state.spiller = 0
    state.hat_lies_free = state.hat_lies_free and len(state.hats) < most
    state.doubled = [seat for seat in state.doubled if seat in state.hats]


def _keep_who_gets_a_hat(state: State) -> None:
    """Drop the open questions, but for those that ask who gets a hat that is still in use."""
    most, worn = state.hats_in_use(), len(state.hats)
    still_stands = {
        "recrown": worn and most <= 2,
        "race": most and state.last_is_crowned,
        "successor": worn if state.ending else worn < (most if most <= 2 else 1),
        "second": most == 2,
    }
    ends_for_a_hat = most and ("successor" in state.pending or "second" in state.pending)
    state.pending = [question for question in state.pending if still_stands.get(question)]
    state.last_is_crowned = "race" in state.pending
    if not (state.pending or ends_for_a_hat):
        state.ending, state.new_holder = False, 0


def drop_what_cannot_change(state: State, rules: Rules) -> None:
    """Clear whatever other rules have left that these would never clear."""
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
    """Whether play can go on with no election, given that no question is open."""
    if state.hats or state.options["election"] in ("play", "none"):
        return True
    return state.hat_lies_free and (rules.uses("uncrown") or state.options["successor"] == "dice")
