import json
import os
import re
import subprocess
import sys
import tracemalloc
import wave
from pathlib import Path

import pytest
from PIL import Image

from dicetower import build
from dicetower.settings import reading
from tables import SETS

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_referee_prints_a_record_a_move_and_goes_on_after_a_refusal(run):
    typed = b"# a comment\n\nroll 3 4\nroll 1 1\nPICK 3  # last\n"
    ran = run("referee", "--json", "--seats", 5, "--three-man", 1, typed=typed)
    first, refusal, last = map(json.loads, ran.out.splitlines())
    assert ran.out.startswith(
        '{"move":"roll","dice":[3,4],"sips":[1,0,0,0,0],"cues":["thumb"],"ask":"race",'
        '"roller":2,"three_men":[1],"why":['
    )
    assert (list(refusal), last["sips"], ran.status) == (["error"], [0, 0, 1, 0, 0], 1)
    assert first["roller"] == last["roller"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_referee_speaks_plain_words(run, encoding):
    typed = "roll 3 6\r\nroll 2 2\r\npick 4 2\r\nroll 1 4\r\n".encode(encoding)
    assert run("referee", "--three-man", 4, typed=typed) == (
        0,
        "A 3: Three Man drinks 1 (seat 4). 9: roller's right drinks 1 (seat 4). "
        "Three Man drinks 2 in all (seat 4). Seat 5 rolls.\n"
        "Double: roller gives out 2 sips (seat 5). Seat 5 picks.\n"
        "2 sips given (seat 4). Seat 5 rolls.\n"
        "Nothing. Pass left. Seat 6 rolls.\n",
        "",
    )


def test_referee_has_words_for_every_move(run):
    moves = "roll 1 1,pick 3,pick 4,roll 5 2,undo,roll 2 2,spill,foul 2,join 1,away 2,pick 4,back 2"
    ran = run(
        "referee", "--rules", "classic", "--three-man", 1, typed=moves.replace(",", "\n").encode()
    )
    assert ran.status == 0
    for said in (
        "Who rolls the first die? Seat 2 picks",
        "Roll-off: lower die drinks 3 (seat 4)",
        "Dice off the table: roller drinks 2",
        "A new Three Man! (seat 4)",
    ):
        assert said in ran.out


def test_three_man_cannot_be_undone_and_typed_text_stays_text(run):
    ran = run("referee", "--three-man", 1, typed=b"undo\n\x1b[2J\xff\n")
    assert "nothing to undo" in ran.out
    assert "\x1b" not in ran.out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("play --seats 99", "2 to 20"),
        ("play --seats six", "whole number"),
        ("play --seed x", "--seed"),
        ("referee --rules poker", "poker"),
        ("referee --three-man 9", "no seat 9"),
        ("odds --option faceoff", "KEY=VALUE"),
        ("card --option face_of=1", "'faceoff'"),
        ("rules oak", "'oakville'"),
        ("rules house", "no house rules"),
        ("check", "tower.toml"),
        ("check .", "cannot read"),
        ("build", "--out"),
        ("build --out x --board uno", "not a board"),
        ("replay missing.txt", "missing.txt"),
        ("flash --bogus", "--bogus"),
        ("dance", "dance"),
    ],
)
def test_a_bad_flag_gets_one_line_and_status_2(run, words, cause):
    status, out, err = run(*words.split())
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


def test_a_file_that_cannot_be_written_gets_one_line(run):
    assert run("card", "--out", "new/folder/card.html").status == 0
    assert run("card", "--out", "new") == (1, "", "error: new: Is a directory\n")


def test_play_with_no_terminal_demonstrates_a_game(run):
    ran = run("play", "--seed", 1, "--seats", 4)
    assert ran.status == 0
    assert re.search(r"is Three Man \(seat [1-4]\).*drinks \d \(seat [1-4]\)", ran.out, re.DOTALL)
    assert ran == run("play", "--seed", 1, "--seats", 4)


