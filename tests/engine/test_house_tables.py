"""Three houses' tables, with every roll worked out from how their players describe them.

Of six seats, 4 has the hat and 5 the dice: so 6 is the left, 4 the right, and 2 across.
"""

import functools
import gzip
import json
from pathlib import Path

import pytest

from dicetower.settings import reading
from tables import after, drinks, play, table
from threeman import Game, IllegalMove, Rules

ROOT = Path(__file__).parents[2]
ALL = dict.fromkeys(range(1, 7), 1)

# For each roll: who drinks, and what is asked or said. `free` and `crowned` are about the hat.
BISCUIT = {
    "1 1": (ALL, ""), "1 2": ({}, "players"), "1 3": ({4: 1}, "free"), "1 4": ({}, ""),
    "1 5": ({}, ""), "1 6": ({}, "race"), "2 2": ({}, "give 2"), "2 3": ({4: 1}, "free"),
    "2 4": ({}, ""), "2 5": ({}, "race"), "2 6": ({}, ""), "3 3": ({4: 2}, "give 3 free"),
    "3 4": ({4: 1}, "race free"), "3 5": ({4: 1}, "free"), "3 6": ({4: 2}, "free"),
    "4 4": ({}, "give 4"), "4 5": ({4: 1}, ""), "4 6": ({5: 1}, ""), "5 5": ({5: 1}, "give 5"),
    "5 6": ({6: 1}, ""), "6 6": ({}, "rule"),
}  # fmt: skip
SPANISH = {
    "1 1": ({}, "give 1"), "1 2": ({5: 1}, "passes"), "1 3": ({4: 1}, ""),
    "1 4": ({5: 1}, "passes"),
    "1 5": ({5: 1}, "passes"), "1 6": ({6: 1}, ""), "2 2": ({}, "give 2"), "2 3": ({4: 1}, ""),
    "2 4": ({5: 1}, "passes"), "2 5": ({6: 1}, ""), "2 6": (ALL, "race"), "3 3": ({4: 2}, "give 3"),
    "3 4": ({4: 1, 6: 1}, ""), "3 5": (ALL | {4: 2}, "race"), "3 6": ({4: 2}, ""),
    "4 4": (ALL, "race give 4 rule"), "4 5": ({4: 1}, ""), "4 6": ({5: 1}, "passes"),
    "5 5": ({}, "give 5"), "5 6": ({5: 1}, "passes"), "6 6": ({}, "give 6"),
}  # fmt: skip
PUB = {
    "1 1": ({5: 2}, "turned"), "1 2": ({}, "crowned"), "1 3": ({4: 1}, "thumb"),
    "1 4": ({}, "passes"), "1 5": ({}, "passes"), "1 6": ({4: 1}, ""), "2 2": ({}, "thumb turned"),
    "2 3": ({4: 1}, ""), "2 4": ({}, "passes"), "2 5": ({4: 1}, ""), "2 6": ({}, "passes"),
    "3 3": ({4: 1}, "turned"), "3 4": ({4: 2}, ""), "3 5": ({4: 1}, ""), "3 6": ({2: 1, 4: 1}, ""),
    "4 4": ({}, "turned"), "4 5": ({2: 1}, ""), "4 6": (ALL, ""), "5 5": (ALL, "turned"),
    "5 6": ({6: 1}, ""), "6 6": ({5: 6}, "turned"),
}  # fmt: skip


@functools.cache
def example(name):
    return reading.load(ROOT / "examples" / f"{name}.toml")


def house(name, hat=4):
    config = example(name)
    assert config.warnings == []
    return Game(config.rules, 6, hat)


def came_to(game, roll):
    record = game.play(f"roll {roll}")
    sips = {seat: count for seat, count in enumerate(record["sips"], 1) if count}
    said = [record["ask"]] * (record["ask"] in ("race", "players"))
    said += [f"give {game.sips_to_give}"] * bool(game.sips_to_give)
    said += ["rule"] * ("make_rule" in record["cues"])
    said += ["thumb"] * (record.get("words") == ["You are thumb master"])
    said += {(): ["free"], (5,): ["crowned"], (4,): []}[tuple(record["three_men"])]
    return sips, said


