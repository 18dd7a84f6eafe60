"""The beeper, heard at its pin."""

from itertools import pairwise

import pytest


@pytest.fixture
def party(tower):
    party = tower().elect()
    party.board.forget()
    return party


def notes(party, start, end):
    """When each began, in seconds since the last gestures did."""
    times = [(tone.us - party.began) / 1e6 for tone in party.board.tones if tone.hz]
    return [at for at in times if start <= at < end]


def test_a_rattle_and_then_a_blip_with_each_sips_pulse(tower):
    party = tower('[rolls]\n"1-4" = "left 3"').elect()
    party.do("dice 1 4; press; wait 30")
    assert len(notes(party, 0, 0.4)) >= 3
    levels = [((f.us - party.began) / 1e6, party.levels(f)[20]) for f in party.between(1.5, 30)]
    rises = [at for (_, a), (at, b) in pairwise(levels) if a < 50 < b]
    assert notes(party, 0.4, 30) == pytest.approx(rises, abs=0.03)
    assert len(rises) == 3


def test_a_races_call_comes_at_the_instant_of_its_signal(party):
    party.do("dice 2 5; press; wait 9")
    signal = next(f.us for f in party.frames if len(party.coloured("green", f)) == 60)
    assert notes(party, 0.4, 9)[0] == pytest.approx((signal - party.began) / 1e6, abs=0.005)


def test_a_tick_a_click_and_never_a_sound_unasked(party):
    party.do("turn 3; wait 700")
    assert len(notes(party, 0, 0.5)) == len(notes(party, 0, 700)) == 3
    assert party.board.tone.hz == 0


def test_no_note_drones_through_a_save(party):
    party.do("menu hat; push; wait 3")  # saved in mid-tune
    stalls = [(a.us, b.us) for a, b in pairwise(party.board.frames) if b.us - a.us > 60_000]
    sounding = [(a.us, b.us) for a, b in pairwise(party.board.tones) if a.hz]
    assert len(stalls) == 1
    assert not any(
        on < start + 25_000 and end - 25_000 < off for start, end in stalls for on, off in sounding
    )


def test_the_volume_is_set_in_the_menu_and_kept(party):
    party.do("turn 1; wait 6")
    usual = max(tone.duty for tone in party.board.tones)
    party.do("menu volume; turn 3; wait 0.2; push; wait 1; cut; wait 1")
    party.board.forget()
    party.do("press; wait 1")
    assert max(tone.duty for tone in party.board.tones) > 2 * usual


def test_volume_0_is_silent(tower):
    assert tower("[beeper]\nvolume = 0").elect().board.tones == []


@pytest.mark.parametrize("how", ["rx 03", "reset", "power off", "crash"])
def test_a_note_never_outlasts_the_program(party, how):
    party.do("dice 2 5; press; wait 1.4")
    assert party.board.tone.hz
    if how == "crash":
        party.board.probe("chip.wires.pins[26].level = None")
    else:
        party.send(how)
    party.do("wait 0.02")
    assert party.board.tone.hz == 0
