import json
from pathlib import Path

import pytest

from tables import SETS, after, drinks, play, table
from threeman import Game, Rules

EXPECTED = json.loads((Path(__file__).parents[1] / "data" / "rolls.json").read_text())["sets"]


def settle(game):
    while game.ask:
        game.play(
            "skip" if game.can_skip else f"pick {game.choices[-1]}" if game.choices else "roll 1 2"
        )


@pytest.mark.parametrize("name", SETS)
def test_every_plain_roll_in_both_orders(name):
    assert len(EXPECTED[name]) == 21
    for pair, expected in EXPECTED[name].items():
        for a, b in (pair.split("-"), pair.split("-")[::-1]):
            game = table(name, seats=7)
            play(game, "roll 1 5; roll 1 5")  # seat 4 rolls, well away from the hat
            record = game.play(f"roll {a} {b}")
            sips = [expected.get("everyone", 0)] * 7
            for role, seat in (("three_man", 1), ("right", 3), ("roller", 4), ("left", 5)):
                sips[seat - 1] += expected.get(role, 0)
            assert record["sips"] == sips, pair
            assert record["ask"] == expected.get("ask"), pair
            assert record.get("give", 0) == expected.get("give", 0), pair
            assert ("make_rule" in record["cues"]) == ((name, pair) == ("redstone", "6-6"))
            assert record["three_men"] == ([4] if expected.get("crowned") else [1]), pair
            settle(game)
            assert game.roller == (4 if expected["keeps_dice"] else 5), pair


def test_the_record():
    assert table(seats=5).play("roll 3 4") == {
        "move": "roll",
        "dice": [3, 4],
        "sips": [1, 0, 0, 0, 0],
        "cues": ["thumb"],
        "ask": "race",
        "roller": 2,
        "three_men": [1],
        "why": [
            {"rule": "each 3", "effect": "three_man", "seats": [1], "sips": 1},
            {"rule": "total 7", "effect": "race", "seats": [], "sips": 0},
        ],
    }


def test_left_and_right_skip_a_seat_that_is_away():
    game = table(hat=2)
    assert drinks(game, "away 4; roll 5 6") == {5: 1}
    assert drinks(game, "roll 1 5; roll 4 5") == {3: 1}


@pytest.mark.parametrize(
    ("key", "roll", "sips"),
    [
        ("2-5", "5 2", 1),
        ("total 8", "2 6", 1),
        ("each 4", "4 4", 2),
        ("any 4", "4 4", 1),
        ("any 4", "2 4", 1),
        ("double", "4 4", 1),
        ("each 4", "2 6", 0),
    ],
)
def test_what_keys_match(key, roll, sips):
    assert drinks(table(rolls={key: "left 1"}), f"roll {roll}").get(3, 0) == sips


@pytest.mark.parametrize(
    ("line", "seats", "expected"),
    [
        ("opposite 2", 6, {5: 2}),
        ("opposite 1", 5, {4: 1}),
        ("opposite 1", 2, {1: 1}),
        ("others 1", 3, {1: 1, 3: 1}),
        ("everyone 99", 2, {1: 99, 2: 99}),
        ("roller face", 6, {2: 6}),
        ("roller total", 6, {2: 8}),
        ("left 1, right 2", 2, {1: 3}),
    ],
)
def test_who_drinks_how_much(line, seats, expected):
    assert drinks(table(seats=seats, rolls={"2-6": line}), "roll 2 6") == expected


def test_a_pair_line_takes_the_place_of_double_until_it_is_removed():
    assert play(table("oakville"), "roll 6 6")["ask"] == "tombstone"
    assert play(table("oakville", rolls={"6-6": ""}), "roll 6 6")["give"] == 6


def test_an_ignored_effect_does_not_keep_the_dice():
    assert after(table("classic", hat=None), "roll 3 5") == (None, 2, [])


def test_a_give_is_split_at_will_and_the_rest_may_be_dropped():
    game = table()
    assert drinks(game, "roll 6 6; pick 2 2") == {2: 2}
    assert play(game, "pick 5")["give"] == 3
    assert drinks(game, "skip") == {}
    assert after(game, "roll 2 2; pick 4 2") == (None, 2, [1])


def test_a_race_costs_the_last_one_sip():
    assert drinks(table(), "roll 2 5; pick 2") == {2: 1}


def test_tombstone_is_a_chug_for_another_player():
    game = table("oakville")
    play(game, "roll 6 6")
    assert game.choices == [1, 3, 4, 5, 6]
    record = game.play("pick 4")
    assert (record["sips"], record["cues"]) == ([0, 0, 0, 6, 0, 0], ["chug"])


def test_sinking_the_ship_is_a_chug_for_anyone():
    game = table("oakville", sink_the_ship=True)
    assert drinks(game, "roll 1 3") == {1: 1}
    assert (game.ask, game.play("pick 2")["cues"]) == ("ship", ["chug"])


def test_recrown_moves_the_hat_or_costs_two():
    game = table("chester")
    assert drinks(game, "roll 3 3") == {}
    assert drinks(game, "skip") == {1: 2}
    game = table("chester")
    assert drinks(game, "roll 3 3; pick 5") == {}
    assert after(game, "pick 3; pick 4; roll 1 2") == (None, 2, [5])


def test_recrown_is_ignored_for_a_three_man_for_nobody_and_beside_a_crown():
    game = table("chester", seats=2, escape="none")
    assert drinks(game, "roll 1 5; roll 3 3") == {1: 2}
    assert game.ask == "players"
    assert play(table("chester", hat=None, election="play"), "roll 3 3")["ask"] == "players"
    game = table(rolls={"1-3": "recrown, crown"})
    assert drinks(game, "roll 1 3") == {1: 1}
    assert (game.ask, game.three_men) == (None, [2])


def test_questions_come_once_each_in_order():
    rolls = {
        "1-3": "pass_dice, war, roll_off, ship, tombstone, give 1, race ear, recrown",
        "total 4": "give 2, race nose, war",
    }
    game = table(rolls=rolls)
    record = game.play("roll 1 3")
    assert record["cues"] == ["ear", "nose"]
    asked = []
    while game.ask:
        asked.append((record.get("side_game", game.ask), record.get("give")))
        record = play(game, "skip" if game.can_skip else "pick 3; pick 4; roll 1 2")
    assert [name for name, _ in asked] == [
        *("recrown", "race", "give", "tombstone", "ship", "roll_off", "war", "pass_dice")
    ]
    assert ("give", 3) in asked


def test_set_names_in_any_case():
    assert Game(Rules("ObX"), 4, 1).play("roll 4 5")["sips"] == [1, 1, 1, 1]


@pytest.mark.parametrize(
    "arguments",
    [
        ("poker",),
        ("eus", {"faceof": True}),
        ("eus", {"reign_limit": 10}),
        ("eus", {"faceoff": 1}),
        ("eus", {}, {"total 13": "left 1"}),
        ("eus", {}, {"1-2": "left 100"}),
        ("eus", {}, {"1-2": "race"}),
        ("eus", {}, {"1-2": "say \x1b[2J"}),
        ("eus", {}, {"1-2": "give lots"}),
    ],
)
def test_rules_that_make_no_sense_are_refused(arguments):
    with pytest.raises(ValueError, match="not a"):
        Rules(*arguments)
