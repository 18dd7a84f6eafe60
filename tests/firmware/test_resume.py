"""Saving and resuming, on real MicroPython and littlefs."""

import struct
import zlib
from itertools import pairwise
from pathlib import Path

import pytest

from dicetower import build
from dicetower.settings import reading
from tower.saving import reader

DATA = Path(__file__).parents[1] / "data"
WRITES = "reply(chip.flash.operations)"


@pytest.fixture
def party(tower):
    return tower(micropython=True).elect()


def sealed(body):
    return body + struct.pack("<I", zlib.crc32(body))


def test_a_version_1_save_opens_whole(tower):
    """It holds: eus, 7 seats with seat 6 away, aim 5, brightness 20, seat 1 locked in the hat,
    seat 2 with 3 of a give left, and no dice put back."""
    party = tower(micropython=True)
    party.write("tower.sav", (DATA / "version1.sav").read_bytes())
    assert party.restart() == ["running: dicetower 2.1.0, eus, 7 seats"]
    assert party.facing(party.lit(), 7, aim=5) == {1, 2, 3, 4, 5, 7}
    record = party.do("turn 1; wait 0.2; push; wait 1")[0]
    assert max(party.board.showing.data) == 255 * 20 // 100
    assert party.restart() == ["running: dicetower 2.1.0, eus, 7 seats"]  # now as today's version
    assert (record["give"], record["roller"], record["three_men"]) == (2, 2, [1])
    party.do("press; wait 3; dice 1 4; press; wait 3")
    assert party.do("tip 2; push; wait 1")[0]["three_men"] == [1]  # the lock holds


def test_a_side_game_resumes_where_it_stood(tower):
    party = tower('[rolls]\ndouble = "war"', micropython=True).elect()
    party.do("dice 2 2 5 5; press; wait 2.6;" + "press; wait 0.6;" * 3 + "wait 3")
    party.restart()
    assert party.do("dice 1 2; press; wait 1")[0]["sips"] == [0, 0, 2, 0, 0, 0]


def test_a_version_2_save_opens_whole(tower):
    """It holds: oakville, chosen in the menu; volume 0; seat 1 in the hat; seat 2 with 2 of a
    give left, having given seat 3 two."""
    party = tower(micropython=True)
    party.write("tower.sav", (DATA / "version2.sav").read_bytes())
    assert party.restart() == ["running: dicetower 2.1.0, oakville, 6 seats"]
    assert (party.seats_in("red"), party.seats_in("green")) == ({3}, {2})
    (record,) = party.do("turn 2; wait 0.2; push; wait 1")
    assert (record["give"], record["three_men"], party.board.tones) == (1, [1], [])


def test_the_save_and_settings_of_release_1_2_open_whole(tower):
    """Seat 1 has a double hat and seat 3 a plain one. Seat 2, who sits at LED 8, has the title, and
    3 left of a give, having given seat 3 one."""
    wiring = (DATA / "version3.toml").read_text("utf-8")
    files = build.compiled(reading.parse(wiring))
    files["tower.sav"] = (DATA / "version3.sav").read_bytes()
    party = tower(wiring, files=files, micropython=True)
    assert party.notices == ["running: dicetower 2.1.0, house, 5 seats"]
    assert party.board.view()["places"] == [0, 8, 24, 36, 48]
    assert party.seats_in("red", seats=5) == {3}
    (record,) = party.do("turn 1; wait 0.2; push; wait 1")
    assert [record[key] for key in ("give", "three_men", "doubled", "titled")] == [
        2,
        [1, 3],
        [1],
        2,
    ]


def test_the_save_and_settings_of_release_1_3_open_whole(tower):
    """Zoë has the hat, and has drunk 4 of mercy's 5. Ana has rolled 3-3, and has 3 to give."""
    wiring = (DATA / "version4.toml").read_text("utf-8")
    files = build.compiled(reading.parse(wiring))
    files["tower.sav"] = (DATA / "version4.sav").read_bytes()
    party = tower(wiring, files=files, micropython=True)
    party.do("wait 7")
    assert (party.seats_in("red", seats=4), party.seats_in("green", seats=4)) == ({3}, {1})
    assert party.do("dice 3 5; boot; wait 5")[-1]["three_men"] == [4]
    assert any("Zoë" in line for line in party.words)


def test_the_settings_of_release_1_0_open_whole(tower):
    """They have the button on the screen's usual pin, and the ring on the beeper's."""
    party = tower((DATA / "version1.toml").read_text(), micropython=True)
    assert party.notices == ["running: dicetower 2.1.0, house, 5 seats"]
    party.do("dice 3; press; wait 5")
    assert party.do("dice 4 5; press; wait 3")[0]["sips"] == [0, 0, 0, 2, 0]
    assert (len(party.board.showing.data), max(party.board.showing.data)) == (72, 153)
    assert party.board.pictures == party.board.tones == []


