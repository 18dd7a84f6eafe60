from pathlib import Path

import pytest

from dicetower.errors import Mistake
from dicetower.paths import shipped
from dicetower.settings import boards, reading
from tower.settings import schema
from tower.settings.default_pins import PARTS, usual_pins

EXAMPLES = Path(__file__).parents[2] / "examples"
DATA = Path(__file__).parents[1] / "data"
CLEAN = """board = "esp32-c3-supermini"  # café
[game]
rules = "oakville"
seats = 8
[options]
sink_the_ship = true
election = "one_die"
[rolls]
"1-2" = "race thumb, three_man 2"
"total 7" = "roll_off, give face"
[ring]
order = "RGB"
max_ma = 400
"""
SLOPPY = """Board = " ESP32_C3_SuperMini "
[GAME]
  Rules   =   " OakVille"
SEATS = " 8 "
[ Options ]
Sink-The-Ship = "TRUE"
election = "One-Die"
[rolls]
2-1 = " Race  Thumb ,three-man   2, "
7 = "Roll-Off,GIVE Face"
[ring]
order = "rgb"
max-ma = "400"
"""


def load(data):
    Path("tower.toml").write_bytes(data.encode() if isinstance(data, str) else data)
    return reading.load()


def mistakes(data):
    with pytest.raises(Mistake) as caught:
        load(data)
    assert all(line.startswith("tower.toml") for line in caught.value.args)
    return caught.value.args


@pytest.mark.parametrize(
    "data",
    [
        SLOPPY.encode(),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode(),
    ],
    ids=range(7),
)
def test_settings_as_people_type_them_equal_the_clean_file(data):
    assert load(data) == load(CLEAN)
    assert load(data).rules.rolls["1-2"] == "race thumb, three_man 2"


def test_the_example_is_the_reference_build():
    example, usual = reading.load(EXAMPLES / "tower.toml").settings, schema.read()
    for name in [*schema.SETTINGS, "options", "rolls", "pins", "rule_set"]:
        assert getattr(example, name) == getattr(usual, name)


def test_the_example_house_rules():
    rolls = reading.load(EXAMPLES / "house.toml").rules.rolls
    assert [rolls[key] for key in ("total 7", "total 11", "total 9", "double")] == [
        *("left 1", "right 1", "everyone 1", "give face")
    ]


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        *((key, "1-4") for key in ("4+1", "4 and 1", "4 & 1", "4,1", "Four and One", "4 - 1")),
        ("Doubles", "double"),
        ("double 3", "3-3"),
        ("double sixes", "6-6"),
        ("Snake Eyes", "1-1"),
        *((key, "total 7") for key in ("seven", "sevens", "a 7", "Total of 7!")),
        *((key, "6-6") for key in ("two sixes", "two 6s", "pair of 6's", "2 6s")),
        *(("2 6", "2-6"), ("every 3", "each 3"), ("First miss", "first miss")),
    ],
)
def test_keys_as_people_write_them(written, plain):
    assert load(f'[rolls]\n"{written}" = "war"').sections["rolls"] == {plain: "war"}


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("social", "everyone 1"),
        ("across drinks, left drinks 2, left", "opposite 1, left 2, left 1"),
        ("the three man drinks two sips", "three_man 2"),
        ("everyone drinks!, three men drink, left drinks twice", "everyone 1, three_man 1, left 2"),
        ("next player drinks; roller becomes three man\uff0ctake 1.", "next 1, crown, roller 1"),
        ("roller's left drinks, roller finishes their drink", "left 1, roller finish"),
        ("give out the total, hand someone a chug, give 2 drinks", "give total, give chug, give 2"),
        (
            "say -5 points, say :) smile, say: a; b, left 1",
            'say -5 points, say :) smile, say "a; b", left 1',
        ),
        ("roller chugs, Reverse, roll again", "roller chug, reverse, again"),
        ("race Thumb, say Hello  There", "race thumb, say Hello There"),
        ("say \u201cYes, you\u201d, left_2", 'say "Yes, you", left 2'),
    ],
)
def test_effects_as_people_write_them(written, plain):
    assert load(f'[rolls]\n8 = "{written}"').rules.rolls["total 8"] == plain


def test_a_new_part_yields_its_usual_pin_and_check_says_so(run):
    load((DATA / "version1.toml").read_bytes())
    ran = run("check")
    assert "the screen is off: its GPIO21 is the pin of button" in ran.out
    assert "the beeper is off: its GPIO18 is the pin of ring" in ran.out
    ran = run("check", "--board", DATA / "version1-board.toml")
    assert (ran.status, "the board file has no pin for it" in ran.out) == (0, True)


