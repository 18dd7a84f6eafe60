"""Lists of names, as people type and paste them."""

import json

import pytest

from dicetower.errors import Mistake
from dicetower.settings import reading

THREE = ["Ana", "Ben", "Cleo"]


def read(players, more=""):
    return reading.parse(f"{more}\n[names]\nplayers = {json.dumps(players, ensure_ascii=False)}")


@pytest.mark.parametrize(
    "typed",
    [
        *("Ana, Ben and Cleo", "Ana, Ben, and Cleo", "Ana; Ben; Cleo", "Ana,Ben & Cleo,"),
        *("Ana\r\nBen\n\nCleo\n", "- Ana,\n- Ben,\n- Cleo", "1. Ana\n2. Ben\n3. Cleo"),
        *("\u201cAna\u201d, \u201cBen\u201d and \u201cCleo\u201d", "\u201cAna, Ben, Cleo\u201d"),
        *("Ana\tBen\tCleo\r\n", "1. Ana, 2. Ben, 3. Cleo", "1\tAna\n2\tBen\n3\tCleo"),
        *("Players:\nAna\nBen\nCleo", "Players: Ana, Ben and Cleo"),
        *("\u2068Ana\u2069, \u200eBen, \u202aCleo\u202c", '["Ana", "Ben", "Cleo"]'),
    ],
)
def test_a_pasted_list(typed):
    assert read(typed).players == THREE


@pytest.mark.parametrize(
    "typed",
    [
        "Ana and Ben, Cleo",
        "Ana,, Cleo",
        "Lee, Ana; Wu, Ben",
        "Ana, Ben\nCleo",
        "Ana Ben",
        '"Smith, Jo", Ben',
        "1. Ana 2. Ben, Cleo",
        "Red: Ana\nBlue: Ben",
        "Ana\tLee\nBen\tWu",
        ["Ana, Ben"],
    ],
)
def test_a_list_that_reads_two_ways_is_refused_with_a_cure(typed):
    with pytest.raises(Mistake, match="two ways; put one comma"):
        read(typed)


@pytest.mark.parametrize("names", [["Sam 🦊", "Sam 🐻"], ["Éva", "éva"], ["Łuk", "Luk"]])
def test_names_that_the_tower_cannot_tell_apart_are_refused(names):
    with pytest.raises(Mistake, match="cannot tell"):
        read(names)


def test_an_empty_name_is_a_seat_with_none(tower):
    party = tower('[names]\nplayers = ["Ana", "", "Cleo"]')
    assert party.board.view()["names"] == [1, 0, 3]


def test_check_says_what_the_voice_will_make_of_a_name():
    said = " ".join(
        read(["Nguyễn", "李明", "D\u2019Arcy", "Zoë"], "[speaker]\nfitted = true").warnings
    )
    assert "as 'Nguyen'" in said and "as 'D'Arcy'" in said and "cannot say '李明'" in said
    assert "Zoë" not in said
