"""Which moves are legal, and why any other is refused.

A tower never loads this, since its door offers only legal moves.
"""

from collections.abc import Callable

from threeman import hats, questions
from threeman.records import Move
from threeman.state import MAX_SEATS, MIN_SEATS, IllegalMove, State

_ANSWERS = ("roll", "pick", "skip")  # they may be played while a question is open


def check(state: State, move: Move, numbers: list[int]) -> None:
    """Raise IllegalMove, with the reason, unless the move may be played now."""
    if move not in _ANSWERS and state.question() not in (None, "election"):
        raise _out_of_turn(state, move)
    _CHECKS[move](state, *numbers)


def wanted(state: State) -> str:
    """Return how to write the move that is awaited, such as "pick SEAT or skip"."""
    if hats.second_is_due(state):
        return "second"
    move = ("pick SEAT", "roll A", "roll A B")[questions.dice_wanted(state)]
    return move + " or skip" if questions.can_skip(state, questions.ask(state)) else move


def _out_of_turn(state: State, move: str) -> IllegalMove:
    asked = questions.ask(state)
    question = " (%s)" % asked if asked else ""
    return IllegalMove("cannot %s now: waiting for %s%s" % (move, wanted(state), question))


def _exist(state: State, *seats: int) -> None:
    for seat in seats:
        if not 1 <= seat <= state.seats:
            raise IllegalMove("there is no seat %d: the table has %d" % (seat, state.seats))


def _is_present(state: State, seat: int) -> None:
    _exist(state, seat)
    if seat in state.away:
        raise IllegalMove("seat %d is away" % seat)


def _roll(state: State, *dice: int) -> None:
    if len(dice) != questions.dice_wanted(state):
        raise _out_of_turn(state, "roll one die" if len(dice) == 1 else "roll two dice")
    for die in dice:
        if not 1 <= die <= 6:
            raise IllegalMove("a die shows 1 to 6, not %d" % die)


def _pick(state: State, seat: int, sips: int | None = None) -> None:
    allowed = questions.choices(state)
    if not allowed:
        raise _out_of_turn(state, "pick")
    _is_present(state, seat)
    if seat not in allowed:
        raise IllegalMove("cannot pick seat %d: only %s" % (seat, str(allowed)[1:-1]))
    if sips is not None and state.question() != "give":
        raise IllegalMove("only a give takes a number of sips")
    if sips is not None and not 1 <= sips <= state.give:
        raise IllegalMove("cannot give %d: %d left to hand out" % (sips, state.give))


def _skip(state: State) -> None:
    if not questions.can_skip(state, questions.ask(state)):
        raise _out_of_turn(state, "skip")


def _spill(state: State, fallen: int = 2) -> None:
    if state.pending:
        raise IllegalMove("a spill does not count in an election")
    if fallen not in (1, 2):
        raise IllegalMove("1 or 2 dice can fall, not %d" % fallen)


def _foul(state: State, seat: int, sips: int = 1) -> None:
    _is_present(state, seat)
    if not 1 <= sips <= 99:
        raise IllegalMove("a foul costs 1 to 99 sips")


def _hat(state: State, *seats: int) -> None:
    for seat in seats:
        _is_present(state, seat)
    if len(seats) > state.hats_in_use():
        in_use = ("this game has no hat", "only one hat is in use", "only two hats are in use")
        raise IllegalMove(in_use[state.hats_in_use()])
    if len(set(seats)) < len(seats):
        raise IllegalMove("the two hats go to different seats")


def _second(state: State) -> None:
    if not hats.second_is_due(state):
        raise IllegalMove("no second hat is waiting for a wearer")


def _join(state: State, seat: int) -> None:
    if state.seats == MAX_SEATS:
        raise IllegalMove("the table is full: %d seats" % MAX_SEATS)
    if not 1 <= seat <= state.seats + 1:
        raise IllegalMove("a newcomer takes seat 1 to %d" % (state.seats + 1))


def _leave(state: State, seat: int) -> None:
    if seat not in state.away:
        _away(state, seat)


def _away(state: State, seat: int) -> None:
    _is_present(state, seat)
    if len(state.present()) <= MIN_SEATS:
        raise IllegalMove("two players must remain")


def _back(state: State, seat: int) -> None:
    _exist(state, seat)
    if seat not in state.away:
        raise IllegalMove("seat %d is not away" % seat)


_CHECKS: dict[Move, Callable[..., None]] = {
    "roll": _roll,
    "pick": _pick,
    "skip": _skip,
    "spill": _spill,
    "foul": _foul,
    "hat": _hat,
    "second": _second,
    "join": _join,
    "leave": _leave,
    "sit": _exist,
    "away": _away,
    "back": _back,
}
