"""The page, in real Chromium, on a clock that the test turns."""

import json
import shutil
from itertools import groupby
from pathlib import Path

import pytest

from devtools.browser import CHROMIUMS, LAPTOP, PHONE, Tab, chromium
from dicetower.settings import reading
from dicetower.web import page, wasm

SEAT_6_WINS = [6] * 10 + [1, 2]
HOUSE = "[rolls]\n8 = 'say </script><img src=x>$x'"


@pytest.fixture(scope="module")
def browser(program, webassembly):
    program(*CHROMIUMS)
    with chromium() as started:
        yield started


@pytest.fixture(scope="module")
def file(tmp_path_factory, webassembly):
    path = tmp_path_factory.mktemp("web") / "tower.html"
    path.write_text(page.page(reading.parse(HOUSE)), encoding="utf-8")
    return path


@pytest.fixture
def open_tab(browser, file):
    """Opens tabs of one browser. None may log an error or make a request."""
    tabs, contexts = [], []

    def make(size=PHONE, before="", **how):
        contexts[:] = contexts or [browser.new_context(viewport=size, has_touch=True, **how)]
        tabs.append(Tab(contexts[0], file, before).wait(0.3))
        return tabs[-1]

    yield make
    contexts[0].close()
    assert [trouble for tab in tabs for trouble in tab.trouble] == []


def records(tab):
    return [json.loads(line) for line in tab.serial if line.startswith("{")]


def started(tab):
    return tab.dice(*SEAT_6_WINS).tap("Roll", 5)


def test_it_is_one_small_file_with_its_licences(file):
    assert file.stat().st_size <= 1_500_000
    assert "Damien P. George" in file.read_text(encoding="utf-8")


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_a_whole_game_by_touch(open_tab, size):
    tab = open_tab(size).tap("Seats").tap("4", 1)
    assert "4 seats" in tab.words
    tab.dice(6, 6, 6, 6, 6, 6, 1, 2).tap("Roll", 5).dice(3, 4).tap("Roll", 2).tap("Seat 2", 2)
    assert "A 3: Three Man drinks 1 (seat 4)" in tab.words
    assert "Last one drinks 1 (seat 2)" in tab.words
    tab.dice(2, 2).tap("Roll", 2).tap("Seat 3").tap("Seat 1", 2).tap("Undo", 2)
    assert [r.get("seat") or r["move"] for r in records(tab)[-3:]] == [3, 1, "undo"]
    tab.tap("Turn the dial anticlockwise").tap("Push the dial", 2)
    tab.tap("Rules").tap("obx", 1).dice(4, 5).tap("Tip the tower", 3)
    assert records(tab)[-1]["sips"] == [1, 1, 1, 1]
    tab.tap("Seats").tap("5", 1).tap("Seat 2", 1).tap("Sound", 1)
    assert records(tab)[-1]["move"] == "join"
    assert tab.page.get_attribute("#sound", "aria-pressed") == "false"
    for _ in range(15):
        tab.tap("Roll", 3)
    assert sum(record["move"] == "roll" for record in records(tab)) > 12
    for button in tab.page.locator("main button").all():
        box = {side: round(size) for side, size in button.bounding_box().items()}
        assert min(box["width"], box["height"]) >= 44
        assert (
            box["x"] + box["width"] <= size["width"] and box["y"] + box["height"] <= size["height"]
        )


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_a_whole_game_by_keyboard(open_tab, size):
    tab = open_tab(size).key("ArrowLeft").key("ArrowDown", 1)
    tab.dice(6, 6, 6, 6, 6, 6, 6, 6, 1, 2).key("Space", 5).dice(2, 5).key("Enter", 3)
    tab.key("ArrowRight").key("ArrowRight").key("ArrowDown", 2).key("s", 2).key("ArrowDown", 2)
    tab.key("u", 2).dice(5, 6).key("t", 3)
    moves = [(record["move"], record["sips"]) for record in records(tab)[-4:]]
    assert [move for move, _ in moves] == ["pick", "spill", "undo", "roll"]
    assert (moves[0][1], moves[3][1]) == ([0, 0, 1, 0, 0], [0, 1, 0, 0, 0])
    assert "Undo the last move" in tab.key("m", 2).words
    tab.key("Tab")
    assert tab.page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    for _ in range(10):
        tab.page.focus("#roll")
        tab.key("Space", 3)
    assert len(records(tab)) > 16


_STEP_BY_STEP = """([events, length]) => {
  const seen = { frame: [], picture: [] };
  for (let ms = JSON.parse(tower.changes()).ms; ms < length; ms++) {
    for (const [at, part, on] of events) if (at === ms) tower.work(part, on);
    tower.run(1);
    const changes = JSON.parse(tower.changes());
    for (const name in seen) if (changes[name]) seen[name].push(changes[name]);
  }
  return seen;
}"""