@pytest.mark.slow
def test_replay_prints_the_serial_port_and_films_the_ring(run, real):
    ran = run(
        "replay", EXAMPLES / "demo.txt", "--micropython", "--gif", "ring.gif", "--wav", "a.wav"
    )
    records = [json.loads(line) for line in ran.out.splitlines() if not line.startswith("#")]
    assert (ran.status, records[6]["sips"]) == (0, [0, 2, 0, 0, 0, 0])
    with Image.open("ring.gif") as film:
        assert film.n_frames > 50
        middle = film.convert("L").crop((408, 136, 664, 264))
        assert middle.getextrema()[1] > 200, "the screen's pixels, beside the ring"
    with wave.open("a.wav") as sound:
        samples = sound.readframes(sound.getnframes())
        assert len(samples) > 15 * sound.getframerate()
        assert 0 < sum(sample != 128 for sample in samples) < len(samples) / 5


def test_replay_keeps_no_frames_that_it_does_not_need(run):
    peaks = []
    for seconds in (1, 1, 100):  # the first also loads modules
        Path("idle.txt").write_text(f"wait {seconds}")
        tracemalloc.start()
        assert run("replay", "idle.txt").status == 0
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] - peaks[1] < 100_000  # its 5,000 frames would take a megabyte


@pytest.mark.parametrize(
    ("name", "cause"), [("tower/app.py", "left the prompt"), ("tower/story/timeline.py", "crashed")]
)
def test_replay_fails_if_the_firmware_does(run, monkeypatch, name, cause):
    files = build.sources(reading.parse())
    files[name] += b"\n1 / 0" if "app" in name else b"\nTimeline.update = None"
    monkeypatch.setattr(build, "sources", lambda *_: files)
    Path("idle.txt").write_text("wait 2")
    ran = run("replay", "idle.txt")
    assert (ran.status, cause in ran.err) == (1, True)


def test_a_bad_script_is_refused_whole(run):
    Path("bad.txt").write_text("press\nprss\nwait nan\ndice 7\npin ring open\n")
    status, out, err = run("replay", "bad.txt")
    assert (status, out) == (2, "")
    assert re.findall(r"bad.txt, line (\d)", err) == ["2", "3", "4", "5"]


def test_build_makes_a_folder_hold_exactly_the_boards_files(run):
    assert run("build", "--out", "out", "--seats", 9).status == 0
    Path("out/tower/old.mpy").write_bytes(b"M")
    assert run("build", "--out", "out").status == 0
    built = {path.as_posix()[4:] for path in Path("out").rglob("*") if path.is_file()}
    assert built == set(build.compiled(reading.parse())) >= {"main.py", "tower/app.mpy"}
    assert "game" not in json.loads(Path("out/tower.json").read_text())


@pytest.mark.parametrize("name", ["main.py", "notes.txt", "tower/boot.py"])
def test_build_leaves_a_folder_of_other_work_alone(run, name):
    Path("out/tower").mkdir(parents=True)
    Path("out", name).write_text("mine")
    assert run("build", "--out", "out").status == 1
    assert Path("out", name).read_text() == "mine"


def test_rules_side_by_side_fit_80_columns(run):
    out = run("rules").out
    assert out.split()[:6] == list(SETS)
    assert re.search(r"total 11 +left 1 +left 1 +right 1 +war +right 1", out)
    assert max(map(len, out.splitlines())) <= 80


@pytest.mark.parametrize("command", ["rules", "card"])
def test_rules_and_card_follow_house_rules(run, command):
    out = run(command, "--config", EXAMPLES / "house.toml", "--option", "faceoff=true").out
    assert re.search(r"Total 9\W.{0,12}everyone drinks", out)
    assert "Face-off" in out
    assert "Total 10" not in out


def test_a_named_set_is_shown_as_it_is(run):
    Path("tower.toml").write_text('[rolls]\n7 = "war"')
    assert "thumbs on" in run("rules", "EUS").out
    assert "thumbs on" not in run("rules", "house").out


def test_the_card_is_self_contained_and_teaches_the_table(run):
    out = run("card", "--rules", "oakville").out
    assert not re.search(r"<script|<link|<img|url\(|https?:", out)
    for taught in (
        "Red: you drink",
        "3\xa0Oakville",
        "Walking hat",
        "volunteer",
        "feeble Tombstone",
    ):
        assert taught in out
    assert "Buffalo" not in out
    assert "Buffalo" in run("card").out


