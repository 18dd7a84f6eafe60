"""Code for `VirtualBoard.probe`, which watches the firmware from the simulated chip's side."""

# Notes the time and kind of the first frame of each beat, but for the walking pointer's steps.
NOTE_BEATS = """
cuts, last = [], [None]
def show(data, real=chip.wires.show):
    beat = chip.repl.names["app"].outputs.beat
    before, last[0] = last[0], beat
    if beat is not before:
        pointer = getattr(beat, "pointer", None)
        walked = getattr(before, "pointer", None) and pointer and pointer.is_walking
        if not (walked and beat.table is before.table):
            cuts.append((chip.clock.now, beat.kind))
            del cuts[:-20]
    real(data)
chip.wires.show = show
"""
TAKE_BEATS = "reply(cuts); cuts.clear()"

NOTE_SAVES = """
import builtins
saves = []
def noting_open(name, mode="r", real=builtins.open):
    if "w" in mode:
        saves.append(chip.clock.now)
    return real(name, mode)
builtins.open = noting_open
"""
TAKE_SAVES = "reply(saves); saves.clear()"

# The wall-clock cost of each scene's dearest frame, against the plain loop that fills the ring's
# buffer. Each is the best of several rounds. The ring's write is C on a board, so it is left out.
FRAME_COSTS = """
import utime
from tower.outputs.lights.ring import Ring
from tower.outputs.lights.scenes import Scenes
from tower.outputs.part import Levels

class Pixels:
    buf = bytearray(3 * 60)
    write = int

def plain(ms, buffer=Pixels.buf, level=100):
    for at in range(0, 3 * 60, 3):
        buffer[at] = 200 * level >> 8
        buffer[at + 1] = 100 * level >> 8
        buffer[at + 2] = 50 * level >> 8

def cost(draw, ms):
    "Every call is a step from one frame to the next, or back."
    best = 1e9
    for _ in range(5):
        start = utime.ticks_us()
        for _ in range(20):
            draw(ms)
            draw(ms + 20)
        best = min(best, utime.ticks_us() - start)
    return best

def dearest(beat):
    ring = Ring(Pixels(), chip.repl.names["app"].settings.ring)
    ring.show(Scenes(ring).of(beat, 0), Levels(40, 0, 0, 0, "awake"))
    return max(cost(ring.draw, ms) for ms in range(0, 1000, 20)) / cost(plain, 0)
"""
DEAREST_FRAME_NOW = "beat = chip.repl.names['app'].outputs.beat; reply([beat.kind, dearest(beat)])"
