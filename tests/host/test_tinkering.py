"""Somebody changes a line of the firmware, runs it, and is shown their own mistake."""

import io
import os
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from devtools import crowded, large_tables
from dicetower import build, crashes
from dicetower.portable import house_checks
from dicetower.settings import reading
from dicetower.usb import link
from needs import need

ROOT = Path(__file__).parents[2]
PATTERNS, TUNES = "tower/outputs/lights/patterns.py", "tower/outputs/sound/tunes.py"
RACE, TUNE = "def race(leds: int) -> Scene:\n", '    if beat.kind == "drinkers":'
A_RACE = "wait 1; dice 1 1" + " 6 6" * 5 + "; press; wait 6; dice 2 5; press; wait 3"
# Each has a file, the text beside which a line goes, that line, its function and its error.
MISTAKES = {
    "index": (PATTERNS, RACE + "{}", "[1, 2][leds]", "race", "IndexError"),
    "assert": (PATTERNS, RACE + "{}", 'assert leds < 0, f"leds={leds}"', "race", "leds=60"),
    "module": (PATTERNS, RACE + "{}", "import random; random.choice([])", "race", "IndexError"),
    "once in a part": (
        TUNES,
        "{}" + TUNE,
        "beat.kind == 'race' and 1 // 0",
        "tune",
        "ZeroDivision",
    ),
}


@pytest.fixture
def edit(monkeypatch):
    """Adds a line to a copy of the firmware, which commands then use. Returns the line's number."""

    def add(name, place, line):
        real, anchor = build.sources, place.replace("{}", "")
        text = real(reading.parse())[name].decode()
        assert text.count(anchor) == 1
        text = text.replace(anchor, place.replace("{}", f"    {line}\n"))
        monkeypatch.setattr(build, "sources", lambda *given: real(*given) | {name: text.encode()})
        return text.split("\n").index(f"    {line}") + 1

    Path("race.txt").write_text(A_RACE)
    return add


@pytest.mark.parametrize("flags", [[], pytest.param(["--debug"], marks=pytest.mark.slow)])
@pytest.mark.parametrize("mistake", MISTAKES)
def test_replay_names_the_file_line_and_function(run, real, edit, mistake, flags):
    name, place, line, function, error = MISTAKES[mistake]
    number = edit(name, place, line)
    ran = run("replay", "race.txt", *flags)
    assert ran.status == 1
    assert f'File "{name}", line {number}, in {function}' in ran.err
    assert error in ran.err
    assert '"@' not in ran.out + ran.err


@pytest.mark.slow
def test_an_assert_raises_in_an_ordinary_build_too(run, real, edit):
    edit(*MISTAKES["assert"][:3])
    err = run("replay", "race.txt", "--micropython").err
    assert f'File "{PATTERNS}", in race\nAssertionError: leds=60' in err
    assert "add --debug" in err


def test_play_shows_the_traceback(run, edit):
    number = edit(TUNES, "{}" + TUNE, "[][0]")
    assert f'File "{TUNES}", line {number}, in tune' in run("play").err


def until_ctrl_c(monkeypatch, board, wanted):
    """Has a race rolled once `flash` is listening, and presses Ctrl-C at the wanted line."""
    real = link.Link.lines

    def lines(self):
        board.server.jobs.put(lambda party: party.do(A_RACE))
        for line in real(self):
            yield line
            if wanted in line and not line.startswith("#"):
                raise KeyboardInterrupt

    monkeypatch.setattr(link.Link, "lines", lines)


@pytest.mark.slow
@pytest.mark.parametrize("mistake", MISTAKES)
def test_flash_debug_shows_the_same_and_doctor_can_too(run, serve, edit, monkeypatch, mistake):
    name, place, line, function, error = MISTAKES[mistake]
    number, board = edit(name, place, line), serve()
    until_ctrl_c(monkeypatch, board, error)
    ran = run("flash", "--debug", "--port", board.port)
    frame = f'File "{name}", line {number}, in {function}'
    assert ran.status == 0
    assert frame in ran.out
    if mistake == "index":
        board.call(lambda party: party.do("settle"))
        assert frame in run("doctor", "--port", board.port).out


