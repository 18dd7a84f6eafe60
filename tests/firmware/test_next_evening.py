"""A new game for other people, by the dial or by BOOT alone."""

import pytest

THREE_WIRES = "[game]\nseats = 5\n[ring]\nleds = 16\n[pins]\nbutton = 0\n"
SIX = '[names]\nplayers = "Ana, Ben, Cleo, Dev, Eve, Fay"\n'
NEW_GAME = "menu new_game; wait 0.5;"
HOLD, TAP = "boot 1.7; wait 0.6;", "boot; wait 0.5;"


def pull(party, seconds):
    """As a serial port does to BOOT's pin, with no bounce."""
    party.contact("boot", True)
    party.wait(seconds)
    party.contact("boot", False)


def test_two_evenings_by_boot_alone(tower):
    party = tower(THREE_WIRES, micropython=True, screen=None)
    assert party.do("dice 1 1" + " 6 6" * 4 + "; boot; wait 6")[-1]["three_men"] == [1]
    assert party.do("dice 3 5; boot; wait 12")[-1]["sips"] == [1, 0, 0, 0, 0]
    party.do("cut; wait 2")
    assert "New game: hold BOOT, and choose 2" in party.words
    party.do(HOLD + TAP)
    assert len(party.coloured("green")) == 2
    party.do(HOLD + TAP + HOLD + TAP * 2)
    assert party.words[-3:] == ["How many are playing?", "7 seats", "Tap: next. Hold: yes"]
    party.do(HOLD + HOLD + TAP * 2 + HOLD + TAP * 2 + HOLD)
    assert "Oakville" in party.words
    record = party.do("dice 1 1 3; boot; wait 6; dice 5 6; boot; wait 6")[-1]
    assert (record["three_men"], record["sips"]) == ([3], [0, 0, 0, 0, 1, 0, 0])
    assert party.moves(HOLD + TAP * 3 + HOLD) == ["undo"]


def test_by_boot_a_leaver_takes_few_taps(tower):
    party = tower(THREE_WIRES)
    party.do("dice 1 1" + " 6 6" * 4 + "; boot; wait 6")
    assert party.moves(HOLD * 2 + TAP + HOLD + TAP * 2 + HOLD) == ["leave 2"]


@pytest.mark.parametrize("seconds", [0.005, 0.03, 6, 40])
@pytest.mark.parametrize("moment", ["", TAP, HOLD + TAP * 3, HOLD + TAP + HOLD + TAP])
def test_the_serial_port_changes_nothing_at_any_moment(tower, moment, seconds):
    party = tower(THREE_WIRES, film=False)
    party.do("dice 1 1" + " 6 6" * 4 + "; boot; wait 6; dice 1 5;" + moment + "wait 0.3")
    table = party.board.view()
    for _ in range(3):
        pull(party, seconds)
        assert party.do("wait 0.4") == []
    assert party.do("wait 16") == []
    for key in ("places", "three_men", "roller"):
        assert party.board.view()[key] == table[key]


def test_the_same_people_keep_their_names(tower):
    party = tower(SIX).elect()
    party.do(NEW_GAME)
    assert party.screen()[:2] == ["New game. Same people?", "Yes"]
    party.do("push; wait 1")
    assert (party.board.view()["names"], party.board.view()["three_men"]) == (
        [1, 2, 3, 4, 5, 6],
        [],
    )


@pytest.mark.parametrize(("screen", "names"), [("ssd1306", [6, 1, 0]), (None, [0, 0, 0])])
def test_other_people_are_counted_and_then_named_if_there_are_words(tower, screen, names):
    party = tower(SIX, screen=screen).elect()
    party.do(NEW_GAME + "turn 1; wait 0.2; push; wait 0.5; turn -3; wait 0.2; push; wait 1")
    if screen:
        party.do("turn -2; wait 0.2; push; wait 1; push; wait 1; turn -1; wait 0.2; push; wait 1")
    assert (party.board.view()["names"], party.words[-1]) == (names, "Press to start")


OTHERS = NEW_GAME + "turn 1; wait 0.2; push; wait 0.5;"


def test_seating_a_new_party_waits_and_the_big_button_ends_it(tower):
    party = tower(SIX).elect()
    party.do(OTHERS + "wait 40; push; wait 40; push; wait 1; turn -1; wait 0.2; push; wait 1")
    assert party.words[-3:-1] == ["Who sits at the blinking light?", "No name"], "seat 3's first"
    assert party.moves("press") == []
    assert (party.board.view()["names"], party.words[-1]) == ([1, 0, 0, 0, 0, 0], "Press to start")


def test_by_boot_it_lapses_and_says_so(tower):
    party = tower(THREE_WIRES)
    party.do(HOLD + TAP + HOLD + TAP + HOLD + "wait 16")
    assert "No answer, so the seats stay as they are" in party.words
