"""`doctor` on virtual boards that are wired wrongly, with a builder who follows its prompts."""

import builtins
import re
import tomllib
from pathlib import Path

import pytest

from builder import answer
from dicetower import build
from dicetower.commands import asking
from dicetower.commands import doctor as commands
from dicetower.settings import boards, reading
from dicetower.usb import report
from dicetower.usb.checks import contacts

pytestmark = pytest.mark.slow

GESTURES = {
    "Press": "slap; wait 0.5; press 0.3",
    "Push": "push; slap",
    "Turn": "turn 4",
    "Tip": "slap; wait 0.5; tip 1",
}
RIGHT = {
    "ring": {"leds": 60, "clockwise": True, "order": "GRB"},
    "dial": {"transitions": 4, "reverse": False},
    "tilt": {"upright": "closed"},
    "button": {"rests": "open"},
    "screen": {"kind": "ssd1306", "rows": "alternate", "mirror": False},
}


@pytest.fixture
def examine(serve, run, monkeypatch):
    def visit(wiring, broken=(), before="", slow=None, patient=False, **chip):
        """`slow` has what they do, in place of the right thing, when first asked."""
        slow = dict(slow or {})
        board = serve(wiring, **chip)
        board.party.broken.update(broken)
        board.party.patience = [patient] * 9
        board.call(lambda party: party.do(before))
        board.party.board.forget = lambda: None

        def say(line):
            print(line)
            verb = line.partition(" ")[0]
            if gesture := slow.pop(verb, GESTURES.get(verb)):
                board.call(lambda party: party.do("wait 0.3;" + gesture))

        monkeypatch.setattr(commands, "say", say)
        monkeypatch.setattr(builtins, "input", lambda q: str(board.call(lambda p: answer(p, q))))
        monkeypatch.setattr(contacts, "WAIT_S", 4)
        ran = run("doctor", "--port", board.port)
        return ran, tomllib.loads(Path("tower.toml").read_text())

    return visit


@pytest.mark.parametrize(
    "wiring",
    [
        "",
        '[ring]\nclockwise = false\norder = "RGB"\nleds = 144\n[dial]\nreverse = true',
        '[ring]\norder = "GRBW"\nleds = 12\n[dial]\ntransitions = 2\n[tilt]\nupright = "open"'
        '\n[screen]\nrows = "sequential"',
        '[dial]\ntransitions = 1\n[button]\nrests = "closed"\n[screen]\nkind = "sh1106"'
        "\nmirror = true",
        "[pins]\nbutton = 27\ndial_push = 25\ndial_b = 14\nscreen_sda = 22\nscreen_scl = 21",
    ],
)
def test_it_writes_the_settings_that_match_the_wiring(examine, wiring):
    ran, found = examine(wiring, dial_rest=1 if not wiring else 0)
    wired = tomllib.loads(wiring)
    assert (ran.status, found.pop("board")) == (0, "esp32-devkitc")
    assert found == {name: RIGHT.get(name, {}) | wired.get(name, {}) for name in RIGHT | wired}


def test_it_keeps_the_files_comments_and_skips_what_is_not_there(examine):
    Path("tower.toml").write_text("# ours\n[Ring]\nLEDs = 24  # the small one\nbrightness = 70\n")
    ran, found = examine("", ["tilt", "one?"], screen=None)
    assert (ran.status, {"tilt", "screen"} & set(found)) == (0, set())
    assert re.search(
        r"# ours\n.*LEDs = 60 +# the small one\nbrightness = 70",
        Path("tower.toml").read_text(),
        re.DOTALL,
    )
    assert reading.load().settings.ring.leds == 60


def test_it_finds_a_screen_whatever_state_the_last_program_left_the_bus_in(examine):
    main = b"from machine import *; I2C(0, sda=Pin(21), scl=Pin(22), timeout=2000)"
    ran, found = examine("", files={"main.py": main}, before="jam")
    assert (ran.status, found["screen"]["kind"]) == (0, "ssd1306")


def test_it_names_dead_wires_and_takes_no_rattle_for_the_button(examine):
    ran, _ = examine("", ["button", "dial_b"])
    assert ran.status == 1
    assert "button, on GPIO25: never closed" in ran.out
    assert "dial_b, on GPIO33: never moved" in ran.out


@pytest.mark.parametrize("patient", [True, False])
def test_a_tip_that_comes_late_is_never_taken_for_the_button(examine, patient):
    ran, found = examine("", slow={"Tip": "", "Press": "tip 1", "Turn": "turn 3"}, patient=patient)
    assert (ran.status, "pins" in found, found["button"]) == (1 - patient, False, RIGHT["button"])
    assert reading.load().settings.dial.transitions == 4


