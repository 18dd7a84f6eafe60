"""What the tower lets go of. Two of the longest rolls do not fit in a chip's heap at once."""

import gc
import random

import pytest

from devtools.quick_board import QuickBoard
from dicetower import build
from dicetower.settings import reading
from threeman import Game
from tower.story.facts import Result


@pytest.mark.parametrize("parts", ["", "[speaker]\nfitted = true"])
def test_the_last_roll_is_gone_before_the_next_is_made(monkeypatch, parts):
    table = '[game]\nrules = "blank"\n[options]\nelection = "none"\n[rolls]\nmiss = "left 1"\n'
    board = QuickBoard(build.sources(reading.parse(table + parts)), random.Random(1))
    door, apply, kept = board.door, Game.apply, []

    def counting(game, *move):
        gc.collect()
        results = [thing for thing in gc.get_objects() if type(thing) is Result]
        kept.append(sum(result.name_ids is door.table.name_ids for result in results))
        return apply(game, *move)

    monkeypatch.setattr(Game, "apply", counting)
    for _ in range(3):
        assert door.take("roll")
        board.run(6000)
    assert kept == [0, 0, 0]
