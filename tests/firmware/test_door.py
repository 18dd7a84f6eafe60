"""The front door: what may come when, and what it costs."""

import random

import pytest

from devtools.quick_board import TouchBoard
from dicetower import build
from dicetower.settings import reading

VOLUME = "chip.repl.names['app'].loop.door.take('volume', 20)"


@pytest.fixture
def party(tower):
    return tower().elect()


@pytest.mark.parametrize("confirm", ["press", "push; wait 1; press"])
def test_fewer_seats_before_play_never_cost_the_hat(tower, confirm):
    party = tower()
    party.do("menu hat; turn -1; wait 0.2; push; wait 2")
    last = party.do(f"dice 3 6; turn -1; wait 0.2; {confirm}; wait 2")[-1]
    assert (last["dice"], last["three_men"], len(last["sips"]), party.notices) == (
        [3, 6],
        [5],
        5,
        [],
    )


@pytest.mark.parametrize("roll", ["2 5", "5 6", "4 4"])
def test_other_rules_keep_the_hat_the_roller_and_the_sips_that_stand(party, roll):
    party.do(f"dice {roll}; press; wait 4")
    red = party.seats_in("red")
    party.do("menu rules; turn 2; wait 0.2; push; wait 1")
    assert (party.seats_in("gold"), party.seats_in("white")) == ({1}, {2})
    assert (party.seats_in("red"), party.words[-1]) == (red, "Roll again")
    assert party.do("dice 3 4; press; wait 1")[0]["sips"] == [2, 0, 0, 0, 0, 0]


@pytest.mark.parametrize("between", ["", "cut; wait 4;"])
def test_after_an_undo_the_rest_of_the_roll_still_stands(party, between):
    party.do(f"dice 3 4; press; wait 4; {between} turn 1; wait 0.2; push; wait 2")
    assert party.seats_in("red") == {1, 3}
    party.do("menu undo; wait 3")
    assert (party.seats_in("red"), len(party.pulses(party.between(2.6, 5), 0))) == ({1}, 1)
    party.do("turn 2; wait 0.2; push; wait 2")
    view = party.board.view()
    assert (party.seats_in("red"), view["dice"], view["situation"]) == ({1, 4}, [3, 4], [])
    assert [reason.seats for reason in view["reasons"]] == [[], [1], [4]]


def test_undoing_a_roll_brings_back_the_one_before(party):
    party.do("dice 3 4 5 6; press; wait 4; press; wait 3; menu undo; wait 2")
    assert all(party.coloured("white", f) for f in party.between(10.3, 11)), "it is not told again"
    assert (party.seats_in("red"), party.seats_in("white")) == ({1}, {2})
    assert party.board.view()["dice"] == [3, 4]


def test_undo_while_the_tower_asks_who_came_only_cancels_the_asking(party):
    party.do("dice 5 6; press; wait 3; turn 1; wait 0.2; push; wait 1")
    assert (party.seats_in("gold"), party.seats_in("white")) == ({1}, {2})
    assert party.moves("menu undo; wait 2; dice 1 4; press") == ["roll 1 4"]


@pytest.mark.parametrize("item", ["foul", "hat", "away"])
def test_a_question_that_can_be_skipped_bars_nothing(party, item):
    party.do("dice 3 4; press; wait 4")
    assert party.moves(f"menu {item}; push; settle") == ["skip", f"{item} 2"]
    assert 1 in party.seats_in("red"), "the Three Man's sip still stands"


def test_the_menu_changes_the_seats_while_the_dial_would_point(party):
    party.do("dice 4 4; press; wait 3")
    assert party.moves("menu seats; turn 1; wait 0.2; push; press") == ["skip", "join 7"]


def test_a_new_volume_leaves_the_races_signal(party):
    party.do("dice 2 5; press; wait 0.5")
    party.board.probe(VOLUME)
    party.do("wait 3")
    assert any(len(party.coloured("green", frame)) == 60 for frame in party.frames)


@pytest.mark.parametrize("by_dial", [False, True])
@pytest.mark.parametrize(
    ("offer", "move"), [("tip 2", "spill"), ("turn 1; wait 0.2; push", "join 7")]
)
def test_a_new_volume_leaves_what_was_being_asked(party, offer, move, by_dial):
    party.do(offer + "; wait 0.5;" + ("menu volume; turn -1; wait 0.2; push") * by_dial)
    party.board.probe("pass" if by_dial else VOLUME)
    assert party.moves("wait 0.5; push") == [move]


@pytest.mark.parametrize(("wait", "pulses"), [(0.7, 2), (12, 1)])
def test_a_roll_that_was_saved_before_it_was_seen_is_told_after_a_power_cut(party, wait, pulses):
    party.do(f"dice 3 3; press; wait {wait}")
    party.restart()
    party.do("wait 4")
    red = [frame for frame in party.frames if party.coloured("red", frame)]
    assert (len(party.pulses(red, 57)), party.board.view()["dice"]) == (pulses, [3, 3])


@pytest.mark.parametrize("faces", [[0, 3], [3, 7], [3], [1, 2, 3], "12", []])
def test_real_dice_that_cannot_be_are_refused(faces):
    door = TouchBoard(build.sources(reading.parse()), random.Random(1)).door
    assert not door.take("thrown", *faces)
    assert not door.table.begun
    assert door.take("thrown", 1, 6)
