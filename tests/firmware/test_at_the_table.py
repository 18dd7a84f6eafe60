"""Two hats, fouls and new rules, as the people round a tower see them."""

import pytest

from dicetower import build
from dicetower.settings import reading

SIX = '[names]\nplayers = "Ana, Ben, Cleo, Dev, Eve, Fay"\n'
TWO = "[options]\nthree_men = 2\n"


def said(party):
    party.finish()
    words = party.board.wiring.words
    return [words.text(each.phrase, each.name_id) for each in party.board.view()["reasons"]]


def test_the_new_wearer_is_lit_as_the_chooser(tower):
    party = tower("[game]\nseats = 4\n" + TWO)
    party.do("dice 4 4 1 1 5 4 6 4; press; wait 6")
    assert party.seats_in("green", seats=4) == {2}


def test_a_volunteer_chooses_the_other_hat_in_the_same_step(tower):
    party = tower(SIX + TWO)
    assert party.moves("menu hat; wait 0.3; push; wait 2") == ["hat 1", "second"]
    party.do("turn 2; wait 0.2; push; wait 3; cut; wait 3")
    _, second = party.board.view()["three_men"]
    other = SIX.split('"')[1].split(", ")[second - 1]
    assert {"Ana is Three Man", f"{other} is Three Man"} <= set(said(party))


def test_both_wearers_are_named_for_a_3(tower):
    party = tower(SIX + TWO)
    party.do("dice 1 1" + " 6 6" * 5 + "; press; wait 6; turn 2; wait 0.2; push; wait 3")
    party.do("dice 3 5; press; wait 4")
    first, second = said(party)[:2]
    assert first == "A 3: Ana, the Three Man, drinks 1"
    assert second.endswith(", the Three Man, drinks 1") and "Ana" not in second


def test_switching_the_option_on_asks_for_the_second_hat_on_resuming(tower):
    save = tower().elect().read("saved/tower.sav")
    party = tower(TWO, files=build.sources(reading.parse(TWO)) | {"tower.sav": save})
    party.do("wait 1")
    assert [(r["move"], r["chooser"]) for r in party.board.records] == [("second", 1)]


def test_a_foul_is_told_before_the_roll_and_names_whom_the_dial_points_at(tower):
    party = tower(SIX).elect()
    party.do("dice 3 6; press; wait 6; menu foul; turn 2; wait 0.5")
    assert party.screen()[:2] == ["Who fouled?", "Dev"]
    party.do("push; wait 0.6")
    assert "Foul: Dev drinks 1" in party.screen()


def test_a_foul_before_the_first_roll_is_on_the_serial_port(tower):
    party = tower(SIX)
    party.do("menu foul; wait 0.3; push; wait 2")
    assert "Foul: Ana drinks 1" in party.words


def test_rules_that_need_an_election_say_so(tower):
    party = tower('[game]\nrules = "classic"')
    party.do("dice 1 5; press; wait 3; menu rules; turn -1; wait 0.2; push; wait 1")
    assert "Nobody has the hat: roll for it" in party.words


@pytest.mark.parametrize("leds", [12, 60])
def test_a_red_givers_pulses_come_in_one_run(tower, leds):
    party = tower(f"[ring]\nleds = {leds}").elect()
    party.do("dice 5 5; press; wait 16")
    green = [
        max(party.levels(f)[led] for led in party.coloured("green", f) or [0]) for f in party.frames
    ]
    runs, count, was_bright = [], 0, False
    for frame, level in zip(party.frames, green, strict=True):
        is_green = bool(party.coloured("green", frame))
        is_bright = is_green and level > 15
        count += is_bright and not was_bright
        if count and not is_green:
            runs, count = [*runs, count], 0
        was_bright = is_bright
    assert runs[1:2] in ([], [5]) and (leds == 60 or runs[1:])


@pytest.mark.parametrize("lists", [None, b"{damaged"])
def test_a_new_list_is_a_new_game_if_the_old_one_is_lost(tower, lists):
    other = '[names]\nplayers = "Ben, Ana, Cleo"\n'
    files = {"tower.sav": tower(SIX).elect().read("saved/tower.sav")}
    files |= {"saved/players.json": lists} if lists else {}
    party = tower(other, files=build.sources(reading.parse(other)) | files)
    party.do("wait 1")
    assert party.board.view()["three_men"] == []
    assert any("cannot tell who was who" in line for _, line in party.board.lines)


def test_the_tower_says_what_a_new_list_has_changed(tower):
    old, other = tower(SIX).elect(), '[names]\nplayers = "Ben, Cleo, Dev, Eve, Gus"\n'
    files = {name: old.read(name) for name in ("saved/tower.sav", "saved/players.json")}
    party = tower(other, files=build.sources(reading.parse(other)) | files)
    party.do("wait 1")
    assert [line[8:] for _, line in party.board.lines if line.startswith("# game: ")] == [
        "Ana has left, and their hat comes off",
        "Fay has left",
        "Gus has come",
        "5 seats, where there were 6",
    ]
