"""What a line of a rule set can do. One entry an effect: its argument, its deed, its question."""

from threeman.lines import Match
from threeman.state import CHUG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from threeman.state import State

    Deed = Callable[[State, Match], None]

# Kinds of argument. SIPS to give and a DRINK are 1 to 99, `face`, `total`, `chug` or `finish`.
SIPS, DRINK, WORDS = "sips", "drink", "words"
WHOLE_DRINKS = ("chug", "finish")
GESTURES = ("thumb", "nose", "ear")


def amount(value: str, dice: list[int]) -> int:
    """The sips that an argument stands for on this roll."""
    if value in WHOLE_DRINKS:
        return CHUG
    if value == "face":
        return max(dice)
    return sum(dice) if value == "total" else int(value)


def _drinks(who: "Callable[[State], list[int]]") -> "Deed":
    def deed(state: "State", match: Match) -> None:
        cue = match.value if match.value in WHOLE_DRINKS else ""
        state.drink(match.key, match.name, who(state), amount(match.value, state.dice), cue)

    return deed


def _from_roller(steps: int) -> "Deed":
    return _drinks(lambda state: [state.left_of(state.roller, steps)])


def _from_hats(steps: int) -> "Deed":
    return _drinks(lambda state: sorted(state.left_of(hat, steps) for hat in state.hats))


def _three_men(state: "State") -> list[int]:
    return sorted(seat for seat in state.hats if seat not in state.spared)


def _opposite(state: "State") -> list[int]:
    return [state.left_of(state.roller, len(state.present()) // 2)]


def _others(state: "State") -> list[int]:
    return [seat for seat in state.present() if seat != state.roller]


def _note(state: "State", match: Match) -> None:
    state.note(match.key, match.name, [])


def _note_roller(state: "State", match: Match) -> None:
    state.note(match.key, match.name, [state.roller])


def _give(state: "State", match: Match) -> None:
    _note_roller(state, match)
    if match.value not in WHOLE_DRINKS:
        state.open("give")
        state.give += amount(match.value, state.dice)
        state.cues.update(["sixths"] * state.options["sixths"])
    elif not state.is_open("tombstone"):
        state.open("tombstone")
        state.handing = 1 + WHOLE_DRINKS.index(match.value)


def _shoot(state: "State", match: Match) -> None:
    _note_roller(state, match)
    state.handing = 0


def _title(state: "State", match: Match) -> None:
    _note_roller(state, match)
    state.titled = state.roller


def _announce(state: "State", match: Match) -> None:
    state.note(match.key, match.name, [])["words"] = match.value
    state.cues.add(match.name)


def _race(state: "State", match: Match) -> None:
    if match.value in GESTURES:
        _note(state, match)
        state.cues.add(match.value)
    else:
        _announce(state, match)


def _make_rule(state: "State", match: Match) -> None:
    state.earn_rule(match.key, state.roller)


def _crown_last(state: "State", match: Match) -> None:
    _note(state, match)
    state.last_is_crowned = 1


def _reverse(state: "State", match: Match) -> None:
    _note(state, match)
    state.backwards ^= 1


class Effect:
    """`does` acts at once. An effect that moves a hat or the dice is read by `turn`, later."""

    def __init__(
        self,
        does: "Deed | None",
        argument: str | None = None,
        asks: bool = False,  # opens the question of its own name
        needs_hat: bool = False,  # is ignored while there is no Three Man
    ) -> None:
        self.does = does
        self.argument = argument
        self.asks = asks
        self.needs_hat = needs_hat


EFFECTS = {
    "three_man": Effect(_drinks(_three_men), DRINK, needs_hat=True),
    "roller": Effect(_from_roller(0), DRINK),
    "left": Effect(_from_roller(1), DRINK),
    "right": Effect(_from_roller(-1), DRINK),
    "opposite": Effect(_drinks(_opposite), DRINK),
    "everyone": Effect(_drinks(lambda state: state.present()), DRINK),
    "others": Effect(_drinks(_others), DRINK),
    "hat_left": Effect(_from_hats(1), DRINK, needs_hat=True),
    "hat_right": Effect(_from_hats(-1), DRINK, needs_hat=True),
    "next": Effect(_drinks(lambda state: [state.after(state.roller)]), DRINK),
    "previous": Effect(_drinks(lambda state: [state.after(state.roller, -1)]), DRINK),
    "titled": Effect(_drinks(lambda state: [state.titled]), DRINK),
    "give": Effect(_give, SIPS),
    "race": Effect(_race, WORDS, asks=True),
    "tombstone": Effect(_shoot, asks=True),
    "ship": Effect(_note, asks=True),
    "roll_off": Effect(_note_roller, asks=True),
    "war": Effect(_note_roller, asks=True),
    "duel": Effect(_note_roller, asks=True),
    "pass_dice": Effect(_note_roller, asks=True),
    "recrown": Effect(_note_roller, asks=True, needs_hat=True),
    "crown": Effect(None),
    "crown_last": Effect(_crown_last),
    "uncrown": Effect(None, needs_hat=True),
    "title": Effect(_title),
    "make_rule": Effect(_make_rule),
    "say": Effect(_announce, WORDS),
    "reverse": Effect(_reverse),
    "again": Effect(_note_roller),
    "end_turn": Effect(_note_roller),
    "nothing": Effect(None),
}