@pytest.mark.parametrize("name", ["tower.toml.txt", "Tower.toml.TXT"])
def test_a_file_that_an_editor_misnamed_is_not_ignored(run, name):
    Path(name).write_text("[game]\nseats = 9")
    for words in (["check"], ["card"], ["build", "--out", "out"]):
        status, _, err = run(*words)
        assert (status, "rename it to tower.toml" in err) == (2, True)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("input_only = [", "input_only = 34 # [", "`input_only` must be a list"),
        ("ring = 13", 'ring = "13"', "`pins` must be"),
        ('offset = "', "offset = [4096] #", "`offset` must be text"),
        ("ring = 13", "ring = " + "[" * 999, "nested"),
        ("ring = 13", "ring = " + "1" * 5000, "too long"),
    ],
    ids=range(5),
)
def test_a_bad_board_file_gets_a_message(run, old, new, cause):
    text = (shipped("boards") / "esp32-devkitc.toml").read_text()
    Path("mine.toml").write_text(text.replace(old, new))
    status, _, err = run("build", "--out", "o", "--board", "mine.toml")
    assert (status, cause in err) == (2, True)


def test_a_board_file_may_have_bare_numbers_for_its_offset_and_labels():
    text = (DATA / "version1-board.toml").read_text()
    text = text.replace('offset = "0x1000"', "offset = 4096").replace(
        "[labels]", "[labels]\n13 = 7 #"
    )
    Path("mine.toml").write_text(text)
    board = boards.load("mine.toml")
    assert (int(board.offset, 0), board.label(13)) == (0x1000, "7")


def test_flags_win_over_the_file():
    load(CLEAN)
    chosen = reading.load(
        rules="OBX", seats="3", options=["sink-the-ship=no"], board="esp32-devkitc"
    )
    assert (chosen.rules.name, chosen.settings.game.seats, chosen.pins["ring"]) == ("obx", 3, 13)
    assert "1-3" not in chosen.rules.rolls


