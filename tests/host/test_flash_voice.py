"""A tower with a speaker, flashed again and again, with a voice of full size on 2 MiB of files."""

import re
from pathlib import Path

import pytest

from dicetower import build
from dicetower.errors import Failure
from dicetower.settings import reading
from dicetower.usb import link, room
from ears import FITTED

BISCUIT = FITTED + '[names]\nthree_man = "Biscuit"\n'
SAYING = BISCUIT + '[rolls]\n"1-4" = "say Mind the step"\n'
SPANISH = SAYING + '[game]\nlanguage = "es"\n'


@pytest.fixture
def flash(run, monkeypatch, recorded):
    """Returns what `flash` said, and how many bytes it sent. With `cut`, the power goes there."""
    real = link.Link.write

    def with_settings(board, settings, cut=None):
        sent = []

        def write(self, name, data, progress=str):
            def watched(done):
                progress(done)
                if cut is not None and sum(sent) + done > cut:
                    board.call(lambda party: party.restart())
                    raise Failure("lost contact")

            real(self, name, data, watched)
            sent.append(len(data))

        monkeypatch.setattr(link.Link, "write", write)
        Path("tower.toml").write_text(settings, encoding="utf-8")
        ran = run("flash", "--port", board.port)
        assert ran.status == (0 if cut is None else 1), ran.err
        return ran.out, sum(sent)

    return with_settings


def speaks(board):
    """It starts with no fault, and a roll is followed by over a second of sound."""

    def play(party):
        notices = party.restart()
        party.do("wait 9; dice 5 6; press; wait 9")  # by when the roll counts as seen
        late = [sound for sound in party.board.sounds if sound.us > party.began + 10.4e6]
        assert (notices[:-1], party.notices) == ([], [])
        return len(late) > 32

    return board.call(play)


@pytest.mark.slow
def test_a_speaker_is_added_and_its_words_changed_with_the_power_cut_on_the_way(serve, flash):
    board = serve(files=None)
    board.server.speed = 50
    board.call(lambda party: party.elect())
    out, size = flash(board, FITTED)
    assert size > 1e6 and re.search(r"language.voice\n +\d+%, about \d+ s left", out)
    assert speaks(board)
    for settings, cuts in ((BISCUIT, [0, 4000]), (SAYING, [200]), (SPANISH, [9000, 200_000])):
        for cut in cuts:
            flash(board, settings, cut)
        size = flash(board, settings)[1]
        assert size > 1e6 if settings == SPANISH else size < 50_000
        assert speaks(board)


@pytest.mark.slow
def test_the_single_pack_of_an_earlier_release_makes_way(serve, flash):
    board = serve(files=build.compiled(reading.parse()) | {"tower/voice.bin": bytes(1_150_000)})
    board.server.speed = 50
    assert "removed tower/voice.bin" in flash(board, BISCUIT)[0]
    assert speaks(board)


def test_a_voice_that_could_never_fit_is_named_before_anything_is_written(serve, run):
    Path("tower.toml").write_text(FITTED)
    board = serve(flash_kb=1024)
    ran = run("flash", "--port", board.port)
    assert (ran.status, board.tree(), "files of your own" in ran.err) == (1, set(), False)
    assert re.search(r"only 1024 KB of files.* The voice is \d+ KB", ran.err)


@pytest.mark.parametrize("size", [128, 129, 4096, 4097, 8188, 8189, 12_276, 12_277, 1_100_000])
def test_blocks_are_counted_as_littlefs_counts_them(tower, size):
    free = "import os; reply(os.statvfs('/')[3])"
    empty, full = (tower(files=f, micropython=True) for f in ({}, {"file": bytes(size)}))
    assert empty.board.probe(free) - full.board.probe(free) == room.blocks(size, 4096)


def test_a_voice_file_that_is_missing_is_named_by_check_and_build_but_stops_no_game(run):
    Path("tower.toml").write_text(FITTED + 'voice = "ours.onnx"')
    for command in (["check"], ["build", "--out", "out"]):
        ran = run(*command)
        assert ran.status and "[speaker] voice: there is no file ours.onnx" in ran.err
    assert (Path("out").exists(), run("play").status) == (False, 0)


def test_a_voice_file_that_is_broken_fails_the_build(run, monkeypatch, tmp_path):
    Path("piper.py").write_text("raise SystemExit('not a model')")  # in place of the real one
    monkeypatch.syspath_prepend(tmp_path)
    for name in ("ours.onnx", "ours.onnx.json"):
        Path(name).write_text("{}")
    Path("tower.toml").write_text(FITTED + 'voice = "ours.onnx"')
    ran = run("build", "--out", "out")
    assert (ran.status, "cannot speak with ours.onnx (not a model)" in ran.err) == (1, True)
