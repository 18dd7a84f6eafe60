import pytest

from tables import SETS, after, drinks, play, table
from threeman import Rules

DEFAULTS = {
    "election": ("lowest", "play", "one_die", "one_die", "three", "face"),
    "escape": ("three", "none", "three", "face", "three", "face"),
    "parting_sip": (False, False, False, True, False, False),
    "spill": ("crown", "sips", "chug", "chug", "finish", "none"),
    "spill_lock": (True, False, False, False, False, False),
    "reign_limit": (0, 0, 0, 0, 3, 0),
    "pass_doubles": ("bounce", "bounce", "bounce", "chain", "bounce", "bounce"),
    "double_double": (False, False, False, False, False, True),
    "three_men": (1,) * 6,
    "keep_dice": ("hit",) * 6,
    "successor": ("pick",) * 6,
}


@pytest.mark.parametrize("at", range(6))
def test_each_sets_defaults(at):
    on = {key: value for key, value in Rules(SETS[at]).options.items() if value}
    assert on.pop("direction") == "left"
    assert on == {key: values[at] for key, values in DEFAULTS.items() if values[at]}


def cues(game, rolls):
    return [game.play(f"roll {roll}")["cues"] for roll in rolls.split(",")]


def test_rule_streak_counts_successes_and_restarts():
    game = table("classic", rule_streak=True)
    made = cues(game, "2 5, 3 5, 2 5, 1 4, 2 5, 2 5, 2 5")  # 3-5 fires only `each 3`
    assert made == [[], [], [], ["make_rule"], [], [], ["make_rule"]]


@pytest.mark.parametrize("ending", ["roll 1 5", "hat 4", "away 2"])
def test_counts_restart_when_a_turn_ends(ending):
    game = table("classic", rule_streak=True)
    play(game, f"roll 2 5; roll 2 5; {ending}")
    assert cues(game, "2 5, 2 5, 2 5") == [[], [], ["make_rule"]]


def test_gestures_come_on_top_of_the_line():
    game = table("classic", gestures=True)
    for roll, cue, sips in (("1 4", "thumb", {1: 1}), ("1 5", "nose", {}), ("1 6", "ear", {3: 1})):
        assert drinks(game, f"roll {roll}") == sips
        assert play(game, f"undo; roll {roll}")["cues"] == [cue]
        assert after(game, "skip") == (None, 2, [1])
    assert play(table(gestures=True), "roll 1 6")["cues"] == ["ear", "thumb"]


def test_options_apply_on_top_of_house_lines():
    game = table(rolls={"1-4": "roller 2", "1-2": "left 5"}, gestures=True, awkward_three=True)
    assert drinks(game, "roll 1 4") == {2: 2}
    assert drinks(game, "skip; roll 1 2") == {1: 1}


def test_sixths_is_a_cue_on_rolls_that_give():
    game = table("redstone", sixths=True)
    assert play(game, "roll 4 4")["cues"] == ["sixths"]
    assert play(game, "pick 3 4")["cues"] == play(game, "roll 2 5")["cues"] == []


def test_awkward_three_replaces_the_line():
    record = table("obx", awkward_three=True).play("roll 2 1")
    assert (record["sips"][0], record["cues"]) == (1, ["awkward"])
    assert (record["roller"], record["three_men"]) == (2, [1])


def test_max_sips_caps_each_move_and_keeps_the_cue():
    game = table("oakville", max_sips=2)
    record = game.play("spill")
    assert (record["sips"][1], record["cues"]) == (2, ["chug"])
    assert drinks(game, "roll 5 5; pick 4 5") == {4: 2}
    assert drinks(game, "foul 3 9") == {3: 2}


def test_double_double_on_the_second_main_double_in_a_row():
    game = table(double_double=True)
    made = [play(game, f"roll {roll}")["cues"] + play(game, "skip")["cues"] for roll in ["1 1"] * 4]
    assert made == [[], ["make_rule"], [], ["make_rule"]]
    assert play(game, "roll 1 1; skip; roll 5 6; roll 1 1")["cues"] == []


def test_double_double_on_a_passed_double_restarts_the_count():
    game = table("chester")
    assert play(game, "roll 1 1; pick 3; pick 4; roll 2 2")["cues"] == ["make_rule"]
    assert play(game, "roll 1 1")["cues"] == []
