"""Many hats, a second title, and no hat. Six seats, unless a test says not."""

from pathlib import Path

import pytest

from dicetower.settings import reading
from tables import after, drinks, play, table
from threeman import Game, IllegalMove, Rules

EXAMPLES = Path(__file__).parents[2] / "examples"
LAP = "roll 1 2; roll 3 5; roll 6 6; roll 3 3; roll 2 2; roll 4 5"  # seats 2 and 4 win


def example(name):
    config = reading.load(EXAMPLES / f"{name}.toml")
    assert config.warnings == []
    return Game(config.rules)


def test_the_table_of_many_hats():
    game = example("many-hats")
    assert after(game, "roll 1 2;" * 5 + "roll 1 2") == ("election", 1, []), "a lap with no 3"
    record = play(game, LAP)
    assert (record["three_men"], record["doubled"], record["roller"]) == ([2, 4], [4], 1)
    assert drinks(game, "roll 3 5") == {2: 1, 4: 2}
    assert drinks(game, "roll 3 4") == {2: 1, 4: 2, 6: 1}, "the next player is on the right"
    assert drinks(game, "roll 4 5") == {2: 1}
    record = play(game, "roll 3 3")
    assert (record["sips"], record["give"]) == ([0, 2, 0, 4, 0, 0], 3)
    assert (drinks(game, "skip; roll 1 4"), game.roller) == ({}, 6), "the turn did not open so"
    assert (drinks(game, "roll 1 4"), game.roller) == ({6: 1}, 5)
    assert after(game, "roll 1 4; roll 3 5") == (None, 4, [2, 4]), "nobody escapes"


def test_the_table_with_a_second_title():
    game = example("second-title")
    assert (drinks(game, "roll 1 4"), drinks(game, "roll 3 5"), game.roller) == ({}, {}, 3)
    assert after(game, "roll 2 1") == (None, 3, [3])
    assert (drinks(game, "roll 3 3"), drinks(game, "roll 3 4")) == ({3: 1}, {2: 1, 3: 1})
    assert (drinks(game, "roll 5 6"), play(game, "roll 1 1")["titled"]) == ({4: 1}, 3)
    assert [drinks(game, "roll 1 4") for _ in range(2)] == [{3: 1}] * 2
    assert (play(game, "roll 1 1")["titled"], drinks(game, "roll 2 6")) == (5, {5: 1})
    assert (drinks(game, "away 5; roll 1 4"), play(game, "join 1")["titled"]) == ({}, 6)
    assert "titled" not in play(game, "leave 6")


def test_the_table_with_no_hat():
    game = example("no-hat")
    for roll in ("3 4", "5 6", "2 2"):
        assert (after(game, f"roll {roll}"), game.choices) == (
            ("tombstone", 1, []),
            [2, 3, 4, 5, 6],
        )
        record = game.play("pick 4")
        assert (record["sips"], record["cues"]) == ([0, 0, 0, 6, 0, 0], ["chug"])
    assert (drinks(game, "roll 1 2"), game.roller, game.three_men) == ({}, 2, [])
    with pytest.raises(IllegalMove, match="no hat"):
        game.play("hat 1")


def many(rolls=None, **options):
    game = table(
        "blank", 6, None, {"each 3": "three_man 1"} | (rolls or {}), election="lap_two", **options
    )
    play(game, LAP)
    return game


def test_after_a_lap_hats_are_added_and_leave_with_their_wearers_but_for_the_last():
    game = many({"1-2": "crown"}, spill="crown")
    assert after(game, "roll 1 2") == (None, 3, [2, 3, 4])
    assert after(game, "leave 3; away 2") == (None, 3, [3])
    assert after(game, "away 3") == ("successor", 4, [])
    assert after(game, "pick 1; spill") == (None, 5, [1, 4])


def test_an_escaper_names_someone_with_no_hat_and_with_nobody_it_is_no_escape():
    game = many()
    assert (after(game, "roll 1 4; roll 3 5")[0], game.choices) == ("successor", [1, 3, 5, 6])
    game.play("pick 1")
    game.play("hat 1 2 3 4 5 6")
    assert (drinks(game, "roll 3 5"), game.ask) == (dict.fromkeys(range(1, 7), 1), None)


@pytest.mark.parametrize(
    ("options", "moves"),
    [
        ({"election": "face"}, "roll 3 3"),
        ({"election": "lowest"}, "roll 3 3;" + "roll 6 6;" * 4 + "roll 6 6"),
        ({"election": "play"}, "roll 3 3"),
    ],
)
def test_a_hat_won_with_two_threes_drinks_double_until_it_is_lost(options, moves):
    rolls = {"each 3": "three_man 1", "3-3": "crown"}
    game = table("blank", 6, None, rolls, double_hat=True, escape="none", **options)
    assert (play(game, moves)["doubled"], drinks(game, "roll 3 5")) == ([1], {1: 2})
    assert drinks(game, "hat 2; hat 1; roll 3 5") == {1: 1}


@pytest.mark.parametrize(
    ("escape", "escapes"), [("total", ["1 2"]), ("single", ["3 5"]), ("face", ["3 5", "3 3"])]
)
def test_which_rolls_escape(escape, escapes):
    def ask(roll):
        return after(table("blank", 2, 1, escape=escape), f"roll 1 4; roll {roll}")[0]

    assert [roll for roll in ("1 2", "3 5", "3 3", "1 4") if ask(roll)] == escapes


@pytest.mark.parametrize(
    ("name", "options", "rolls", "named"),
    [
        ("eus", {"election": "lap"}, {}, "spill_lock = true"),
        ("chester", {"election": "lap_two"}, {}, "recrown"),
        (
            "blank",
            {"election": "lap", "three_men": 2, "reign_limit": 1},
            {},
            "reign_limit = 1, three",
        ),
        ("blank", {"election": "lap", "successor": "dice"}, {}, "successor"),
        ("blank", {"election": "none"}, {"1-2": "crown, hat_left 1"}, "crown, hat_left"),
        ("blank", {"election": "none", "spill": "crown", "double_hat": True}, {}, "double_hat"),
    ],
)
def test_what_cannot_go_together_is_refused_by_name(name, options, rolls, named):
    with pytest.raises(ValueError, match=named):
        Rules(name, options, rolls)


def test_a_double_hat_doubles_any_amount_and_stays_double_under_other_rules():
    options = {"election": "lap_two", "double_hat": True, "escape": "none"}
    game = Game(Rules("blank", options, {"total 6": "three_man 3"}))
    play(game, LAP)
    assert drinks(game, "roll 1 5") == {2: 3, 4: 6}
    game.change_rules(Rules("blank", options, {"total 6": "three_man 2"}))
    assert drinks(game, "roll 1 5") == {2: 2, 4: 4}
