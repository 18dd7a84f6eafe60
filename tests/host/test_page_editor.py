"""The page's editor of house rules."""

import json
import random
import re
import tomllib
from pathlib import Path

import pytest

from devtools.browser import PHONE
from devtools.random_play import any_move
from dicetower.settings import reading
from threeman import Game, Rules, house, lines
from threeman import lines as engine_lines
from threeman.sets import ROLLS

pytestmark = pytest.mark.slow

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.toml"))
NAMES = {"three_man": "The hat's wearer", "title": "The second title"}
OFF_THE_SCREEN = "(all) => all.filter((box) => box.getBoundingClientRect().right > 360).length"
# Chooses a line from the editor's own lists, and fails if they lack any of it.
ADD_LINE = """([key, effect, value]) => {
  const lists = JSON.parse(tower.ask("lists", "[]"));
  document.getElementById("add").click();
  const field = (at) => document.getElementById("lines").lastChild.children[at];
  const choose = (at, list, wanted) => {
    field(at).options[list.findIndex(([each]) => each === wanted)].selected = true;
    field(at).dispatchEvent(new Event("change"));
  };
  const whole = lists.effects.some(([each]) => each === `${effect} ${value}`);
  choose(0, lists.keys, key);
  choose(1, lists.effects, whole ? `${effect} ${value}` : effect);
  if (field(2).tagName === "SELECT") choose(2, lists.amounts, String(value));
  if (field(2).tagName !== "INPUT") return;
  Object.assign(field(2), { value }).dispatchEvent(new Event("input"));
}"""


def editor(tab, start):
    tab.tap("Rules").tap("Edit house rules").page.get_by_label("Start from").select_option(start)
    tab.wait(0.5).tap("Load").page.get_by_text("Options and names").tap()
    return tab


def choose(tab, option, value):
    lists = json.loads(tab.page.evaluate("tower.ask('lists', '[]')"))
    ((name, choices),) = [each[1:] for each in lists["options"] if each[0] == option]
    box = tab.page.get_by_role("combobox", name=name, exact=True)
    box.select_option(index=[each for each, _ in choices].index(value))


def lines_of(tab):
    fields = tab.page.locator("#lines select, #lines input")
    return fields.evaluate_all("(all) => all.map((field) => field.value)")


def saved(tab):
    with tab.page.expect_download() as download:
        tab.wait(0.5).tap("Save for my tower")
    assert download.value.suggested_filename == "tower.toml"
    return download.value.path().read_text(encoding="utf-8")


def rules_of(config):
    settings = config.settings
    return Rules(settings.game.rules, settings.options, settings.rolls)


def long_game(config):
    game, chance = Game(rules_of(config), 6), random.Random(1)
    return [game.play(any_move(game, chance)) for _ in range(400)]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_each_example_can_be_built_and_its_file_plays_the_same(open_tab, example):
    wanted = reading.parse(example.read_text(encoding="utf-8"))
    settings, tab = wanted.settings, editor(open_tab(), "A blank table")
    rolls = ROLLS[settings.game.rules] | settings.rolls
    for line in [line for key in house.roll_keys() for line in lines.effects(rolls, key)]:
        tab.page.evaluate(ADD_LINE, list(line))
    usual = Rules("blank").options
    for key, value in rules_of(wanted).options.items():
        if value != usual[key]:
            choose(tab, key, value)
    for key, name in wanted.sections["names"].items():
        if key in NAMES:
            tab.page.get_by_role("textbox", name=NAMES[key]).fill(name)
    built = reading.parse(saved(tab))
    assert (long_game(built), built.settings.names) == (long_game(wanted), settings.names)


def test_a_draft_is_previewed_played_kept_and_on_the_card(open_tab, run):
    words = '<i>"Hi" \\ 喝 🍻</i>'
    tab = editor(open_tab(settings="[ring]\nleds = 24").start(), "Oakville")
    tab.page.evaluate(ADD_LINE, ["1-5", "say", words])
    rows = tab.page.locator("#result tr")
    assert (rows.count(), words in rows.nth(4).inner_text()) == (21, True)
    assert "screen" in tab.page.inner_text("#lines")
    Path("tower.toml").write_text(text := saved(tab), encoding="utf-8")
    assert (run("check").status, tomllib.loads(text)["ring"]) == (0, {"leds": 24})
    assert words in reading.parse(text).settings.rolls["1-5"]
    assert words in tab.wait(0.5).tap("Play these rules", 3).roll(1, 5).words
    assert tab.load().wait(3).badges[5] == "Seat 6, Three Man"
    assert words in tab.tap("Rules").page.locator("#card-text table").first.inner_text()


def test_a_draft_that_is_no_table_says_why_and_cannot_be_played(open_tab):
    tab = editor(open_tab(), "A blank table")
    tab.page.evaluate(ADD_LINE, ["total 8", "say", ""])
    assert "still needs its words" in tab.page.inner_text("#refusal")
    assert tab.page.is_disabled("#play") and tab.page.is_disabled("#save")
    assert tab.page.locator("#refusal").bounding_box()["y"] < PHONE["height"]


def test_options_refusals_and_warnings_are_plain_words_of_the_pages_language(open_tab):
    tab = open_tab(locale="es-ES")
    tab.page.locator("#open-rules").tap()
    tab.wait(0.5).page.locator("#edit button").last.tap()
    tab.wait(0.5).page.locator("#editor summary").tap()
    tab.page.evaluate(ADD_LINE, ["6-6", "everyone", 1])
    said = " ".join(tab.page.locator(".doubt").all_inner_texts())
    choose(tab, "election", "none")
    said += tab.page.inner_text("#refusal") + tab.page.inner_text("#options")
    assert tab.page.inner_text("#refusal") and "6-6" in said
    assert tab.page.locator("#options select").evaluate_all(OFF_THE_SCREEN) == 0
    assert re.findall(r"\w+_\w+|=|\b(?:the|true|false|hit)\b", said) == []


