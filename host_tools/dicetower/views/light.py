"""From an LED's bytes to a display's: where it is, and what colour it looks."""

import math
from typing import Any

from dicetower.sim.frames import Colour, Frame
from tower.outputs.ring import LEAST_PEAK

DARK = (26, 26, 32)  # an LED that is off
GAMMA = 2.2


def on_screen(frame: Frame, ring: Any) -> list[Colour]:
    """An LED's light is linear in its byte and a display's is not; full brightness is white."""
    peak = max(LEAST_PEAK, 255 * ring.brightness // 100, *frame.data)
    curve = [round(255 * (byte / peak) ** (1 / GAMMA)) for byte in range(peak + 1)]
    return [
        (curve[r], curve[g], curve[b]) if r or g or b else DARK for r, g, b in frame.colours(ring)
    ]


def round_the_ring(turns: float, radius: float) -> tuple[float, float]:
    """The x and y from the centre, y downwards, `turns` clockwise from the reader's own seat."""
    return -radius * math.sin(turns * math.tau), radius * math.cos(turns * math.tau)
