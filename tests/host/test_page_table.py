"""Arranging the table on the page: who sits where, and what their badges say."""

import random
from itertools import combinations

import pytest

from devtools.browser import PHONE, WIDE_TABLET

pytestmark = pytest.mark.slow

SIX = ["Ann", "Ben", "Cleo", "Dev", "Eve", "Fay"]
BOXES = "(parts) => parts.map((part) => part.getBoundingClientRect().toJSON())"


def boxes(tab, selector=".badge"):
    return tab.page.locator(selector).evaluate_all(BOXES)


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) > 1


def assert_roomy(tab):
    badges = boxes(tab)
    assert min(min(box["width"], box["height"]) for box in badges) >= 44
    assert not any(overlap(a, b) for a, b in combinations(badges, 2))


def names(tab):
    return [badge.split(",")[0] for badge in tab.badges]


def test_people_come_and_go_with_their_names_and_nobody_else_moves(open_tab):
    tab = open_tab().start()
    tab.seat(3).page.fill("#name", "<b>Zoë</b>")
    was = tab.tap("Close").centre(3)
    tab.page.locator("#gaps button").first.tap()
    assert len(tab.wait(0.5).tap("Cancel").badges) == 6
    tab.page.locator("#gaps button").first.tap()
    assert (tab.wait(0.5).tap("Done", 2).badges[3], tab.centre(4)) == ("<b>Zoë</b>", was)
    assert tab.seat(4).tap("Take a break", 2).badges[3] == "<b>Zoë</b>, on a break"
    assert "Zoë" not in str(tab.seat(4).tap("Leave the table", 2).badges)
    assert tab.tap("Undo", 2).badges[3] == "<b>Zoë</b>, on a break"
    assert tab.page.locator(".badge span").nth(3).inner_text() == "<b>Zoë</b>"
    assert tab.tap("Undo", 2).tap("Undo", 2).badges[2] == "<b>Zoë</b>", "the newcomer has gone"


def test_a_badge_is_dragged_to_its_player_and_stays_there(open_tab):
    tab = open_tab().start()
    (x, y), (x3, y3), mouse = tab.centre(2), tab.centre(3), tab.page.mouse
    for target in [(180, 186), (x - 20, (y + y3) / 2)]:
        assert tab.centre(2) == (x, y), "a drop in the middle cancels it"
        mouse.move(x, y), mouse.down(), mouse.move(*target, steps=3), mouse.up()
        tab.wait(1)
    moved = tab.centre(2)
    assert abs(moved[1] - (y + y3) / 2) < 12 and tab.centre(3) == (x3, y3)
    tab.page.set_viewport_size({"width": 640, "height": 360})
    tab.wait(1).page.set_viewport_size(PHONE)
    assert tab.wait(1).load().wait(1).centre(2) == moved


def test_a_badge_dragged_past_others_changes_seats_and_undo_brings_it_back(open_tab):
    tab = open_tab().name(*SIX).start()
    (x4, y4), (x5, y5) = tab.centre(4), tab.centre(5)
    tab.slide(tab.centre(2), ((x4 + x5) / 2, (y4 + y5) / 2)).wait(2)
    assert names(tab) == ["Ann", "Cleo", "Dev", "Ben", "Eve", "Fay"]
    assert_roomy(tab)
    assert names(tab.tap("Undo", 2)) == SIX


def test_the_tap_after_a_quick_drag_counts(open_tab):
    tab = open_tab().start()
    for _ in range(10):  # Chromium takes only some drags for flings
        (x4, y4), (x5, y5) = tab.centre(4), tab.centre(5)
        tab.slide(tab.centre(2), ((x4 + x5) / 2, (y4 + y5) / 2)).tap("Undo", 2)
        assert tab.moves[-2:] == ["sit", "undo"]


@pytest.mark.parametrize("size", [PHONE, WIDE_TABLET], ids=str)
def test_up_to_twelve_badges_stay_large_and_apart_however_people_crowd(open_tab, size):
    tab, luck = open_tab(size).name(*[name * 3 for name in SIX]).start(), random.Random(1)
    while len(tab.badges) < 12:
        assert_roomy(tab.seat(2).tap("Seat a newcomer on their left").tap("Done", 2))
    for _ in range(10):
        assert_roomy(tab.slide(tab.centre(luck.randint(1, 12)), tab.centre(luck.randint(1, 3))))


