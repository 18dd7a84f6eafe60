"""What a plain roll does, found by asking the engine."""

from typing import NamedTuple

from threeman import Game, Rules, lines, restoring
from threeman.records import GESTURES, has_own_words
from tower.play.people import People
from tower.play.round import Round
from tower.words import reasons
from tower.words.reasons import Reason

ALL_ROLLS = [(a, b) for a in range(1, 7) for b in range(1, 7)]
PAIRS = [(a, b) for a, b in ALL_ROLLS if a <= b]
_ROLLER = 1
_SEATS = 6


class Outcome(NamedTuple):
    effects: set[str]  # that fired, with each of the three usual races by its gesture
    keeps_dice: bool
    reasons: list[Reason]  # as the tower gives them


def outcome(rules: Rules, a: int, b: int) -> Outcome:
    """Return what comes of a turn's first roll, by a roller who is not the Three Man."""
    game = _table(rules)
    result = Round(game).play(game, "roll", [a, b], People([], [0] * _SEATS))
    record = result.record
    while game.ask:
        if game.can_skip:
            game.play("skip")
        else:
            game.play(f"pick {game.choices[-1]}" if game.choices else "roll 3 4")
    effects: set[str] = {e.effect for e in record["why"] if e.effect != "race" or has_own_words(e)}
    effects |= {f"race {cue}" for cue in record["cues"] if cue in GESTURES}
    said = list(reasons.of(result)) if record["why"] else []
    return Outcome(effects, game.roller == _ROLLER, said)


def streak_effects(rules: Rules) -> set[str]:
    """Return the effects of the lines for streaks, which no first roll shows."""
    keys = [key for key in rules.rolls if lines.is_a_streak(key)]
    return {match.name for key in keys for match in rules.line(key)}


def can_lose_the_hat(rules: Rules) -> bool:
    """Whether a roll can take the hat off, and no roll can bring it back."""
    options = rules.options
    fired = {effect for dice in PAIRS for effect in outcome(rules, *dice).effects} | streak_effects(
        rules
    )
    returns = {"crown", "crown_last"} & fired or options["successor"] == "dice"
    return "uncrown" in fired and not (returns or options["election"] == "play")


def _table(rules: Rules) -> Game:
    """Return a game with the hat and any title on the last seat, and the dice at the first."""
    game = Game(rules, _SEATS, None if rules.options["election"] == "none" else _SEATS)
    game.restore(restoring.staged(game.snapshot(), rules, roller=_ROLLER, titled=_SEATS))
    return game
