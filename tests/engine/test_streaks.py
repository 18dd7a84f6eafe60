"""Lines for a run of hits or doubles, and a hat that is passed along."""

import pytest

from threeman import Game, Rules


def game(rolls, options=None, seats=6, hat=6):
    return Game(Rules("blank", options or {}, rolls), seats, hat)


def sips_of_the_roller(played, rolls):
    return [played.play("roll " + roll)["sips"][0] for roll in rolls]


def test_every_second_hit_of_a_turn_fires_and_the_count_restarts():
    played = game({"total 7": "left 1", "2nd hit": "roller 5"}, seats=2, hat=2)
    assert sips_of_the_roller(played, ["1 6"] * 5) == [0, 5, 0, 5, 0]
    played.play("roll 1 4")
    played.play("roll 1 4")
    assert sips_of_the_roller(played, ["1 6"] * 2) == [0, 5]


def test_doubles_need_not_come_in_a_row_and_the_line_comes_last():
    played = game({"total 7": "left 1", "double": "left 1", "3rd double": "roller 5"})
    assert sips_of_the_roller(played, ["1 1", "1 6", "2 2", "1 6"]) == [0] * 4
    assert [entry["rule"] for entry in played.play("roll 4 4")["why"]] == ["double", "3rd double"]


def test_a_streak_shuts_out_miss_but_a_miss_is_no_hit():
    played = game({"miss": "roller 1, again", "2nd double": "roller 5", "2nd hit": "roller 9"})
    assert sips_of_the_roller(played, ["1 1", "2 2", "1 4"]) == [1, 5, 1]


def test_a_count_outlasts_an_undo_and_a_turn_of_hundreds():
    played = game({"total 7": "left 1", "7th hit": "roller 5"})
    assert sum(sips_of_the_roller(played, ["1 6"] * 300)) == 5 * (300 // 7)
    played.play("roll 1 6")
    played.play("undo")
    assert sips_of_the_roller(played, ["1 6"]) == [5]


@pytest.mark.parametrize(("side", "heir"), [("left", 1), ("right", 4)])
def test_the_hat_is_passed_after_the_sips_and_past_whoever_is_away(side, heir):
    played = game({"total 8": f"pass_hat_{side}, three_man 2"})
    played.play("away 5")
    record = played.play("roll 4 4")
    assert (record["sips"][5], record["three_men"], record["roller"]) == (2, [heir], 1)


def test_with_two_hats_the_older_moves_and_its_new_wearer_chooses():
    played = game({"total 8": "pass_hat_left"}, {"three_men": 2})
    played.play("hat 4 5")
    record = played.play("roll 4 4")
    assert (record["three_men"], record["ask"], record["chooser"]) == ([5, 6], "second", 6)


@pytest.mark.parametrize(
    ("options", "moves"),
    [
        ({"spill": "crown", "spill_lock": True}, ["hat 1", "roll 1 4", "spill", "roll 4 4"]),
        ({}, ["hat 1", "roll 1 4", "roll 3 5"]),
    ],
    ids=["locked", "escape"],
)
def test_it_is_ignored_for_a_locked_hat_and_on_an_escape(options, moves):
    played = game({"total 8": "pass_hat_left"}, options, seats=2, hat=2)
    record = [played.play(move) for move in moves][-1]
    assert record["three_men"] == [1]
    assert "pass_hat_left" not in [entry["effect"] for entry in record["why"]]


def test_it_cannot_go_with_a_lap():
    with pytest.raises(ValueError, match="pass_hat_left"):
        Rules("blank", {"election": "lap"}, {"total 8": "pass_hat_left"})
