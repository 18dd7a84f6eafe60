"""Heap figures from a 32-bit MicroPython, as an ESP32's is: the WebAssembly build, under Node."""

import base64
import json
import shutil
import subprocess

from dicetower import build
from dicetower.settings import reading
from dicetower.web import wasm

# Each snippet is a call of its own, since this build collects garbage only between calls.
_NODE = """
import { readFileSync } from "node:fs";
const { script, files, snippets } = JSON.parse(readFileSync(0, "utf8"));
const { loadMicroPython } = await import(script);
const python = await loadMicroPython({ heapsize: 4 << 20, stdout: console.log });
python.FS.mkdirTree("/flash");
for (const [name, data] of Object.entries(files)) {
  python.FS.mkdirTree("/flash/" + name.split("/").slice(0, -1).join("/"));
  python.FS.writeFile("/flash/" + name, Buffer.from(data, "base64"));
}
python.FS.chdir("/flash");
for (const snippet of snippets) python.runPython(snippet);
"""
# Hardware in as few names as will do: on a chip its names are in ROM, and here they would be
# charged to the firmware. One object is every pin, the clock, the bus and the beeper.
_BARE = """
import gc, os, random, sys
random.seed(1)
class Board:
    IN = OUT = PULL_UP = IRQ_RISING = IRQ_FALLING = WDT_RESET = ms = pause_ms = 0
    buf, level = bytearray(180), 1
    def __init__(self, pin=0, a=0, b=0, bpp=0, freq=0, duty_u16=0, sda=0, scl=0, timeout=0):
        self.pin = pin
    def value(self): return Board.level if self.pin == 25 else int(self.pin != 26)
    def write(self, a=0, b=0): return 1
    irq = feed = freq = duty_u16 = writeto = readfrom_into = reset_cause = memory = write
    def sleep_ms(self, ms): Board.ms += ms
    def ticks_ms(self): return Board.ms
    def ticks_diff(self, a, b): return a - b
    def urandom(self, count): return bytes([random.getrandbits(8)])
pin = Board()
pin.Pin = pin.PWM = pin.I2C = pin.WDT = pin.RTC = pin.NeoPixel = Board
pin.stat = os.stat
pin.rename = os.rename
sys.modules.update(machine=pin, neopixel=pin, time=pin, os=pin)
def step():
    Board.pause_ms = app.step(board.sleep(Board.pause_ms))
def play(ms):
    ms += Board.ms
    while Board.ms < ms: step()
def roll(ms):
    Board.level = 0
    play(50)
    Board.level = 1
    play(ms)
def idle(count):
    "Prints how many of the passes allocated."
    found = 0
    for _ in range(count):
        before = gc.mem_alloc()
        step()
        found += gc.mem_alloc() > before
    print("=", found)
"""
_START = """
from tower import app, hardware
board = hardware.Board()
board.send = pin.write
app = app.App(board)
play(1000)
"""
_LIVE = ["gc.collect()", "pass", "print('=', gc.mem_alloc())"]
_FULL_TABLE = "[game]\nseats = 20\n"
_UNFITTED = '[screen]\nkind = "off"\n[pins]\nbeeper = "off"'


def _run(settings: str, snippets: list[str]) -> list[int]:
    """The numbers that the snippets print, after the live heap of the bare board."""
    files = build.compiled(reading.parse(settings))
    job = {
        "script": (wasm.find() / wasm.SCRIPT).as_uri(),
        "files": {name: base64.b64encode(data).decode() for name, data in files.items()},
        "snippets": [_BARE, *_LIVE, _START, *snippets],
    }
    command = [shutil.which("node") or "node", "--input-type=module", "-e", _NODE]
    ran = subprocess.run(
        command, input=json.dumps(job), text=True, capture_output=True, check=False
    )
    assert ran.returncode == 0 and "fault" not in ran.stdout, ran.stdout + ran.stderr[-2000:]
    return [int(line[1:]) for line in ran.stdout.splitlines() if line.startswith("=")]


def live_heap(fitted: bool) -> int:
    """The most in a game of 20 seats that fills the undo history, less a bare board's."""
    bare, *playing = _run(_FULL_TABLE + _UNFITTED * (not fitted), ["roll(4000)", *_LIVE] * 40)
    return max(playing) - bare


def allocating_passes(rolls: int, passes: int) -> int:
    """Of `passes` in the dice and as many at rest, after each roll. No screen is being paged."""
    settings = (
        _FULL_TABLE + 'rules = "blank"\n[options]\nelection = "play"\n[rolls]\nmiss = "others 2"'
    )
    watched = ["roll(750)", f"idle({passes})", "play(300)", f"idle({passes})", "play(2000)"]
    return sum(_run(settings, [*watched, f"idle({passes})", *_LIVE[:2]] * rolls)[1:])
