"""From a scene to bytes: aim, direction, byte order, brightness and the current limit."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from tower.outputs.lights import marks
from tower.outputs.lights.marks import FULL, Colour, Rhythm, Scene
from tower.outputs.part import Levels
from tower.settings.model import RingSettings

if TYPE_CHECKING:
    from tower.hardware import Pixels

LEAST_PEAK = 24  # below this, faint and calm marks run together
_SHARED, _OWNED = 1, 2  # a pixel is one mark's, or else those that take turns share it
_CHANNEL_MA = 20
_WHOLE = 255 * 255


class Stroke(NamedTuple):
    """A mark, with the pixels that it fills in place of its spans."""

    pixels: bytearray
    colour: Colour
    rhythm: Rhythm | None


class Layout(NamedTuple):
    """A scene with its sums done."""

    strokes: list[Stroke]
    most: int  # the highest byte that keeps within the ring's current, with every wave at its top


class Ring:
    """The LED ring. `lay_out` does a scene's sums once, and `draw` only writes what has changed."""

    def __init__(self, pixels: Pixels, ring: RingSettings) -> None:
        self._pixels = pixels
        self.leds, self._skip = ring.leds, ring.skip
        self._sense = 1 if ring.clockwise else -1
        self._channels = len(ring.order)
        self._order = [ring.order.index(name) for name in "RGB"]
        self._dark = bytes(len(pixels.buf))
        # What a frame's bytes may add up to, once each pixel has had its idle 1 mA.
        self._budget = max(0, ring.max_ma - ring.leds - ring.skip) * 255 // _CHANNEL_MA
        self._layout = Layout([], 0)
        self._shares = bytearray()  # of each mark, as last painted
        self._peak = 0

    def lay_out(self, scene: Scene, aim: int) -> Layout:
        """Work out which pixels each mark fills, counting from the LED `aim`."""
        leds, sense = self.leds, self._sense
        covered = bytearray(leds)
        strokes: list[Stroke] = []
        load, spare = 1, self._budget
        for mark in reversed(scene):
            own, claim = bytearray(), _SHARED if mark.rhythm and mark.rhythm.turns else _OWNED
            for span in mark.spans:
                for led in span:
                    pixel = (aim + led) * sense % leds
                    if covered[pixel] + claim <= _OWNED:
                        covered[pixel] = claim
                        own.append(self._skip + pixel)
            strokes.insert(0, Stroke(own, mark.colour, mark.rhythm))
            load += len(own) * sum(mark.colour)
            spare -= 3 * len(own)  # what rounding up can add
        return Layout(strokes, max(0, spare * 255 // load))

    def show(self, layout: Layout, levels: Levels) -> None:
        """Have `draw` show this scene from now on."""
        wanted = max(LEAST_PEAK, 255 * levels.brightness // 100)
        # One figure for the whole scene, so a steady mark stays steady beside a pulsing one.
        self._peak = min(wanted, layout.most) // (3 if levels.power != "awake" else 1)
        self._layout, self._shares = layout, bytearray(len(layout.strokes))
        self._pixels.buf[:] = self._dark

    def clear(self) -> None:
        self._layout = Layout([], 0)
        self._pixels.buf[:] = self._dark

    def draw(self, ms: int) -> None:
        """Send the scene as it looks `ms` into its beat. Allocates nothing."""
        strokes, shares = self._layout.strokes, self._shares
        for at in range(len(strokes)):
            stroke = strokes[at]
            rhythm = stroke.rhythm
            if rhythm and rhythm.turns and not marks.has_its_turn(ms, rhythm):
                shares[at] = 0  # another mark has its pixels
            elif (share := rhythm.wave(ms, rhythm) if rhythm else FULL) != shares[at]:
                shares[at] = share
                self._paint(stroke.pixels, stroke.colour, share * self._peak)
        self._pixels.write()

    def _paint(self, pixels: bytearray, colour: Colour, scale: int) -> None:
        buffer, channels = self._pixels.buf, self._channels
        r, g, b = self._order
        # Rounding up keeps a faint mark lit at any brightness.
        red = (colour[0] * scale + _WHOLE - 1) // _WHOLE
        green = (colour[1] * scale + _WHOLE - 1) // _WHOLE
        blue = (colour[2] * scale + _WHOLE - 1) // _WHOLE
        for pixel in pixels:
            at = pixel * channels
            buffer[at + r] = red
            buffer[at + g] = green
            buffer[at + b] = blue
