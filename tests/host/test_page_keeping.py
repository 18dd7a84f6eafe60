"""The page keeps its game through reloads, other tabs, bad storage and new releases."""

import json
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

DATA = Path(__file__).parents[1] / "data"
STORED = json.loads((DATA / "page-1.1.0.json").read_bytes())


def test_a_reload_even_in_mid_roll_shows_the_last_roll_and_goes_on(open_tab):
    tab = open_tab().start().roll(3, 5, 0.1).load().wait(3)
    assert "3, 5" in tab.words and "Three Man drinks 1" in tab.words
    assert "under More" in tab.words and "dial" not in tab.words
    assert tab.roll(5, 6).records[-1]["sips"] == [0, 1, 0, 0, 0, 0]


@pytest.mark.parametrize("stored", STORED, ids=["plain", "with settings"])
def test_a_game_that_the_page_of_1_1_0_stored_goes_on(open_tab, stored):
    """The last seat has the hat, and seat 1 has missed."""
    before = f"Object.assign(localStorage, {json.dumps(stored['localStorage'])})"
    tab = open_tab(before=before, settings=stored["tower.toml"]).wait(2)
    assert ("has the dice" in tab.badges[1], "Three Man" in tab.badges[-1]) == (True, True)
    assert tab.roll(3, 5).records[-1]["sips"][-1] == 1


def test_a_game_that_the_page_of_1_2_0_stored_goes_on_with_its_names_and_house_rules(open_tab):
    """The hat drinks 2 for each 3, and Ana has rolled 3 and 6."""
    stored = json.dumps(json.loads((DATA / "page-1.2.0.json").read_bytes())["localStorage"])
    tab = open_tab(before=f"localStorage.length || Object.assign(localStorage, {stored})").wait(6)
    badges = ["Ana, has the dice", "Seat 2", "Zoë", "Seat 4", "Seat 5", "Fay, drinks 3, Three Man"]
    assert tab.badges == tab.load().wait(6).badges == badges
    assert tab.roll(3, 5).records[-1]["sips"] == [0, 0, 0, 0, 0, 2]


def test_a_game_that_the_page_of_1_3_0_stored_goes_on_with_its_names(open_tab):
    """Fay has the hat, and Ana has rolled 3 and 5."""
    stored = json.dumps(json.loads((DATA / "page-1.3.0.json").read_bytes())["localStorage"])
    badges = open_tab(before=f"Object.assign(localStorage, {stored})").wait(6).badges
    assert badges[::2] == ["Ana, has the dice", "Zoë 🍻", "Seat 5"]
    assert badges[5] == "Fay, drinks 1, Three Man"


def test_a_tab_that_was_hidden_for_an_hour_goes_on(open_tab):
    tab = open_tab().start()
    tab.page.evaluate("waiting(now += 3600000)")
    assert tab.roll(3, 5).records[-1]["sips"] == [0, 0, 0, 0, 0, 1]


@pytest.mark.parametrize(
    ("trouble", "said"),
    [
        ("Object.defineProperty(globalThis, 'localStorage', {get() {throw Error()}})", "will not"),
        ("Storage.prototype.setItem = () => {throw Error()}", "is full"),
    ],
    ids=["blocked", "full"],
)
def test_storage_in_trouble_is_said_and_the_game_plays(open_tab, trouble, said):
    tab = open_tab(before=trouble).start()
    assert said in tab.notice
    assert "is Three Man (seat 6)" in tab.words


def test_a_damaged_save_is_said_and_kept_and_a_new_game_plays(open_tab):
    tab = open_tab().start()
    tab.page.evaluate(
        "for (const key in localStorage) if (/sav$/.test(key)) localStorage[key] = '?!'"
    )
    assert "Saved game unreadable" in tab.load().wait(3).words
    assert "is Three Man" in tab.start().words
    assert any(key.endswith("sav.1") for key in tab.page.evaluate("Object.keys(localStorage)"))


def test_a_second_tab_takes_the_game_over_and_the_first_can_take_it_back(open_tab):
    first = open_tab().start()
    second = open_tab().wait(3).roll(1, 5)
    first.page.wait_for_selector("dialog[open]:has-text('moved to another tab')")
    assert first.key("u", 2).moves[6:] == [], "nothing is played that would not be kept"
    with first.page.expect_navigation():
        first.wait(0.5).page.get_by_role("button", name="Play here").tap()
    second.page.wait_for_selector("dialog[open]:has-text('moved to another tab')")
    first.page.wait_for_selector("#roll:enabled")
    assert first.wait(3).badges[1] == "Seat 2, has the dice"


@pytest.mark.parametrize("warned", [True, False], ids=["closed", "killed"])
def test_closing_the_second_tab_gives_the_game_back_to_the_first(open_tab, warned):
    first = open_tab().start()
    second = open_tab().wait(3).roll(1, 5)
    with first.page.expect_navigation():
        second.page.close(run_before_unload=warned)
    first.page.wait_for_selector("#roll:enabled")
    assert first.wait(3).roll(1, 5).load().wait(3).badges[2] == "Seat 3, has the dice"


@pytest.mark.parametrize("release", ["2.0.0", "2.1.0"])
def test_a_game_that_a_later_page_stored_goes_on_with_its_undo(open_tab, release):
    """Dev has the hat. Ana has rolled 2-6 for the title, and then 3-5."""
    stored = json.loads((DATA / f"page-{release}.json").read_bytes())
    before = f"Object.assign(localStorage, {json.dumps(stored['localStorage'])})"
    tab = open_tab(before=before, settings=stored["tower.toml"]).wait(6)
    assert tab.badges == ["Ana, has the dice, Dud", "Ben", "Zoë", "Dev, drinks 1, Hatter"]
    assert tab.key("u", 3).key("u", 3).badges == ["Ana, has the dice", "Ben", "Zoë", "Dev, Hatter"]
    assert len([line for line in tab.serial if "running" in line]) == 1


def test_the_undo_history_of_another_game_is_not_taken(open_tab):
    tab = open_tab().start()
    key = next(key for key in tab.page.evaluate("Object.keys(localStorage)") if "steps" in key)
    earlier = tab.page.evaluate(f"localStorage[{key!r}]")
    tab.roll(1, 5).page.evaluate(f"localStorage[{key!r}] = {earlier!r}")
    assert tab.load().wait(3).page.is_disabled("#undo")