def test_the_settings_of_release_1_1_open_whole(tower):
    party = tower((DATA / "version2.toml").read_text("utf-8"), micropython=True)
    assert party.notices == ["running: dicetower 2.1.0, house, 4 seats"]
    assert party.do("dice 1 4 6; press; wait 2")[0]["words"] == ["Grüße"]
    assert party.board.tones


def test_house_rules_chosen_at_the_table_are_still_those_after_a_set_is_added(tower):
    house = '[rolls]\n11 = "roller 3"'
    party = tower(house).elect()
    party.do("menu rules; turn %d; wait 0.2; push; wait 1;" * 2 % (-1, 1))
    files = build.sources(reading.parse(house)) | {"tower.sav": party.read("saved/tower.sav")}
    rules, sets = "threeman/rules.py", "threeman/sets.py"
    files[rules] = files[rules].replace(b'"chester")', b'"chester", "new")')
    files[sets] += b'ROLLS["new"] = SET_OPTIONS["new"] = {}'
    assert tower(house, files=files).notices[0].endswith("house, 6 seats")


def test_play_has_still_begun_after_a_power_cut(party):
    party.restart()
    assert party.moves("turn 2; wait 0.2; dice 1 4; press") == ["roll 1 4"]


@pytest.mark.parametrize("between", ["wait 0.1", "turn 1; turn -1; wait 0.1"])
def test_every_move_is_safe_a_second_later_however_busy_the_dial(party, between):
    party.do("dice 6 6; press; wait 3; turn 1; wait 0.2" + f"; push; {between}" * 5)
    picks = [us for us, line in party.board.lines if '"pick"' in line]
    safe = sum(us < party.board.now - 1e6 for us in picks)
    party.restart()
    assert safe >= 2
    assert party.do("turn 1; wait 0.2; push; wait 1")[0].get("give", 0) <= 5 - safe


def test_a_dial_that_never_rests_does_not_hold_a_save_back(party):
    party.do("dice 6 6; press; wait 3; turn 1; wait 0.2; push; turn 7")
    party.restart()
    assert party.do("turn 1; wait 0.2; push; wait 1")[0]["give"] == 4


def test_a_save_waits_for_the_dice_and_ends_while_the_button_is_deaf(tower):
    party = tower().elect()
    party.do("dice 1 4; press; wait 1")
    ((before, after),) = [(a, b) for a, b in pairwise(party.frames) if b.us - a.us > 40_000]
    assert before.data == after.data
    assert after.us - party.began < 700_000


def test_two_hats_that_do_not_fit_new_settings_leave_the_one_that_does(tower):
    party = tower("[options]\nthree_men = 2", micropython=True)
    party.do("dice 1 1" + " 6 6" * 5 + "; press; wait 6; turn 2; wait 0.2; push; wait 2")
    party.do("menu away; wait 0.2")
    holder = party.board.records[-1]["three_men"][0]
    party.turn(holder - party.board.records[-1]["roller"])
    assert party.do("wait 0.2; push; wait 1")[0]["ask"] == "successor"
    before = party.board.records[-1]
    assert len(reflash(party, "")) == 1
    (record,) = party.do("dice 4 6; press; wait 1")
    assert (record["three_men"], record["roller"]) == (before["three_men"], before["roller"])


def test_nothing_is_written_while_nothing_changes(party):
    writes = party.board.probe(WRITES)
    party.do("wait 60; push; wait 5; turn 2; wait 9; hold; press; wait 1; cut; slap; wait 5")
    assert party.board.probe(WRITES) == writes


def test_a_save_at_20_seats_stays_within_128_bytes(tower):
    party = tower("[game]\nseats = 20").elect()
    party.do("dice 3 3; press; wait 3; turn 1; wait 0.2; push; turn 5; wait 0.2; push; wait 2")
    assert 70 < len(party.read("saved/tower.sav")) <= 128


@pytest.mark.parametrize("torn", [False, True])
def test_power_cut_at_every_block_operation_of_the_very_first_save(tower, torn):
    for at in range(1, 30):
        party = tower(micropython=True, film=False)
        party.board.probe(
            f"chip.flash.cut_at, chip.flash.torn = chip.flash.operations + {at}, {torn}"
        )
        party.do("press; wait 3")
        assert not any(notice.startswith("fault") for notice in party.notices)
        if len(party.board.boots) == 1:
            break
    assert 2 < at < 29


