"""The ring, read from its frames. As a rule, seat 1 has the hat and seat 2 the dice."""

from itertools import groupby

import pytest

from devtools import tour
from dicetower.views.light import on_screen


@pytest.fixture
def party(tower):
    return tower().elect()


def signals(party):
    """How many times the whole ring went green."""
    green = [len(party.coloured("green", frame)) == 60 for frame in party.frames]
    return sum(on for on, _ in groupby(green))


@pytest.mark.parametrize("leds", [24, 60])
@pytest.mark.parametrize("seats", [2, 3, 7, 12, 13, 20])
def test_the_red_arcs_face_exactly_the_drinkers_and_pulse_once_a_sip(tower, seats, leds):
    rolls = '[rolls]\n"1-4" = "left 5, three_man 2"'
    party = tower(f"[game]\nseats = {seats}\n[ring]\nleds = {leds}\n{rolls}").elect(seats)
    for roller in range(1, min(seats, 5)):
        sips = {roller + 1: 5}
        sips[seats] = sips.get(seats, 0) + 2
        party.do("dice 1 4; press; wait 6.5")
        start = 1.5 if leds >= 28 else 2.5  # a small ring shows each die for a second
        frames = party.between(start + 0.02, start + max(sips.values()) / 2)
        for frame in frames[::10]:
            assert (
                party.seats_in("red", frame, seats)
                == party.facing(party.lit(frame), seats)
                == set(sips)
            )
        for seat, count in sips.items():
            arc = [led for led in party.lit(frames[0]) if party.facing([led], seats) == {seat}]
            assert abs(sum(arc) / len(arc) - (seat - 1) * leds / seats) <= 1
            assert len(party.pulses(frames, arc[0])) == count
        party.do("dice 1 5; press; wait 0.7")


@pytest.mark.parametrize("amount", ["13", "chug", "finish"])
def test_a_chug_or_too_many_to_count_drains_the_seat(tower, amount):
    party = tower(f'[rolls]\n"1-4" = "left {amount}"').elect()
    party.do("dice 1 4; press; wait 4")
    light = [sum(party.levels(frame)) for frame in party.between(1.55, 4)]
    assert light == sorted(light, reverse=True)
    assert light[0] > 5 * light[-1] > 0


@pytest.mark.parametrize("seats", [2, 7, 12, 20])
def test_seat_one_drinks_across_the_rings_seam_and_neighbours_have_gaps(tower, seats):
    party = tower(f'[game]\nseats = {seats}\n[rolls]\n"1-4" = "everyone 1"').elect()
    party.do("dice 1 4; press; wait 1.55")
    lit = party.lit()
    assert party.coloured("red") == lit and max(party.levels()) > 40, "within 1.7 s"
    assert 0 in lit
    assert sum((led - 1) % 60 not in lit for led in lit) == seats


@pytest.mark.parametrize("leds", [12, 13, 24, 28, 60, 144])
def test_the_dice_are_two_groups_of_pips_and_on_a_small_ring_take_turns(tower, leds):
    party = tower(f"[ring]\nleds = {leds}").elect()
    for a, b in ((1, 6), (6, 6), (2, 5), (4, 4), (5, 3)):
        party.do(f"dice {a} {b}; press; wait 5")
        early, late = party.between(0.6, 2)[0], party.between(1.3 if leds >= 28 else 1.6, 2)[0]
        pips = party.coloured("cyan", early), party.coloured("white", late)
        assert [len(die) for die in pips] == [a, b]
        assert all((led + 1) % leds not in die for die in pips for led in die)
        assert leds < 60 or early.data == late.data
        assert leds > 24 or (party.lit(early), party.lit(late)) == pips


def test_a_side_games_dice_are_each_at_their_owner(tower):
    party = tower('[rolls]\ndouble = "war"').elect()
    party.do("dice 2 2; press; wait 3; turn 2; wait 0.2; push; turn -1; wait 0.2; push; wait 1")
    first, second = party.board.records[-1]["players"]
    party.do("dice 3 1; press; wait 3")
    shown = party.between(0.45, 1.9)
    assert {s for f in shown for s in party.seats_in("cyan", f)} == {first}
    assert {s for f in shown for s in party.seats_in("white", f)} == {second}


def test_two_dice_of_one_owner_are_both_shown(tower):
    party = tower('[rolls]\ndouble = "pass_dice"').elect()
    party.do("dice 2 2; press; wait 3;" + "turn 1; wait 0.2; push;" * 2)
    assert party.do("dice 3 5; press; wait 3")[0]["sips"] == [0, 0, 0, 8, 0, 0]
    shown = party.between(0.45, 1.9)
    assert [max(len(party.coloured(name, f)) for f in shown) for name in ("cyan", "white")] == [
        3,
        5,
    ]


def test_one_race_gives_one_signal_before_the_drinkers_and_a_replay_gives_none(party):
    party.do("dice 3 4; press; wait 40; push; wait 5")
    assert signals(party) == 1
    first_red = next(frame.us for frame in party.frames if party.coloured("red", frame))
    assert first_red > max(f.us for f in party.frames if len(party.coloured("green", f)) == 60)


