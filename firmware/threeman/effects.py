"""What a line of a rule set can do. `EFFECTS`, at the end, has one entry for each effect."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from threeman.lines import Match
from threeman.records import GESTURES, EffectName, Question
from threeman.state import CHUG, State

Handler: TypeAlias = Callable[[State, Match], None]
# What follows an effect's name. Both "sips" to give and a "drink" are 1 to 99, `face`, `total`,
# `chug` or `finish`.
Argument: TypeAlias = Literal["sips", "drink", "words"]

WHOLE_DRINKS = ("chug", "finish")


class Effect(NamedTuple):
    """One thing that a line can do."""

    does: Handler | None  # None if it moves a hat or the dice, which turn.py does after the sips
    argument: Argument | None = None
    asks: Question | None = None  # the question that it opens
    needs_hat: bool = False  # it is ignored while nobody wears one


def _amount(value: str, dice: list[int]) -> int:
    """Return the sips that an argument stands for on this roll."""
    if value in WHOLE_DRINKS:
        return CHUG
    if value == "face":
        return max(dice)
    return sum(dice) if value == "total" else int(value)


def _drinks(who: Callable[[State], list[int]]) -> Handler:
    """Return a handler that makes the seats drink that `who` finds."""

    def handler(state: State, match: Match) -> None:
        cue = match.value if match.value in WHOLE_DRINKS else ""
        state.drink(match.key, match.name, who(state), _amount(match.value, state.dice), cue)

    return handler


def _from_roller(steps: int) -> Handler:
    return _drinks(lambda state: [state.left_of(state.roller, steps)])


def _from_hats(steps: int) -> Handler:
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
        state.note(match.key, match.name, [state.roller], detail=match.value)
        if "tombstone" not in state.pending:
            state.open("tombstone")
            state.handing = match.value
        return
    sips = _amount(match.value, state.dice)
    state.note(match.key, match.name, [state.roller], to_give=sips)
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
    state.note(match.key, match.name, [], detail=match.value)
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


EFFECTS: dict[EffectName, Effect] = {
    "three_man": Effect(_drinks(_three_men), "drink", needs_hat=True),
    "roller": Effect(_from_roller(0), "drink"),
    "left": Effect(_from_roller(1), "drink"),
    "right": Effect(_from_roller(-1), "drink"),
    "opposite": Effect(_drinks(_opposite), "drink"),
    "everyone": Effect(_drinks(lambda state: state.present()), "drink"),
    "others": Effect(_drinks(_others), "drink"),
    "hat_left": Effect(_from_hats(1), "drink", needs_hat=True),
    "hat_right": Effect(_from_hats(-1), "drink", needs_hat=True),
    "next": Effect(_drinks(lambda state: [state.after(state.roller)]), "drink"),
    "previous": Effect(_drinks(lambda state: [state.after(state.roller, -1)]), "drink"),
    "titled": Effect(_drinks(lambda state: [state.titled]), "drink"),
    "give": Effect(_give, "sips"),
    "race": Effect(_announce, "words", asks="race"),
    "tombstone": Effect(_shoot, asks="tombstone"),
    "ship": Effect(_note, asks="ship"),
    "roll_off": Effect(_note_roller, asks="roll_off"),
    "war": Effect(_note_roller, asks="war"),
    "duel": Effect(_note_roller, asks="duel"),
    "pass_dice": Effect(_note_roller, asks="pass_dice"),
    "recrown": Effect(_note_roller, asks="recrown", needs_hat=True),
    "crown": Effect(None),
    "escape": Effect(None, needs_hat=True),
    "crown_last": Effect(_crown_last),
    "uncrown": Effect(None, needs_hat=True),
    "pass_hat_left": Effect(None, needs_hat=True),
    "pass_hat_right": Effect(None, needs_hat=True),
    "title": Effect(_title),
    "make_rule": Effect(_make_rule),
    "say": Effect(_announce, "words"),
    "reverse": Effect(_reverse),
    "again": Effect(_note_roller),
    "end_turn": Effect(_note_roller),
    "nothing": Effect(None),
}
