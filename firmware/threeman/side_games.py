"""The side games. In each, a chooser picks who gets each die, and one roll serves both."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from threeman.options import PassDoubles
from threeman.records import SideGameName
from threeman.state import CHUG, State

_MAX_WAR_SIPS = 9
_MAX_CHAIN_STAKES = 4


class SideGame(NamedTuple):
    """The rules of one side game. `SIDE_GAMES`, at the end, has one for each."""

    rank: int  # of several that one roll opens, the lowest is played first. Saves hold it
    # Who gets the dice: the roller and one "rival"; "two" others; two, or with the option
    # `both_dice` one for both; or "any" one or two.
    picks: Literal["rival", "two", "two_or_one", "any"]
    scores: Callable[[State, int, int], bool]  # scores a side roll, and says if the game is over
    stake: str  # what they roll for, as a key under `ask.` in words.toml


def choices(state: State, game: SideGameName) -> list[int]:
    """Return the seats that may get the next die."""
    present, picks = state.present(), SIDE_GAMES[game].picks
    barred = [state.chooser or state.roller]
    if state.first and picks != "any":
        if len(present) == 2:
            barred = []
        if picks == "two" or not state.options["both_dice"]:
            barred.append(state.first)
    return [seat for seat in present if seat not in barred]


def pick(state: State, game: SideGameName, seat: int) -> None:
    """Give the next die to this seat."""
    if SIDE_GAMES[game].picks == "rival":
        state.first = state.roller
    if state.first:
        state.second = seat
    else:
        state.first = seat
    state.note(game, "gets_die", [seat])


def _lower_drinks(state: State, game: SideGameName, a: int, b: int, sips: int) -> None:
    if a == b:
        state.note(game, "tie", [state.first, state.second])
    else:
        state.drink(game, "lower", [state.first if a < b else state.second], sips)


def _roll_off(state: State, a: int, b: int) -> bool:
    if state.first != state.second:
        _lower_drinks(state, "roll_off", a, b, abs(a - b))
    elif a == b and state.stakes == 1:
        state.first = state.second = state.roller
        state.stakes = 2
        state.note("roll_off", "bounce", [state.roller])
        return False
    else:
        state.drink("roll_off", "both_dice", [state.first], (a + b) * state.stakes)
    return True


def _war(state: State, a: int, b: int) -> bool:
    _threes_cost_the_three_men(state, "war", a, b)
    _lower_drinks(state, "war", a, b, state.stakes)
    if a == b:
        state.stakes = min(state.stakes + 1, _MAX_WAR_SIPS)
    return a != b


def _duel(state: State, a: int, b: int) -> bool:
    _lower_drinks(state, "duel", a, b, abs(a - b))
    return True


def _pass_dice(state: State, a: int, b: int) -> bool:
    ending, thrower = state.options["pass_doubles"], state.first
    if ending == "chain":
        _threes_cost_the_three_men(state, "pass_dice", a, b)
    is_over = True
    if ending == "reroll" and state.stakes > 1:
        state.drink("pass_dice", "both_dice", [state.roller], (a + b) * state.stakes)
    elif a != b or ending == "none":
        state.drink("pass_dice", "first_die", [state.first], a * state.stakes)
        state.drink("pass_dice", "second_die", [state.second], b * state.stakes)
    else:
        is_over = _end_on_a_double(state, ending, a + b)
    if a == b and state.options["double_double"]:
        state.earn_rule("double_double", thrower)
        state.doubles = 0
    return is_over


def _end_on_a_double(state: State, ending: PassDoubles, total: int) -> bool:
    """Score a double on passed dice, and return whether that ends the side game."""
    if ending == "chain":
        state.note("pass_dice", "chain", [state.first])
        state.chooser, state.first, state.second = state.first, 0, 0
        state.stakes = min(state.stakes * 2, _MAX_CHAIN_STAKES)
    elif ending == "reroll":
        state.note("pass_dice", "bounce", [state.roller])
        state.first = state.second = state.roller
        state.stakes = 2
    else:
        times = 2 if ending == "bounce_double" else 1
        state.drink("pass_dice", "bounce_total", [state.roller], times * total)
    return ending not in ("chain", "reroll")


def _faceoff(state: State, a: int, b: int) -> bool:
    losers = [seat for seat, die in ((state.first, a), (state.second, b)) if die == 3]
    state.drink("faceoff", "shows_three", losers, CHUG, "chug")
    if not losers:
        state.note("faceoff", "no_three", [state.first, state.second])
    return bool(losers)


def _threes_cost_the_three_men(state: State, game: SideGameName, a: int, b: int) -> None:
    state.drink(game, "three_man", sorted(state.hats), (a, b).count(3))


SIDE_GAMES: dict[SideGameName, SideGame] = {
    "roll_off": SideGame(0, "two_or_one", _roll_off, "difference"),
    "war": SideGame(1, "two", _war, "war"),
    "duel": SideGame(2, "rival", _duel, "difference"),
    "pass_dice": SideGame(3, "any", _pass_dice, "pass_dice"),
    "faceoff": SideGame(4, "rival", _faceoff, "faceoff"),
}
