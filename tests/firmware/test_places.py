"""The ring points at people where they sit."""

import random
from pathlib import Path

import pytest

from dicetower import build
from dicetower.settings import reading
from tower.play import places

DATA = Path(__file__).parents[1] / "data"
PLACES = "menu places;"


def middles(party):
    """The middle LED of each lit arc."""
    lit = party.lit()
    starts = [led for led in lit if (led - 1) % 60 not in lit]
    lengths = [next(n for n in range(60) if (start + n) % 60 not in lit) for start in starts]
    return sorted((start + (n - 1) // 2) % 60 for start, n in zip(starts, lengths, strict=True))


def test_a_leaver_leaves_a_gap_a_newcomer_goes_midway_and_undo_puts_both_right(tower):
    party = tower("[game]\nseats = 8").elect(3)
    even = middles(party)
    assert even == [0, 8, 15, 23, 30, 38, 45, 53]
    assert party.moves("turn -1; wait 0.2; push; turn 2; wait 0.2; push") == ["leave 2"]
    assert (middles(party), party.seats_in("gold", seats=8)) == ([0, 15, 23, 30, 38, 45, 53], {3})
    assert party.moves("turn 1; wait 0.2; push; turn -3; wait 0.2; press") == ["join 5"]
    assert middles(party) == [0, 15, 23, 30, 34, 38, 45, 53]
    party.do("menu undo; wait 2; menu undo; wait 2")
    assert middles(party) == even


def test_each_light_is_turned_to_its_player_and_stays_there(tower):
    party = tower("[game]\nseats = 4").elect()
    party.do(PLACES + "turn 1; wait 0.2; push")
    for clicks in (20, 5, -2, -8):  # the first pushes the second seat ahead of it
        party.do(f"turn {clicks}; wait 0.5; push")
    assert middles(party) == [20, 26, 28, 37]
    party.do("menu new_game; push; wait 1")  # a new game
    party.restart()
    assert middles(party) == [20, 26, 28, 37]
    party.do("menu aim; turn 3; wait 0.2; push; wait 1")  # the aim
    assert middles(party) == [23, 29, 31, 40]
    party.do(PLACES + "push; wait 1")
    assert middles(party) == [8, 23, 38, 53]


def test_the_button_cancels_placing_and_spread_seats_are_spread_afresh_before_play(tower):
    party = tower("[game]\nseats = 2")
    party.do(PLACES + "turn 1; wait 0.2; push; push; turn -9; press; wait 1")
    assert middles(party) == [0, 30]
    party.do(PLACES + "turn 1; wait 0.2; push; push; turn -9; wait 0.2; push; wait 1")
    assert middles(party) == [0, 21]
    party.do(PLACES + "push; wait 1; turn 1; wait 0.2; push; wait 1")
    assert middles(party) == [0, 20, 40]


def test_newcomers_in_one_gap_stay_far_enough_apart_to_be_told_apart():
    now = [0, 10, 20, 30, 40, 50]
    for _ in range(6):
        now = places.joined(now, 60, 2)
        assert min((now[at] - now[at - 1]) % 60 for at in range(len(now))) >= 4
        assert places.are_in_order(now, 60)
    assert 30 in now


def test_neighbours_shift_only_when_there_is_no_led_to_spare_and_then_as_few_as_can():
    assert places.joined([0, 1, 2, 3, 6], 12, 4) == [0, 1, 2, 3, 4, 6]
    assert places.joined([0, 1, 2, 3, 6], 12, 2) == [11, 0, 1, 2, 3, 6]
    chance = random.Random(1)
    for leds in (12, 13, 20):
        now = [0, 5]
        while len(now) < leds:
            now = places.joined(now, leds, chance.randint(1, len(now) + 1))
            assert places.are_in_order(now, leds)


@pytest.mark.parametrize(
    ("version", "even"), [(1, [3, 7, 14, 22, 31, 39, 56]), (2, range(0, 60, 10))]
)
@pytest.mark.parametrize("grown", [False, True])
def test_old_saves_open_with_even_places_even_if_the_state_gains_a_field(
    tower, version, even, grown
):
    """In the first, the aim is 5, seat 6 of 7 is away, and a lock splits seat 1 in two."""
    files = build.sources(reading.parse()) | {
        "tower.sav": (DATA / f"version{version}.sav").read_bytes()
    }
    if grown:
        for name, old, new in (
            ("state", b"self.roller = 1", b"self.roller = self.new = 1"),
            ("packing", b'"drunk",', b'"drunk", "new",'),
        ):
            assert old in files[f"threeman/{name}.py"]
            files[f"threeman/{name}.py"] = files[f"threeman/{name}.py"].replace(old, new)
    party = tower(files=files)
    assert (len(party.notices), middles(party)) == (1, list(even))
    assert party.do("turn 1; wait 0.2; push; wait 1")[0]["three_men"] == [1]


def test_a_drinkers_red_stays_with_them_when_someone_else_leaves(tower):
    party = tower().elect(4)
    party.do("dice 5 6; press; wait 4")  # seat 5 rolls, so seat 6 drinks
    assert party.moves("turn -1; wait 0.2; push; turn 2; wait 0.2; push") == ["leave 2"]
    assert party.seats_in("red") == {6}


def test_places_are_spread_afresh_on_another_ring(tower):
    party = tower("[game]\nseats = 2", micropython=True).elect()
    party.do(PLACES + "turn 1; wait 0.2; push; push; turn -9; wait 0.2; push; wait 1")
    party.write("tower.json", reading.parse("[game]\nseats = 2\n[ring]\nleds = 48").compact())
    party.restart()
    assert party.board.view()["places"] == [0, 24]