@pytest.mark.parametrize("roll", BISCUIT)
def test_biscuit(roll):
    game = house("biscuit")
    sips, said = came_to(game, roll)
    assert (sips, " ".join(said)) == BISCUIT[roll]
    while game.ask:
        game.play(f"pick {game.choices[0]}" if game.choices else "roll 1 2")
    assert game.roller == 6, "one roll a turn"


@pytest.mark.parametrize(("name", "expected"), [("spanish", SPANISH), ("pub", PUB)])
def test_the_spanish_and_the_pub_table(name, expected):
    for roll, outcome in expected.items():
        game = house(name)
        sips, said = came_to(game, roll)
        said += ["passes"] * (game.roller == 6)
        if not game.ask and game.roller == 5 and game.play("roll 1 5")["roller"] == 4:
            said.append("turned")
        assert (sips, " ".join(said)) == outcome, roll
    assert len(expected) == 21


def test_biscuits_hat_is_won_by_the_first_7_and_then_by_losing_a_race():
    game = house("biscuit", hat=None)
    assert after(game, "roll 3 3; roll 2 5") == (None, 3, [2])
    assert play(game, "roll 1 6")["words"] == ["Thumb to your forehead!"]
    with pytest.raises(IllegalMove):
        game.play("skip")
    assert drinks(game, "pick 6") == {6: 1}
    assert (game.three_men, after(game, "roll 1 4; roll 1 4; roll 3 5")) == ([6], (None, 1, []))


def test_spanish_dice_off_the_table_cost_a_sip_each_and_the_turn():
    game = house("spanish")
    assert (drinks(game, "spill 2"), game.roller) == ({5: 2}, 6)


def test_a_duel_is_the_roller_against_one_pick():
    game = table("blank", rolls={"1-2": "duel"})
    assert drinks(game, "roll 1 2; pick 5; roll 2 6") == {2: 4}
    assert drinks(game, "roll 1 2; pick 5; roll 4 3") == {5: 1}


def test_the_hats_neighbours_drink_only_while_there_is_a_hat():
    game = table("blank", rolls={"1-4": "hat_left 2, hat_right chug", "1-5": "uncrown"})
    assert drinks(game, "roll 1 4") == {2: 2, 6: 6}
    assert after(game, "roll 1 5; roll 1 4") == (None, 3, [])


def test_again_keeps_the_dice_and_nothing_shuts_a_double_out():
    rolls = {"miss": "again", "double": "roller 1", "6-6": "nothing", "1-2": "again, end_turn"}
    game = table("blank", rolls=rolls, keep_dice="never")
    assert (drinks(game, "roll 6 6"), game.roller) == ({}, 2)
    assert [after(game, roll)[1] for roll in ("roll 5 5", "roll 1 2")] == [3, 4]


def test_with_successor_dice_a_freed_hat_goes_to_the_next_3_after_its_sips():
    game = table(successor="dice")
    assert after(game, "roll 1 4;" * 5 + "roll 3 5") == (None, 2, [])
    assert (drinks(game, "roll 3 5"), game.three_men) == ({}, [2])


def test_reversed_dice_go_right_of_a_new_holder_but_left_stays_left():
    game = table("blank", rolls={"double": "reverse, left 1"})
    assert drinks(game, "roll 2 2; roll 4 4; roll 5 5") == {3: 1}
    assert after(game, "hat 5") == (None, 4, [5])


def test_the_records_of_release_1_0_have_only_gained_a_why():
    games = json.loads(gzip.decompress((ROOT / "tests/data/version1-records.json.gz").read_bytes()))
    assert {each["rules"] for each in games} >= {"eus", "classic", "obx", "chester"}
    for each in games:
        game = Game(Rules(each["rules"], each["options"]), each["seats"])
        for move, record in each["moves"]:
            now = game.play(move)
            gained = ("why", "chooser") if now["ask"] == "second" else ("why",)
            assert now == record | {key: now[key] for key in gained}
