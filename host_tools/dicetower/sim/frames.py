"""What the ring, the screen and the beeper do, as a person would see and hear it."""

from array import array
from typing import Any, NamedTuple

from tower.outputs.screen.oled import HEIGHT, PAGES, WIDTH

Colour = tuple[int, int, int]


class Frame(NamedTuple):
    us: int
    data: bytes

    def colours(self, ring: Any) -> list[Colour]:
        """Return each LED's red, green and blue, clockwise from the first as seen from above."""
        width = len(ring.order)
        data = self.data[ring.skip * width :].ljust(ring.leds * width, b"\0")[: ring.leds * width]
        red, green, blue = (data[ring.order.index(name) :: width] for name in "RGB")
        chain = list(zip(red, green, blue, strict=True))
        return chain if ring.clockwise else chain[:1] + chain[:0:-1]

    def milliamps(self, ring: Any) -> float:
        return float(ring.skip + ring.leds + sum(self.data) * 20 / 255)


class Picture(NamedTuple):
    us: int = 0
    contrast: int = 0
    data: bytes = bytes(WIDTH * PAGES)

    def rows(self) -> list[list[int]]:
        """Return 1 for each pixel that is lit, from the top left."""
        return [
            [byte >> y % 8 & 1 for byte in self.data[y // 8 * WIDTH : (y // 8 + 1) * WIDTH]]
            for y in range(HEIGHT)
        ]


class Tone(NamedTuple):
    us: int = 0
    hz: int = 0
    duty: int = 0  # of 65536


class Sound(NamedTuple):
    """A block that the speaker plays, from `us` on: 16 bits a sample."""

    us: int
    data: bytes
    rate: int


def at_the_speaker(written: bytes, order: str) -> bytes:
    """Return the samples as they are heard.

    The amplifier mixes stereo, and a plain ESP32 sends each pair of mono samples swapped.
    """
    samples = array("h", written)
    if order == "stereo":
        pairs = zip(samples[::2], samples[1::2], strict=True)
        samples = array("h", [(left + right) // 2 for left, right in pairs])
    elif order == "swapped":
        samples[::2], samples[1::2] = samples[1::2], samples[::2]
    return samples.tobytes()
