"""Playing on the page, in real Chromium, on a clock that the test turns."""

import json
import re
from itertools import groupby

import pytest

from devtools.browser import LAPTOP, PHONE, SMALL, TABLET, UPRIGHT_TABLET

pytestmark = pytest.mark.slow

MARKUP = "</script><img src=x>$x"
HOUSE = f"[rolls]\n8 = 'say {MARKUP}'"
CARD_TEXT = """(card) => [...card.shadowRoot.querySelectorAll("h1, h2, p, li, tr")]
  .map((part) => part.textContent).join(" ")"""
CUT_OFF = """() => {
  const outside = (box) => box.left < 0 || box.top < 0 || box.right > innerWidth + 1
    || box.bottom > innerHeight + 1;
  const parts = [...document.querySelectorAll("main button, #legend, #words, #asked p, .die")];
  const words = document.getElementById("words");
  return parts.filter((part) => outside(part.getBoundingClientRect())).map((part) => part.outerHTML)
    .concat(words.scrollHeight > words.clientHeight + 1 ? [words.innerText] : []);
}"""


@pytest.mark.parametrize(
    ("size", "seats"), [(SMALL, 20), (PHONE, 6), (TABLET, 8), (LAPTOP, 20)], ids=str
)
def test_nothing_is_cut_off_and_every_seat_has_its_badge(open_tab, size, seats):
    tab = open_tab(size, settings=f"[game]\nseats = {seats}")
    assert "Three Man is a party game" in tab.words
    assert tab.page.get_by_text("you drink").is_visible()
    assert tab.badges == ["Seat 1, has the dice", *[f"Seat {n}" for n in range(2, seats + 1)]]
    cut = tab.page.evaluate(CUT_OFF)
    cut += tab.start(seats).page.evaluate(CUT_OFF)
    for dice in [(3, 4), (3, 3), (1, 4), (6, 6)]:
        cut += tab.roll(*dice).page.evaluate(CUT_OFF)
        tab.seat(2, 2) if dice != (1, 4) else None
        tab.key("Space", 2) if tab.big.startswith("Skip") else None
    assert cut == []


def test_following_the_prompts_by_touch_drops_no_sip(open_tab):
    tab = open_tab().tap("One seat fewer").tap("One seat fewer")
    tab.dice(6, 6, 6, 6, 6, 6, 1, 2).tap("Start", 6).dice(3, 4).tap("Roll", 3)
    assert "Tap whoever was last" in tab.words
    tab.seat(2, 2)
    assert tab.badges == [
        "Seat 1, has the dice",
        "Seat 2, drinks 1",
        "Seat 3",
        "Seat 4, drinks 1, Three Man",
    ]
    tab.dice(2, 2).tap("Roll", 3)
    assert ("give 2 sips" in tab.words, tab.big) == (True, "Skip 2 sips")
    assert tab.seat(3, 0.06).big == "Skip 1 sip"
    tab.seat(3, 2)
    assert tab.badges[1:3] == ["Seat 2", "Seat 3, drinks 2"], "quick taps count; nothing adds up"


def test_a_pick_that_is_required_takes_a_tap_on_a_seat(open_tab):
    tab = open_tab(settings="[rolls]\n8 = 'duel'").start().roll(2, 6)
    assert tab.big == "Tap a seat"
    assert len(tab.records) == len(tab.key("Space", 2).records)
    assert tab.seat(4, 2).records[-1]["seat"] == 4


def test_it_asks_for_a_tap_only_when_one_would_count(open_tab):
    rolls = "8 = 'race Up, roller drinks'\n9 = 'roller drinks, give 1, say Hello'"
    tab = open_tab(settings=f"[rolls]\n{rolls}\n10 = 'roller drinks, say Hello'").start()

    def wait_for(prompt):
        assert any(prompt in tab.wait(0.1).words for _ in range(60))

    for dice, prompt in [((2, 6), "Tap whoever was last"), ((4, 5), "tap a seat")]:
        tab.roll(*dice, 0.1)
        wait_for(prompt)
        assert tab.seat(2, 3).records[-1]["move"] == "pick"
    tab.switch("real_dice").faces(4, 6, seconds=0)
    wait_for("tap both faces")
    assert tab.faces(1, 5).records[-1]["dice"] == [1, 5]


