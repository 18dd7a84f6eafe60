"""From an LED's bytes to a display's: where it is, and what colour it looks."""

import functools
import math
from typing import Any

from dicetower.sim.frames import Colour, Frame
from tower.outputs.lights.ring import LEAST_PEAK

DARK = (26, 26, 32)  # an LED that is off
GAMMA = 2.2


def on_screen(frame: Frame, ring: Any) -> list[Colour]:
    """Return each LED's colour for a display.

    An LED's light is linear in its bytes, and a display's is not.
    """
    peak = max(LEAST_PEAK, 255 * ring.brightness // 100, *frame.data)
    return [_seen(colour, peak) for colour in frame.colours(ring)]


@functools.cache
def _seen(colour: Colour, peak: int) -> Colour:
    if not any(colour):
        return DARK
    gain = min(1, sum(colour) / peak) / max(colour)
    red, green, blue = (round(255 * (byte * gain) ** (1 / GAMMA)) for byte in colour)
    return red, green, blue


def round_the_ring(turns: float, radius: float) -> tuple[float, float]:
    """Return the x and y from the centre, y downwards, `turns` clockwise from the reader's own
    seat.
    """
    return -radius * math.sin(turns * math.tau), radius * math.cos(turns * math.tau)
