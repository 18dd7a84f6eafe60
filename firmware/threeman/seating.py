"""People come and go; hats and dice stay with the same people."""

from threeman import hats
from threeman.state import MAX_SEATS, MIN_SEATS, IllegalMove, State

_GONE = 255  # a spiller who has left still counts as the first


def join(state: State, seat: int) -> None:
    if state.seats == MAX_SEATS:
        raise IllegalMove("the table is full: %d seats" % MAX_SEATS)
    if not 1 <= seat <= state.seats + 1:
        raise IllegalMove("a newcomer takes seat 1 to %d" % (state.seats + 1))
    _renumber(state, seat, 1)
    state.note("join", "join", [seat])
    _restart_election(state)


def leave(state: State, seat: int) -> None:
    state.check_seat(seat, True)
    if seat in state.present():
        _go(state, seat)
    if state.spiller == seat:
        state.spiller = _GONE
    if state.titled == seat:
        state.titled = 0
    state.away &= ~(1 << seat)
    state.doubled &= ~(1 << seat)
    _renumber(state, seat, -1)
    state.note("leave", "leave", [])  # the seat's number is someone else's now
    _restart_election(state)


def away(state: State, seat: int) -> None:
    state.check_seat(seat)
    _go(state, seat)
    state.note("away", "away", [seat])
    _restart_election(state)


def _go(state: State, seat: int) -> None:
    if len(state.present()) <= MIN_SEATS:
        raise IllegalMove("two players must remain")
    if seat == state.roller:
        state.begin_turn(state.after(seat))
    state.away |= 1 << seat
    if seat in state.hats:
        hats.take_off(state, seat)
        if len(state.hats) < (2 if state.hats_in_use() == 2 else 1):  # of many, only the last stays
            state.open("successor")
    elif len(state.hats) > state.hats_in_use():
        hats.take_off(state, state.hats[1])
    if len(state.hats) == state.hats_in_use():
        state.hat_lies_free = 0


def back(state: State, seat: int) -> None:
    state.check_seat(seat, True)
    if seat in state.present():
        raise IllegalMove("seat %d is not away" % seat)
    state.away &= ~(1 << seat)
    state.note("back", "back", [seat])
    _restart_election(state)


def _renumber(state: State, start: int, step: int) -> None:
    """Move the seats from `start` on up or down by one."""

    def moved(seat: int) -> int:
        return seat + step if start <= seat < _GONE else seat

    state.away, state.doubled = [
        mask & (1 << start) - 1 | mask >> start << start + step
        for mask in (state.away, state.doubled)
    ]
    state.titled = moved(state.titled)
    state.hats = [moved(seat) for seat in state.hats]
    state.roller = moved(state.roller)
    state.locked = moved(state.locked)
    state.spiller = moved(state.spiller)
    state.seats += step


def _restart_election(state: State) -> None:
    if state.question() == "election":
        hats.start_election(state)