@pytest.mark.parametrize(
    ("settings", "can_spill"),
    [
        ("", True),
        ("[tilt]\ndoes = 'roll'", True),
        ("[pins]\nbutton = 0", False),
        ("[pins]\nbutton = 0\n[game]\nfumble = 2", True),
    ],
)
def test_the_card_has_spills_only_if_the_tower_does(run, settings, can_spill):
    Path("tower.toml").write_text(settings)
    status, out, _ = run("card")
    assert (status, "Dice off the table" in out) == (0, can_spill)


def test_a_houses_words_stay_text_everywhere(run):
    Path("tower.toml").write_text("[rolls]\n8 = 'say <b>[red]\"&\\n %s</b>'")
    words = '<b>[red]"&\\n %s</b>'
    assert "&lt;b&gt;[red]&quot;&amp;" in run("card").out
    assert words in run("rules", "house").out
    assert words in run("referee", "--three-man", 1, typed=b"roll 2 6").out
    assert json.loads(run("referee", "--json", "--three-man", 1, typed=b"roll 2 6").out)[
        "words"
    ] == [words]


@pytest.mark.parametrize("command", [["check"], ["rules", "house"]])
def test_house_rules_are_shown_roll_by_roll(run, command):
    out = run(*command, "--config", EXAMPLES / "pub.toml").out
    assert len(re.findall(r"(?m)^[1-6]-[1-6] ", out)) == 21
    assert re.search(r"3-6 +A 3: Three Man drinks|3-6 +9: roller's opposite drinks", out)
    assert re.search(r"1-4 +Nothing +dice go on", out)


@pytest.mark.parametrize(
    "words", [pytest.param("odds", marks=pytest.mark.slow), "rules", "rules house"]
)
def test_a_pipe_that_lacks_glyphs_gets_no_question_marks(words):
    command = [sys.executable, "-m", "dicetower", *words.split()]
    command += ["--config", EXAMPLES / "spanish.toml"] * (words != "rules")
    out = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert b"?" not in out and b"\\u" not in out
    assert words != "odds" or b"####" in out


def test_odds_are_exact(run, few_hours):
    out = run("odds", "--rules", "obx").out
    for outcome, ways in (
        ("Sips for Three Man", 11),
        ("Sips for everyone", 4),
        ("dice go left", 12),
    ):
        assert re.search(rf"{outcome} +{ways}/36", out)


def test_seeded_play_finds_the_rate_that_arithmetic_gives(run, few_hours):
    """A Three Man who never escapes drinks for each 3: a third of a sip a roll."""
    blank = "".join(f'"{key}" = ""\n' for key in ("1-2", "5", "7", "double"))
    Path("tower.toml").write_text(f'[game]\nrules = "classic"\n[rolls]\n{blank}')
    out = run("odds", "--pace", 300).out
    three_man, other = map(int, re.findall(r"(\d+) sips an hour", out))
    assert (abs(three_man - 100) <= 3, other) == (True, 0)
    assert "never moves" in out


@pytest.mark.slow
def test_odds_shows_the_worst_of_an_hour_and_advises_only_what_helps(run):
    out = " ".join(run("odds").out.split())
    sips, reign = map(int, re.search(r"takes (\d+) sips.*reign is (\d+)", out, re.DOTALL).groups())
    less, shorter = map(int, re.search(r"mercy=5 (\d+) sips.*? (\d+) rolls", out).groups())
    assert 70 < sips < 90 and 55 < reign < 95 and 55 < less < 75 and 15 < shorter < 30
    assert "max_sips=2" not in out


def test_replay_plays_a_scripts_first_press_under_micropython_and_the_first_after_a_cut(run, real):
    Path("first.txt").write_text("press; wait 6; cut; dice 1 4; press; wait 3")
    played = [run("replay", "first.txt", *flag).out for flag in ([], ["--micropython"])]
    records = [[json.loads(x) for x in out.splitlines() if x.startswith("{")] for out in played]
    assert records[0] == records[1] and records[1][-1]["dice"] == [1, 4]


def test_the_referee_names_the_next_roller_once(run):
    ran = run("referee", "--players", "Ana,Ben,Cleo", "--three-man", 1, typed=b"roll 1 5\n")
    assert ran.out == "Nothing. Pass left. Cleo (seat 3) rolls.\n"
