"""Random play, with one generator for each level: moves, intents and gestures.

The engine's moves come from `dicetower odds`, which plays at random too.
"""

import random
from collections.abc import Sequence
from functools import partial

from dicetower.game.odds import any_answer
from threeman import Game
from tower.play import places
from tower.play.dice import Dice
from tower.play.door import Door
from tower.play.intents import IntentName
from tower.play.session import Session
from tower.saving.new_table import new_evening
from tower.settings.model import Settings

__all__ = ("AT_A_DIAL", "any_gestures", "any_move", "any_values", "door_for", "take_any")

_ROLLS: list[IntentName] = ["roll", "roll", "pick"]
AT_A_DIAL: list[IntentName] = [
    *_ROLLS * 6,
    *("skip", "spill", "foul", "hat", "away", "join", "leave", "undo"),
]


def any_move(game: Game, chance: random.Random) -> str:
    """Return a random roll or pick, as a program would write it."""
    move, numbers = any_answer(game, chance)
    return " ".join([move, *map(str, numbers)])


def door_for(settings: Settings, chance: random.Random) -> Door:
    """Return the door of a new game that has no board."""
    dice = Dice(partial(chance.randrange, 256))
    return Door(Session(settings, new_evening(settings), dice, lambda result: None))


def take_any(door: Door, chance: random.Random, intents: Sequence[IntentName]) -> bool:
    """Offer the door one of these intents, and return whether it was taken."""
    intent = chance.choice(intents)
    return door.take(intent, *any_values(door, intent, chance))


def any_values(door: Door, intent: IntentName, chance: random.Random) -> Sequence[int]:
    """Return values for an intent. Most of the time, they are possible ones."""
    table, leds, name_ids = door.table, door.settings.ring.leds, door.settings.name_ids
    seat = chance.randint(1, table.seats)
    if intent == "places":
        return chance.choice([[], places.moved(table.places, leds, seat, seat - 4)])
    if intent == "move":
        return seat, chance.randrange(leds)
    if intent == "swap":
        return seat, chance.randint(1, table.seats)
    if intent == "names":
        return chance.sample([*name_ids, *[0] * 20], table.seats)
    if intent == "thrown":
        return [chance.randint(1, 6) for _ in range(sum(door.values_for(intent)))]
    if intent in ("away", "leave") and table.three_men and chance.random() < 0.5:
        return table.three_men[:1]
    allowed = door.values_for(intent)
    is_wild = not allowed or chance.random() < 0.1
    value = chance.choice([0, 3, 21] if is_wild else allowed)
    if intent in ("join", "name"):
        return value, chance.choice([0, chance.choice(name_ids or [0])])
    return [value]


def any_gestures(chance: random.Random, kinds: Sequence[str], count: int) -> str:
    """Return a script of so many gestures, mostly as fast as hands can go."""
    script = []
    for kind in chance.choices(kinds, k=count):
        script.append(f"turn {chance.randint(-12, 12)}" if kind == "turn" else kind)
        script.append(f"wait {chance.choice([0, 0.1, 0.3, 0.56, 1.5, 3])}")
    return "; ".join(script)