@pytest.mark.slow
def test_power_cut_at_every_block_operation_of_40_saves(tower):
    party = tower(micropython=True, film=False).elect()
    board, cuts, erases = party.board, 0, party.board.probe("reply(chip.flash.erases)")

    def press_on(image, cut_at=None, torn=False):
        party.send("power off")
        party.do("wait 0.01")
        board.image.write_bytes(image)
        party.restart()
        first = board.probe(WRITES)
        board.probe(
            f"chip.flash.cut_at, chip.flash.torn = {first + cut_at if cut_at else -1}, {torn}"
        )
        boots = len(board.boots)
        party.do("dice 1 4; press; wait 0.7")
        if len(board.boots) > boots:
            party.await_start()
        return board.probe(WRITES) - first

    image = board.image.read_bytes()
    for move in range(40):
        roller = (move + 1) % 6 + 1
        operations = press_on(image)
        saved = board.image.read_bytes()
        for at, torn in [(at + 1, torn) for at in range(operations) for torn in (False, True)]:
            boots = len(board.boots)
            press_on(image, at, torn)
            assert len(board.boots) == boots + 2
            assert party.notices == ["running: dicetower 2.1.0, eus, 6 seats"]
            assert party.do("dice 4 6; press; wait 0.2")[0]["roller"] in (roller, roller % 6 + 1)
            cuts += 1
        image = saved
    assert cuts >= 80
    assert board.probe("reply(chip.flash.erases)") > erases


@pytest.mark.parametrize("torn", [False, True])
def test_a_save_that_an_earlier_release_left_is_moved_whatever_power_cut_comes(tower, torn):
    old = (DATA / "version2.sav").read_bytes()
    files = build.compiled(reading.parse()) | {"tower.sav": old}
    for at in range(1, 30):
        party = tower(files=files, micropython=True, film=False)
        party.board.probe(
            f"chip.flash.cut_at, chip.flash.torn = chip.flash.operations + {at}, {torn}"
        )
        party.do("turn 1; wait 0.2; push; wait 2")
        was_cut = len(party.board.boots) > 1
        assert party.restart() == ["running: dicetower 2.1.0, oakville, 6 seats"]
        assert party.do("press; wait 2")[0]["three_men"] == [1]
        assert "tower.sav" not in party.files() and party.read("saved/tower.sav")
        if not was_cut:
            break
    assert 2 < at < 29


def test_every_truncation_and_every_flipped_bit_is_detected(party):
    save = party.read("saved/tower.sav")
    damaged = [save[:length] for length in range(len(save))]
    number = int.from_bytes(save)
    damaged += [(number ^ 1 << bit).to_bytes(len(save)) for bit in range(8 * len(save))]
    for data in damaged:
        with pytest.raises(ValueError, match="damaged"):
            reader.decode(data, party.board.wiring.settings, [])


@pytest.mark.parametrize("what", ["damaged", "from a newer release"])
def test_a_save_that_cannot_be_read_is_set_aside_and_a_new_game_starts(party, what):
    save = party.read("saved/tower.sav")
    for number in (1, 2):
        bad = save[number:] if what == "damaged" else sealed(b"DT\x07 later %d" % number)
        party.write("saved/tower.sav", bad)
        assert f"{what}; kept as saved/tower.sav.{number}" in party.restart()[0]
        lit = party.lit()
        assert sum((led - 1) % 60 not in lit for led in lit) == 8  # the fault's bars
        party.do("wait 1")
        party.elect(3)
        assert party.read(f"saved/tower.sav.{number}") == bad


def reflash(party, settings):
    party.write("tower.json", reading.parse(settings).compact())
    return party.restart()


@pytest.mark.parametrize(
    ("settings", "name", "sips"),
    [
        ("[ring]\nbrightness = 10", "eus", [0, 0, 1, 0, 0, 0]),
        ('[game]\nrules = "obx"', "obx", [1, 0, 0, 0, 0, 0]),
        ('[rolls]\n11 = "roller 3"', "house", [0, 3, 0, 0, 0, 0]),
    ],
)
def test_new_settings_take_effect_and_keep_a_game_that_fits(party, settings, name, sips):
    assert reflash(party, settings) == [f"running: dicetower 2.1.0, {name}, 6 seats"]
    assert party.do("dice 5 6; press; wait 2")[0]["sips"] == sips
    assert (max(party.board.showing.data) == 25) == ("bright" in settings)


def test_a_new_volume_setting_wins_over_the_menus(party):
    party.do("menu volume; turn -9; wait 0.2; push; wait 1")
    reflash(party, "[beeper]\nvolume = 80")
    party.board.forget()
    party.do("press; wait 1")
    assert party.board.tones


def test_a_new_seat_count_keeps_the_game(party):
    assert reflash(party, "[game]\nseats = 9")[0] == "game: 9 seats, where there were 6"
    assert party.board.view()["three_men"] == [1]
    assert reflash(party, "")[0].endswith("9 seats"), "settings that give none leave them"


def test_a_ring_too_small_for_the_saved_table_loses_its_last_seats(party):
    party.do("turn 12; wait 0.2; push;" + "push;" * 12 + "wait 1")
    assert reflash(party, "[ring]\nleds = 16")[-1].endswith("16 seats")
    assert party.board.view()["three_men"] == [1]


def test_the_tables_own_choices_outlast_settings_that_do_not_touch_them(party):
    party.do("menu rules; turn 1; wait 0.2; push; turn 2; wait 0.2; push")
    party.do("push; push; wait 1")
    assert reflash(party, "[dial]\nreverse = true")[0].endswith("classic, 8 seats")
