"""The first tower of wiring.md: a board, a ring, and the board's own BOOT button."""

from pathlib import Path

import pytest

from dicetower.settings import boards


def wired(name=boards.DEFAULT, leds=16):
    boot = boards.load(name).boot_button
    return f"board = '{name}'\n[game]\nseats = 4\n[ring]\nleds = {leds}\n[pins]\nbutton = {boot}"


def pull(party, seconds):
    """As the serial port's DTR line does, with no bounce."""
    party.contact("boot", True)
    party.wait(seconds)
    party.contact("boot", False)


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
