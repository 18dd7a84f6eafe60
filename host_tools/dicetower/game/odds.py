"""What to expect from a table: exact chances, and averages from seeded play."""

import random
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from dicetower.game.outcomes import ALL_ROLLS, outcome
from threeman import Game, Rules

ROLLS = 20_000

_OUTCOMES = {
    "three_man": "The Three Man drinks",
    "roller": "The roller drinks",
    "left": "The left neighbour drinks",
    "right": "The right neighbour drinks",
    "opposite": "The player opposite drinks",
    "everyone": "Everyone drinks",
    "others": "All but the roller drink",
    "hat_left": "The Three Man's left neighbour drinks",
    "hat_right": "The Three Man's right neighbour drinks",
    "give": "A hand-out",
    "race": "A race of the house's own",
    "race thumb": "A thumb race",
    "race nose": "A nose race",
    "race ear": "An ear race",
    "tombstone": "Tombstone",
    "ship": "Sink the ship",
    "roll_off": "A roll-off",
    "war": "War",
    "duel": "A duel",
    "pass_dice": "Pass the dice",
    "recrown": "The roller may move the hat",
    "crown": "The roller takes the hat",
    "crown_last": "A race's loser takes the hat",
    "uncrown": "The hat comes off",
    "make_rule": "The roller makes a rule",
    "say": "The tower says the house's words",
    "reverse": "The dice turn round",
    "again": "The roller is told to roll again",
}


@dataclass(frozen=True)
class Evening:
    three_man: float  # sips a roll, for each player in a hat
    other: float  # and for each without
    reign: float | None  # rolls; None if no reign ever ended


def chances(rules: Rules) -> dict[str, Fraction]:
    outcomes = [outcome(rules, *dice) for dice in ALL_ROLLS]
    counts = Counter(effect for each in outcomes for effect in each.effects)
    named = {text: counts[effect] for effect, text in _OUTCOMES.items() if counts[effect]}
    named["The dice go on" if counts["reverse"] else "The dice go left"] = sum(
        not each.keeps_dice for each in outcomes
    )
    return {text: Fraction(count, len(ALL_ROLLS)) for text, count in named.items()}


def play(rules: Rules, seats: int, seed: int) -> Evening:
    """ROLLS main rolls. Every question is answered with a seat at random; nobody spills."""
    game, chance = Game(rules, seats), random.Random(seed)
    sips, seat_rolls = Counter[bool](), Counter[bool]()  # by whether the seat wore a hat
    rolls = reigns_ended = 0
    while rolls < ROLLS or game.ask:
        hats = game.three_men
        if game.ask is None:
            rolls += 1
            seat_rolls.update({True: len(hats), False: seats - len(hats)})
        record = game.play(_any_move(game, chance))
        for seat, count in enumerate(record["sips"], 1):
            sips[seat in hats] += count
        reigns_ended += len(set(hats) - set(game.three_men))
    return Evening(
        sips[True] / max(1, seat_rolls[True]),
        sips[False] / seat_rolls[False],
        seat_rolls[True] / reigns_ended if reigns_ended else None,
    )


def _any_move(game: Game, chance: random.Random) -> str:
    if not game.choices:
        return "roll" + "".join(f" {chance.randint(1, 6)}" for _ in range(game.dice_wanted))
    seat = chance.choice(game.choices)
    return f"pick {seat} {game.give}" if game.ask == "give" else f"pick {seat}"
