"""Heap figures from a 32-bit MicroPython, as an ESP32's is: the WebAssembly build, under Node."""

import base64
import json
import shutil
import subprocess
from itertools import pairwise

from dicetower import build
from dicetower.settings import reading
from dicetower.web import wasm

# Each snippet is a call of its own, since this build collects garbage only between calls.
_NODE = """
import { readFileSync } from "node:fs";
const { script, files, snippets } = JSON.parse(readFileSync(0, "utf8"));
const { loadMicroPython } = await import(script);
// A large stack puts the heap at high addresses, as on a chip. At low ones, plain numbers pass for
// pointers, and keep a few KB of garbage by chance.
const python = await loadMicroPython({ heapsize: 4 << 20, pystack: 60 << 20, stdout: console.log });
python.FS.mkdirTree("/flash");
for (const [name, data] of Object.entries(files)) {
  python.FS.mkdirTree("/flash/" + name.split("/").slice(0, -1).join("/"));
  python.FS.writeFile("/flash/" + name, Buffer.from(data, "base64"));
}
python.FS.chdir("/flash");
for (const snippet of snippets) python.runPython(snippet);
"""
# Hardware in as few names as will do: on a chip its names are in ROM, and here they would be
# charged to the firmware. One object is every pin, the clock, the bus and the sound.
_BARE = """
import gc, os, random, sys
random.seed(1)
class Board:
    IN = OUT = PULL_UP = IRQ_RISING = IRQ_FALLING = WDT_RESET = TX = STEREO = POLLOUT = 0
    ms = pause_ms = moves = 0
    buf, level, unplugged, faces = bytearray(432), 1, False, []
    def __init__(self, pin=0, a=0, b=0, bpp=0, freq=0, duty_u16=0, sda=0, scl=0, timeout=0,
                 sck=0, ws=0, sd=0, mode=0, bits=0, format=0, rate=0, ibuf=0):
        self.pin = pin
    def value(self): return Board.level if self.pin == 25 else int(self.pin != 26)
    def write(self, a=0, b=0): return Board.ms % 32 < 2  # as often as a speaker has room
    def irq(self, a=0, b=0): return 1
    feed = freq = duty_u16 = writeto = reset_cause = memory = register = poll = irq
    def readfrom_into(self, a, b):
        if Board.unplugged: raise OSError(19)
    def sleep_ms(self, ms): Board.ms += ms
    def ticks_ms(self): return Board.ms
    def ticks_diff(self, a, b): return a - b
    def urandom(self, count):
        return bytes([Board.faces.pop(0) if Board.faces else random.getrandbits(8)])
    def stat(self, name):
        try: return os.stat(name)
        except OSError: raise OSError(2)  # WebAssembly numbers its errors differently
pin = Board()
pin.Pin = pin.PWM = pin.I2C = pin.WDT = pin.RTC = pin.NeoPixel = pin.I2S = pin.poll = Board
pin.rename, pin.mkdir = os.rename, os.mkdir
sys.modules.update(machine=pin, neopixel=pin, time=pin, os=pin, select=pin)
def send(text, end=""):
    if "# fault" in text: print(text)
    Board.moves += text.count('"move"')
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
board = hardware.Board(lambda: __import__("tower.loading").loading.unload())
board.send = send
app = app.App(board)
play(1000)
"""
_LIVE = ["gc.collect()", "pass", "print('=', gc.mem_alloc())"]
_TWENTY = "[game]\nseats = 20\n"
_PLAYERS = ", ".join(f"Guest {letter}" for letter in "ABCDEFGHIJKLMNOPQRST")
SPEAKER, BEEPER = f'[names]\nplayers = "{_PLAYERS}"\n[speaker]\nfitted = true\n', ""
NO_PARTS = '[screen]\nkind = "off"\n[pins]\nbeeper = "off"\n'


def _run(settings: str, snippets: list[str]) -> list[int]:
    """Return the numbers that the snippets print, after the live heap of the bare board."""
    files = build.compiled(reading.parse(settings), lambda warning: None)
    job = {
        "script": (wasm.find() / wasm.SCRIPT).as_uri(),
        "files": {name: base64.b64encode(data).decode() for name, data in files.items()},
        "snippets": [_BARE, *_LIVE, *snippets],
    }
    command = [shutil.which("node") or "node", "--input-type=module", "-e", _NODE]
    ran = subprocess.run(
        command, input=json.dumps(job), text=True, capture_output=True, check=False
    )
    assert ran.returncode == 0 and "fault" not in ran.stdout, ran.stdout + ran.stderr[-2000:]
    return [int(line[1:]) for line in ran.stdout.splitlines() if line.startswith("=")]


def live_heap(settings: str, rolls: int = 40) -> int:
    """Return the most live heap in a game that fills the undo history, less a bare board's."""
    playing = ["roll(1200)", *_LIVE, "play(2800)", *_LIVE] * rolls
    bare, *sizes, moves = _run(settings, [_START, *playing, "print('=', Board.moves)"])
    assert moves >= rolls // 2, "it did not play"
    return max(sizes) - bare


def at_twenty_seats(parts: str) -> int:
    return live_heap(_TWENTY + parts)


def by_module() -> dict[str, int]:
    """Return what each of the build's modules adds as it is loaded, its new names included."""
    names = list(build.GROUPS)
    snippets = [snippet for name in names for snippet in (f"import {name}", *_LIVE)]
    sizes = pairwise(_run(SPEAKER, snippets))
    return {name: now - then for name, (then, now) in zip(names, sizes, strict=True)}


def allocating_passes(rolls: int, passes: int, parts: str, unplugged: bool = False) -> int:
    """Count the passes that allocate, of `passes` each in the dice, the call and idling."""
    game = 'rules = "blank"\n[options]\nelection = "play"\n[rolls]\nmiss = "others 2"\n'
    idle = f"idle({passes})"
    watched = ["roll(850)", idle, "play(1200)", idle, "play(2000)", idle, *_LIVE[:2]]
    start = [f"Board.unplugged = {unplugged}", _START]
    return sum(_run(_TWENTY + game + parts, start + watched * rolls)[1:])
