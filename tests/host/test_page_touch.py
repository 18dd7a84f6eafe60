"""No tap that nobody meant, none lost, and nothing typed thrown away."""

import random
from itertools import combinations, cycle, product
from pathlib import Path

import pytest

from devtools.browser import LAPTOP, PHONE
from dicetower.settings import reading

pytestmark = pytest.mark.slow

FOUR = "[names]\nplayers = 'Ann, Ben, Cleo, Dev'\n"
SHEETS = {
    "main": lambda tab: tab,
    "#seat": lambda tab: tab.seat(2),
    "#newcomer": lambda tab: tab.seat(2).tap("Seat a newcomer on their left"),
    "#rules": lambda tab: tab.tap("Rules"),
    "#more": lambda tab: tab.tap("More"),
    "#names": lambda tab: tab.tap("More").tap("Names"),
    "#confirm": lambda tab: tab.tap("More").tap("New game"),
    "#editor": lambda tab: tab.tap("Rules").tap("Edit house rules"),
}
CONTROLS = ":is(button:enabled, [type=checkbox], summary):visible"
# What a tap has set off, from the moment that this is run.
WATCH = """() => {
  globalThis.heard = [];
  const controlOf = (event) => event.target.closest("button, input, select, summary, #tower");
  const note = (event) => controlOf(event) && heard.push(event.target);
  addEventListener("click", (e) => e.detail && !e.target.closest("#seats") && note(e));
  document.getElementById("seats").addEventListener("pointerup", note);
}"""
SMALL_TEXT = """() => [...document.querySelectorAll("main *")]
  .filter((part) => [...part.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .filter((part) => part.offsetWidth > 1 && parseFloat(getComputedStyle(part).fontSize) < 12)
  .map((part) => part.outerHTML)"""
# A badge counts only in a hand-out: here it opens a sheet, which then covers it.
COUNTS = "(part) => !!part.closest('[data-counts]') && !part.matches('.badge')"
UNDO_STEPS = "[...tower._door.steps].length"
BOXES = "(parts) => parts.map((part) => part.getBoundingClientRect().toJSON())"


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]))


def back_to_the_table(tab):
    tab.page.evaluate("for (const sheet of document.querySelectorAll('dialog')) sheet.close()")
    return tab.wait(0.5)


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_double_tap_on_any_control_reaches_one_control_once(open_tab, sheet):
    """Or twice, where each tap counts. Each change is undone, so that every control is met."""
    tab = open_tab(settings=FOUR + "[game]\nrules = 'blank'\n[rolls]\n7 = 'left'\n8 = 'war'")
    tab.dice(3).key("Space", 6).page.evaluate(WATCH)
    controls, gaps = tab.page.locator(f"{sheet} {CONTROLS}"), cycle([0.08, 0.18, 0.3])
    for at in reversed(range(SHEETS[sheet](tab) and controls.count())):
        SHEETS[sheet](back_to_the_table(tab))
        control, steps = controls.nth(at), tab.page.evaluate(UNDO_STEPS)
        control.scroll_into_view_if_needed()
        box, counts = control.bounding_box(), control.evaluate(COUNTS)
        tab.page.evaluate("heard.length = 0")
        for seconds in (next(gaps), 1):
            tab.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            tab.wait(seconds)
        assert tab.page.evaluate("heard.length") == 1 + counts, at
        for _ in range(tab.page.evaluate(UNDO_STEPS) - steps):
            back_to_the_table(tab).key("u", 1)
        for name in ("builder", "real_dice"):
            tab.page.evaluate(f"tower.ask('switch', '[\"{name}\", false]')")


def test_each_tap_is_a_sip_but_one_too_many_gives_no_hat_away(open_tab):
    tab = open_tab(settings=FOUR + "[rolls]\n'3-5' = 'give 2'").start(4)
    for _ in range(3):
        tab.roll(1, 5, 2)
    tab.roll(3, 5, 5).seat(2, 0.7).seat(2, 0.7).seat(2, 0.7).seat(2, 3)
    assert (tab.moves[-3:], tab.records[-1]["ask"]) == (["roll", "pick", "pick"], "successor")
    assert tab.tap("Ben gets the hat", 2).records[-1]["three_men"] == [2]


