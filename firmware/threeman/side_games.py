"""The side games. In each, a chooser picks who gets each die, and one roll serves both."""

from threeman.state import CHUG, State

_MAX_WAR_SIPS = 9
_MAX_CHAIN_STAKES = 4
_AGAINST_THE_ROLLER = ("duel", "faceoff")


def choices(state: State) -> list[int]:
    """Who may get the next die."""
    present = state.present()
    game = state.question()
    barred = [state.chooser or state.roller]
    if state.first and game != "pass_dice":
        if len(present) == 2:
            barred = []
        if game == "war" or not state.options["both_dice"]:
            barred.append(state.first)
    return [seat for seat in present if seat not in barred]


def pick(state: State, game: str, seat: int) -> None:
    if game in _AGAINST_THE_ROLLER:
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


# Each scores one side roll, and says whether the game is over.
ROLLS = {
    "roll_off": _roll_off,
    "war": _war,
    "duel": _duel,
    "pass_dice": _pass_dice,
    "faceoff": _faceoff,
}
