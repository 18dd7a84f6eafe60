"""What a plain roll does, found by asking the engine."""

from dataclasses import dataclass
from itertools import combinations_with_replacement, product

from threeman import Game, Rules
from threeman.effects import GESTURES
from tower.outputs import reasons
from tower.outputs.reasons import Reason
from tower.play.round import Round

ALL_ROLLS = list(product(range(1, 7), repeat=2))
PAIRS = list(combinations_with_replacement(range(1, 7), 2))
_ROLLER = 1
_SEATS = 6


@dataclass(frozen=True)
class Outcome:
    effects: frozenset[str]  # those that fired, and the three races by their gesture
    keeps_dice: bool
    reasons: list[Reason]  # the tower's; none for a roll that does nothing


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
    said = list(reasons.of(result)) if record["why"] else []
    return Outcome(frozenset(effects), game.roller == _ROLLER, said)
