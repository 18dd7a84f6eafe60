"""From a blank chip to a roll: real esptool, a mock of the boot ROM, and a local web server."""

import contextlib
import hashlib
import random
import struct
import subprocess
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from dicetower import build
from dicetower.settings import boards, reading
from dicetower.usb import esptool, link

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
    """One port. It leads to the boot ROM, and after a write to the board with MicroPython."""

    def __init__(self, rom, served, monkeypatch):
        self.port, self.rom, self.served, self.written = Path("port").absolute(), rom, served, []
        self.lead_to(rom)
        name_chip, erase_and_write = esptool.name_chip, esptool.erase_and_write

        def name(port):
            self.lead_to(rom)  # as esptool's reset would
            return name_chip(port)

        def write(port, board, file):
            erase_and_write(port, board, file)
            self.written.append(file.read_bytes())
            self.lead_to(served.port)

        monkeypatch.setattr(esptool, "name_chip", name)
        monkeypatch.setattr(esptool, "erase_and_write", write)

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
    assert chip.served.call(lambda party: party.elect().moves("dice 1 4; press")) == ["roll 1 4"]


def test_nothing_is_erased_without_a_yes(run, blank, site, monkeypatch):
    chip = blank(USUAL)
    ran = run("flash", "--port", chip.port)
    assert (ran.status, "no terminal" in ran.out, "--erase" in ran.err) == (1, True, True)
    monkeypatch.setattr("dicetower.commands.board.confirm", lambda question: False)
    assert run("flash", "--port", chip.port).status == 1
    assert chip.written == []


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


def test_the_game_is_carried_over_an_erase(run, blank, site, serve):
    old = serve(files=build.compiled(reading.parse()))
    old.call(lambda party: party.elect(4).board.probe("import sys; sys.implementation._mpy = 5"))
    chip = blank(USUAL)
    chip.lead_to(old.port)
    Path("mine.bin").write_bytes(image(USUAL))
    ran = run("flash", "--port", chip.port, "--erase", "--image", "mine.bin")
    assert (ran.status, "cannot run this build" in ran.out) == (0, True)
    assert chip.served.call(lambda party: party.do("press; wait 1")[0]["three_men"]) == [4]