def test_one_script_gives_the_same_in_the_browser_and_on_the_simulated_board(open_tab, tower):
    dice = [*SEAT_6_WINS, 3, 4, 2, 6, 4, 4, 5, 6]
    taps = [(1000, "button"), (6000, "button"), (10000, "button"), (13000, "button")]
    taps += [(16000, "button"), (19000, "dial_push")]
    events = [(at + ms, part, on) for at, part in taps for ms, on in ((0, True), (80, False))]
    tab = open_tab().dice(*dice)
    seen = tab.page.evaluate(_STEP_BY_STEP, [events, 23_000])

    party = tower(HOUSE, cost="none", micropython=True)
    board, zero = party.board, party.board.booted_at
    party.dice(*dice)
    for at, part, on in events:
        board.at(zero + 1000 * at + 500, f"pin {board.wiring.pins[part]} {int(not on)}")
    board.run_until(zero + 23_000_000)
    assert records(tab) == board.records != []
    frames = [frame.data.hex() for frame in board.frames if frame.us > zero + 990_000]
    frames = [data for data, _ in groupby(frames)]
    assert seen["frame"][-len(frames) :] == frames
    last_of_each_ms = {picture.us: picture.data.hex() for picture in board.pictures}
    pictures = [data for us, data in last_of_each_ms.items() if us > zero + 990_000]
    assert [data for data, _ in groupby(seen["picture"])][-len(pictures) :] == pictures


def test_a_houses_words_stay_text_and_the_card_is_a_tap_away(open_tab):
    tab = started(open_tab()).dice(2, 6).tap("Roll", 3)
    assert '8: "</script><img src=x>$x"' in tab.words
    card = tab.tap("Card").page.frame_locator("iframe")
    assert "</script><img src=x>$x" in card.locator("table").first.inner_text()
    assert tab.page.get_attribute("#words", "aria-live") == "polite"


def test_a_reload_even_in_mid_roll_goes_on_with_the_same_game(open_tab):
    tab = started(open_tab()).dice(1, 4).tap("Roll", 0.1)
    assert "Game resumed" in tab.load().wait(0.3).words
    assert records(tab.dice(3, 6).tap("Roll", 1))[-1]["sips"] == [1, 0, 0, 0, 0, 1]


def test_a_tab_that_was_hidden_for_an_hour_goes_on(open_tab):
    tab = started(open_tab())
    tab.page.evaluate("waiting(now += 3600000)")
    assert records(tab.dice(3, 5).tap("Roll", 1))[-1]["sips"] == [0, 0, 0, 0, 0, 1]


@pytest.mark.parametrize(
    ("trouble", "said"),
    [
        ("Object.defineProperty(globalThis, 'localStorage', {get() {throw Error()}})", "will not"),
        ("Storage.prototype.setItem = () => {throw Error()}", "is full"),
    ],
    ids=["blocked", "full"],
)
def test_storage_in_trouble_is_said_and_the_game_plays(open_tab, trouble, said):
    tab = started(open_tab(before=trouble))
    assert said in tab.notice
    assert "is Three Man (seat 6)" in tab.words


def test_a_damaged_save_is_said_and_kept_and_a_new_game_plays(open_tab):
    tab = started(open_tab())
    tab.page.evaluate(
        "for (const key in localStorage) if (/sav$/.test(key)) localStorage[key] = '?!'"
    )
    assert "Saved game unreadable" in tab.load().wait(3).words
    assert "is Three Man" in started(tab).words
    assert any(key.endswith("sav.1") for key in tab.page.evaluate("Object.keys(localStorage)"))


def test_a_second_tab_takes_the_game_over_and_both_say_so(open_tab):
    first = started(open_tab())
    second = open_tab()
    first.page.wait_for_selector("#notice:has-text('moved to another tab')")
    second.page.wait_for_selector("#notice:has-text('This tab keeps it')")
    assert records(first.dice(1, 4).tap("Roll", 2))[-1]["roller"] == 2
    assert records(second.load().wait(0.3).dice(5, 6).tap("Roll", 1))[-1]["roller"] == 1


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_holds_the_ring_still(open_tab, motion, moves):
    tab = open_tab(reduced_motion=motion).wait(3)
    looks = {tab.wait(0.3).page.evaluate("ring.toDataURL()") for _ in range(4)}
    assert (len(looks) > 1) == moves


def test_without_npm_it_says_how_to_get_it(run, monkeypatch, tmp_path):
    monkeypatch.setattr(wasm, "cache", lambda: tmp_path)
    monkeypatch.setattr(shutil, "which", lambda name: None)
    status, _, err = run("web")
    assert (status, "Install Node.js" in err, Path("tower.html").exists()) == (1, True, False)
