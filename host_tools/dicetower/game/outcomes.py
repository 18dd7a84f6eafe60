"""What a plain roll does, found by asking the engine."""

from dataclasses import dataclass
from itertools import combinations_with_replacement, product

from threeman import Game, Rules
from threeman.effects import GESTURES
from tower.play.round import Round
from tower.words import reasons

ALL_ROLLS = list(product(range(1, 7), repeat=2))
PAIRS = list(combinations_with_replacement(range(1, 7), 2))
_ROLLER = 1
_SEATS = 6


@dataclass(frozen=True)
class Outcome:
    effects: frozenset[str]  # those that fired, and the three races by their gesture
    keeps_dice: bool
    words: list[str]  # the tower's


def outcome(rules: Rules, a: int, b: int) -> Outcome:
    """Of a turn's first roll, by a roller who is not the Three Man."""
    game = Game(rules, _SEATS, three_man=_SEATS)
    result = Round(game).play(game, "roll", [a, b])
    record = result.record
    while game.ask:
        if game.can_skip:
            game.play("skip")
        else:
            game.play(f"pick {game.choices[-1]}" if game.choices else "roll 3 4")
    effects = {e["effect"] for e in record["why"] if e["effect"] != "race" or "words" in e}
    effects |= {f"race {cue}" for cue in record["cues"] if cue in GESTURES}
    words = [reason.text for reason in reasons.of(result)]
    return Outcome(frozenset(effects), game.roller == _ROLLER, words)
