"""Pixels, kept as the controllers want them: a byte is 8 rows of one column, the top in bit 0."""

from tower.outputs import font
from tower.outputs.oled import PAGES, WIDTH

_BLANK = bytes(WIDTH)
# For each face, which of the nine places have a pip.
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


def text_width(text: str) -> int:
    width = 0
    for code in text.encode():
        width += font.WIDTHS[code - font.FIRST]
    return max(0, width - 1)  # less the gap after the last letter


class Canvas:
    def __init__(self) -> None:
        self.pages = [bytearray(WIDTH) for _ in range(PAGES)]

    def clear(self) -> None:
        for page in self.pages:
            page[:] = _BLANK

    def column(self, x: int, y: int, bits: int) -> None:
        """Flip the pixels that `bits` has, down from y. At most 22, to stay a small integer."""
        page, bits = y >> 3, bits << (y & 7)
        while bits:
            self.pages[page][x] ^= bits & 255
            page, bits = page + 1, bits >> 8

    def box(self, x: int, y: int, width: int, height: int) -> None:
        """Flip a rectangle."""
        for page in range(y >> 3, (y + height + 7) >> 3):
            top, foot = max(y - 8 * page, 0), min(y + height - 8 * page, 8)
            bits, row = (1 << foot) - (1 << top), self.pages[page]
            for at in range(x, x + width):
                row[at] ^= bits

    def text(self, x: int, y: int, text: str) -> None:
        """`y` is the top of a capital."""
        for code in text.encode():
            for at in range(font.WIDTHS[code - font.FIRST]):
                self.column(x, y, _glyph_column(code, at))
                x += x < WIDTH - 1

    def large_text(self, x: int, y: int, text: str) -> None:
        """At twice the size."""
        for code in text.encode():
            for at in range(font.WIDTHS[code - font.FIRST]):
                bits = _glyph_column(code, at)
                for row in range(font.HEIGHT):
                    if bits >> row & 1:
                        self.column(x, y + 2 * row, 3)
                        self.column(x + 1, y + 2 * row, 3)
                x += 2

    def die(self, x: int, y: int, size: int, face: int) -> None:
        """A bright face with dark pips; a face of 0 is blank."""
        self._rounded(x, y, size)
        pip, step = (size + 2) // 5, size * 7 // 25
        first = (size - pip) // 2 - step
        for place in _PIPS[face - 1] if face else ():
            self._rounded(x + first + place % 3 * step, y + first + place // 3 * step, pip)

    def _rounded(self, x: int, y: int, size: int) -> None:
        self.box(x + 1, y, size - 2, size)
        self.box(x, y + 1, 1, size - 2)
        self.box(x + size - 1, y + 1, 1, size - 2)


def _glyph_column(code: int, at: int) -> int:
    index = 2 * ((code - font.FIRST) * font.WIDEST + at)
    return font.COLUMNS[index] | font.COLUMNS[index + 1] << 8
