"""Reads the ring and the screen as a person would, from their bytes alone."""

import functools

from dicetower.paths import on_board
from tower.outputs.screen import canvas


def colour_name(colour):
    red, green, blue = colour
    if not any(colour):
        return "dark"
    if red == green == blue:
        return "white"
    if not blue:
        return "gold" if green else "red"
    if green > blue:
        return "green"
    if not green:
        return "violet"
    return "blue" if red else "cyan"


HEIGHT = 13  # from just above a capital; the row above that may be the last line's
_FONT = on_board(canvas.FILE).read_bytes()


def _glyph(code):
    data = _FONT[256 + 24 * code :][:24]
    return tuple((data[x] | data[12 + x] << 8) >> canvas.ABOVE - 1 for x in range(_FONT[code]))


_CODES = [*range(33, 127), *map(ord, "¡¿ßàáâäçèéêëíîïñóôöùúûü«»ÉÜ")]
# The widest first, so that a narrow letter never claims the stem of a wide one.
_GLYPHS = sorted(
    ((_glyph(code), chr(code)) for code in _CODES if chr(code) not in "I|"),  # they look like an l
    key=lambda glyph: -len(glyph[0]),
)


def as_read(text):
    """With each letter as the one that it looks like here."""
    looks = dict(reversed(_GLYPHS))
    return "".join(looks.get(_glyph(ord(char)), " ") for char in text)


def _line(columns):
    """The text that these columns spell, if they are nothing but whole letters."""
    text, at, gap = "", 0, 0
    while at < len(columns):
        for glyph, char in _GLYPHS:
            if columns[at : at + len(glyph)] == glyph:
                text, at, gap = text + " " * (bool(text) and gap >= 3) + char, at + len(glyph), 0
                break
        else:
            if columns[at]:
                return None
            at, gap = at + 1, gap + 1
    return text


@functools.cache
def _read(data):
    whole = [int.from_bytes(data[x::128], "little") for x in range(128)] + [0]
    lines, top = [], 0
    while top <= 64 - HEIGHT + 1:
        text = _line(tuple(column >> top & 0x1FFF for column in whole))
        if text and sum(char.isalnum() or char == ":" for char in text) > 1:
            lines.append(text)
            top += HEIGHT - 1
        top += 1
    return lines


def read_text(picture):
    """Lines in the ordinary size. A line that is cut off, or overlaps another, is not read."""
    return _read(picture.data)