@pytest.mark.slow
def test_flash_debug_shows_what_the_tower_prints(run, serve, edit, monkeypatch):
    edit(PATTERNS, RACE + "{}", 'print(f"leds={leds}")')
    board = serve()
    until_ctrl_c(monkeypatch, board, "leds=")
    assert "leds=60" in run("flash", "--debug", "--port", board.port).out


@pytest.mark.slow
def test_flash_names_a_crash_that_stops_the_tower_starting(run, serve, edit):
    edit("tower/outputs/hub.py", "{}        self.faults: list[", "    [][0]")
    err = run("flash", "--port", serve().port).err
    assert 'File "tower/outputs/hub.py", in Outputs.__init__' in err


def test_an_ordinary_builds_log_begins_by_saying_how_to_read_it(tower, edit):
    edit(*MISTAKES["index"][:3])
    party = tower(micropython=True)
    for _ in range(2):
        party.do(A_RACE + "; cut; wait 2; dice 2 5; press; wait 3; press; wait 3")
    first, *rest = party.read("tower.log").decode().splitlines()
    assert re.search("coded.*doctor", first)
    assert first not in rest


def longest_table_to_debug(seed):
    """Every part, twenty long names, and the busiest lines that get no warning."""
    lines = crowded.largest(seed).splitlines()
    while (
        house_checks.size_of(reading.parse("\n".join(lines)).settings.rolls)
        > build.DEBUG_TABLE_BYTES
    ):
        lines.pop()
    return "\n".join(lines)


@pytest.mark.slow
@pytest.mark.parametrize("settings", [crowded.named, longest_table_to_debug])
@pytest.mark.parametrize("seed", [1, 3])
def test_a_debug_build_fits_a_plain_esp32(real, settings, seed):
    assert crowded.faults(160, settings(seed), seed, debug=True) == []


def test_a_table_that_is_too_long_to_debug_is_warned_of(run):
    Path("tower.toml").write_text(large_tables.TABLES["every key"](), encoding="utf-8")
    assert "Expect MemoryError" in run("build", "--out", "out", "--debug").out


@pytest.mark.parametrize(
    "command", ["build --out out", "play", "replay race.txt", "flash --port no"]
)
def test_in_a_clone_with_other_firmware_commands_say_which_they_use(run, command):
    shutil.copytree(ROOT / "firmware", "firmware")
    Path("race.txt").write_text("wait 1")
    assert "note:" not in run("build", "--out", "out").err
    with open("firmware/tower/outputs/lights/marks.py", "a") as marks:
        marks.write("RED = (0, 0, 255)\n")
    err = run(*command.split()).err
    assert "uses the installed firmware" in err
    assert "firmware/tower/outputs/lights/marks.py" in err
    assert "pipx install --force --editable ." in err


def release(commit):
    """Unpacks an earlier release into a folder of that name."""
    found = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=False)
    with tarfile.open(fileobj=io.BytesIO(need("the project's history", found.stdout))) as archive:
        archive.extractall(commit, filter="data")
    return Path(commit).resolve()


def files_in(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def source_of_1_3_0():
    return files_in(release("5426f62") / "firmware")


def build_of_2_0_0():
    old = release("e5f740f")
    path = os.pathsep.join([str(old / "firmware"), str(old / "host_tools")])
    command = [sys.executable, "-m", "dicetower", "build", "--out", "old"]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, check=True)
    return files_in(Path("old"))


@pytest.mark.slow
@pytest.mark.parametrize("old_files", [source_of_1_3_0, build_of_2_0_0])
def test_the_printed_commands_upgrade_a_used_board_and_its_game_goes_on(run, serve, old_files):
    board = serve(files=old_files(), heap_kb=400)  # a source needs more than a plain ESP32 has
    board.call(lambda party: party.do("wait 9") or party.elect(3))
    printed = re.findall(r"^  mpremote (.*)$", run("build", "--out", "build").out, re.MULTILINE)
    manual = (ROOT / "docs" / "flashing.md").read_text()
    assert printed == re.findall(r"^mpremote (.*)$", manual, re.MULTILINE)
    for command in printed:
        board.mpremote(*shlex.split(command))
    board.call(lambda party: party.do("wait 3"))
    assert board.call(lambda party: party.do("press; wait 1")[0]["three_men"]) == [3]
    assert not any(name.endswith(".py") and "/" in name for name in board.tree())
    assert crashes.PLACES in board.tree()
