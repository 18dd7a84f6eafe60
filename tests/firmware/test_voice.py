"""The speaker, heard at its amplifier: which clips it played, and when."""

import struct
from array import array
from itertools import pairwise

import pytest

from dicetower import build
from dicetower.settings import boards, languages, reading
from dicetower.usb import room
from dicetower.voice import pack, piper, texts
from ears import FITTED, Ears
from tower.outputs.sound.clips import HOUSE_FILE, LANGUAGE_FILE, key_of


@pytest.fixture
def party(tower):
    return tower(FITTED).elect()


def test_the_shipped_pack_is_small_and_has_what_english_needs():
    clips = pack.unpacked(pack.shipped())
    assert set(clips) == set(map(key_of, texts.for_any_table(languages.ENGLISH))), (
        "run `make voice`"
    )
    assert pack.SHIPPED.stat().st_size <= 1000 * 1024


@pytest.mark.parametrize("name", boards.names())
def test_every_board_calls_a_roll_in_three_seconds_as_the_ring_shows_it(tower, name):
    party = tower(f'board = "{name}"\n{FITTED}', micropython=True)
    party.do("dice 1 1" + " 6 6" * 5 + "; press; wait 8")
    assert Ears(party).said() == [
        "Lowest roll is",
        "Three Man",
        "Gold drinks on every 3",
        "White's turn",
    ]
    party.do("wait 3; dice 5 6; press; wait 30")
    ears = Ears(party)
    red = next(frame.us for frame in party.frames if party.coloured("red", frame))
    assert ears.said() == ["11", "roller's left", "drinks", "1", "Roll again"]
    assert abs(ears.clips[0].start - red) < 50_000 and ears.clips[-2].end - red < 3e6


def test_a_races_call_comes_first_with_the_green_and_a_replay_leaves_it_out(party):
    party.do("wait 3; dice 3 4; press; wait 9")
    ears, rest = Ears(party), ["Last one drinks 1", "A 3", "Three Man", "drinks", "1"]
    green = next(f.us for f in party.frames if len(party.coloured("green", f)) == 60)
    assert ears.said() == ["thumbs on the table!", *rest]
    assert 0 <= ears.clips[0].start - green <= 50_000
    party.do("push; wait 9")
    assert Ears(party).said() == rest
    party.do("turn 1; wait 0.2; push; wait 5")
    assert Ears(party).said() == ["Last one drinks 1", "Roll again"]


@pytest.mark.parametrize("cut", ["turn 1", "press", "rx 03", "crash"])
def test_the_next_input_cuts_it_short_and_so_does_the_end_of_the_program(party, cut):
    party.do("wait 3; dice 3 6; press; wait 2.6; dice 1 4")
    if cut == "crash":
        party.board.probe("chip.repl.names['app'].loop.door.timeline = None")
    party.send(cut) if cut == "rx 03" else party.do(cut.replace("crash", ""))
    party.do("wait 1.1")
    assert [sound for sound in party.board.sounds if sound.us > party.began + 300_000] == []


def test_it_says_nothing_unasked_nor_of_the_menu_and_its_words_can_be_turned_off(party):
    party.do("wait 3")
    party.restart()
    party.do("wait 60; hold; turn -2; wait 0.5; push; turn -1; wait 0.2; push; wait 1; cut; wait 3")
    assert Ears(party).said() == []
    party.do("dice 3 3; press; wait 5")
    starts = [b.us for a, b in pairwise(party.board.sounds) if b.us - a.us > 200_000]
    assert (Ears(party).said(), sum(us > party.began + 1e6 for us in starts)) == ([], 2), "blips"


@pytest.mark.parametrize("name", [LANGUAGE_FILE, HOUSE_FILE])
@pytest.mark.parametrize("trouble", ["missing", "cut off", "damaged", "for other words"])
def test_a_pack_in_trouble_is_said_once_and_play_goes_on(tower, name, trouble):
    files = build.sources(reading.parse(FITTED))
    whole = files.pop(name)
    spoilt = {
        "cut off": whole[:-999] or whole + b"?",
        "damaged": b"?" + whole[1:],
        "for other words": whole[:5] + b"????" + whole[9:],
    }
    party = tower(FITTED, files=files | ({name: spoilt[trouble]} if trouble in spoilt else {}))
    assert party.notices[0].startswith(f"fault: the voice pack is {trouble}")
    party.do("wait 2")
    assert party.elect().moves("dice 5 6; press; wait 4") == ["roll 5 6"]
    assert (party.notices, party.board.sounds[-1].us > party.began + 1e6) == ([], True)


@pytest.mark.parametrize("filling", [b"\0", b"\xff", bytes(range(3, 250, 7))])
def test_damaged_clips_are_never_played_and_are_named_once(tower, filling):
    files = build.sources(reading.parse(FITTED))
    whole = files[LANGUAGE_FILE]
    files[LANGUAGE_FILE] = (whole[:4096] + filling * len(whole))[: len(whole)]
    party = tower(FITTED, files=files).elect()
    assert party.notices == ["fault: the voice pack is damaged; flash again"]
    assert party.moves("wait 3; dice 5 6; press; wait 4") == ["roll 5 6"]
    loud = [s for s in party.board.sounds if s.us > party.began + 4e6 and any(s.data)]
    assert (party.notices, loud) == ([], [])