def test_a_roll_is_told_once_and_its_drinker_stays_red_until_the_next(party):
    party.do("dice 5 6; press; wait 40")
    assert len(party.pulses(party.between(1.5, 40), 20)) == 1
    assert party.seats_in("red") == {3}
    party.do("dice 1 4; press; wait 3")
    assert party.seats_in("red") == set()


def test_at_the_table_the_roller_breathes_and_the_three_man_is_steady(party):
    party.do("wait 3")
    hat, roller, other = ({party.levels(f)[led] for f in party.frames} for led in (0, 10, 30))
    assert len(hat) == len(other) == 1 < len(roller)
    assert 0 < max(other) < min(hat | roller)


def test_a_drinker_outshines_the_hat_and_the_roller_in_any_kind_of_grey(party):
    party.do("dice 5 6; press; wait 6")
    for frame in party.between(3, 6):
        colours = frame.colours(party.board.wiring.settings.ring)
        for weights in ((1, 1, 1), (21, 72, 7), (30, 59, 11)):
            grey = [sum(w * part for w, part in zip(weights, c, strict=True)) for c in colours]
            drinker, hat, roller = (sum(grey[at + n] for n in range(-4, 5)) for at in (20, 0, 10))
            assert drinker > max(hat, roller) and grey[20] > grey[0]
            assert grey[10] >= grey[0]


def test_the_roller_is_a_true_white_and_the_brightest_mark_when_nobody_drinks(party):
    party.do("wait 3")
    for frame in party.frames:
        seen = on_screen(frame, party.board.wiring.settings.ring)
        assert min(seen[10]) == max(seen[10]) > 210
        assert party.levels(frame)[10] == max(party.levels(frame)) > 1.5 * party.levels(frame)[0]


def test_gold_closes_in_on_the_new_three_man(party):
    party.do("menu hat; turn 2; wait 0.2; push; wait 0.9")
    gold = [len(party.coloured("gold", frame)) for frame in party.frames[-45:]]
    assert gold == sorted(gold, reverse=True) and gold[0] > 30
    assert party.seats_in("gold") == party.facing(party.lit(), 6) == {4}


def test_an_elections_light_skips_a_seat_that_is_away(tower):
    party = tower()
    party.do("menu away; turn 2; wait 0.2; push; wait 1")
    party.do("dice 6 6 6 6 6 6 6 6 1 1; press; wait 3")
    visited = [party.facing(party.lit(frame, 0.5), 6) for frame in party.between(0.45, 2.7)]
    assert [min(seats) for seats, _ in groupby(visited)] == [1, 2, 4, 5, 6] * 2


def test_a_locked_hat_has_a_dark_spot(party):
    party.do("dice 1 4; press; wait 2;" * 5 + "tip 2; push; wait 3")
    assert party.coloured("gold") == [1, 2, 3, 57, 58, 59]


def test_the_giver_pulses_green_once_for_each_sip_left(party):
    party.do("dice 4 4; press; wait 2; turn 1; wait 0.2; push; wait 1")
    party.do("wait 12")
    most = max(party.levels(frame)[10] for frame in party.frames)
    beats = "".join("x" if party.levels(f)[10] > most / 2 else "." for f in party.frames)
    groups = [len([b for b in group.split(".") if b]) for group in beats.split("." * 30)]
    assert set([count for count in groups if count][1:-1]) == {3}
    assert party.seats_in("green") == {2}


@pytest.mark.parametrize("frame_ms", [0, 45])
def test_the_ring_dims_after_ten_minutes_however_slow_its_frames(tower, frame_ms):
    party = tower(frame_ms=frame_ms)
    party.do("wait 590")
    bright = party.levels()[30]
    party.do("wait 12")
    assert 0 < party.levels()[30] < bright * 0.6
    assert party.moves("turn 1; wait 6") == []
    assert party.levels()[30] == bright


@pytest.mark.parametrize(
    "ring", ["brightness = 1", "leds = 144\nmax_ma = 226", "leds = 20\nmax_ma = 40"]
)
def test_marks_stay_lit_and_distinct_with_the_least_light(tower, ring):
    party = tower(f"[game]\nseats = 20\n[ring]\n{ring}").elect()
    party.do("wait 3")
    leds = party.board.wiring.settings.ring.leds
    for frame in party.frames:
        assert party.facing(party.lit(frame), 20) == set(range(1, 21))
        assert party.levels(frame)[0] > party.levels(frame)[leds // 2]


@pytest.mark.parametrize(("leds", "max_ma"), [(60, 350), (144, 226), (12, 28)])
def test_no_frame_draws_more_than_max_ma(tower, leds, max_ma):
    party = tower(tour.settings(ring=f"leds = {leds}\nmax_ma = {max_ma}\nbrightness = 100"))
    party.do(tour.gestures(6))
    assert max_ma * 0.6 < leds + max(sum(f.data) for f in party.frames) * 20 / 255 <= max_ma
