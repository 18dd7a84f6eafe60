"""Whatever `check` accepts plays in a plain ESP32's heap, at 20 seats on 144 LEDs."""

import random

import pytest

from devtools import crowded
from devtools.large_tables import DRINKS, TABLES, as_settings
from dicetower.errors import Mistake
from dicetower.settings import reading
from threeman.house import roll_keys

# The build codes most names, so the dial is found as the one part of the reader with a `count`.
READ_THE_DIAL = """
def parts(whole): return [p for p in whole.__dict__.values() if hasattr(p, "__dict__")]
loop = chip.repl.names["app"].loop
reply(*[p.count for r in parts(loop) for p in parts(r) if "count" in p.__dict__])
"""


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.slow
def test_it_plays_undoes_and_resumes(tower, name):
    party = tower(TABLES[name](), micropython=True, film=False, flash_kb=8192).elect()
    hurried = "dice 3 4; press; wait 0.8;" + "press; wait 0.8;" * 3
    records = party.do("dice 3 4; press; wait 14; push; wait 3;" + hurried * 7 + "wait 20")
    assert (len(records) > 5, party.notices) == (True, [])
    assert party.do("menu undo; wait 4; dice 4 4; press; wait 9")[0]["move"] == "undo"
    assert (party.notices, len(party.restart()), party.board.died) == ([], 1, [])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(("kb", "settings"), [(154, crowded.named), (158, crowded.largest)])
def test_an_evening_of_new_rules_undos_joins_and_a_new_game_has_room(real, kb, settings, seed):
    assert crowded.faults(kb, settings(seed), seed) == []


@pytest.mark.parametrize(
    ("lines", "room"),
    [
        (dict.fromkeys(roll_keys(), DRINKS), "2048"),
        ({"each 3": [*DRINKS, "roller 1"]}, "12"),  # 3-3 meets it twice
    ],
)
def test_a_speaker_leaves_room_for_less_and_check_says_so(lines, room):
    with pytest.raises(Mistake, match=f"a tower with a speaker has room for {room}"):
        reading.parse(as_settings(lines, "[speaker]\nfitted = true\n"))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_quick_dial_loses_no_click_during_a_long_roll(tower, recorded, seed):
    party = tower(crowded.largest(seed), micropython=True, cost="python", film=False, flash_kb=8192)
    chance, count = random.Random(seed), 0
    party.do("wait 3; press; wait 9")
    for _ in range(4):
        party.do("dice 3 4; press; wait 1.1")  # until it is saved
        for _ in range(10):
            clicks = chance.choice([-1, 1]) * chance.randint(1, 6)
            party.wait(chance.uniform(0.02, 0.14))  # too short for a save to come between
            party.turn(clicks, per_second=chance.choice([12, 25, 40]))
            count += clicks
        party.do("wait 3")
        assert party.board.probe(READ_THE_DIAL) == count % 256


@pytest.mark.slow
def test_a_tower_that_nobody_touches_never_collects_unplanned(tower):
    party = tower(crowded.largest(0), micropython=True, cost="python", film=False)
    party.do("wait 3; press; wait 9; dice 3 4; press; wait 20")
    before = party.board.probe("reply(chip.meter.unplanned)")
    party.do("wait 10")
    assert party.board.probe("reply(chip.meter.unplanned)") == before
