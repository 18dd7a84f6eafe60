"""Looks for house rules that are legal but make no game."""

from dicetower.outcomes import ALL_ROLLS, outcome
from threeman import Rules


def house_warnings(rules: Rules) -> list[str]:
    outcomes = [outcome(rules, *dice) for dice in ALL_ROLLS]
    found = []
    if all(result.keeps_dice for result in outcomes):
        found.append("every roll keeps the dice, so a turn can never end; add an `end_turn`")
    if not any(
        effect == "three_man" for dice in ALL_ROLLS for _, effect, _ in rules.effects(*dice)
    ):
        found.append("no roll has a `three_man` effect, so these rules make no real Three Man")
    return found
