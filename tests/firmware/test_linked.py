"""The linked build on real MicroPython, beside the source that it was made from."""

import random

import pytest

from devtools import tour
from dicetower import build
from dicetower.settings import reading
from ears import FITTED

GESTURES = ["press", "press", "wait 1.9", "wait 3", "push", "hold", "tip 2", "turn 1", "turn -2"]


@pytest.mark.slow
@pytest.mark.parametrize("sound", [FITTED, ""], ids=["speaker", "beeper"])
def test_it_gives_the_same_records_frames_pictures_and_sound_as_the_source(tower, sound):
    settings, seen = tour.settings() + sound, []
    script = tour.gestures(6) + ";" + ";".join(random.Random(1).choices(GESTURES, k=500))
    config = reading.parse(settings)
    for files in (build.unlinked(build.sources(config)), build.compiled(config)):
        party = tower(
            settings, files=files, micropython=True, cost="none", heap_kb=400, least_sleep_ms=4
        )
        records, board = party.do(script + "; cut; press; wait 5"), party.board
        seen.append((records, party.words, board.frames, board.pictures, board.tones, board.sounds))
    assert len(records) > 100 and any("side_game" in record for record in records)
    assert board.pictures and (board.sounds or board.tones)
    assert [source == linked for source, linked in zip(*seen, strict=True)] == [True] * 6


def test_the_engine_works_at_the_boards_prompt(tower):
    party = tower(micropython=True)
    party.send("rx 03")
    party.do("wait 0.5")
    code = """
from threeman import SET_NAMES, Game, IllegalMove, Rules
rules = Rules(SET_NAMES[1], options={"max_sips": 1}, rolls={"3-4": "war"})
game = Game(rules, seats=5, three_man=1)
try:
    game.play(move="pick 2")
except IllegalMove:
    reply([game.play("roll 3 4")["sips"], game.play("pick 3")["players"]])
"""
    assert party.board.probe(code) == [[1, 0, 1, 0, 0], [3]]
