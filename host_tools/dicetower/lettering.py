"""The firmware's own drawing on the host."""

import io

from dicetower.paths import on_board
from dicetower.sim.chip import framebuf
from tower.outputs.screen import canvas


def new_canvas() -> canvas.Canvas:
    return canvas.Canvas(framebuf, io.BytesIO(on_board(canvas.FILE).read_bytes()))


text_width = new_canvas().width
