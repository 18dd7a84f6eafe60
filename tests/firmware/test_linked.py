"""The linked build on real MicroPython, beside the source that it was made from."""

import random
from itertools import groupby

import pytest

from devtools import tour
from devtools.random_play import any_gestures
from dicetower import build
from dicetower.settings import reading
from ears import FITTED

GESTURES = ["press", "press", "press", "push", "hold", "tip 2", "turn"]


@pytest.mark.slow
@pytest.mark.parametrize("sound", [FITTED, ""], ids=["speaker", "beeper"])
def test_it_gives_the_same_records_frames_pictures_and_sound_as_the_source(tower, sound):
    settings, seen = tour.settings() + sound, []
    script = tour.gestures(6) + ";" + any_gestures(random.Random(1), GESTURES, 400)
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


NAMED = """
[names]
players = "Zoë, Łucja, Оля, Ben"
three_man = "Großmeister"
title = "Dud"
[rolls]
"total 8" = "title"
"total 6" = "titled 2"
"""


def test_micropython_and_cpython_give_the_same_evening_with_accented_names(tower):
    script, seen = any_gestures(random.Random(2), GESTURES, 150), []
    for micropython in (False, True):
        party = tower(NAMED, micropython=micropython, cost="none", least_sleep_ms=4)
        records = party.do(script + "; settle; cut; wait 1; press; settle")
        frames, pictures = (
            [data for data, _ in groupby(each.data for each in film)]
            for film in (party.board.frames, party.board.pictures)
        )
        seen.append(
            {"records": records, "words": party.words, "frames": frames, "screen": pictures}
        )
    assert any("Großmeister" in line for line in party.words)
    assert any("is Dud" in line for line in party.words)
    for kind in seen[0]:
        assert seen[0][kind] == seen[1][kind], kind


def test_a_stray_reference_keeps_none_of_the_code_for_starting(tower):
    """On a chip, a stale word on the C stack does what `kept` does here."""
    files = build.compiled(reading.parse())
    keep = b"kept = []\n"
    main = files["main.py"].replace(
        b"    loading.unload()",
        b"    import sys; kept.extend(sys.modules.values()); loading.unload()",
    )
    party = tower(files=files | {"main.py": keep + main}, micropython=True, film=False)
    party.do("wait 2")
    held = party.board.probe("chip._weigh()")
    party.board.probe("chip.repl.names['kept'].clear()")
    assert held - party.board.probe("chip._weigh()") < 5000, "only their constants are left"


def test_the_source_on_micropython_tells_a_terminal_its_words(tower):
    files = build.unlinked(build.sources(reading.parse("")))
    party = tower(files=files, micropython=True, heap_kb=2048).elect()
    party.do("dice 5 6; press; wait 4")
    assert party.words[0] == "11: roller's left drinks 1"
