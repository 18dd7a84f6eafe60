"""The moves by which people come and go. Hats and dice stay with the same people."""

from collections.abc import Sequence

from threeman import hats
from threeman.records import Move
from threeman.state import State

_GONE = 255  # a spiller who has left still counts as the first


def join(state: State, seat: int) -> None:
    reorder(state, order_after(state.seats, "join", [seat]))
    state.note("join", "join", [seat])
    restart_election(state)


def leave(state: State, seat: int) -> None:
    if seat in state.present():
        withdraw(state, seat)
    reorder(state, order_after(state.seats, "leave", [seat]))
    state.note("leave", "leave", [])  # the seat's number is someone else's now
    restart_election(state)


def sit(state: State, seat: int, to: int) -> None:
    reorder(state, order_after(state.seats, "sit", [seat, to]))
    state.note("sit", "sit", [to])
    restart_election(state)


def away(state: State, seat: int) -> None:
    withdraw(state, seat)
    state.note("away", "away", [seat])
    restart_election(state)


def withdraw(state: State, seat: int) -> None:
    """Mark a seat as away, and pass on its dice and its hat."""
    if seat == state.roller:
        state.begin_turn(state.after(seat))
    state.away.append(seat)
    if seat in state.hats:
        hats.take_off(state, seat)
        if len(state.hats) < (2 if state.hats_in_use() == 2 else 1):  # of many, only the last stays
            state.open("successor")
    elif len(state.hats) > state.hats_in_use():
        hats.take_off(state, state.hats[1])
    if len(state.hats) == state.hats_in_use():
        state.hat_lies_free = False


def back(state: State, seat: int) -> None:
    state.away.remove(seat)
    state.note("back", "back", [seat])
    restart_election(state)


def order_after(seats: int, move: Move, numbers: Sequence[int]) -> list[int]:
    """Return each seat's old number after `join`, `leave` or `sit`. A newcomer's is 0."""
    order = list(range(1, seats + 1))
    mover = 0 if move == "join" else order.pop(numbers[0] - 1)
    if move != "leave":
        order.insert(numbers[-1] - 1, mover)
    return order


def renumbered(seat: int, order: list[int]) -> int:
    """Return a seat's new number, which is 0 for nobody and for somebody who has left."""
    return order.index(seat) + 1 if seat and seat in order else 0


def reorder(state: State, order: list[int]) -> None:
    """Give the seats new numbers. `order` has the old number of each."""
    state.seats = len(order)
    state.hats, state.away, state.doubled = [
        [renumbered(seat, order) for seat in seats if seat in order]
        for seats in (state.hats, state.away, state.doubled)
    ]
    state.roller = renumbered(state.roller, order)
    state.titled = renumbered(state.titled, order)
    state.locked = renumbered(state.locked, order)
    if state.spiller:
        state.spiller = renumbered(state.spiller, order) or _GONE


def restart_election(state: State) -> None:
    """Start an open election again, as any change of seats does."""
    if state.question() == "election":
        hats.start_election(state)
