"""What a line of a rule set can do. One entry an effect: its argument, its deed, its question."""

from collections import namedtuple
from collections.abc import Callable
from typing import TypeAlias

from threeman.lines import Match
from threeman.records import GESTURES
from threeman.state import CHUG, State

Deed: TypeAlias = Callable[[State, Match], None]

# Kinds of argument. SIPS to give and a DRINK are 1 to 99, `face`, `total`, `chug` or `finish`.
SIPS, DRINK, WORDS = "sips", "drink", "words"
WHOLE_DRINKS = ("chug", "finish")


def _amount(value: str, dice: list[int]) -> int:
    """The sips that an argument stands for on this roll."""
    if value in WHOLE_DRINKS:
        return CHUG
    if value == "face":
        return max(dice)
    return sum(dice) if value == "total" else int(value)


def _drinks(who: Callable[[State], list[int]]) -> Deed:
    def deed(state: State, match: Match) -> None:
        cue = match.value if match.value in WHOLE_DRINKS else ""
        state.drink(match.key, match.name, who(state), _amount(match.value, state.dice), cue)

    return deed


def _from_roller(steps: int) -> Deed:
    return _drinks(lambda state: [state.left_of(state.roller, steps)])


def _from_hats(steps: int) -> Deed:
    return _drinks(lambda state: sorted(state.left_of(hat, steps) for hat in state.hats))


def _three_men(state: State) -> list[int]:
    return sorted(seat for seat in state.hats if seat not in state.spared)


def _opposite(state: State) -> list[int]:
    return [state.left_of(state.roller, len(state.present()) // 2)]


def _others(state: State) -> list[int]:
    return [seat for seat in state.present() if seat != state.roller]


def _note(state: State, match: Match) -> None:
    state.note(match.key, match.name, [])


def _note_roller(state: State, match: Match) -> None:
    state.note(match.key, match.name, [state.roller])


def _give(state: State, match: Match) -> None:
    if match.value in WHOLE_DRINKS:
        state.note(match.key, match.name, [state.roller], 0, match.value)
        if "tombstone" not in state.pending:
            state.open("tombstone")
            state.handing = match.value
        return
    sips = _amount(match.value, state.dice)
    state.note(match.key, match.name, [state.roller], 0, sips)
    state.open("give")
    state.give += sips
    if state.options["sixths"]:
        state.cues.add("sixths")


def _shoot(state: State, match: Match) -> None:
    _note_roller(state, match)
    state.handing = ""


def _title(state: State, match: Match) -> None:
    _note_roller(state, match)
    state.titled = state.roller


def _announce(state: State, match: Match) -> None:
    state.note(match.key, match.name, [], 0, match.value)
    is_a_gesture = match.name == "race" and match.value in GESTURES
    state.cues.add(match.value if is_a_gesture else match.name)


def _make_rule(state: State, match: Match) -> None:
    state.earn_rule(match.key, state.roller)


def _crown_last(state: State, match: Match) -> None:
    _note(state, match)
    state.last_is_crowned = True


def _reverse(state: State, match: Match) -> None:
    _note(state, match)
    state.backwards = not state.backwards


# `does` acts at once; an effect that moves a hat or the dice is read by `turn`, later. One that
# `asks` opens the question of its own name. One that `needs_hat` is ignored while there is none.
Effect = namedtuple("Effect", ["does", "argument", "asks", "needs_hat"])


def _effect(
    does: Deed | None, argument: str | None = None, asks: bool = False, needs_hat: bool = False
) -> Effect:
    return Effect(does, argument, asks, needs_hat)


_SIDE_GAME = _effect(_note_roller, asks=True)
EFFECTS = {
    "three_man": _effect(_drinks(_three_men), DRINK, needs_hat=True),
    "roller": _effect(_from_roller(0), DRINK),
    "left": _effect(_from_roller(1), DRINK),
    "right": _effect(_from_roller(-1), DRINK),
    "opposite": _effect(_drinks(_opposite), DRINK),
    "everyone": _effect(_drinks(lambda state: state.present()), DRINK),
    "others": _effect(_drinks(_others), DRINK),
    "hat_left": _effect(_from_hats(1), DRINK, needs_hat=True),
    "hat_right": _effect(_from_hats(-1), DRINK, needs_hat=True),
    "next": _effect(_drinks(lambda state: [state.after(state.roller)]), DRINK),
    "previous": _effect(_drinks(lambda state: [state.after(state.roller, -1)]), DRINK),
    "titled": _effect(_drinks(lambda state: [state.titled]), DRINK),
    "give": _effect(_give, SIPS),
    "race": _effect(_announce, WORDS, asks=True),
    "tombstone": _effect(_shoot, asks=True),
    "ship": _effect(_note, asks=True),
    "roll_off": _SIDE_GAME,
    "war": _SIDE_GAME,
    "duel": _SIDE_GAME,
    "pass_dice": _SIDE_GAME,
    "recrown": _effect(_note_roller, asks=True, needs_hat=True),
    "crown": _effect(None),
    "escape": _effect(None, needs_hat=True),
    "crown_last": _effect(_crown_last),
    "uncrown": _effect(None, needs_hat=True),
    "title": _effect(_title),
    "make_rule": _effect(_make_rule),
    "say": _effect(_announce, WORDS),
    "reverse": _effect(_reverse),
    "again": _effect(_note_roller),
    "end_turn": _effect(_note_roller),
    "nothing": _effect(None),
}
