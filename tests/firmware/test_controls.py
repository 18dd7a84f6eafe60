"""What each gesture means. Seat 1 has the hat and seat 2 the dice, unless a test says not."""

import pytest


@pytest.fixture
def party(tower):
    return tower().elect()


def test_one_press_decides_a_whole_election_and_shows_it_within_five_seconds(tower):
    party = tower("[game]\nseats = 20")
    records = party.do("press; wait 5")
    assert len(records) >= 20
    assert [record["ask"] for record in records[-2:]] == ["election", None]
    seats = {*records[-1]["three_men"], records[-1]["roller"]}
    assert party.seats_in("gold", seats=20) | party.seats_in("white", seats=20) == seats


def test_a_press_cuts_the_elections_show_short(tower):
    party = tower()
    party.do("press; wait 0.7")
    assert party.moves("press") == []
    assert len(party.moves("press")) == 1


def test_a_double_tap_is_one_press(party):
    assert party.moves("dice 1 4; press; wait 0.45; press") == ["roll 1 4"]


def test_holding_the_button_does_nothing_more(party):
    assert party.moves("dice 1 4; press 8") == ["roll 1 4"]


def test_an_early_press_jumps_to_the_drinkers(party):
    assert party.moves("dice 5 6; press; wait 0.6; press 0.03; dice 1 4") == ["roll 5 6"]
    assert party.facing(party.lit(party.between(0.95, 1.1)[0]), 6) == {3}
    assert party.moves("press") == ["roll 1 4"]


def test_an_early_press_rolls_on_if_there_is_nothing_to_show(party):
    assert party.moves("dice 1 4 1 5; press; wait 0.6; press") == ["roll 1 4", "roll 1 5"]


def test_the_button_skips_whatever_the_dial_did_and_rolls_on(party):
    party.do("dice 4 4; press; wait 3")
    assert party.moves("turn 2; dice 1 4; press") == ["skip", "roll 1 4"]


def test_a_skip_that_costs_sips_does_not_roll_on(tower):
    party = tower('[rolls]\n"1-3" = "recrown"').elect()
    party.do("dice 1 3; press; wait 3")
    assert [r["sips"][0] for r in party.do("press; wait 1")] == [2]


def test_a_give_is_one_sip_a_push_and_the_pointer_stays_put(party):
    party.do("dice 4 4; press; wait 3")
    picks = party.moves("turn 2; wait 0.2; push; push; turn -1; wait 0.2; push; push")
    assert picks == ["pick 4", "pick 4", "pick 3", "pick 3"]
    assert party.seats_in("red") == {3, 4}


@pytest.fixture
def escaping(tower):
    """Seat 4 of 4 has escaped, and the hat has just begun to walk."""
    party = tower("[game]\nseats = 4").elect(4)
    party.do("dice 1 4 1 4 1 4 3 5;" + "press; wait 2;" * 3 + "press; wait 1.4")
    return party


@pytest.mark.parametrize(("seconds", "seat"), [(0.3, 1), (1.1, 2), (1.9, 3), (2.7, 1)])
def test_the_button_stops_a_hat_that_walks_from_the_choosers_left(escaping, seconds, seat):
    escaping.do(f"wait {seconds}")
    assert escaping.seats_in("gold", seats=4) == {4, seat}
    assert escaping.moves("press") == [f"pick {seat}"]


def test_the_dial_stops_the_walk_until_it_is_forgotten(escaping):
    escaping.do("turn 1; wait 14")
    assert all(escaping.seats_in("gold", f, 4) == {2, 4} for f in escaping.between(0.1, 14))
    escaping.do("wait 5")
    assert {seat for f in escaping.frames for seat in escaping.seats_in("gold", f, 4)} > {2, 4}


@pytest.mark.parametrize("roll", ["2 5", "4 4"])
def test_a_question_that_can_be_skipped_points_at_nobody_until_the_dial_turns(party, roll):
    assert party.moves(f"dice {roll}; press; wait 3; push; wait 3") == [f"roll {roll}"]
    assert not any(party.coloured("cyan", frame) for frame in party.between(2.3, 3))
    party.do("turn -1; wait 0.5")
    assert party.seats_in("cyan") == {1}
    assert party.moves("wait 15; push") == [], "a brushed dial is forgotten"


