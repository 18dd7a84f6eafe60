"""One evening, and one undo."""

import pytest

from devtools import evenings
from dicetower import build
from dicetower.settings import reading
from threeman.sets import OPTIONS

DOOR = "door = chip.repl.names['app'].loop.door; "


NAMED = '[names]\nplayers = "Ana, Ben, Cleo, Dev, Eve, Fay"\n'


@pytest.fixture
def touch_tower(tower):
    """Makes towers whose door takes what a page can ask."""

    def make(settings=""):
        files = build.sources(reading.parse(settings))
        start = b"from tower.touchscreen import Touchscreen; app = Touchscreen(board).app"
        files["main.py"] = files["main.py"].replace(b"app = App(board)", start)
        return tower(settings, files=files)

    return make


def take(party, *intent):
    """As a page would."""
    party.finish()
    assert party.board.probe(DOOR + f"reply(door.take(*{intent!r}))"), intent
    return party.do("settle")


def table(party, field):
    return party.board.probe(DOOR + f"reply(door.table.{field})")


@pytest.mark.parametrize("seed", range(len(OPTIONS["election"])))
def test_any_intent_at_any_moment_faults_nothing_and_survives_a_cut_and_an_undo(seed):
    assert len(evenings.play(seed, 250)) >= 14


@pytest.mark.parametrize("election", ["one_die", "lap"])
def test_one_real_die_is_shown_as_one(touch_tower, election):
    party = touch_tower(f'[game]\nrules = "blank"\n[options]\nelection = "{election}"')
    take(party, "thrown", 5)
    assert (len(party.lit(party.between(0.1, 1)[0])), party.notices) == (5, [])


@pytest.mark.parametrize(
    ("path", "line"),
    [("outputs/lights/patterns.py", b"dice = None"), ("words/reasons.py", b"roll_phrase = None")],
)
def test_a_crash_in_drawing_or_in_words_never_costs_the_game(tower, path, line):
    files = build.sources(reading.parse())
    files["tower/" + path] += line
    party = tower(files=files, screen=None).elect()
    records = party.do("dice 3 5; press; settle;" * 5)
    assert [record["sips"][0] for record in records] == [1] * 5
    assert len(party.notices) == 1 and b"TypeError" in party.read("tower.log")
    assert party.moves("menu undo; wait 1") == ["undo"]


def test_an_election_is_told_again_after_its_winner_has_gone(tower):
    party = tower().elect()
    party.do("menu away; turn -1; wait 0.2; push; wait 1; press; settle; push; settle")
    assert (party.notices, party.seats_in("gold")) == ([], {party.board.records[-1]["seat"]})


def test_arranged_places_outlast_a_new_seat_before_play_and_its_undo(touch_tower):
    party = touch_tower("[game]\nseats = 3")
    take(party, "places", 0, 8, 16)
    party.do("turn 1; wait 0.2; push; wait 1")
    assert table(party, "places") == [0, 8, 16, 38]
    party.do("menu undo; settle")
    assert (table(party, "places"), party.words[-2]) == ([0, 8, 16], "Taken back: the seats")


def test_undo_after_a_drag_takes_back_the_drag_and_nothing_else(touch_tower):
    party = touch_tower().elect()
    take(party, "move", 2, 14)
    assert table(party, "places") == [0, 14, 20, 30, 40, 50]
    assert take(party, "undo") == []
    assert (table(party, "places"), party.seats_in("gold")) == ([0, 10, 20, 30, 40, 50], {1})


def test_whoever_moves_past_others_keeps_name_hat_and_sips_and_no_other_light_moves(touch_tower):
    party = touch_tower(NAMED).elect()
    party.do("dice 3 5; press; settle")
    (record,) = take(party, "move", 1, 35)
    assert (record["move"], record["three_men"], record["roller"]) == ("sit", [4], 1)
    assert table(party, "places") == [10, 20, 30, 35, 40, 50]
    assert (table(party, "name_ids"), table(party, "owed")) == (
        [2, 3, 4, 1, 5, 6],
        [0, 0, 0, 1, 0, 0],
    )


def test_a_lower_count_leaves_the_hat_with_its_person_and_undo_returns_the_name(touch_tower):
    party = touch_tower(NAMED)
    take(party, "hat", 6)
    take(party, "seats", 5)
    assert (table(party, "name_ids"), table(party, "three_men")) == ([1, 2, 3, 4, 6], [5])
    take(party, "undo")
    assert (table(party, "name_ids"), table(party, "three_men")) == ([1, 2, 3, 4, 5, 6], [6])


def test_a_change_of_rules_can_be_undone_and_its_sips_outlast_a_power_cut(tower):
    party = tower(micropython=True).elect()
    party.do("dice 3 4; press; settle; menu rules; turn 2; wait 0.2; push; wait 1")
    assert "Nobody was picked for the last roll" in party.words
    party.do("menu undo; settle")
    assert ("Taken back: the new rules" in party.words, table(party, "ask")) == (True, "race")
    party.do("menu rules; turn 2; wait 0.2; push; wait 1")
    assert party.restart()[0].endswith("oakville, 6 seats")
    assert party.seats_in("red") == {1}


def test_a_new_game_can_be_undone(tower):
    party = tower().elect(3)
    party.do("menu new_game; push; wait 1; menu undo; settle")
    assert (party.seats_in("gold"), party.seats_in("white")) == ({3}, {4})


def test_a_join_says_that_it_has_ended_a_hand_out(tower):
    party = tower().elect()
    party.do("dice 4 4; press; settle; menu seats; turn 1; wait 0.2; push; press; settle")
    assert "No more sips to give out" in party.words


def test_real_dice_that_are_taken_back_are_not_thrown_again_by_the_tower(touch_tower):
    party = touch_tower().elect()
    take(party, "thrown", 6, 6)
    take(party, "undo")
    assert party.moves("dice 1 4; press") == ["roll 1 4"]


def test_two_undos_in_a_row_put_back_both_throws(tower):
    party = tower().elect()
    party.do("dice 1 4 2 6; press; settle; press; settle; dice 6 6 6 6")
    assert party.moves("menu undo; settle; menu undo; settle") == ["undo", "undo"]
    assert party.moves("press; settle; press") == ["roll 1 4", "roll 2 6"]


def test_the_hat_that_was_handed_over_last_stays_with_its_person_when_seats_change(touch_tower):
    party = touch_tower('[game]\nrules = "classic"\n[options]\nthree_men = 2')
    take(party, "hat", 3)
    take(party, "pick", 1)
    take(party, "hat", 4)
    take(party, "join", 1, 0)
    take(party, "hat", 2)
    assert table(party, "three_men") == [2, 5]


def test_a_hand_out_keeps_its_cap_through_a_flash_of_other_lines(tower):
    settings = "[options]\nmax_sips = 2\n"
    party = tower(settings).elect()
    party.do("dice 5 5; press; settle; turn 1; wait 0.2; push; wait 0.3; push; settle")
    files = build.sources(reading.parse(settings + '[rolls]\n"total 8" = "left 1"'))
    party = tower(files=files | {"saved/tower.sav": party.read("saved/tower.sav")})
    assert party.moves("settle; turn 1; wait 0.2; push; wait 0.3; turn 1; wait 0.2; push") == [
        "pick 4"
    ]
