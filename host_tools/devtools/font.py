"""Makes the screen's font from X11's 12-pixel Helvetica, which Debian has in xfonts-75dpi.

tower/outputs/screen/canvas.py describes the file.
"""

import gzip
import io
import sys
from pathlib import Path

from PIL import PcfFontFile

from devtools.markdown import ROOT
from tower.outputs.screen.canvas import ABOVE, FILE, GLYPH_WIDTH

SOURCE = Path("/usr/share/fonts/X11/75dpi/helvR12-ISO8859-1.pcf.gz")
CAPITAL, HEIGHT = 9, 12


def columns(font: PcfFontFile.PcfFontFile, code: int) -> list[int]:
    """Cut to the ink, with one empty column after it. A capital's accent is moved down to fit."""
    glyph = font.glyph[code]
    if not glyph or code < 32:
        return []
    _, (_, top, _, _), _, image = glyph
    rows = [[bool(image.getpixel((x, y))) for x in range(image.width)] for y in range(image.height)]
    top += CAPITAL
    if top < -ABOVE and not any(rows[-top - 1]):
        del rows[-top - 1]
        top += 1
    top = max(top, -ABOVE if code > 127 else 0)
    rows = rows[: HEIGHT - top]
    ink = [sum(row[x] << top + ABOVE + y for y, row in enumerate(rows)) for x in range(image.width)]
    if chr(code) == "1":
        ink = [0, *ink, 0]  # it needs air
    return [*ink, 0][:GLYPH_WIDTH] if any(ink) else [0, 0, 0]


def main() -> None:
    source = Path(sys.argv[1]) if sys.argv[1:] else SOURCE
    font = PcfFontFile.PcfFontFile(io.BytesIO(gzip.decompress(source.read_bytes())))
    glyphs = [columns(font, code) for code in range(256)]
    data = bytes(map(len, glyphs))
    for glyph in glyphs:
        whole = (glyph + [0] * GLYPH_WIDTH)[:GLYPH_WIDTH]
        data += bytes(bits & 255 for bits in whole) + bytes(bits >> 8 for bits in whole)
    (ROOT / "firmware" / FILE).write_bytes(data)


if __name__ == "__main__":
    main()
