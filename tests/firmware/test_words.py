"""The words say who, how much and why, and never what did not happen."""

import pytest

from dicetower.english import ENGLISH
from dicetower.game.tabletop import Tabletop
from tower.settings import schema
from tower.story import beats
from tower.words import prompts


def said(moves, name="eus", rolls=None):
    """As the terminal has it. Seat 1 has the hat, and seat 2 the dice."""
    settings = schema.read({"format": schema.FORMAT, "game": {"rules": name}, "rolls": rolls or {}})
    tabletop = Tabletop(settings, three_man=1)
    for move in moves.split(";"):
        tabletop.play(move)
    beat = beats.Idle("question" if tabletop.table.choices else "table", tabletop.table)
    return [*map(ENGLISH.seated, prompts.story(beat)), *map(ENGLISH.text, prompts.situation(beat))]


@pytest.mark.parametrize(
    ("picks", "lines"),
    [
        ("pick 4 5; pick 6 1", ["5 sips given (seat 4)", "1 sip given (seat 6)"]),
        ("pick 4 1; pick 6 5", ["5 sips given (seat 6)", "1 sip given (seat 4)"]),
        ("pick 4 2; pick 6 3; pick 4", ["3 sips given to each (seats 4 and 6)"]),
        ("pick 4 2", ["2 sips given (seat 4)", "4 left to give"]),
    ],
)
def test_a_hand_out_gives_each_seats_amount(picks, lines):
    assert said("roll 6 6;" + picks)[1:] == lines


@pytest.mark.parametrize(
    ("moves", "total"),
    [("roll 3 6", 2), ("roll 3 4; pick 1", 2), ("roll 3 3; pick 1 3", 5), ("roll 3 3; skip", 0)],
)
def test_a_seat_that_is_hit_twice_gets_its_total(moves, total):
    totals = [line for line in said(moves) if "in all" in line]
    assert totals == [f"Three Man drinks {total} in all (seat 1)"] * bool(total)


def test_raised_stakes_are_said():
    war = "roll 5 6; pick 3; pick 4; roll 2 2"
    assert said(war + "; roll 5 5", "redstone")[-1] == "Lower die drinks 3"
    chain = "roll 2 2; pick 3; pick 4; roll 5 5; pick 5; pick 6"
    assert said(chain, "obx")[-1] == "Each drinks their die times 2"


@pytest.mark.parametrize(
    ("rolls", "moves", "lines"),
    [
        ({"each 1": "reverse"}, "roll 1 1", ["Two 1s: the dice turn round and back"]),
        (
            {"each 1": "reverse", "1-4": "reverse"},
            "roll 1 4",
            ["A 1: the dice turn round and back"],
        ),
        ({"each 1": "reverse", "1-1": "reverse"}, "roll 1 1", ["Two 1s: the dice turn round"]),
        ({"each 5": "roller chug"}, "roll 5 5", ["Two 5s: roller chugs twice (seat 2)"]),
        (
            {"each 5": "left 2, give 1"},
            "roll 5 5",
            ["Two 5s: roller's left drinks 4 (seat 3)", "Two 5s: roller gives out 2 sips (seat 2)"],
        ),
        ({"1-4": "again, end_turn"}, "roll 1 4", ["1 and 4: the turn ends (seat 2)"]),
        (
            {"3-5": "again"},
            "hat 2;" + "roll 1 4;" * 5 + "roll 3 5",
            ["Three Man escapes! (seat 2)", "Who gets the hat?"],
        ),
        ({}, "leave 1", ["Seat 1 leaves", "Their hat comes off", "Who gets the hat?"]),
    ],
)
def test_they_say_what_happened(rolls, moves, lines):
    assert said(moves, "blank", rolls) == lines


def test_what_a_question_wants_is_said_only_under_its_reason(tower):
    party = tower().elect()
    party.do("dice 3 3; press; wait 1.6")
    sheets = [party.screen() for _ in range(3) if party.do("wait 2.2") == []]
    assert {(sheet[0][:6], sheet[-1]) for sheet in sheets} == {
        ("Two 3s", "Read on..."),
        ("Double", "Tell them, then press"),
    }


def test_after_a_power_cut_it_says_who_rolls_and_who_wears_the_hat(tower):
    party = tower().elect()
    party.restart()
    lines = [ENGLISH.seated(reason) for reason in party.board.view()["reasons"]]
    assert lines[:5] == [
        *("Game resumed", "Three King's Men Die", "6 seats"),
        *("White's turn (seat 2)", "Gold is Three Man (seat 1)"),
    ]