def test_a_switch_on_the_pin_of_a_missing_part_leaves_that_pin_one_job(examine):
    ran, found = examine("[pins]\nbutton = 26\ntilt = 4", ["tilt"])
    assert (ran.status, found["pins"]) == (0, {"button": 26, "tilt": 25})


@pytest.mark.parametrize(
    ("wired", "written"),
    [
        ("fitted = true", {"fitted": True, "rate": 8000}),
        ("fitted = true\nrate = 16000", {"fitted": True, "rate": 16000}),
        ("fitted = true\n[pins]\nspeaker_lrc = 4", None),
    ],
)
def test_it_asks_what_makes_the_sound_and_switches_on_a_speaker_that_plays(examine, wired, written):
    ran, found = examine("[speaker]\n" + wired, ["tilt", "dial", "one?"], screen=None)
    assert (found.get("speaker"), "pins" in found) == (written, False)
    assert (ran.status, "did not play" in ran.out) == ((0, False) if written else (1, True))


def test_it_switches_off_a_speaker_that_has_given_way_to_a_beeper(examine):
    Path("tower.toml").write_text("[speaker]\nfitted = true\n")
    ran, found = examine("", ["tilt", "dial", "one?"], screen=None)
    assert (ran.status, found["speaker"], "beeper: works" in ran.out) == (
        0,
        {"fitted": False},
        True,
    )


@pytest.mark.parametrize("name", boards.names())
def test_it_moves_the_button_from_boot_to_a_real_one_at_the_first_press(examine, name):
    board = boards.load(name)
    Path("tower.toml").write_text(f"board = '{name}'\n[pins]\nbutton = {board.boot_button}")
    ran, written = examine(f"board = '{name}'", broken={"tilt", "dial"})
    assert (ran.status, written["pins"]) == (0, {"button": board.pins["button"]})
    assert "Once more" not in ran.out
    assert ("is off" in ran.out, written["screen"]["kind"]) == (False, "ssd1306")


def test_findings_that_would_spoil_the_file_are_not_offered(examine):
    Path("tower.toml").write_text("[game]\nseats = 14\n")
    ran, found = examine("[ring]\nleds = 12", ["tilt", "dial"], screen=None)
    assert (ran.status, found) == (1, {"game": {"seats": 14}})
    assert "12 LEDs cannot show 14 seats" in ran.out
    assert "the diode marked D2" in ran.out  # they say that there is a screen


@pytest.mark.parametrize(
    ("typed", "choices", "meant"),
    [
        ("Anti clockwise", ("clockwise", "anticlockwise"), "anticlockwise"),
        ("yes", ("clockwise", "anticlockwise"), "clockwise"),
        ("it's GREEN!", ("red", "green", "blue"), "green"),
        ("skip", ("yes", "no"), "no"),
        ("none", range(9), 0),
    ],
)
def test_it_takes_the_answers_that_people_give(typed, choices, meant):
    assert asking.understood(typed, choices) == meant


def test_it_reports_on_the_board_times_a_press_and_leaves_it_playing(serve, run):
    log = b"Traceback:\n  File a\nKeyError: first\nTraceback:\n  File b\nValueError: \x1b[2J\n"
    board = serve(files=build.compiled(reading.parse()) | {"tower.log": log}, cost="python")
    board.call(lambda party: (party.elect(5), party.board.lines.clear()))
    out = run("doctor", "--port", board.port).out
    for fact in ("with ESP32", "1.29.0", "dicetower 2.1.0", "heap free", '"ring":13', "File b"):
        assert fact in out
    measured = float(re.search(r"lights the ring in ([\d.]+) ms", out)[1])
    assert measured == pytest.approx(report.ESTIMATE_MS, abs=0.5)
    assert "first" not in out
    assert "\x1b" not in out
    assert board.wait_for("running")
    assert board.call(lambda party: party.do("press; wait 1")[0]["three_men"]) == [5]


def test_a_crash_deep_in_a_linked_module_is_shown_in_its_true_file_and_function(serve, run):
    files, path = build.sources(reading.parse()), "threeman/hats.py"
    before, _, after = files[path].partition(b"    state.hats.append(seat)\n")
    files[path] = before + b"    seat //= 0\n" + after
    board = serve(files=build.linked(files, build.GROUPS))
    board.call(lambda party: party.do("press; wait 3"))
    frames = re.findall(r'File "(.*)", in (\S+)', run("doctor", "--port", board.port).out)
    assert frames[-1] == (path, "put_on")
    assert {("tower/loop.py", "Loop.step"), ("tower/play/door.py", "Door._carry_out")} <= set(
        frames
    )

    assert run("flash", "--port", board.port).status == 0
    out = run("doctor", "--port", board.port).out
    assert ("of an earlier build" in out, path in out) == (True, False)


def test_it_works_before_the_firmware_is_flashed(serve, run):
    assert "none; run `dicetower flash`" in run("doctor", "--port", serve().port).out