def test_nothing_typed_is_lost_without_asking(open_tab):
    tab = editor(open_tab().start(), "A blank table")
    tab.page.evaluate(ADD_LINE, ["1-5", "say", "Hello"])
    typed = lines_of(tab)
    tab.page.get_by_label("Start from").press("ArrowUp")
    tab.wait(0.5).tap("Load").tap("Cancel").key("Escape").load().wait(3)
    assert lines_of(tab.tap("Rules").tap("Edit house rules")) == typed
    tab.wait(0.5).tap("Play these rules", 3).tap("Rules").tap("Classic").tap("Play these rules")
    assert lines_of(tab.wait(3).tap("Rules").tap("Edit house rules")) == typed


def test_undo_goes_back_over_a_new_table_and_a_new_language(open_tab):
    tab = editor(open_tab().start(), "A blank table")
    tab.page.evaluate(ADD_LINE, ["1-5", "roller", 2])
    tab.wait(0.5).tap("Play these rules", 3).tap("Rules").tap("Edit house rules")
    tab.page.evaluate(ADD_LINE, ["1-5", "left", 4])
    tab.wait(0.5).tap("Play these rules", 3).tap("More")
    tab.page.locator("#language select").select_option(label="Deutsch")
    tab.wait(3).key("u", 3).load().wait(3)
    assert tab.roll(1, 5).records[-1]["sips"] == [2, 0, 0, 0, 0, 0]


def test_a_houses_names_stay_with_the_hat_and_the_title_through_an_edit_and_its_undo(open_tab):
    settings = next(path for path in EXAMPLES if path.stem == "second-title").read_text("utf-8")
    tab = open_tab(settings=settings).tap("Rules").tap("Edit house rules")
    names = reading.parse(saved(tab)).settings.names
    assert (names.three_man, names.title) == ("", "Dud")
    tab.page.evaluate(ADD_LINE, ["1-5", "left", "2"])
    tab.wait(0.5).tap("Play these rules", 2).key("u", 3)
    starts = [line for line in tab.serial if "running" in line]
    tab.wait(3)
    assert [line for line in tab.serial if "running" in line] == starts


SAYINGS = [
    *(
        "Touch your nose",
        "Hands up! Last one drinks",
        '"Hi"',
        "'Hi'",
        "\u201cHi\u201d",
        'a"; left 2',
    ),
    *(
        "Cheers and everyone drinks",
        "back\\slash\\",
        "thumb, left",
        "a\u00a0 b",
        "left 1",
        "\U0001f37b; #",
    ),
    *('say "x"!', "ear?", ": hush", "_a_"),
]
CALLED = ["", "", "left", "next", "1", "give", "say", "the", "crown", "hat left", "Mr, X", '"']


def random_draft(chance, lists, options):
    lines = []
    for key, _ in chance.sample(lists["keys"], 3) * 2:
        effect, _, kind = chance.choice(
            [*lists["effects"], *[["say", "", "words"], ["race", "", "words"]] * 9]
        )
        amount = chance.choice(lists["amounts"][:12])[0] if kind else ""
        lines.append([key, effect, chance.choice(SAYINGS) if kind == "words" else amount])
    key, _, choices = chance.choice(lists["options"])
    names = {"three_man": chance.choice(CALLED), "title": chance.choice(CALLED)}
    return {"lines": lines, "options": options | {key: chance.choice(choices)[0]}, "names": names}


def test_whatever_the_editor_accepts_is_read_from_its_file_as_it_was_meant(open_tab):
    tab, chance, saved = open_tab(), random.Random(1), 0

    def ask(name, *values):
        call = "([name, values]) => tower.ask(name, JSON.stringify(values))"
        return json.loads(tab.page.evaluate(call, [name, values]))

    lists, options = ask("lists"), ask("draft", "blank")["options"]
    for _ in range(150):
        draft = random_draft(chance, lists, options)
        if "error" in ask("preview", draft):
            continue
        config, saved = reading.parse(ask("as_toml", draft)), saved + 1
        for key in {line[0] for line in draft["lines"]}:
            meant = [
                f"{e} {v}".replace("race ear?", "race ear")
                for k, e, v in draft["lines"]
                if k == key
            ]
            read = [
                f"{m.name} {m.value}" for m in engine_lines.effects(config.sections["rolls"], key)
            ]
            assert [each.split() for each in read] == [each.split() for each in meant], draft
        assert config.rules.options == draft["options"]
        assert {key: getattr(config.settings.names, key) for key in draft["names"]} == draft[
            "names"
        ]
    assert saved > 50


def test_it_says_when_its_draft_is_not_in_play_and_keeps_warnings_and_words_in_sight(open_tab):
    tab = open_tab().tap("Rules").tap("Edit house rules")
    assert not tab.page.is_visible("#unplayed")
    tab.page.evaluate(ADD_LINE, ["miss", "say", "Everybody stand up and then sit down too"])
    tab.page.evaluate(ADD_LINE, ["miss", "again", ""])
    assert tab.page.is_visible("#unplayed") and "never end" in tab.page.inner_text("#doubts")
    assert tab.page.locator("#doubts").bounding_box()["y"] < PHONE["height"] - 80
    assert tab.page.locator("#lines input").evaluate("(f) => f.scrollWidth <= f.clientWidth")
