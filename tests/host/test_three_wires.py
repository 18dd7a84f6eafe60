"""The first tower of wiring.md: a board, a ring, and the board's own BOOT button."""

import builtins
import re
import shlex
import time
from pathlib import Path

import pytest

from builder import answer
from dicetower.settings import boards, reading

WIRING = Path(__file__).parents[2] / "wiring.md"


def wired(name=boards.DEFAULT, leds=16):
    boot = boards.load(name).boot_button
    return f"board = '{name}'\n[game]\nseats = 4\n[ring]\nleds = {leds}\n[pins]\nbutton = {boot}"


def pull(party, seconds):
    """As the serial port's DTR line does, with no bounce."""
    party.contact("boot", True)
    party.wait(seconds)
    party.contact("boot", False)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "leds"), list(zip(boards.names(), (16, 16, 24), strict=True)))
def test_the_pages_commands_lead_from_bare_micropython_to_a_successor(
    serve, run, monkeypatch, name, leds
):
    block = re.search(r"```sh\n(.*?)```", WIRING.read_text(encoding="utf-8"), re.DOTALL)[1]
    install, flash = [shlex.split(line, comments=True) for line in block.splitlines()]
    board = serve(wired(name, leds), screen=None)
    monkeypatch.setattr(builtins, "input", lambda q: str(board.call(lambda p: answer(p, q))))
    ran = run(*flash[1:], "--port", board.port)
    assert (install[1:], flash[0], ran.status, ran.err) == (["install", "."], "dicetower", 0, "")

    def play(party):
        assert party.do("wait 1; dice 6 6 1 1 6 6 6 6; boot; wait 6")[-1]["three_men"] == [2]
        assert party.do("dice 3 5; boot; wait 10")[-1]["sips"] == [0, 1, 0, 0]
        assert party.seats_in("red", seats=4) == {2}
        party.do("dice 1 5; boot; wait 4; dice 1 5; boot; wait 4")
        while party.board.records[-1]["ask"] != "successor":
            party.do(f"dice 1 {2 if party.board.records[-1]['roller'] == 2 else 5}; boot; wait 4")
        return party.do("wait 2; boot; wait 4")[-1], party.board.traps

    record, traps = board.call(play)
    assert (record["move"], record["three_men"], traps) == ("pick", [record["seat"]], [])
    assert record["seat"] != 2
    assert "0 copied" in run("flash", "--port", board.port).out, "a plain flash keeps it so"


@pytest.mark.slow
def test_with_a_dark_ring_or_nobody_to_answer_it_says_so_and_writes_nothing(serve, run):
    port = serve(wired()).port
    dark = run("flash", "--three-wires", "--port", port, typed=b"none\n")
    silent = run("flash", "--three-wires", "--port", port)
    assert (dark.status, "DIN, not DOUT" in dark.out) == (1, True)
    assert (silent.status, "no answer" in silent.err) == (1, True)
    assert not Path("tower.toml").exists()


@pytest.mark.parametrize("seconds", [0.001, 0.005, 0.015, 0.03, 2, 20])
def test_opening_the_serial_port_does_not_roll(tower, seconds):
    party = tower(wired())
    for _ in range(5):
        pull(party, seconds)
        assert party.do("wait 0.813") == []
    assert party.do("wait 16") == []
    assert party.do("boot; wait 1") != []


@pytest.mark.parametrize("seconds", [0.07, 0.2, 1.3])
def test_a_finger_on_boot_rolls_once(tower, seconds):
    assert len(tower(wired()).elect().moves(f"dice 1 5; boot {seconds}; wait 4")) == 1


@pytest.mark.parametrize("name", boards.names())
def test_boot_held_at_power_on_still_gives_download_mode_and_the_game_is_kept(tower, name):
    party = tower(wired(name)).elect(2)
    party.contact("boot", True)
    party.do("cut; wait 0.1")
    assert "low at boot" in party.board.traps[0]
    party.contact("boot", False)
    party.do("cut; wait 5")
    party.board.traps.clear()
    assert party.do("dice 1 5; boot; wait 2")[-1]["three_men"] == [2]


@pytest.mark.slow
def test_it_writes_only_settings_that_work_and_asks_again_after_a_wrong_answer(serve, run):
    port, ring = serve(wired()).port, b"12\ngreen\nred\n16\nclockwise\n"
    many = run("flash", "--three-wires", "--port", port, "--seats", 20, typed=ring)
    assert (many.status, "--seats 16 or fewer" in many.err, list(Path().iterdir())) == (2, True, [])
    typed = ring.replace(b"16", b"61") + b"no\n" + ring + b"yes\n"
    ran = run("flash", "--three-wires", "--port", port, "--seats", 7, typed=typed)
    assert (ran.status, "leds = 61" in ran.out, "seat 7:" in ran.out) == (0, True, True)
    assert re.search("leds = 16.*seats = 7", Path("tower.toml").read_text(), re.DOTALL)


@pytest.mark.slow
def test_a_test_pattern_is_sent_again_while_the_builder_looks(serve, run, monkeypatch):
    board = serve(wired())
    board.party.board.forget = lambda: None
    frames = board.party.board.frames

    def look(_):
        seen, deadline = len(frames), time.monotonic() + 20
        while len(frames) < seen + 2 and time.monotonic() < deadline:
            time.sleep(0.05)
        assert [any(frame.data) for frame in frames[seen:][:2]] == [True, True]
        raise EOFError

    monkeypatch.setattr(builtins, "input", look)
    assert "no answer" in run("flash", "--three-wires", "--port", board.port).err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("skip", "order"), [(1, "GRB"), (3, "GRB"), (8, "RGB"), (1, "GRBW"), (8, "GRBW")]
)
def test_hidden_leds_are_found(serve, run, monkeypatch, skip, order):
    board = serve(f'[ring]\nleds = 12\nskip = {skip}\norder = "{order}"')
    monkeypatch.setattr(
        builtins, "input", lambda q: str(board.call(lambda party: answer(party, q)))
    )
    assert run("flash", "--three-wires", "--port", board.port).status == 0
    ring = reading.load().settings.ring
    assert (ring.leds, ring.skip, ring.order) == (12, skip, order)