def test_a_double_tap_does_one_thing(open_tab):
    tab = open_tab(settings="[rolls]\n8 = 'race Up, give 1'").start().roll(2, 6)
    assert tab.seat(2, 0.15).seat(2, 3).moves[-2:] == ["roll", "pick"]
    tab.seat(3, 2).tap("Undo", 0.15).tap("Undo", 2)
    assert tab.moves[-2:] == ["pick", "undo"]
    tab.seat(3, 2).seat(2).tap("Leave the table", 0.15).seat(2, 2)
    assert (len(tab.badges), tab.page.is_visible("#seat")) == (5, True), "a tap elsewhere"


def test_new_game_asks_first_and_a_rule_set_keeps_the_hat(open_tab):
    tab = open_tab().start().tap("More").tap("New game").tap("Cancel").tap("Rules")
    assert "Total 9" in tab.tap("Outer Banks").page.locator("#card-text").evaluate(CARD_TEXT)
    assert tab.page.evaluate("tower._door.table.rule_set") == "eus", "it is only read so far"
    tab.tap("Play these rules")
    assert tab.wait(2).badges[5] == "Seat 6, Three Man"
    assert tab.roll(4, 5).records[-1]["sips"] == [1] * 6
    assert tab.tap("More").tap("New game").tap("Yes", 2).big == "Start"


def test_a_second_tap_during_a_miss_does_not_take_the_next_roll(open_tab):
    tab = open_tab().start().dice(1, 5, 2, 2).tap("Roll", 0.3)
    tab.page.locator("#roll").tap()
    assert tab.wait(4).moves[6:] == ["roll"]
    assert "1, 5" in tab.words and tab.prompt == "Seat 2: your roll"


def test_the_big_button_gives_nothing_away_while_the_dice_tumble(open_tab):
    tab = open_tab().start()
    labels = set()
    for dice in [(2, 2), (3, 4), (3, 5), (1, 5)]:
        labels.add(tab.dice(*dice).tap("Roll", 0.3).big)
        tab.wait(5).tap("More").tap("New game").tap("Yes", 2).start()
    assert labels == {"Go on"}


@pytest.mark.parametrize("size", [SMALL, PHONE, UPRIGHT_TABLET], ids=str)
def test_after_a_reload_the_question_is_in_view(open_tab, size):
    tab = open_tab(size).name(*["Ann", "Ben", "Cleo", "Dev", "Eve", "Fay"]).start().roll(3, 3, 6)
    tab.load().wait(6)
    assert tab.prompt.startswith("Ann: tap seats to give")
    assert tab.page.evaluate(CUT_OFF) == []


def test_a_tap_that_slides_still_answers(open_tab):
    tab = open_tab().start().roll(2, 5)
    x, y = tab.centre(2)
    assert tab.slide((x, y), (x + 12, y + 12)).wait(2).records[-1]["sips"] == [0, 1, 0, 0, 0, 0]
    assert (tab.centre(2), tab.page.locator("dialog[open]").count()) == ((x, y), 0)


def test_the_card_describes_the_page(open_tab):
    card = open_tab().tap("Rules").page.locator("#card-text").evaluate(CARD_TEXT).lower()
    assert "tap a badge" in card
    assert re.findall("dial|menu|plug|tower", card) == []


@pytest.mark.parametrize(
    ("locale", "settings", "language"),
    [("es-MX", "", "es"), ("ja-JP", "", "en"), ("es-ES", "[game]\nlanguage = 'en'", "en")],
)
def test_it_opens_in_the_phones_language_unless_the_settings_name_one(
    open_tab, locale, settings, language
):
    tab = open_tab(settings=settings, locale=locale)
    assert tab.page.get_attribute("html", "lang") == language


def test_a_game_by_keyboard(open_tab):
    tab = open_tab(LAPTOP).start().roll(2, 5)
    tab.page.locator(".badge").first.focus()
    tab.key("Tab")
    assert tab.page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    assert tab.key("Enter", 2).records[-1]["sips"] == [0, 1, 0, 0, 0, 0]
    tab.page.focus("#undo")
    tab.key("Enter", 2).key("Space", 2).roll(1, 5)
    assert tab.moves[-3:] == ["undo", "skip", "roll"], "Space is always the big button"
    tab.page.focus("#roll")
    count = len(tab.dice(1, 5, 1, 5).records)
    for _ in range(4):
        tab.page.keyboard.down("Enter")
        tab.wait(1)
    tab.page.keyboard.up("Enter")
    assert len(tab.wait(3).records) == count + 1
    assert "your roll" in tab.page.locator("[aria-live=polite]").inner_text()


