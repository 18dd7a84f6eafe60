"""Letters and dice, drawn into pixels that are kept as the screen's controller wants them.

The font stays on the flash. It has a width for each of the 256 characters of Latin-1, and then
each one's picture, 16 rows high. A capital starts ABOVE rows down, under any accent.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, BinaryIO

from tower import Task
from tower.outputs.screen.oled import HEIGHT, PAGES, WIDTH

if TYPE_CHECKING:
    from tower.hardware import Framebuf

FILE = "tower/font.bin"
GLYPH_WIDTH, ABOVE = 12, 2
_CHARACTERS = 256
# For each face, which of the nine places have a pip.
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")


class Canvas:
    """Draws into `pixels`. It is given the module and the open font, so it touches nothing else."""

    def __init__(self, framebuf: Framebuf, font: BinaryIO, pixels: bytearray | None = None) -> None:
        self.pixels = pixels or bytearray(WIDTH * PAGES)
        self._frame = framebuf.FrameBuffer(self.pixels, WIDTH, HEIGHT, framebuf.MONO_VLSB)
        self._font, self._widths = font, font.read(_CHARACTERS)
        self._bits = bytearray(2 * GLYPH_WIDTH)
        self._glyph = framebuf.FrameBuffer(self._bits, GLYPH_WIDTH, 16, framebuf.MONO_VLSB)
        self.box = self._frame.fill_rect

    def clear(self) -> None:
        self._frame.fill(0)

    def width(self, text: str) -> int:
        width = 0
        for code in _latin_1(text):
            width += self._widths[code]
        return max(0, width - 1)  # less the gap after the last letter

    def text(self, x: int, y: int, text: str) -> None:
        """Draw a line of text. `y` is the top of a capital."""
        for code in _latin_1(text):
            width = self._load(code)
            self._frame.blit(self._glyph, x, y - ABOVE, 0)
            x += width

    def large_text(self, x: int, y: int, text: str) -> Task:
        """Draw text at twice the size. That is slow, so it yields after each letter."""
        for code in _latin_1(text):
            for column in range(self._load(code)):
                for row in range(16):
                    if self._glyph.pixel(column, row):
                        self.box(x, y + 2 * (row - ABOVE), 2, 2, 1)
                x += 2
            yield

    def die(self, x: int, y: int, size: int, face: int) -> None:
        """Draw a bright face with dark pips. A face of 0 is blank."""
        self._rounded(x, y, size, 1)
        pip, step = (size + 2) // 5, size * 7 // 25
        first = (size - pip) // 2 - step
        for place in map(int, _PIPS[face]):
            self._rounded(x + first + place % 3 * step, y + first + place // 3 * step, pip, 0)

    def _rounded(self, x: int, y: int, size: int, colour: int) -> None:
        self.box(x + 1, y, size - 2, size, colour)
        self.box(x, y + 1, size, size - 2, colour)

    def _load(self, code: int) -> int:
        """Read a character's picture from the font, and return its width."""
        self._font.seek(_CHARACTERS + code * len(self._bits))
        self._font.readinto(self._bits)
        return self._widths[code]


def _latin_1(text: str) -> bytes | bytearray:
    """Return the code of each character, which must be in Latin-1."""
    # It avoids a plain loop, since MicroPython keeps for good each character that it loops over.
    utf8 = text.encode()
    if len(utf8) == len(text):
        return utf8
    codes = bytearray(len(text))  # a list would need a piece of heap four times as large
    for at in range(len(text)):
        codes[at] = ord(text[at : at + 1])
    return codes
