import pytest

from party import MENU


@pytest.fixture
def party(tower):
    return tower().elect()


def test_items_are_pips_and_the_menu_opens_on_undo(party):
    party.do("hold")
    counts = [len(party.coloured("green")) for _ in range(13) if party.do("turn 1; wait 0.5") == []]
    assert counts == [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1]


@pytest.mark.parametrize("leds", [12, 13, 14, 16, 24, 26, 28, 144])
def test_every_item_can_be_counted_on_any_ring(tower, leds):
    party = tower(f"[ring]\nleds = {leds}\n[speaker]\nfitted = true").elect()
    party.do("hold; wait 0.5")
    for number in range(1, len(MENU) + 1):
        bar, pips = party.coloured("white"), party.coloured("green")
        tens = len(bar) - 1 if number >= leds else 0
        assert bar, number
        assert 10 * tens + len(pips) == number
        party.do("turn 1; wait 0.5")


def test_an_item_that_is_not_possible_keeps_its_place_but_is_dim_and_does_nothing(party):
    party.do("dice 1 4; press; wait 2;" * 5 + "dice 3 5; press; wait 3; hold; turn 1; wait 0.5")
    bright = party.levels()[0]
    assert party.moves("turn 1; wait 0.5; push; push") == []
    assert len(party.coloured("green")) == 3
    assert party.levels()[0] < bright / 5


@pytest.mark.parametrize("leaving", ["press; wait 1", "wait 15.1"])
@pytest.mark.parametrize("inside", ["hold;", *(f"menu {item}; turn 1;" for item in MENU[1:11])])
def test_leaving_changes_nothing(party, inside, leaving):
    save = party.read("saved/tower.sav")
    gold = party.levels()[0]
    assert party.moves(inside + leaving) == []
    assert party.read("saved/tower.sav") == save
    assert party.levels()[0] == gold
    assert party.moves("dice 1 4; press") == ["roll 1 4"]


def test_undo_takes_back_a_gesture_and_the_same_dice_come_again(party):
    party.do("dice 4 4; press; wait 3; dice 2 6; press; wait 3")
    assert [r["ask"] for r in party.do("menu undo; wait 2")] == [None, "give"]
    party.restart()
    assert party.moves("dice 1 1; press") == ["skip", "roll 2 6"]


def test_undo_takes_back_a_whole_election(tower):
    party = tower("[game]\nseats = 20")
    election = party.do("press; wait 6")
    assert party.moves("menu undo; wait 1") == ["undo"] * len(election)
    assert party.do("press; wait 6") == election


def test_undo_in_a_hand_out_takes_back_one_sip_and_its_red(party):
    party.do("dice 4 4; press; wait 3; turn 1; wait 0.2; push; turn 1; wait 0.2; push")
    party.do("menu undo; wait 1.5")
    assert party.seats_in("red") == {3}
    assert party.moves("press") == ["skip"], "what was given is still shown"


def test_after_undoing_the_first_roll_the_button_sets_the_seats_again(party):
    records = party.do("menu undo; wait 2; turn 1; wait 0.2; press; wait 2")
    assert len(records[-1]["sips"]) == 7


def test_undo_goes_twenty_moves_deep(party):
    party.do("dice 1 4; press; wait 1;" * 25)
    assert party.moves("menu undo; wait 1;" * 20) == ["undo"] * 20


@pytest.mark.parametrize("clockwise", ["true", "false"])
def test_aim_turns_all_the_seats(tower, clockwise):
    party = tower(f"[ring]\nclockwise = {clockwise}").elect()
    party.do("menu aim; turn 15; wait 0.2")
    assert party.lit() == [15]
    party.do("push; wait 1")
    party.restart()
    assert (party.seats_in("gold", aim=15), party.seats_in("white", aim=15)) == ({1}, {2})


def test_foul_hat_away_and_back(party):
    assert party.moves("menu foul; turn 2; wait 0.2; push") == ["foul 4"]
    assert party.moves("menu hat; turn 1; wait 0.2; push; wait 1") == ["hat 3"]
    assert party.moves("menu away; turn 2; wait 0.2; push") == ["away 6"]
    assert party.facing(party.lit(), 6) == {1, 2, 3, 4, 5}
    assert party.moves("menu away; turn 2; wait 0.2; push") == ["back 6"]


def test_another_rule_set_keeps_the_seats_the_hat_and_the_dice(party):
    party.do("turn 1; wait 0.2; push; push; wait 1; menu rules; turn 2; wait 0.2; push; wait 1")
    assert party.restart() == ["running: dicetower 2.1.0, oakville, 7 seats"]
    (record,) = party.do("dice 3 4; press; wait 1")
    assert record["sips"] == [2, 0, 0, 0, 0, 0, 0]  # a 3, and a 7 for the roller's right


def test_with_two_hats_the_menu_moves_one_and_leaves_the_other(tower):
    party = tower("[options]\nthree_men = 2")
    party.do("dice 1 1" + " 6 6" * 5 + "; press; wait 6; turn 1; wait 0.2; push; wait 2")
    (kept,) = set(party.board.records[-1]["three_men"]) - {1}
    party.do("menu hat;")
    seat = party.board.records[-1]["roller"]
    assert party.do("push; wait 1")[0]["three_men"] == sorted([kept, seat])
    party.do("wait 2; menu hat;")
    last = party.board.records[-1]["roller"]
    assert party.do("push; wait 1")[0]["three_men"] == sorted([seat, last]), "now the other moves"


def test_brightness_is_shown_while_turning_and_kept(party):
    party.do("menu brightness; turn 6; wait 0.5")
    assert (len(party.coloured("cyan")), max(party.board.showing.data) > 150) == (10, True)
    party.do("push; wait 1")
    party.restart()
    party.do("dice 5 6; press; wait 2")
    assert max(party.board.showing.data) == 255


def test_a_new_game_takes_a_second_push(party):
    party.do("menu new_game; push; wait 1")
    assert party.do("dice 6 6; press; wait 1")[0]["ask"] == "election"


@pytest.mark.parametrize(("clicks", "shown"), [(9, "100%"), (-9, "Off")])
def test_an_amount_stops_at_its_ends(party, clicks, shown):
    party.do(f"menu volume; turn {clicks}; settle")
    assert party.board.view()["situation"] == ["Volume", shown]