def test_six_names_are_one_form_and_one_undo(open_tab):
    tab = open_tab().name(*SIX)
    assert (names(tab), tab.page.locator("dialog[open]").count()) == (SIX, 0)
    assert names(tab.tap("Undo", 2)) == [f"Seat {n}" for n in range(1, 7)]


def test_a_name_is_whole_and_clear_of_its_sips(open_tab):
    typed = ["Peggy", "Christabelle", "Mary Louise", "Zoë 🍻", "می\u200cخواهم", "Jürgen"]
    tab = open_tab(settings="[rolls]\n9 = 'everyone drinks 12'").name(*typed).start()
    tab.roll(4, 5, 6).load().wait(6)
    shown = tab.page.locator(".badge span").all_inner_texts()
    assert [text.replace("-\n", "").replace("\n", " ") for text in shown] == typed
    parts = [boxes(tab, ".badge " + part) for part in ("", "span", "b")]
    for badge, name, sips in zip(*parts, strict=True):
        assert badge["left"] <= name["left"] and name["right"] <= badge["right"]
        assert sips["width"] and not overlap(name, sips)


def test_the_seat_counter_stays_until_the_game_starts(open_tab):
    tab = open_tab().tap("One seat more", 1).tap("Undo", 2)
    assert tab.page.inner_text("#count") == "6" and tab.page.is_visible("#count")
    tab.seat(2).tap("Seat a newcomer on their left").tap("Done", 3)
    assert tab.page.inner_text("#count") == "7" and tab.page.is_visible("#count")
    tab.seat(2).tap("Leave the table", 3).tap("One seat fewer", 1)
    assert len(tab.badges) == 5 and not tab.start(5).page.is_visible("#count")


def paste(tab, names):
    tab.tap("More").page.locator("#more").get_by_role("button", name="Names").tap()
    tab.wait(0.5).page.fill("#name-list", names)
    return tab.tap("Done", 2)


def test_a_field_holds_one_name(open_tab):
    tab = open_tab().name(*SIX).start()
    tab.seat(1).page.fill("#name", "Mum & Dad")
    assert names(tab.tap("Close")) == ["Mum & Dad", *SIX[1:]]


def test_a_pasted_list_gives_exactly_that_table_in_one_step(open_tab):
    tab = open_tab().name(*SIX).start()
    assert paste(tab, "Fay\tGus\tAnn\tHal").badges == [
        "Fay, Three Man",
        "Gus",
        "Ann, has the dice",
        "Hal",
    ]
    assert names(tab.tap("Undo", 2)) == SIX
    tab.slide(
        tab.centre(2), [(a + b) / 2 for a, b in zip(tab.centre(2), tab.centre(3), strict=True)]
    )
    assert paste(tab, "Ida, Jo, Kit, Lou, Max, Ned").big == "Start"
    assert list(tab.page.evaluate("[...tower._door.table.places]")) == [0, 10, 20, 30, 40, 50]


@pytest.mark.parametrize("other", [3, 5])
def test_a_badge_dropped_on_another_swaps_the_two(open_tab, other):
    tab, swapped = open_tab().name(*SIX).start(), list(SIX)
    swapped[1], swapped[other - 1] = SIX[other - 1], SIX[1]
    before = [tab.centre(seat) for seat in range(1, 7)]
    assert names(tab.slide(before[1], before[other - 1]).wait(2)) == swapped
    assert [tab.centre(seat) for seat in range(1, 7)] == before
    assert names(tab.tap("Undo", 2)) == SIX


def test_at_twenty_seats_names_can_be_told_apart_and_short_ones_are_whole(open_tab):
    typed = ["Christopher", "Christina", "Joseph", "Barbara", "Thomas"]
    typed = [name + ending for ending in ("", "a", "o", "i") for name in typed]
    tab = open_tab(settings=f"[names]\nplayers = {typed}")
    shown = tab.page.locator(".badge span").all_inner_texts()
    assert len(set(shown)) == 20 and shown[2:5] == typed[2:5]


def test_the_buttons_and_the_error_of_names_stay_in_sight(open_tab):
    tab = paste(open_tab({"width": 640, "height": 360}, settings="[game]\nseats = 20"), "Ana, ana")
    assert all(box["bottom"] <= 360 for box in boxes(tab, "#names .refusal, #names button"))
    assert "cannot tell" in tab.page.inner_text("#names .refusal")
