"""The tower's front door with nothing behind it but the game: no board, and no time."""

from collections.abc import Callable

from threeman import Game
from tower.play.dice import Dice
from tower.play.door import Door
from tower.play.session import Session
from tower.startup import schema


def door_to(game: Game, random_byte: Callable[[], int] = int) -> Door:
    session = Session(schema.read(), Dice(random_byte), lambda result: None)
    session.start(game, True)
    return Door(session)
