"""Seats a whole table anew at once, in mid-game. A tower has this loaded only while it starts."""

from threeman import seating
from threeman.game import Game
from threeman.rules import Rules
from threeman.state import MIN_SEATS, State

_OWED = ("election", "successor", "second")  # without their answers, a hat would be lost


def reseated(snapshot: bytes, rules: Rules, order: list[int]) -> tuple[bytes, bool]:
    """`order` has, for each new seat, the number that it had; a newcomer had 0.

    Whoever is not in it leaves. Returns the snapshot, and whether a hand-out is still open.
    """
    game = Game(rules)
    game.go_back_to(snapshot)
    state = game.state
    leavers = [seat for seat in range(1, state.seats + 1) if seat not in order]
    order = list(order)
    for at in range(len(order)):
        if not order[at]:
            state.seats += 1
            order[at] = state.seats
    if leavers:
        _let_go(state, leavers, order)
    seating.reorder(state, order)
    state.chooser = seating.renumbered(state.chooser, order)
    state.first = seating.renumbered(state.first, order)
    state.second = seating.renumbered(state.second, order)
    state.new_holder = seating.renumbered(state.new_holder, order)
    game.apply("sit", [1, 1])  # moves nobody, but starts an election again, or passes the dice on
    return game.snapshot(), "give" in state.pending


def _let_go(state: State, leavers: list[int], staying: list[int]) -> None:
    _drop_questions(state)
    for seat in staying:  # two must play, so a break may have to end
        if seat in state.away and len(set(staying) - set(state.away)) < MIN_SEATS:
            state.away.remove(seat)
    # Wearers go first, so that a table too small for two hats keeps the one that stays.
    for seat in sorted(leavers, key=lambda seat: seat not in state.hats):
        if seat not in state.away:
            seating.go(state, seat)
    if state.hats_in_use() != 2 and "second" in state.pending:
        state.pending.remove("second")
    is_full = len(state.hats) >= state.hats_in_use()
    if is_full and not state.ending and "successor" in state.pending:
        state.pending.remove("successor")


def _drop_questions(state: State) -> None:
    """As a leave at the table skips them."""
    owed = [question for question in state.pending if question in _OWED]
    state.close()
    state.pending, state.give, state.last_is_crowned = owed, 0, False
