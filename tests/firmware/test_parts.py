"""Cheap, noisy and broken parts, on real MicroPython."""

import pytest

from dicetower import build
from dicetower.settings import reading

KINDS = pytest.mark.parametrize("transitions", [4, 2, 1])


def aiming(tower, dial="", **more):
    """The aim's mark counts clicks, modulo 60."""
    party = tower(f"[dial]\n{dial}", micropython=True, **more)
    party.do("menu aim")
    return party


def clicks(party):
    party.do("wait 0.3")
    (led,) = party.lit()
    return led


@KINDS
@pytest.mark.parametrize("reverse", ["true", "false"])
@pytest.mark.slow
def test_no_click_is_lost_in_a_fast_spin(tower, transitions, reverse):
    party, total = aiming(tower, f"transitions = {transitions}\nreverse = {reverse}"), 0
    for _ in range(30):
        spin = party.random.randint(-40, 40)
        party.turn(spin, party.random.uniform(15, 20))
        total += spin
        assert clicks(party) == total % 60


@pytest.mark.parametrize("transitions", [4, 2])
@pytest.mark.parametrize("rest", [1, 2, 3])
def test_a_dial_that_rests_with_a_contact_closed_needs_no_setting(tower, transitions, rest):
    party, total = aiming(tower, f"transitions = {transitions}", dial_rest=rest), 0
    for turn in (1, -1, -1, 1, 3, -2, 1):
        party.turn(turn)
        total += turn
        assert clicks(party) == total % 60


def test_a_click_whose_last_edge_was_dropped_still_counts(tower):
    party = aiming(tower)
    party.nudge(3)
    party.finish()
    party.board.probe("pin = chip.wires.pins[33]; handler, pin.handler = pin.handler, None")
    party.nudge(1)
    assert clicks(party) == 1


@pytest.mark.slow
def test_no_click_is_lost_to_pythons_own_pauses_even_at_a_reversal(tower):
    party, total = aiming(tower, cost="python"), 0
    party.do("wait 1")
    for _ in range(300):
        turn = party.random.choice([-1, 1, 2, -2, 7, -7])
        party.turn(turn, party.random.uniform(10, 25))
        total += turn
    assert clicks(party) == total % 60


def test_a_dial_that_was_between_clicks_at_power_on_finds_its_rests(tower):
    party = aiming(tower, dial_rest=1)
    party.nudge(-1)
    party.do("wait 4")
    for turn, total in ((1, 1), (-1, 0), (-1, 59), (1, 0)):
        party.turn(turn)
        assert clicks(party) == total


def test_a_button_that_rests_closed(tower):
    party = tower('[button]\nrests = "closed"', micropython=True).elect()
    assert party.moves("cut; wait 8; dice 1 4; press") == ["roll 1 4"]


@pytest.mark.parametrize("transitions", [4, 2])
def test_reversing_in_mid_click_counts_for_nothing(tower, transitions):
    party = aiming(tower, f"transitions = {transitions}")
    for turned in range(1, 20):
        part = party.random.choice([-1, 1]) * party.random.randint(1, transitions - 1)
        party.nudge(part)
        party.wait(party.random.choice([0, 0.1]))
        party.nudge(-part)
        party.turn(2)
        party.turn(-1)
        assert clicks(party) == turned


@KINDS
@pytest.mark.parametrize("lead", [-0.03, 0.02, 0.13])
def test_a_push_that_turns_the_dial_picks_the_seat_that_was_meant(tower, transitions, lead):
    party = tower(f"[dial]\ntransitions = {transitions}", micropython=True).elect()
    party.do("dice 2 2; press; wait 3; turn 2; wait 0.3")
    timeline = [(0, "down"), (0.1, "up"), (lead, "jog")]
    for (at, what), (then, _) in zip(
        sorted(timeline), [*sorted(timeline)[1:], (0.5, "")], strict=True
    ):
        party.nudge(transitions) if what == "jog" else party.contact(
            "dial_push", what == "down", 0.011
        )
        party.wait(then - at)
    assert party.moves("push") == ["pick 4", "pick 4"]


