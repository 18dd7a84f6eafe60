"""Whole games, through pins and records."""

from collections import Counter

import pytest

from devtools.rough_play import RoughPlay
from dicetower import build
from dicetower.settings import boards, reading
from tables import SETS, SWITCHES
from tower.play.dice import Dice

SCRIPTS = {
    "the button alone": "press; wait 4;" * 80,
    "every control": (
        "turn 3; wait 1; push; wait 1; press; wait 5; slap;"
        + "tip; wait 3; turn 2; wait 0.3; push; wait 1; press; wait 0.7; press; wait 2;" * 15
        + "tip 2; push; wait 2; menu undo; wait 2; cut; hold; turn 4; push; turn 2; push;"
        + "wait 1; press; wait 6; press; wait 12"
    ),
}


@pytest.mark.parametrize("name", SCRIPTS)
@pytest.mark.slow
def test_cpython_and_micropython_agree_on_every_record_and_frame(tower, name):
    one, other = tower(cost="none", on=False), tower(micropython=True, cost="none", on=False)
    one.plug_in()
    other.plug_in()
    records = one.do(SCRIPTS[name])
    assert records == other.do(SCRIPTS[name])
    assert one.frames == other.frames
    assert one.board.pictures == other.board.pictures
    assert one.board.tones == other.board.tones
    assert one.words == other.words
    assert sum(r["move"] == "roll" for r in records) >= (60 if "button" in name else 20)


@pytest.mark.parametrize("name", SETS)
@pytest.mark.slow
def test_each_set_with_every_option_plays_200_moves_on_the_button_alone(tower, name):
    options = "".join(f"{key} = true\n" for key in SWITCHES)
    extras = "three_men = 2\nreign_limit = 3\nmax_sips = 9"
    settings = f'[game]\nrules = "{name}"\n[options]\n{options}{extras}'
    party = tower(settings, micropython=True, film=False)
    table = RoughPlay(party)
    while table.moves < 200:
        table.press(tipping=False)
    assert table.presses <= table.moves


def test_all_256_bytes_give_each_face_equally_often():
    source = iter([*range(255, -1, -1)])
    dice = Dice(lambda: next(source))
    assert Counter(dice.throw(1)[0] for _ in range(252)) == dict.fromkeys(range(1, 7), 42)
    assert list(source) == []


def test_the_dice_come_from_urandom(tower):
    party = tower().elect()
    party.dice(253, 256, 4, 2)  # as bytes, one less: the first two must be drawn again
    assert party.moves("press") == ["roll 4 2"]


def test_a_board_with_no_settings_is_the_reference_build(tower):
    files = build.sources(reading.parse())
    del files["tower.json"]
    party = tower(files=files)
    assert party.notices == ["running: dicetower 2.1.0, eus, 6 seats"]
    assert list(party.board.wiring.pins.values()) == [13, 25, 26, 32, 33, 27, 21, 22, 18]
    assert party.elect(3).moves("dice 1 4; tip") == ["roll 1 4"]


@pytest.mark.parametrize("settings_file", [True, False])
@pytest.mark.parametrize("name", boards.names())
def test_every_board_boots_and_plays(tower, real, name, settings_file):
    settings = f'board = "{name}"'
    files = build.compiled(reading.parse(settings))
    if not settings_file:
        del files["tower.json"]
    party = tower(settings, files=files, micropython=True).elect()
    assert party.moves("dice 2 5; tip; wait 3; turn 2; wait 0.2; push") == ["roll 2 5", "pick 4"]
    assert party.lit() and party.screen() and party.board.tones


def test_house_rules_run_on_the_board_and_the_six_stay_as_they_are(tower):
    party = tower('[rolls]\n7 = "opposite 4"', micropython=True).elect()
    assert party.do("dice 2 5; press; wait 3")[0]["sips"] == [0, 0, 0, 0, 4, 0]
    party.do("wait 2; menu rules; wait 0.5")
    assert len(party.coloured("violet")) == 7
    party.do("turn 1; wait 0.2; push; wait 1")
    assert "Three King's Men Die" in party.words
    assert party.do("dice 2 5; press; wait 1")[0]["ask"] == "race"


def test_frames_too_slow_for_their_rate_starve_neither_saving_nor_printing(tower):
    party = tower(frame_ms=45)
    party.do("press; wait 8")
    assert party.do("dice 1 4; press; wait 3")[0]["dice"] == [1, 4]
    roller = party.board.records[-1]["roller"]
    party.restart()
    assert party.do("wait 2; dice 5 6; press; wait 3")[0]["roller"] == roller


def test_a_usb_port_that_nobody_reads_does_not_stop_play(tower):
    party = tower().elect()
    party.board.probe("chip.uart.unread_usb = True")
    assert party.moves("dice 1 4; press; wait 4; dice 1 5; press; wait 3") == [
        "roll 1 4",
        "roll 1 5",
    ]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_no_mashing_of_the_controls_causes_a_fault(tower, seed):
    options = "".join(f"{key} = true\n" for key in SWITCHES) + "three_men = 2"
    ring = f"[ring]\nleds = {(12, 60, 144)[seed % 3]}"
    settings = f'[game]\nrules = "{SETS[seed % 6]}"\n[options]\n{options}\n{ring}'
    party = tower(settings, seed=seed, micropython=True, film=False)
    gestures = ["press", "push", "push", "hold", "tip 2", "turn 1", "turn -3", "turn 4", "wait 0.7"]
    weights = [party.random.randint(1, 9) for _ in gestures]
    records = party.do(";".join(party.random.choices([*gestures, "cut"], [*weights, 0.3], k=350)))
    assert len({record["move"] for record in records}) >= 5
    faults = [notice for notice in party.notices if notice.startswith("fault")]
    assert [fault for fault in faults if "the power went twice" not in fault] == []
    party.do("wait 16;" + "press; wait 9;" * 2)
    assert party.moves("press") != []
