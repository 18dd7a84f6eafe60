"""Makes the screen's font from X11's 12-pixel Helvetica, which Debian has in xfonts-75dpi."""

import gzip
import io
import sys
from pathlib import Path

from PIL import PcfFontFile

SOURCE = Path("/usr/share/fonts/X11/75dpi/helvR12-ISO8859-1.pcf.gz")
TARGET = Path(__file__).parents[2] / "firmware/tower/outputs/font.py"
FIRST, LAST = ord(" "), ord("~")
CAPITAL, HEIGHT, WIDEST = 9, 12, 12

_HEAD = f'''"""The screen's letters. Made by devtools.font; docs/credits.md has their licence.

Each has WIDEST columns of two bytes, low byte first, with the top of a capital in bit 0.
"""

FIRST, HEIGHT, WIDEST = {FIRST}, {HEIGHT}, {WIDEST}
'''


def columns(font: PcfFontFile.PcfFontFile, code: int) -> list[int]:
    """Cut to the ink, with one empty column after it."""
    glyph = font.glyph[code]
    assert glyph
    _, (_, top, _, _), _, image = glyph
    top = max(0, top + CAPITAL)
    rows = range(min(image.height, HEIGHT - top))
    ink = [sum(1 << top + y for y in rows if image.getpixel((x, y))) for x in range(image.width)]
    if chr(code).isdigit() and len(ink) < 5:
        ink = [0, *ink, 0]  # a 1 needs air
    return [*ink, 0][:WIDEST] if any(ink) else [0, 0, 0]


def _literal(name: str, data: bytes) -> str:
    rows = (
        "".join(f"\\x{byte:02x}" for byte in data[at : at + 22]) for at in range(0, len(data), 22)
    )
    return f"\n{name} = (\n" + "".join(f'    b"{row}"\n' for row in rows) + ")\n"


def main() -> None:
    source = Path(sys.argv[1]) if sys.argv[1:] else SOURCE
    font = PcfFontFile.PcfFontFile(io.BytesIO(gzip.decompress(source.read_bytes())))
    glyphs = [columns(font, code) for code in range(FIRST, LAST + 1)]
    widths = bytes(map(len, glyphs))
    data = b"".join(
        bits.to_bytes(2, "little") for glyph in glyphs for bits in (glyph + [0] * WIDEST)[:WIDEST]
    )
    TARGET.write_text(_HEAD + _literal("WIDTHS", widths) + _literal("COLUMNS", data))


if __name__ == "__main__":
    main()