def test_faces_just_after_undo_count(open_tab):
    tab = open_tab(settings=FOUR).start(4).switch("real_dice").faces(3, 5).tap("Undo", 0.1)
    assert tab.faces(4, 4).records[-1]["dice"] == [4, 4]


def test_while_the_dice_show_a_tap_only_jumps_and_a_refusal_says_why(open_tab):
    tab = open_tab(settings=FOUR + "[rolls]\n8 = 'duel'").start(4)
    assert tab.roll(2, 6, 0.2).seat(2, 0.02).moves[-1] == "roll"
    assert "Who faces the roller?" in tab.words and not tab.page.locator("dialog[open]").count()
    assert tab.wait(3).tap("Tap a seat").page.inner_text("#refused").startswith("Tap a badge")
    assert tab.seat(1).page.inner_text("#refused").startswith("They cannot be picked")
    assert tab.seat(2).page.inner_text("#refused") == ""


def test_a_question_is_answered_straight_after_an_undo_or_a_real_throw(open_tab):
    tab = open_tab(settings=FOUR).start(4).switch("real_dice").faces(2, 5, seconds=0).seat(2, 0.02)
    assert tab.tap("Undo", 0.02).seat(3, 0.02).moves[-4:] == ["roll", "pick", "undo", "pick"]


def test_only_the_big_button_gives_one_player_both_dice(open_tab):
    tab = open_tab(settings=FOUR + "[rolls]\n8 = 'pass_dice'").start(4).roll(2, 6)
    assert tab.seat(2, 1).seat(2, 1).records[-1]["players"] == [2]
    assert tab.tap("Ben gets both dice").records[-1]["players"] == [2, 2]


ON_THE_TABLE = ".badge, #roll, #undo, #faces button:visible"
SEEN = """() => ({
  shown: ["words", "roll", "seats", "faces"].map((id) => document.getElementById(id).innerHTML),
  refused: document.querySelector("#refused").textContent,
  first: document.querySelector("#faces [aria-pressed=true]")?.ariaLabel,
  big: document.querySelector("#roll").textContent,
  sheet: !!document.querySelector("dialog[open]"),
  ask: tower._door.table.ask,
  at_stake: tower._door.table.hat_at_stake,
  chosen: !!document.querySelector(".chosen"),
})"""


@pytest.mark.parametrize("real_dice", [False, True])
def test_random_taps_each_doubled_move_no_hat_unconfirmed_and_set_no_second_die(
    open_tab, real_dice
):
    rolls = "[rolls]\n7 = 'race thumb, crown_last'\n8 = 'pass_dice'\n6 = 'give 2, recrown'"
    tab, luck = open_tab(settings=FOUR + rolls).start(4), random.Random(real_dice)
    tab, confirmed = tab.switch("real_dice") if real_dice else tab, 0
    for _ in range(130):
        back_to_the_table(tab).dice(luck.randint(1, 6), luck.randint(1, 6))
        wanted = luck.choice(
            [ON_THE_TABLE, ".offered, #roll", "#faces [aria-disabled=false], #roll"]
        )
        controls = tab.page.locator(wanted).filter(visible=True)
        control = controls.nth(luck.randrange(controls.count()))
        box, kind = control.bounding_box(), control.evaluate("(c) => c.id || c.classList[0]")
        was_pressed = control.get_attribute("aria-pressed") == "true"
        for half, seconds in enumerate((luck.uniform(0.05, 1.5), luck.choice([0, 0, 0.5, 2]))):
            before, count = tab.page.evaluate(SEEN), len(tab.records)
            tab.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            after = tab.page.evaluate(SEEN)
            moves = tab.wait(0.04).moves[count:]
            if before["at_stake"] and "pick" in moves:
                assert kind == "roll" and before["big"].endswith("gets the hat")
                confirmed += 1
            if half and kind == "die":
                assert (after["first"], "roll" in moves) == (before["first"], False)
            is_no_news = was_pressed or before["chosen"] or before["big"] == "Go on"
            assert half or after != before or after["refused"] or moves or is_no_news
            tab.wait(seconds - 0.04)
    assert confirmed and len(tab.records) > 25


