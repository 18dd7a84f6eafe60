"""Seats a whole table anew at once, in mid-game. A tower has this loaded only while it starts."""

from threeman import seating
from threeman.game import Game
from threeman.rules import Rules
from threeman.state import MIN_SEATS, State

_OWED = ("election", "successor", "second")  # without their answers, a hat would be lost


def reseated(snapshot: bytes, rules: Rules, order: list[int]) -> tuple[bytes, bool]:
    """Return the snapshot with new seats, and whether a hand-out is still open.

    `order` has each new seat's old number, or 0 for a newcomer. Whoever is not in it leaves.
    """
    game = Game(rules)
    game.restore(snapshot)
    state = game.state
    leavers = [seat for seat in range(1, state.seats + 1) if seat not in order]
    order = list(order)
    for at in range(len(order)):
        if not order[at]:
            state.seats += 1
            order[at] = state.seats
    if leavers:
        _remove(state, leavers, order)
    seating.reorder(state, order)
    state.chooser = seating.renumbered(state.chooser, order)
    state.first = seating.renumbered(state.first, order)
    state.second = seating.renumbered(state.second, order)
    state.new_holder = seating.renumbered(state.new_holder, order)
    seating.restart_election(state)
    game.settle()
    return game.snapshot(), "give" in state.pending


def _remove(state: State, leavers: list[int], staying: list[int]) -> None:
    _drop_questions(state)
    for seat in staying:  # two must play, so a break may have to end
        if seat in state.away and len(set(staying) - set(state.away)) < MIN_SEATS:
            state.away.remove(seat)
    # Wearers go first, so that a table too small for two hats keeps the one that stays.
    for seat in sorted(leavers, key=lambda seat: seat not in state.hats):
        if seat not in state.away:
            seating.withdraw(state, seat)
    if state.hats_in_use() != 2 and "second" in state.pending:
        state.pending.remove("second")
    is_full = len(state.hats) >= state.hats_in_use()
    if is_full and not state.ending and "successor" in state.pending:
        state.pending.remove("successor")


def _drop_questions(state: State) -> None:
    """Drop the questions that a leave at the table would skip."""
    owed = [question for question in state.pending if question in _OWED]
    state.close()
    state.pending, state.give, state.last_is_crowned = owed, 0, False
