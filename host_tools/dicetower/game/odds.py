"""What to expect from a table: exact chances, and averages from seeded play."""

import random
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from dicetower.portable.outcomes import ALL_ROLLS, can_lose_the_hat, outcome
from dicetower.portable.words import Words
from threeman import Game, Rules, lines
from threeman.effects import EFFECTS
from threeman.records import GESTURES, Move

ROLLS = 20_000

# Where the tower's own words for an effect would not do as a heading.
_HEADINGS = {
    "give": "A hand-out",
    "race": "A race of the house's own",
    "say": "The house's own words",
    **{f"race {gesture}": f"A race: {gesture}" for gesture in GESTURES},
}


@dataclass(frozen=True)
class Evening:
    three_man: float | None  # sips a roll, for each player in a hat, if there is one
    other: float  # and for each without
    reign: float | None  # rolls; None if no reign ever ended
    hat_is_lost: bool  # for good, sooner or later
    streaks: dict[str, float]  # for each streak's key, the share of the rolls that complete it


def chances(rules: Rules, words: Words) -> dict[str, Fraction]:
    outcomes = [outcome(rules, *dice) for dice in ALL_ROLLS]
    counts = Counter(effect for each in outcomes for effect in each.effects)
    effects = [effect for effect in dict.fromkeys([*EFFECTS, *_HEADINGS]) if counts[effect]]
    named = {_heading(effect, words): counts[effect] for effect in effects if effect != "end_turn"}
    if rules.uses("escape"):  # it counts only for a roller who does have the hat
        escapes = [
            any(m.name == "escape" for m in lines.matches(rules.rolls, *dice)) for dice in ALL_ROLLS
        ]
        named["A line lets a roller in the hat escape"] = sum(escapes)
    named["The dice go " + ("on" if counts["reverse"] else rules.options["direction"])] = sum(
        not each.keeps_dice for each in outcomes
    )
    return {text: Fraction(count, len(ALL_ROLLS)) for text, count in named.items()}


def _heading(effect: str, words: Words) -> str:
    if effect in _HEADINGS or effect not in EFFECTS:
        return _HEADINGS[effect]
    drinks = EFFECTS[effect].argument == "drink"
    return f"Sips for {words.say('who.' + effect)}" if drinks else words.effect(effect)


def play(rules: Rules, seats: int, seed: int) -> Evening:
    """Play ROLLS main rolls. Every question is answered with a seat at random; nobody spills."""
    game, chance = Game(rules, seats), random.Random(seed)
    sips, seat_rolls = Counter[bool](), Counter[bool]()  # by whether the seat wore a hat
    fired = Counter[str]()
    rolls = reigns_ended = 0
    while rolls < ROLLS or game.ask:
        hats = game.three_men
        if game.ask is None:
            rolls += 1
            seat_rolls[True] += len(hats)
            seat_rolls[False] += seats - len(hats)
        record = game.apply(*any_answer(game, chance))
        for seat, count in enumerate(record["sips"], 1):
            if count:
                sips[seat in hats] += count
        fired.update({entry.rule for entry in record["why"]})
        reigns_ended += len(set(hats) - set(game.three_men))
    return Evening(
        sips[True] / seat_rolls[True] if seat_rolls[True] else None,
        sips[False] / max(1, seat_rolls[False]),
        seat_rolls[True] / reigns_ended if reigns_ended else None,
        can_lose_the_hat(rules),
        {key: fired[key] / rolls for key in sorted(rules.rolls) if lines.is_a_streak(key)},
    )


def any_answer(game: Game, chance: random.Random) -> tuple[Move, list[int]]:
    """Return a random roll, or else a random pick, as a move and its numbers."""
    choices = game.choices
    if not choices:
        return "roll", chance.choices(range(1, 7), k=game.dice_wanted)
    if game.ask != "give":
        return "pick", [chance.choice(choices)]
    most = game.rules.options["max_sips"] or game.sips_to_give  # the giver hands the rest to others
    return "pick", [chance.choice(choices), min(game.sips_to_give, most)]
