"""From a blank chip to a roll: real esptool, a mock of the boot ROM, and a local web server."""

import contextlib
import hashlib
import os
import random
import struct
import subprocess
import sys
import threading
import time
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from types import SimpleNamespace

import pytest

from dicetower.errors import Failure
from dicetower.settings import boards
from dicetower.usb import esptool, link

pytestmark = pytest.mark.slow

CHIP_NUMBERS = {"esp32": 0, "esp32c3": 5, "esp32s3": 9}


def program(chip, payload):
    """Espressif's format: a head, one segment, its checksum at the end of 16 bytes, and a hash."""
    head = struct.pack("<BBBBIB3xH9xB", 0xE9, 1, 2, 0x20, 0x4008_0000, 0xEE, CHIP_NUMBERS[chip], 1)
    body = head + struct.pack("<II", 0x3FFB_0000, len(payload)) + payload
    checksum = 0xEF
    for byte in payload:
        checksum ^= byte
    body += bytes(15 - len(body) % 16) + bytes([checksum])
    return body + hashlib.sha256(body).digest()


def image(board):
    bootloader = program(board.chip, bytes(64)).ljust(0x10000 - int(board.offset, 0), b"\xff")
    return bootloader + program(board.chip, b"MicroPython " + random.Random(1).randbytes(20_000))


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A folder that stands in for micropython.org, and an empty cache."""
    folder = tmp_path / "site"
    folder.mkdir()
    for module in ("image", "install"):
        monkeypatch.setattr(f"dicetower.usb.{module}.cache", lambda: tmp_path / "cache")
    with HTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        monkeypatch.setenv("DICETOWER_IMAGES", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield lambda board: folder / f"{board.image}-20260824-v1.29.0.bin"
        server.shutdown()


class Chip:
    """One port. It leads to the boot ROM, and after a write to the board with MicroPython.

    BOOT was held by hand, so only the watchdog's reset gets it out of download mode.
    """

    def __init__(self, rom, served, monkeypatch):
        self.port, self.rom, self.served, self.written = Path("port").absolute(), rom, served, []
        self.lead_to(rom)
        self.runs, once = [], esptool._once

        def run(port, seconds, words):
            self.runs.append(words)
            self.lead_to(rom)  # as esptool's reset would
            status, said = once(port, seconds, words)
            if "write-flash" in words:
                self.written.append(Path(words[-1]).read_bytes())
                self.lead_to(served.port if "watchdog-reset" in words else rom)
            return status, said

        monkeypatch.setattr(esptool, "_once", run)

    def lead_to(self, port):
        self.port.unlink(missing_ok=True)
        self.port.symlink_to(port)


@pytest.fixture
def blank(serve, monkeypatch):
    monkeypatch.setattr(link, "KNOCKING_S", 0.6)
    with contextlib.ExitStack() as stack:

        def make(board):
            mock = Path(sys.executable).with_name("esp32-mock-bootloader")
            command = [mock, "run", "--pty", "--chip", board.chip, "--timeout", "100"]
            rom = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
            stack.callback(rom.kill)
            return Chip(
                rom.stdout.readline().strip(), serve(f'board = "{board.name}"'), monkeypatch
            )

        yield make


USUAL = boards.load(boards.DEFAULT)


@pytest.mark.parametrize("name", boards.names())
def test_from_a_blank_chip_to_a_roll(run, blank, site, name):
    board = boards.load(name)
    site(board).write_bytes(image(board))
    chip = blank(board)
    ran = run("flash", "--port", chip.port, "--erase")
    assert (ran.status, chip.written) == (0, [image(board)])
    assert f"Flashing the {board.title}" in ran.out
    chip.served.call(lambda party: party.elect().do("dice 5 6; press; wait 3"))
    seen = chip.served.call(lambda party: (party.seats_in("red"), party.screen()[0][:3]))
    assert seen == ({3}, "11:")


def test_nothing_is_erased_without_a_yes(run, blank, site, monkeypatch):
    chip = blank(USUAL)
    ran = run("flash", "--port", chip.port)
    assert "serial monitor" in ran.out
    assert (ran.status, "no terminal" in ran.out, "--erase" in ran.err) == (1, True, True)
    monkeypatch.setattr("dicetower.commands.flashing.confirm", lambda question: False)
    assert run("flash", "--port", chip.port).status == 1
    assert (chip.written, "watchdog-reset" in chip.runs[-1]) == ([], True)


def test_a_bad_image_is_refused_before_the_erase(run, blank, site):
    chip, good = blank(USUAL), image(USUAL)
    for data, cause in (
        (None, "could not be downloaded"),
        (b"\n<!DOCTYPE html>", "is a web page"),
        (good[:-5000], "is cut off"),
        (image(boards.load("esp32-c3-supermini")), "is for esp32c3"),
    ):
        if data:
            site(USUAL).write_bytes(data)
        ran = run("flash", "--port", chip.port, "--erase")
        assert (ran.status, cause in ran.err, "nothing was erased" in ran.err) == (1, True, True)
    assert run("flash", "--port", chip.port, "--erase", "--image", site(USUAL)).status == 2
    assert (chip.written, Path("cache").exists()) == ([], False)


@pytest.mark.parametrize(
    ("change", "heap_kb", "why"),
    [
        ("_mpy = 5", 160, "cannot run this build"),
        ("version = (1, 20, 0)", 108, "1.20.0 has 108 KB of heap"),
    ],
)
def test_an_old_micropython_is_replaced_and_the_game_carried_over(
    run, blank, site, serve, tower, change, heap_kb, why
):
    old = serve(files={"tower.sav": tower().elect(4).read("saved/tower.sav")}, heap_kb=heap_kb)
    old.call(lambda party: party.board.probe(f"import sys; sys.implementation.{change}"))
    chip = blank(USUAL)
    chip.lead_to(old.port)
    Path("mine.bin").write_bytes(image(USUAL))
    ran = run("flash", "--port", chip.port, "--erase", "--image", "mine.bin")
    assert (ran.status, why in ran.out) == (0, True)
    assert chip.served.call(lambda party: party.do("press; wait 1")[0]["three_men"]) == [4]


def test_a_blank_chip_whose_port_keeps_dropping_still_gets_to_esptool(run, blank, site):
    board = boards.load("esp32-c3-supermini")
    site(board).write_bytes(image(board))
    chip = blank(board)

    def restart_over_and_over():
        while not chip.runs:
            near, far = os.openpty()
            chip.lead_to(os.ttyname(far))
            time.sleep(0.5)
            os.close(near)
            os.close(far)
            time.sleep(0.05)

    restarts = threading.Thread(target=restart_over_and_over)
    restarts.start()
    time.sleep(0.1)
    link.KNOCKING_S = 8  # the fixture puts it back
    ran = run("flash", "--port", chip.port, "--erase")
    chip.runs.append("the end")
    restarts.join()
    assert (ran.status, "keeps dropping" in ran.out, len(chip.written)) == (0, True, 1)


@pytest.mark.parametrize(
    ("said", "cure", "runs"),
    [
        ("A fatal error occurred: Failed to write to target RAM (result was 01070000)", "WCH", 1),
        ("A fatal error occurred: 'x.bin' requires chip revision v0.3 or higher", "too old", 1),
        ("A fatal error occurred: Failed to connect: No serial data received.", "BOOT", 1),
        ("A serial exception error occurred: device disconnected", "BOOT", 4),
        ("A serial exception error occurred: Write timeout", "BOOT", 1),
    ],
)
def test_the_advice_fits_what_esptool_said(monkeypatch, said, cure, runs):
    ran = []
    monkeypatch.setattr(esptool, "_HOLDING_S", 0)
    monkeypatch.setattr(esptool, "_once", lambda *how: ran.append(how) or (2, said))
    with pytest.raises(Failure) as failure:
        esptool.identify(SimpleNamespace(follow=lambda: None))
    advice = str(failure.value)
    assert (cure in advice, "BOOT" in advice, len(ran)) == (True, cure == "BOOT", runs)


@pytest.mark.parametrize(
    "said",
    [
        "A fatal error occurred: Failed to connect: Wrong boot mode detected (0x13)!",
        "A serial exception error occurred: Write timeout",
    ],
)
def test_a_board_with_a_faulty_automatic_reset_is_flashed_by_following_the_prompts(
    run, blank, site, monkeypatch, said
):
    site(USUAL).write_bytes(image(USUAL))
    chip, real, prompts, misses = blank(USUAL), esptool._once, [], []
    monkeypatch.setattr(esptool, "print", lambda line, **_: prompts.append(line), raising=False)

    def once(port, seconds, words):
        """A reset ends download mode unless BOOT is down, and a hand takes a while to get there."""
        is_held = prompts and "Hold its BOOT" in prompts[-1] and len(misses) % 3 == 0
        if is_held or words[:2] == ("--before", "no-reset"):
            return real(port, seconds, words)
        misses.append(words)
        return 2, said

    monkeypatch.setattr(esptool, "_once", once)
    assert (run("flash", "--port", chip.port, "--erase").status, len(chip.written)) == (0, 1)
    assert "Let go of BOOT" in prompts[-1]


@pytest.mark.parametrize("agreed", [False, True])
def test_a_newer_micropython_is_offered_below_1_27(run, blank, site, serve, monkeypatch, agreed):
    old, asked = serve(), []
    old.call(lambda party: party.board.probe("import sys; sys.implementation.version = (1, 26, 1)"))
    site(USUAL).write_bytes(image(USUAL))
    chip = blank(USUAL)
    chip.lead_to(old.port)
    monkeypatch.setattr("dicetower.commands.flashing.confirm", lambda q: asked.append(q) or agreed)
    ran = run("flash", "--port", chip.port)
    assert (ran.status, len(chip.written), len(asked)) == (0, agreed, 1)
    assert "1.26.1 has an older driver" in asked[0]


UNMOUNT = "import vfs; vfs.umount('/')"
NO_MACHINE = """
import builtins, sys
sys.implementation.name = "circuitpython"
def importing(name, *more, real=builtins.__import__):
    if name == "machine":
        raise ImportError("no module named 'machine'")
    return real(name, *more)
