"""Passed dice, the effect `escape`, and mercy. Seat 1 has the hat, and seat 2 the dice."""

import pytest

from tables import after, drinks, pass_dice_to, play, table
from threeman import Rules

PASSED = "roll 2 2; pick 3; pick 4;"


@pytest.mark.parametrize(
    ("ending", "sips", "ask"),
    [
        ("none", {3: 5, 4: 5}, None),
        ("bounce", {2: 10}, None),
        ("bounce_double", {2: 20}, None),
        ("reroll", {}, "side_roll"),
    ],
)
def test_a_double_on_passed_dice(ending, sips, ask):
    game = table("obx", pass_doubles=ending)
    assert (drinks(game, PASSED + "roll 5 5"), game.ask, game.roller) == (sips, ask, 2)
    assert drinks(table("obx", pass_doubles=ending), PASSED + "roll 3 6") == {3: 3, 4: 6}


@pytest.mark.parametrize(("roll", "sips"), [("1 4", 10), ("3 3", 12)])
def test_a_reroll_costs_the_roller_twice_its_total_whatever_it_shows(roll, sips):
    game = table("obx", pass_doubles="reroll")
    assert (drinks(game, PASSED + f"roll 5 5; roll {roll}"), game.ask) == ({2: sips}, None)


@pytest.mark.parametrize("ending", ["none", "bounce_double", "reroll"])
def test_every_ending_earns_a_rule_under_double_double(ending):
    assert play(table("chester", pass_doubles=ending), PASSED + "roll 5 5")["cues"] == ["make_rule"]


def test_the_effect_escape_frees_only_a_roller_in_the_hat():
    game = table("blank", rolls={"total 8": "escape", "any 6": "three_man 1"}, escape="none")
    assert after(game, "roll 4 4") == (None, 3, [1]), "it has not fired"
    record = pass_dice_to(game, 1).play("roll 2 6")
    assert (record["ask"], any(record["sips"])) == ("successor", False)
    assert after(game, "pick 4") == (None, 5, [4])


def test_it_obeys_a_lock_a_crown_and_the_parting_sip():
    game = pass_dice_to(table(rolls={"2-6": "escape"}), 1)
    assert after(pass_dice_to(game.play("spill") and game, 1), "roll 2 6") == (None, 2, [1])
    game = pass_dice_to(table(rolls={"2-6": "escape, crown"}), 1)
    assert after(game, "roll 2 6") == (None, 1, [1])
    game = pass_dice_to(table(rolls={"2-6": "escape, three_man 2"}, parting_sip=True), 1)
    assert drinks(game, "roll 2 6") == {1: 2}


def test_mercy_moves_the_hat_left_unasked_and_leaves_the_dice():
    game = table(mercy=3, max_sips=1)
    assert after(game, "roll 3 5; roll 3 3") == ("give", 2, [1]), "it waits for the questions"
    record = game.play("skip")
    assert (record["ask"], record["roller"], record["three_men"]) == (None, 2, [2])
    assert record["why"] == [{"rule": "mercy", "effect": "crown", "seats": [2], "sips": 0}]
    assert after(game, "roll 1 4; roll 3 5; roll 3 5") == (None, 3, [2]), "a new count"
    assert after(game, "roll 3 5; undo; roll 3 5") == (None, 3, [3])


def test_mercy_counts_only_sips_for_the_hat_and_those_of_side_games():
    game = table("redstone", mercy=2)
    assert after(game, "foul 1 9; roll 3 5; roll 5 6; pick 4; pick 5") == ("side_roll", 2, [1])
    assert after(game, "roll 3 6")[2] == [2]


def test_mercy_passes_over_whoever_is_away_or_has_the_other_hat():
    game = table(mercy=1, three_men=2)
    assert after(game, "hat 1 2; away 3; roll 3 5") == (None, 4, [4, 5])


def test_mercy_waits_while_the_hat_is_locked():
    game = pass_dice_to(table(mercy=1), 1)
    assert after(game, "spill; roll 3 5") == (None, 2, [1])
    assert after(pass_dice_to(game, 1), "roll 1 5") == (None, 2, [2])


def test_mercy_does_nothing_if_the_move_takes_the_hat_off_anyway():
    game = pass_dice_to(table("obx", mercy=1), 1)
    assert after(game, "roll 3 5; pick 4") == (None, 5, [4])


@pytest.mark.parametrize("election", ["lap", "lap_two", "none"])
def test_mercy_needs_one_or_two_hats(election):
    with pytest.raises(ValueError, match="mercy = 5"):
        Rules("blank", {"election": election, "mercy": 5})
