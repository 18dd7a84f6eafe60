"""From a scene to bytes: aim, direction, byte order, brightness and the current limit."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING, Any

from tower.outputs.lights.marks import NOT_NOW, Scene, in_turn
from tower.story.beats import Look

if TYPE_CHECKING:
    from neopixel import NeoPixel


LEAST_PEAK = 24  # below this, faint and calm marks run together
_SHARED, _OWNED = 1, 2  # a pixel is one mark's, or else those that take turns share it
_CHANNEL_MA = 20
_WHOLE = 255 * 255

# A scene with its sums done: its marks less their spans, the pixels that each one fills, and the
# highest byte that keeps the ring within its current with every wave at its top.
Layout = namedtuple("Layout", ["marks", "pixels", "most"])


class Ring:
    """`lay_out` does the sums for a scene once; `draw` then only writes what has changed."""

    def __init__(self, pixels: NeoPixel, ring: Any) -> None:
        self._pixels = pixels
        self.leds: int = ring.leds
        self._sense = 1 if ring.clockwise else -1
        self._channels = len(ring.order)
        self._order = [ring.order.index(name) for name in "RGB"]
        self._dark = bytes(self.leds * self._channels)
        # What a frame's bytes may add up to, once each pixel has had its idle 1 mA.
        self._budget: int = max(0, ring.max_ma - self.leds) * 255 // _CHANNEL_MA
        self._layout = Layout([], [], 0)
        self._shares = bytearray()  # of each mark, as last painted
        self._peak = 0

    def lay_out(self, scene: Scene, aim: int) -> Layout:
        leds, sense = self.leds, self._sense
        covered = bytearray(leds)
        pixels: list[bytearray] = []
        load, spare = 1, self._budget
        for mark in reversed(scene):
            own, claim = bytearray(), _SHARED if mark.wave is in_turn else _OWNED
            for span in mark.spans:
                for led in span:
                    pixel = (aim + led) * sense % leds
                    if covered[pixel] + claim <= _OWNED:
                        covered[pixel] = claim
                        own.append(pixel)
            pixels.insert(0, own)
            load += len(own) * sum(mark.colour)
            spare -= 3 * len(own)  # what rounding up can add
        return Layout([mark[1:] for mark in scene], pixels, max(0, spare * 255 // load))

    def show(self, layout: Layout, look: Look) -> None:
        wanted = max(LEAST_PEAK, 255 * look.brightness // 100)
        # One figure for the whole scene, so a steady mark stays steady beside a pulsing one.
        self._peak = min(wanted, layout.most) // (3 if look.idle else 1)
        self._layout, self._shares = layout, bytearray(len(layout.marks))
        self._pixels.buf[:] = self._dark

    def clear(self) -> None:
        self._layout = Layout([], [], 0)
        self._pixels.buf[:] = self._dark

    def draw(self, ms: int) -> None:
        """Send the scene as it looks `ms` into its beat. Allocates nothing."""
        marks, shares = self._layout.marks, self._shares
        for at in range(len(marks)):
            colour, wave, argument = marks[at]
            share = wave(ms, argument) if wave else 255
            if share == NOT_NOW:
                shares[at] = 0
            elif share != shares[at]:
                shares[at] = share
                self._paint(self._layout.pixels[at], colour, share * self._peak)
        self._pixels.write()

    def _paint(self, pixels: bytearray, colour: tuple[int, int, int], scale: int) -> None:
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