builtins.__import__ = importing
"""
AS_FAT = """
import vfs
class Disk:
    data = bytearray(512 * 100)
    def readblocks(self, n, into): into[:] = self.data[512 * n : 512 * n + len(into)]
    def writeblocks(self, n, data): self.data[512 * n : 512 * n + len(data)] = data
    def ioctl(self, operation, _): return {4: 100, 5: 512}.get(operation, 0)
with open("tower.sav", "rb") as file: game = file.read()
vfs.VfsFat.mkfs(Disk()); vfs.umount("/"); vfs.mount(vfs.VfsFat(Disk()), "/")
for name, data in (("tower.sav", game), ("notes.txt", b"mine")):
    with open(name, "wb") as file: file.write(data)
"""


@pytest.fixture
def used(blank, serve, tower, site):
    """A chip that has a prompt and a saved game, in the state that a probe puts it in."""

    def make(probe):
        site(USUAL).write_bytes(image(USUAL))
        old = serve(files={"tower.sav": tower().elect(4).read("saved/tower.sav")}, heap_kb=400)
        old.call(lambda party: party.board.probe(probe))
        chip = blank(USUAL)
        chip.lead_to(old.port)
        return chip

    return make


UNFIT = [(UNMOUNT, "filesystem is damaged"), (NO_MACHINE, "CircuitPython"), (AS_FAT, "is FAT")]


@pytest.mark.parametrize(("probe", "why"), UNFIT, ids=["unmounted", "CircuitPython", "FAT"])
def test_an_erase_is_offered_with_its_reason(run, used, monkeypatch, probe, why):
    asked, chip = [], used(probe)
    monkeypatch.setattr("dicetower.commands.flashing.confirm", lambda q: asked.append(q) or True)
    ran = run("flash", "--port", chip.port)
    assert (ran.status, why in ran.out, len(asked), len(chip.written)) == (0, True, 1, 1)
    if probe is AS_FAT:
        assert "would lose these files on the board: notes.txt." in ran.out.partition("is FAT")[0]
        assert chip.served.call(lambda party: party.do("press; wait 1")[0]["three_men"]) == [4]


@pytest.mark.parametrize(("probe", "why"), UNFIT, ids=["unmounted", "CircuitPython", "FAT"])
def test_doctor_comes_to_the_same_verdict(run, used, probe, why):
    ran = run("doctor", "--port", used(probe).port)
    assert (ran.status, why in ran.err, "dicetower flash" in ran.err) == (1, True, True)


@pytest.mark.parametrize(
    ("usual", "said", "why"),
    [
        ("size: 4MB", "size: 2MB", "has 2 MB of flash"),
        ("size: 4MB", "size: Unknown", "no flash memory answers"),
        ("Dual Core", "Single Core", "has one core"),
    ],
)
def test_a_board_that_could_not_run_it_is_never_erased(run, blank, monkeypatch, usual, said, why):
    """The mock ROM has one size and two cores, so esptool's report of it is changed."""
    chip, real = blank(USUAL), esptool._once

    def once(*how):
        status, report = real(*how)
        return status, report.replace(usual, said)

    monkeypatch.setattr(esptool, "_once", once)
    ran = run("flash", "--port", chip.port, "--erase")
    assert (ran.status, why in ran.err, chip.written) == (1, True, [])


@pytest.mark.parametrize("name", ["esp32c6", "esp32s2"])
def test_another_chip_is_told_which_ones_work(run, blank, name):
    chip = blank(SimpleNamespace(chip=name, name=USUAL.name))
    ran = run("flash", "--port", chip.port, "--erase")
    assert "works on the ESP32, ESP32C3 and ESP32S3" in ran.err
    assert ("DevKitC" in ran.err, chip.written) == (False, [])