@pytest.mark.parametrize(
    ("text", "key", "cure"),
    [
        ('[game]\nrules = "oakvile"', "rules", "'oakville'"),
        ("[game]\nseats = 21", "seats", "nearest is 20"),
        ("[game]\nseats = true", "seats", "2 to 20"),
        ("[game]\nseats = 7.5", "seats", "whole number"),
        ("[game]\nseets = 4", "seets", "'seats'"),
        ("seats = 4", "seats", "under [game]"),
        ('[game]\nboard = "x"', "board", "top of the file"),
        ("[rings]\nleds = 24", "rings", "'ring'"),
        ("[[ring]]\nleds = 24", "ring", "[ring]"),
        ('board = "esp32-c3"', "board", "'esp32-c3-supermini'"),
        ("[options]\nfacoff = true", "facoff", "'faceoff'"),
        ("[options]\nfaceoff = 3", "faceoff", "true nor false"),
        ('[rolls]\n"total 13" = "left 1"', "total 13", "two dice can show"),
        ('[rolls]\n7 = "lefft 1"', "7", "'left 1'"),
        ('[rolls]\n7 = "give"', "7", "write 'give face'"),
        ('[rolls]\n7 = "hat"', "7", "could mean"),
        ('[rolls]\n1 = "left"', "1", "write 'each 1'"),
        ('[rolls]\n7 = "waterfall"', "7", "rules --forms"),
        ('[rolls]\n7 = "race Stand up, then drink"', "7", "stops at 'then'"),
        ('```toml\n[rolls]\n7 = "left"\n```', "line 1", "remove it"),
        ('[rolls]\nones = "left"', "ones", "write 'each 1'"),
        ('[rolls]\n7 = "say' + " " * 60_000 + 'x y z, w 2"', "7", "stops at 'w'"),
        ('board = "a\\u0000.toml"', "board", "cannot read it"),
        ('[options]\nelection = "lap"', "election = lap", "spill_lock = true; turn that off"),
        ('[rolls]\nsocial = "left"', "social", "not a roll"),
        ('[rolls]\n7 = "give lots"', "7", "stops at 'lots'"),
        ('[rolls]\n7 = "say ' + "a " * 30 + '"', "7", "40 fit"),
        ('[rolls]\n7 = "say \\u001b[2J"', "7", "control character"),
        (
            "[rolls]\n" + "".join(f'{n} = "say a, say b, say c"\n' for n in range(2, 13)),
            "33",
            "room",
        ),
        ("[game]\n" + "a." * 1000 + "b = 1", "line 2", "too many dots"),
        ("a." * 30_000 + "b = 1", "line 1", "too many dots"),
        ("[game]\nseats = " + "9" * 5000, "line 2", "too long"),
        ("[game]\nseats = 0x" + "f" * 5000, "line 2", "too long"),
        ("x = " + "[\n" * 500, "line 13", "nested"),
        ('board = "esp32-s2-mini"', "board", "no board file for the ESP32-S2"),
        ('board = "XIAO_ESP32S3"', "board", "'esp32-s3-devkitc-1'"),
        ('board = "esp32-c3-supermini"\n[pins]\nbeeper = 2', "beeper", "high at power-on"),
        ('[rolls]\n7 = "left 100"', "7", "nearest is 99"),
        ('[rolls]\n7 = "war 2"', "7", "stops at '2'"),
        ("[rolls]\n7 = 2", "7", "left 1"),
        ('[rolls]\n1-2 = "crown"\n2-1 = "war"', "2-1", "same key as '1-2'"),
        ('[rolls]\n7 = "crown"\n7 = "war"', "line 3", "second line for 7"),
        ('[ring]\norder = "GRBB"', "order", "'GRB'"),
        ("[ring]\nleds = 16\n[game]\nseats = 18", "leds", "16 seats"),
        ("[ring]\nmax_ma = 61", "max_ma", "nearest is 100"),
        ("[dial]\ntransitions = 3", "transitions", "1, 2 or 4"),
        ("[game]\n\nrules = \u201ceus\u201d", "line 3", "curly quotes"),
        ("[game]\nrules = eus", "line 2", "quotes"),
        ('[game]\nrules = "eus', "line 2", "broken TOML"),
        ("x = " + "[" * 5000, "line 1", "nested"),
        ("#" * 70_000, "tower.toml", "over 64 KB"),
        ("[pins]\nbutton = 6", "button", "flash, and using it crashes the chip; GPIO4 would do"),
        ("[pins]\ntilt = 34", "tilt", "input-only"),
        ("[pins]\nring = 1", "ring", "console"),
        ("[pins]\nring = 24", "ring", "has no GPIO24"),
        ("[pins]\nring = 25", "ring", "also the pin of button; GPIO4 would do"),
        ('board = "esp32-c3-supermini"\n[pins]\nring = 13', "ring", "flash"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_the_file_the_key_and_a_cure(text, key, cure):
    (message,) = mistakes(text)
    assert key in message
    assert cure in message


def test_all_mistakes_are_listed_at_once(run):
    text = '[game]\nseats = 1\nseats = 2\nrules = "x"\n[rolls]\n7 = "lft 1, wr"\n[pins]\nring = 7'
    assert len(mistakes(text)) == 5
    ran = run("check")
    assert (ran.status, len(ran.err.splitlines())) == (2, 5)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("[rolls]\n" + "".join(f'"any {n}" = "left 1"\n' for n in range(1, 7)), "never end"),
        ('[rolls]\n"each 3" = ""\n"1-2" = ""', "no real Three Man"),
        ('[rolls]\n"3" = "three_man 1"', "on 1-2, `three_man` also comes from '1-2' of eus"),
        ('[rolls]\n"3-3" = "three_man 3"', 'rules = "blank"'),
        ('[rolls]\n"6-6" = ""', "removes nothing"),
        ('[rolls]\n7 = "race thmub"', "nearly 'thumb'"),
        ('[rolls]\n8 = "say 乾杯"', "lacks 乾 杯"),
        ('[rolls]\n8 = "say 喝 2 杯"', "as '2'"),
        ('[rolls]\n8 = "say ' + "W" * 20 + '"', "wider than the screen"),
        ('[game]\nrules = "blank"\n[rolls]\n7 = "uncrown"', "no roll brings it back"),
        ("[pins]\ndial_a = 0", "does not boot"),
    ],
)
def test_warnings(run, text, warning):
    load(text)
    ran = run("check")
    assert ran.status == 0
    assert warning in ran.err


def test_a_users_text_stays_text(run):
    Path("tower.toml").write_text('[rolls]\n"[red]\\u001b[2J<b>" = "[/x] \\u0007"')
    err = run("check").err
    assert "[red]\\x1b[2J<b>" in err
    assert "\x1b" not in err


def test_a_new_board_needs_only_a_file(run):
    text = (shipped("boards") / "esp32-devkitc.toml").read_text()
    Path("mine.toml").write_text(text.replace("ring = 13", "ring = 18"))
    assert load('board = "mine.toml"').settings.pins["ring"] == 18
    Path("mine.toml").write_text(text.replace("title", "titel"))
    assert "titel: unknown key; did you mean 'title'" in mistakes('board = "mine.toml"')[0]


@pytest.mark.parametrize("name", boards.names())
def test_a_boards_own_pins_are_free_of_all_restrictions(name):
    board = boards.load(name)
    assert {board.pins[part] for part in (*PARTS, "beeper")} <= set(board.free)
    assert board.pins.items() >= usual_pins(board.machine).items(), (
        "the firmware's, when it has no settings"
    )
    assert reading.parse(f'board = "{name}"').warnings == []
    assert not any(board.refusal(pin) or str(pin) in board.cautions for pin in board.free)


def test_a_switch_on_a_strapping_pin_can_stop_the_simulated_boot(tower):
    party = tower("[pins]\ntilt = 0")
    assert "did not start" in party.board.traps.pop()
    assert party.board.frames == []
    party.board.traps.clear()
