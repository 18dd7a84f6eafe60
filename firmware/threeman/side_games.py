"""The side games. In each, a chooser picks who gets each die, and one roll serves both."""

from collections import namedtuple

from threeman.state import CHUG, State

_MAX_WAR_SIPS = 9
_MAX_CHAIN_STAKES = 4

# Who gets the dice: the roller and one RIVAL; TWO others; two, or with the option `both_dice` ONE
# for both; or ANY one or two.
RIVAL, TWO, TWO_OR_ONE, ANY = 0, 1, 2, 3


def choices(state: State) -> list[int]:
    """Who may get the next die."""
    present = state.present()
    picks = SIDE_GAMES[state.pending[0]].picks
    barred = [state.chooser or state.roller]
    if state.first and picks != ANY:
        if len(present) == 2:
            barred = []
        if picks == TWO or not state.options["both_dice"]:
            barred.append(state.first)
    return [seat for seat in present if seat not in barred]


def pick(state: State, game: str, seat: int) -> None:
    if SIDE_GAMES[game].picks == RIVAL:
        state.first = state.roller
    if state.first:
        state.second = seat
    else:
        state.first = seat
    state.note(game, "gets_die", [seat])


def _lower_drinks(state: State, game: str, a: int, b: int, sips: int) -> None:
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


def _end_on_a_double(state: State, ending: str, total: int) -> bool:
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


def _threes_cost_the_three_men(state: State, game: str, a: int, b: int) -> None:
    state.drink(game, "three_man", sorted(state.hats), (a, b).count(3))


SideGame = namedtuple(
    "SideGame",
    [
        "rank",  # of several that one roll opens, the lowest is played first. Saves hold it
        "picks",
        "scores",  # one side roll, and says whether the game is over
        "stake",  # what they roll for, under `ask.` in the words
    ],
)
SIDE_GAMES = {
    "roll_off": SideGame(0, TWO_OR_ONE, _roll_off, "difference"),
    "war": SideGame(1, TWO, _war, "war"),
    "duel": SideGame(2, RIVAL, _duel, "difference"),
    "pass_dice": SideGame(3, ANY, _pass_dice, "pass_dice"),
    "faceoff": SideGame(4, RIVAL, _faceoff, "faceoff"),
}