def test_a_seat_that_has_had_max_sips_takes_no_more_even_after_a_power_cut(tower):
    party = tower("[options]\nmax_sips = 2").elect()
    party.do("dice 6 6; press; wait 3")
    assert party.moves("turn 1; wait 0.2; push; push; push") == ["pick 3"] * 2
    party.restart()
    assert party.moves("turn 1; wait 0.2; push; turn 1; wait 0.2; push") == ["pick 4"]


def test_a_hand_out_that_is_cut_short_shows_what_was_given(party):
    party.do("dice 5 5; press; wait 4; turn 1; wait 0.2; push; push; push")
    assert party.moves("press; wait 1") == ["skip"]
    assert len(party.pulses(party.between(0.02, 1.8), 20)) == 3
    assert party.moves("dice 1 4; press") == ["roll 1 4"]


def test_a_side_roll_is_rolled_by_the_button(tower):
    party = tower('[rolls]\ndouble = "roll_off"').elect()
    moves = party.moves("dice 2 2 6 1; press; wait 2.6;" + "press; wait 0.6;" * 3)
    assert moves == ["roll 2 2", "pick 3", "pick 4", "roll 6 1"]


@pytest.mark.parametrize(("seconds", "rolls"), [(0.15, 0), (0.25, 1), (1.5, 1), (1.6, 0)])
def test_a_short_tip_is_a_press(party, seconds, rolls):
    assert len(party.moves(f"tip {seconds}")) == rolls


def test_a_long_tip_offers_a_spill_that_a_push_confirms(party):
    assert party.moves("tip 30; wait 8") == []
    assert party.do("push; wait 1")[0]["three_men"] == [2]


@pytest.mark.parametrize("dismissal", ["press; wait 1", "wait 10.1", "turn 1; wait 10"])
def test_an_offered_spill_is_dismissed(party, dismissal):
    assert party.moves(f"tip 2; {dismissal}; push") == []


@pytest.mark.parametrize(
    "offer",
    [
        "pin tilt open; wait 2",
        "turn 1",
        "turn 1; wait 0.2; push",
        "hold",
        "menu foul",
    ],
)
def test_every_offer_lapses(party, offer):
    assert party.moves(f"{offer}; turn 1; wait 61; push; wait 6; push") == []


def test_fumbles_come_as_often_as_set_and_an_undo_brings_the_same_one_back(tower):
    party = tower(
        '[game]\nrules = "blank"\nfumble = 20\n[options]\nelection = "play"\nescape = "none"',
        film=False,
    )
    moves = party.moves("press; wait 0.6;" * 300)
    assert 40 < moves.count("spill") < 80
    party.do("wait 3")
    party.dice(1, 4, 20)  # the last is the fumble's draw, from 1 to 100
    assert party.moves("press; wait 2") == ["spill"]
    party.do("menu undo; wait 2; cut; wait 1")
    party.dice(1, 4, 21)
    assert party.moves("press; wait 2; press") == ["spill", "roll 1 4"]


def test_no_spill_is_offered_in_an_election_and_one_skips_a_race(tower):
    party = tower()
    assert party.moves("tip 2; push") == []
    party.elect().do("dice 2 5; press; wait 3")
    assert party.moves("tip 2; push") == ["skip", "spill"]


def test_the_menu_has_a_spill_too(tower):
    party = tower().elect()
    party.do("dice 4 4; press; wait 3")
    assert party.moves("menu spill") == ["skip", "spill"]


@pytest.mark.parametrize(
    ("does", "moves"),
    [("both", ["roll 1 4", "spill"]), ("roll", ["roll 1 4"]), ("spill", ["spill"]), ("off", [])],
)
@pytest.mark.parametrize("upright", ["closed", "open"])
def test_what_tipping_does_is_a_setting(tower, does, moves, upright):
    party = tower(f'[tilt]\ndoes = "{does}"\nupright = "{upright}"').elect()
    assert party.moves("dice 1 4; tip; wait 3; tip 2; push") == moves


def test_a_push_replays_the_last_result(party):
    party.do("dice 5 6; press; wait 30")
    assert party.do("push; wait 0.5") == []
    assert len(party.lit()) == 11


