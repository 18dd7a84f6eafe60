"""Many hats and a second title, on the ring, in words, and through undo and a power cut."""

from pathlib import Path

import pytest

from ears import FITTED, Ears

EXAMPLES = Path(__file__).parents[2] / "examples"
LAP = "dice 1 2 3 5 6 6 3 3 2 2 3 1; press; wait 9"  # seats 2, 4 and 6 win


def example(name):
    return (EXAMPLES / f"{name}.toml").read_text("utf-8")


def test_a_lap_on_the_tower(tower):
    party = tower(example("many-hats").replace('language = "es"', "") + FITTED, micropython=True)
    party.do(LAP)
    assert (party.seats_in("gold"), party.seats_in("white")) == ({2, 4, 6}, {1})
    assert "That hat drinks double" in Ears(party).said()
    party.restart()
    party.do("dice 3 5; press; wait 9")
    said = [
        "A 3",
        "each",
        "Three Man",
        "drinks",
        "1",
        "A 3",
        "the double hat",
        "drinks",
        "2",
        "Roll again",
    ]
    assert (Ears(party).said(), party.seats_in("red")) == (said, {2, 4, 6})
    hat = "menu hat; turn %d; wait 0.2; push; wait 3"
    assert party.do(hat % 2)[0]["three_men"] == [2, 3, 4, 6]
    assert party.do(hat % 2)[0]["three_men"] == [2, 3, 6]
    assert party.do("menu undo; wait 2")[0]["doubled"] == [4]


def test_a_second_title_has_a_violet_spot(tower):
    party = tower(example("second-title"))
    party.do("dice 1 1 1 4; press; wait 3; press; wait 3")
    assert "No match: Dud drinks 1" in party.words
    party.restart()
    party.do("wait 3")
    assert (party.seats_in("violet"), len(party.coloured("violet"))) == ({1}, 1)


def test_a_chug_is_handed_over_with_no_word_of_shooting_and_no_hat_on_offer(tower):
    party = tower(example("no-hat"))
    party.do("dice 3 4; press; wait 3; turn 2; wait 0.2; push; wait 1")
    assert [line for line in party.words if "hug" in line or "hoot" in line] == [
        *("7: roller hands out a chug", "Who chugs?", "Who chugs?", "Whoever is red chugs"),
    ]
    party.do("wait 3; hold; turn 3; wait 0.5")
    assert party.words[-1] == "Not now: turn the dial"


@pytest.mark.parametrize("micropython", [False, True])
def test_a_streak_passes_the_hat_in_words_and_outlasts_a_power_cut(tower, micropython):
    party = tower('[rolls]\n"2nd hit" = "pass_hat_right"', micropython=micropython).elect()
    party.do("dice 5 6; press; wait 3; cut; wait 6; dice 5 6; press; wait 4")
    assert "2 hits in a turn: the hat moves right" in party.words
    assert party.seats_in("gold") == {6}