def test_undo_outlasts_a_reload_and_leaves_the_draft(open_tab):
    tab = open_tab().start().roll(1, 5).tap("Rules").tap("Edit house rules").tap("Add a line")
    count = tab.page.locator("#lines > div").count()
    tab.tap("Play these rules", 3).load().wait(3).tap("Undo", 2).tap("Undo", 2)
    assert tab.badges[0] == "Seat 1, has the dice"
    assert tab.tap("Rules").tap("Edit house rules").page.locator("#lines > div").count() == count


def test_a_write_that_failed_is_tried_again(open_tab):
    tab = open_tab().start()
    tab.page.evaluate(
        "real = Storage.prototype.setItem; Storage.prototype.setItem = () => {throw 1}; 0"
    )
    assert "is full" in tab.roll(1, 5).notice
    tab.page.evaluate("Storage.prototype.setItem = real; 0")
    assert (tab.wait(1).notice, tab.load().wait(3).badges[1]) == ("", "Seat 2, has the dice")


def test_names_are_read_as_in_the_settings_and_a_newcomer_is_asked_for_one(open_tab):
    tab = open_tab(settings="[game]\nseats = 2").tap("Names")
    tab.page.fill("#name-list", "Ana, Ben and ana")
    assert "cannot tell" in tab.tap("Done").page.inner_text("#names")
    tab.page.fill("#name-list", "Ana, Ben and Cleo")
    tab.tap("Done", 2).start(3).seat(1).tap("Seat a newcomer on their left")
    tab.page.keyboard.insert_text("Zoë")
    names = [badge.split(",")[0] for badge in tab.tap("Done", 2).badges]
    assert (names, "Zoë joins" in tab.words) == (["Ana", "Zoë", "Ben", "Cleo"], True)
    tab.seat(2).tap("Leave the table", 2).load().wait(2).name("Uma", "Ben", "Cleo")
    assert "Zoë leaves" in tab.words


def test_a_saved_file_flashes_a_tower_with_the_pages_people_and_rules(open_tab, serve, run):
    tab = open_tab().tap("One seat fewer").tap("One seat fewer").name("Ana", "", "Zoë", "")
    tab.tap("Rules").tap("Edit house rules").page.get_by_label("Start from").select_option(
        "Classic"
    )
    with tab.wait(0.5).tap("Load").page.expect_download() as download:
        tab.tap("Save for my tower")
    Path("tower.toml").write_bytes(download.value.path().read_bytes())
    out = run("flash", "--port", serve().port).out
    assert out.endswith(
        "seat 1: Ana, has the dice\nseat 2: (no name)\nseat 3: Zoë\nseat 4: (no name)\n"
    )
    assert reading.load().rules.rolls == reading.parse("[game]\nrules = 'classic'").rules.rolls


@pytest.mark.parametrize("size", [PHONE, {"width": 640, "height": 360}, LAPTOP], ids=str)
@pytest.mark.parametrize("seats", [2, 12, 20])
def test_there_is_room_for_everyone_in_german_with_real_dice(open_tab, size, seats):
    names = ", ".join(
        ["Maximiliane", *(f"Gast {letter}" for letter in "ABCDEFGHIJKLMNOPQRS")][:seats]
    )
    settings = (
        f"[game]\nlanguage = 'de'\n[names]\nplayers = '{names}'\n[rolls]\n9 = 'everyone 12, war'"
    )
    tab = open_tab(size, settings=settings).start(seats).wait(3)
    tab.page.evaluate("tower.ask('switch', '[\"real_dice\", true]')")
    tab.wait(1).key("4").key("5", 6).page.screenshot(path="page.png")
    assert tab.page.evaluate(SMALL_TEXT) == []
    for box in tab.page.locator("main button:visible").evaluate_all(BOXES):
        assert (
            box["left"] >= 0 and box["right"] <= size["width"] and box["bottom"] <= size["height"]
        )

    def boxes(selector):
        return tab.page.locator(selector).evaluate_all(BOXES)

    for a, b in combinations(boxes(".badge span, .badge b, #panel button:visible"), 2):
        assert overlap(a, b) <= 1, (a, b)
    for a, b in product(boxes(".hat u"), boxes(".badge b")):
        assert overlap(a, b) <= 1, "the hat hides no sips"
