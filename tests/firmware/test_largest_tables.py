"""Whatever `check` accepts plays in a plain ESP32's heap, at 20 seats on 144 LEDs."""

import pytest

from devtools import crowded
from devtools.large_tables import DRINKS, TABLES, as_settings
from dicetower.errors import Mistake
from dicetower.settings import reading
from threeman.house import roll_keys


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
@pytest.mark.parametrize(("kb", "settings"), [(152, crowded.named), (156, crowded.largest)])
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
