"""How hats are won, lost and locked on."""

from threeman.options import Election, Escape
from threeman.state import CHUG, State


def shows_three(kind: Election | Escape, dice: list[int]) -> bool:
    """Whether the dice count as a 3 for this kind of election or escape."""
    if kind in ("total", "single"):
        return sum(dice) == 3 if kind == "total" else dice.count(3) == 1
    return kind != "none" and (3 in dice or (kind == "three" and sum(dice) == 3))


def start_election(state: State) -> None:
    present = state.present()
    state.pending = []
    state.close()
    state.roller, state.hats, state.turns, state.doubled = present[0], [], [], []
    if state.options["election"] not in ("play", "none"):
        state.open("election")
        state.running = present


def election_roll(state: State, dice: list[int]) -> None:
    kind = state.options["election"]
    note_a_double(state)
    if kind.startswith("lap"):
        _roll_in_a_lap(state, dice)
    elif kind == "lowest":
        _roll_for_lowest(state, sum(dice))
    elif sum(dice) == 7 if kind == "seven" else shows_three(kind, dice):
        _elect(state, state.roller)
    else:
        state.roller = state.left_of(state.roller)


def _elect(state: State, winner: int) -> None:
    state.close()
    crown(state, winner, "election")
    state.doubled = [winner] if winner in state.doubled else []
    dice_follow_hat(state, winner)


def note_a_double(state: State) -> None:
    """Note whether a hat that the roller wins with this roll would drink double."""
    state.doubled = [seat for seat in state.doubled if seat != state.roller]
    if state.options["double_hat"] and state.dice == [3, 3]:
        state.doubled.append(state.roller)


def _roll_in_a_lap(state: State, dice: list[int]) -> None:
    if 3 in dice:
        put_on(state, state.roller, "election")
    if state.hats and state.roller == state.present()[-1]:
        state.close()
        dice_follow_hat(state, state.hats[0])
    else:
        state.roller = state.left_of(state.roller)


def _roll_for_lowest(state: State, total: int) -> None:
    if not state.tied or total < state.lowest:
        state.lowest, state.tied = total, []
    if total == state.lowest:
        state.tied.append(state.roller)
    state.running = state.running[1:]
    if not state.running and len(state.tied) == 1:
        _elect(state, state.tied[0])
        return
    if not state.running:
        state.running, state.tied = state.tied, []
    state.roller = state.running[0]


def put_on(state: State, seat: int, rule: str) -> None:
    state.hats.append(seat)
    state.turns.append(0)
    state.note(
        rule, "crown", [seat], detail=state.options["election"] if rule == "election" else ""
    )
    if len(state.hats) == state.hats_in_use() or state.hats_in_use() > 2:
        state.hat_lies_free = False


def take_off(state: State, seat: int) -> None:
    if seat in state.hats:
        at = state.hats.index(seat)
        del state.hats[at], state.turns[at], state.drunk[at : at + 1]
        if seat in state.doubled:
            state.doubled.remove(seat)
    if seat == state.locked:
        state.locked = state.spiller = 0


def set_free(state: State, seats: list[int], rule: str) -> None:
    """Take these seats' hats off, and leave them for whoever next wins one."""
    for seat in seats:
        take_off(state, seat)
    state.hat_lies_free = True
    state.note(rule, "uncrown", seats)


def move(state: State, old: int, new: int, rule: str) -> None:
    """Move a hat to a new wearer. With two hats, the other one may then move too."""
    take_off(state, old)
    put_on(state, new, rule)
    if state.hats_in_use() == 2:
        state.open("second")


def crown(state: State, seat: int, rule: str) -> None:
    """Give `seat` a spare hat, or the locked holder's, or the longer-serving one's."""
    if seat in state.hats:
        state.note(rule, "keeps_hat", [seat])
    elif state.hat_lies_free or not state.hats or state.hats_in_use() > 2:
        move(state, 0, seat, rule)
    else:
        move(state, state.locked or state.hats[0], seat, rule)


def dice_follow_hat(state: State, holder: int) -> None:
    """End the turn, so that the dice go to the new wearer's neighbour."""
    state.ending, state.new_holder = True, holder


def end_turn(state: State) -> None:
    """End the roller's turn: their lock runs out, and their reign may."""
    roller, limit = state.roller, state.options["reign_limit"]
    state.ending = True
    if state.locked == roller:
        state.locked = state.spiller = 0
    reigned = state.turns[state.hats.index(roller)] if roller in state.hats else 0
    if 0 < limit <= reigned and "successor" not in state.pending:
        state.note("reign_limit", "reign_over", [roller])
        state.open("successor")


def settle_succession(state: State) -> None:
    """Drop the question `successor` if the hat is gone, the dice decide, or all have a hat."""
    if state.ending and state.question() == "successor":
        if state.roller in state.hats and state.options["successor"] == "dice":
            set_free(state, [state.roller], "successor")
        if state.roller not in state.hats or len(state.hats) == len(state.present()):
            state.close()


def volunteer(state: State, *seats: int) -> None:
    """Play the move `hat`, which names all the wearers."""
    state.doubled = [seat for seat in state.doubled if seat in seats and seat in state.hats]
    state.close()
    state.hats, state.turns, state.drunk = list(seats), [0] * len(seats), []
    state.locked = state.spiller = 0
    state.hat_lies_free = False
    state.note("hat", "crown", list(seats))
    dice_follow_hat(state, seats[0])


def second_is_due(state: State) -> bool:
    """Whether one of two hats lies unworn, with nothing to give it a wearer."""
    is_unworn = len(state.hats) == 1 and not (state.hat_lies_free or state.pending)
    return is_unworn and state.hats_in_use() == 2


def ask_for_second(state: State) -> None:
    """Play the move `second`, which has the one wearer choose the other."""
    state.open("second")
    if state.after_hat:  # the dice go past the pick, as they would have if `hat` had named both
        dice_follow_hat(state, state.hats[0])


def spill(state: State, fallen: int = 2) -> None:
    """Play the move `spill`, for `fallen` of the roller's dice that left the table."""
    penalty = state.options["spill"]
    if penalty == "crown":
        return _spill_for_the_hat(state)
    if penalty == "sips":
        state.drink("spill", "roller", [state.roller], fallen)
    elif penalty != "none":
        state.drink("spill", "roller", [state.roller], CHUG, penalty)
    if state.options["spill_ends_turn"]:
        state.note("spill", "end_turn", [state.roller])
        return end_turn(state)
    state.note("spill", "again", [state.roller])


def _spill_for_the_hat(state: State) -> None:
    roller = state.roller
    state.ending = True
    if roller in state.hats and state.options["spill_lock"]:
        state.locked, state.spiller = roller, 0
        state.note("spill", "lock", [roller])
    elif roller in state.hats:
        state.note("spill", "keeps_hat", [roller])
        end_turn(state)
    elif state.locked and state.spiller in (0, roller):
        state.spiller = roller
        state.note("spill", "end_turn", [roller])
    else:
        crown(state, roller, "spill")
        dice_follow_hat(state, roller)
