"""What a plain roll does, found by asking the engine."""

from dataclasses import dataclass
from itertools import product

from threeman import Game, Rules

ALL_ROLLS = list(product(range(1, 7), repeat=2))
_ROLLER, _THREE_MAN = 1, 2


@dataclass(frozen=True)
class Outcome:
    effects: frozenset[str]  # those that the roll matches, races by their gesture
    keeps_dice: bool


def outcome(rules: Rules, a: int, b: int) -> Outcome:
    """Of a turn's first roll, by a roller who is not the Three Man."""
    game = Game(rules, seats=2, three_man=_THREE_MAN)
    game.play(f"roll {a} {b}")
    while game.ask:
        if game.can_skip:
            game.play("skip")
        else:
            game.play(f"pick {game.choices[0]}" if game.choices else "roll 3 4")
    effects = {
        f"race {value}" if name == "race" else name for _, name, value in rules.effects(a, b)
    }
    return Outcome(frozenset(effects), game.roller == _ROLLER)