@pytest.mark.parametrize(("clicks", "seats"), [(2, 8), (-3, 3), (-9, 2), (30, 20)])
def test_before_the_first_roll_the_button_confirms_the_count(tower, clicks, seats):
    assert len(tower().do(f"turn {clicks}; wait 0.2; press; wait 2")[-1]["sips"]) == seats


def test_the_count_stops_at_the_number_of_leds(tower):
    assert len(tower("[ring]\nleds = 16").do("turn 20; wait 0.2; push; wait 1")[-1]["sips"]) == 16


def test_a_preview_lapses(tower):
    assert tower().moves("turn 2; wait 5.2; push") == []


def test_in_mid_game_the_button_drops_a_preview_and_rolls(party):
    assert party.moves("turn 2; wait 0.2; dice 1 4; press; wait 3; push") == ["roll 1 4"]


def test_in_mid_game_each_newcomer_is_placed(party):
    assert party.moves("turn 2; wait 0.2; push") == []
    assert party.moves("turn 2; wait 0.2; push; wait 1; press") == ["join 3", "join 8"]
    assert party.board.records[-1]["roller"] == 2


def test_a_three_man_who_leaves_is_replaced_before_the_next_leaver_is_asked_for(party):
    moves = party.moves("turn -2; wait 0.2; push; turn 1; wait 0.2; push; press; wait 2; press")
    assert moves == ["leave 1", "pick 2", "leave 5"]


@pytest.mark.slow
def test_a_thousand_slaps_and_brushes_change_nothing(tower):
    calm, rough = tower(micropython=True).elect(), tower(micropython=True).elect()
    for roll in ("1 4", "4 4", "2 5", "5 6"):  # between rolls, and with questions open
        assert calm.do(f"dice {roll}; press; wait 3") == rough.do(f"dice {roll}; press; wait 3")
        save = rough.read("saved/tower.sav")
        for _ in range(250):
            rough.slap()
            rough.wait(rough.random.uniform(0.05, 0.3))
            rough.nudge(brush := rough.random.randint(-11, 11))
            rough.wait(rough.random.uniform(0, 0.2))
            rough.nudge(-brush % 4 if brush > 0 else -(brush % 4))
        assert rough.do("wait 0.1") == []
        assert rough.read("saved/tower.sav") == save
    assert calm.do("dice 1 5; press; wait 1") == rough.do("dice 1 5; press; wait 1") != []


def stall(party, at_us, ms):
    """The chip is busy for that long, as it is in a save or while it loads code."""
    party.board.probe(
        f"chip.clock.commands['owe'] = lambda: setattr(chip.meter, 'owed_us', {1000 * ms})"
    )
    party.board.at(at_us, "owe")


@pytest.mark.parametrize("stall_after_ms", [-20, 5, 100, 170])
def test_a_short_tip_counts_though_a_stall_hides_half_of_it(party, stall_after_ms):
    party.finish()
    tipped, pin = party.now + 50_000, party.board.wiring.pins["tilt"]
    stall(party, tipped + 1000 * stall_after_ms, 120)
    party.board.at(tipped, f"pin {pin} 1")
    party.board.at(tipped + 260_000, f"pin {pin} 0")
    assert party.moves("dice 1 5; wait 2") == ["roll 1 5"]


@pytest.mark.parametrize("early_ms", [0, 3, 6, 9])
def test_the_shortest_tip_counts_with_a_slow_pass_at_each_end(party, early_ms):
    """It lasts a quarter of a second, and the contact bounces through the first 11 ms."""
    party.finish()
    steady, pin = party.now + 50_000, party.board.wiring.pins["tilt"]
    for edge, level in ((steady, 1), (steady + 239_000, 0)):
        stall(party, edge - 1000 * early_ms, 12)
        party.board.at(edge, f"pin {pin} {level}")
    assert party.moves("dice 1 5; wait 2") == ["roll 1 5"]


@pytest.mark.parametrize("stall_after_ms", [-20, -5, 0, 5, 700, 1400, 1590])
@pytest.mark.parametrize(("gesture", "moves"), [("hold", ["undo"]), ("push 0.12", [])])
def test_a_stall_confuses_no_hold_with_a_push(party, gesture, moves, stall_after_ms):
    party.do("dice 1 5; press; wait 3")
    stall(party, party.now + 1000 * (50 + stall_after_ms), 250)
    assert party.moves(f"wait 0.05; {gesture}; wait 2; push") == moves