def test_release_bounce_is_no_second_press(tower):
    party = tower(micropython=True).elect()
    for _ in range(40):
        assert party.moves(f"dice 1 4; press {party.random.uniform(0.7, 1.6)}") == ["roll 1 4"]


@pytest.mark.parametrize("contact", ["open", "closed"])
def test_a_tilt_switch_that_is_missing_or_stuck_is_harmless(tower, contact):
    party = tower(micropython=True, on=False)
    party.do(f"pin tilt {contact}; cut; wait 20")
    assert party.elect().moves("wait 5; push; wait 3; dice 1 4; press") == ["roll 1 4"]


def test_standing_up_a_tower_that_booted_tipped_is_no_roll(tower):
    party = tower(micropython=True).elect()
    assert party.moves("pin tilt open; cut; wait 0.6; pin tilt closed; wait 1; push") == []
    assert party.moves("dice 1 4; tip") == ["roll 1 4"]


def test_a_tilt_switch_that_comes_off_in_play_swallows_no_press(tower):
    party = tower(micropython=True).elect()
    assert party.moves("pin tilt open; wait 5; dice 1 4; press") == ["roll 1 4"]


def test_a_stuck_button_neither_stops_the_boot_nor_the_game(tower):
    party = tower(micropython=True).elect()
    assert party.moves("pin button closed; dice 1 4; wait 2; cut; wait 9; dice 1 5; tip")[1:] == [
        "roll 1 5"
    ]


@pytest.mark.parametrize(
    ("leds", "order", "clockwise"),
    [(12, "RGB", "false"), (35, "GRBW", "true"), (120, "WBGR", "false"), (144, "BRG", "true")],
)
def test_any_ring_shows_red_at_the_drinker(tower, leds, order, clockwise):
    ring = f'[ring]\nleds = {leds}\norder = "{order}"\nclockwise = {clockwise}'
    party = tower(ring, micropython=True).elect()
    party.do(f"dice 5 6; press; wait {1.95 if leds >= 28 else 2.95}")
    data = party.board.showing.data
    assert len(data) == leds * len(order)
    chain = [at for at in range(leds) if any(data[at * len(order) :][: len(order)])]
    assert party.facing([at if clockwise == "true" else -at for at in chain], 6) == {3}
    pixel = dict(zip(order, data[chain[0] * len(order) :], strict=False))
    assert pixel["R"] > pixel["G"] == pixel["B"] == pixel.get("W", 0) == 0


def test_the_simulator_crashes_on_another_chips_pins(tower):
    party = tower('board = "esp32-c3-supermini"', files=build.sources(reading.parse()))
    assert "GPIO13 belongs to the flash" in party.board.traps.pop()
    party.board.traps.clear()


@pytest.mark.parametrize(("board", "mhz"), [("esp32-devkitc", 240), ("esp32-c3-supermini", 160)])
def test_the_chip_runs_as_fast_as_it_can(tower, board, mhz):
    party = tower(f'board = "{board}"')
    assert party.board.probe("reply(chip.machine.freq())") == mhz * 1_000_000


@pytest.mark.parametrize("ring", ["", 'clockwise = false\norder = "GRBW"'])
def test_skipped_leds_stay_dark_and_move_nobodys_light(tower, ring):
    party = tower(f"[ring]\nskip = 3\n{ring}").elect()
    party.do("dice 5 6; press; wait 4")
    assert (party.seats_in("gold"), party.seats_in("red")) == ({1}, {3})
    dark = bytes(3 * (4 if ring else 3))
    assert all(frame.data.startswith(dark) for frame in party.board.frames)


def test_skipped_leds_count_towards_the_current(tower):
    party = tower("[ring]\nleds = 12\nskip = 8\nmax_ma = 40\nbrightness = 100").elect()
    party.do("dice 2 5; press; wait 4")
    assert max(20 + sum(frame.data) * 20 / 255 for frame in party.frames) <= 40