def test_the_card_scrolls_by_keys_and_a_houses_words_stay_text(open_tab):
    tab = open_tab(SMALL, settings=HOUSE).start().roll(2, 6)
    assert MARKUP in tab.words
    assert MARKUP in tab.tap("Rules").page.locator("#card-text table").first.inner_text()
    tab.key("PageDown").page.wait_for_function(
        "() => document.getElementById('card-text').scrollTop"
    )
    assert tab.key("Escape").page.locator("dialog[open]").count() == 0


def test_unmuting_brings_the_volume_back(open_tab):
    tab = open_tab(settings="[beeper]\nvolume = 30").tap("Sound")
    assert tab.page.get_attribute("#sound", "aria-pressed") == "false"
    tab.switch("builder").tap("Sound", 3).key("m", 2)
    while "Volume" not in tab.words:
        tab.key("ArrowRight")
    assert "30" in tab.key("ArrowDown").words


def test_the_towers_own_controls_are_behind_one_switch(open_tab):
    tab = open_tab()
    assert not tab.page.get_by_text("Push", exact=True).is_visible()
    tab.switch("builder").start().roll(2, 5).tap("Turn the dial clockwise").key("ArrowRight")
    assert "Pointing at Seat" in tab.words
    tab.tap("Push", 2).key("s", 2).key("ArrowDown", 2).key("u", 2).dice(5, 6).tap("Tip", 3)
    assert tab.moves[-4:] == ["pick", "spill", "undo", "roll"]


KEPT = json.dumps({"builder": True}).encode().hex()
BUILDER = f"Storage.prototype.getItem = (key) => /page.json/.test(key) ? '{KEPT}' : null"
_STEP_BY_STEP = """([events, length]) => {
  const seen = { frame: [], picture: [] };
  for (let ms = JSON.parse(tower.run(0)).ms; ms < length; ms++) {
    for (const [at, part, on] of events) if (at === ms) tower.runner.work(part, on);
    const changes = JSON.parse(tower.run(1));
    for (const name in seen) if (changes[name]) seen[name].push(changes[name]);
  }
  return seen;
}"""


def test_one_script_gives_the_same_in_the_browser_and_on_the_simulated_board(open_tab, tower):
    dice = [*[6] * 10, 1, 2, 3, 4, 2, 6, 4, 4, 5, 6]
    taps = [(1000, "button"), (6000, "button"), (10000, "button"), (13000, "button")]
    taps += [(16000, "button"), (19000, "dial_push")]
    events = [(at + ms, part, on) for at, part in taps for ms, on in ((0, True), (80, False))]
    tab = open_tab(before=BUILDER, settings=HOUSE).dice(*dice)
    seen = tab.page.evaluate(_STEP_BY_STEP, [events, 23_000])

    party = tower(HOUSE, cost="none", micropython=True)
    board, zero = party.board, party.board.booted_at
    party.dice(*dice)
    for at, part, on in events:
        board.at(zero + 1000 * at + 500, f"pin {board.wiring.pins[part]} {int(not on)}")
    board.run_until(zero + 23_000_000)
    assert tab.wait(0.02).records == board.records != []  # they are logged with a frame
    frames = [frame.data.hex() for frame in board.frames if frame.us > zero + 990_000]
    frames = [data for data, _ in groupby(frames)]
    assert seen["frame"][-len(frames) :] == frames
    last_of_each_ms = {picture.us: picture.data.hex() for picture in board.pictures}
    pictures = [data for us, data in last_of_each_ms.items() if us > zero + 990_000]
    assert [data for data, _ in groupby(seen["picture"])][-len(pictures) :] == pictures


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_holds_the_ring_still(open_tab, motion, moves):
    tab = open_tab(reduced_motion=motion).wait(3)
    looks = {tab.wait(0.3).page.evaluate("ring.toDataURL()") for _ in range(4)}
    assert (len(looks) > 1) == moves