def test_without_piper_a_houses_saying_is_a_chime_and_the_build_says_why(
    tower, monkeypatch, capsys
):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    party = tower(FITTED + '[rolls]\n"1-4" = "say Xyzzy, left 2"').elect()
    assert 'pipx install --force ".[voice]"' in capsys.readouterr().out
    party.do("wait 3; dice 1 4; press; wait 6")
    ears = Ears(party)
    assert ears.said() == ["1", "and", "4", "roller's left", "drinks", "2", "Roll again"]
    assert any(
        any(s.data) for s in party.board.sounds if party.began + 1.4e6 < s.us < ears.clips[0].start
    )


@pytest.mark.slow
def test_no_save_breaks_a_word_no_click_is_lost_and_each_move_is_saved_in_time(tower):
    party = tower(FITTED, micropython=True, cost="python", always_erases=True).elect()
    for clicks in (1, 2, 3, 4, 5, 6, 7):
        party.do("wait 5; dice 3 4; press; wait 3.5")
        party.turn(clicks, 20)
        assert party.moves("wait 0.2; push; wait 3") == [f"pick {(1 + clicks) % 6 + 1}"]
        assert Ears(party).said()[0] == "Last one drinks 1"
    party.do("dice 3 4; press; wait 4; turn 1; wait 0.2; push; wait 0.8")
    party.restart()
    assert party.board.view()["kind"] == "table"


def test_ring_board_and_speaker_stay_within_usb(tower):
    party = tower(FITTED + "[beeper]\nvolume = 100\n[ring]\nbrightness = 100").elect()
    party.do("dice 3 4; press; wait 9; menu volume; turn 1; wait 1")
    peak_volts, ohms, efficiency = 5.08, 8, 0.85  # a MAX98357A at its usual gain of 9 dB
    watts = max(
        sum((n / 32768 * peak_volts) ** 2 for n in struct.unpack("<256h", sound.data)) / 256 / ohms
        for sound in party.board.sounds
    )
    ring = max(frame.milliamps(party.board.wiring.settings.ring) for frame in party.board.frames)
    assert 400 < ring + 100 + 25 + 2.4 + watts / 5 / efficiency * 1000 <= 500


def test_at_16_khz_it_plays_the_same_with_every_sample_twice(tower):
    played = []
    for rate in (8000, 16000):
        party = tower(f"{FITTED}rate = {rate}", micropython=True).elect()
        party.do("wait 3; dice 5 6; press; wait 6")
        sounds = [sound for sound in party.board.sounds if sound.us > party.began + 3.8e6]
        assert {sound.rate for sound in sounds} == {rate}
        played.append(array("h", b"".join(sound.data for sound in sounds)))
    assert len(played[0]) > 8000 and played[0] == played[1][::2] == played[1][1::2]


def is_loud(party):
    playing = [sound for sound in party.board.sounds[-9:] if 0 <= party.now - sound.us < 32_000]
    return any(max(array("h", sound.data)) > 1000 for sound in playing)


def is_red(party):
    return party.lit() == party.coloured("red") != []


@pytest.mark.parametrize(("settings", "sags"), [(FITTED, is_loud), ("", is_red)])
def test_a_weak_supply_comes_to_rest_with_the_game_whole_and_is_not_blamed(tower, settings, sags):
    party = tower(settings, micropython=True).elect()
    party.do("wait 3; dice 5 6; press")
    notices, restarts = party.on_a_weak_supply(25, sags)
    assert (restarts, [notice for notice in notices if "fault" in notice]) == (2, [])
    assert party.board.probe("reply(chip.repl.names['app'].loop.door.preferences['volume'])") == 50
    assert (party.seats_in("red"), party.seats_in("gold"), party.seats_in("white")) == (
        {3},
        {1},
        {2},
    )


def test_the_voice_leaves_room_for_twenty_names_on_a_4_mb_board():
    files = build.compiled(reading.parse(FITTED))
    blocks, for_names = 512, 130  # twenty common names, recorded by Piper, take 111
    assert sum(room.blocks(len(data), 4096) for data in files.values()) <= blocks - for_names


def test_an_effect_that_no_set_has_is_spoken_with_no_piper(tower, monkeypatch):
    monkeypatch.setattr(piper, "clips", lambda *_: {})
    party = tower(
        '[speaker]\nfitted = true\n[rolls]\n"2nd hit" = "pass_hat_left, opposite 1"'
    ).elect()
    party.do("dice 5 6; press; wait 6; dice 5 6; press; wait 14")
    assert {"hits in a turn", "the hat moves left", "roller's opposite"} <= set(Ears(party).said())
