"""The firmware's own drawing on the host, and what becomes of a text on the screen."""

import io
import unicodedata
from collections.abc import Iterable

from dicetower.paths import on_board
from dicetower.sim.chip import framebuf
from tower.outputs import canvas, layout
from tower.outputs.oled import WIDTH


def new_canvas() -> canvas.Canvas:
    return canvas.Canvas(framebuf, io.BytesIO(on_board(canvas.FILE).read_bytes()))


text_width = new_canvas().width

# Letters and signs that Unicode does not take apart into plain ones.
_PLAIN = {
    **dict(zip("łŁđĐ\u0131", "lLdDi", strict=True)),
    **{"œ": "oe", "Œ": "OE", "€": "EUR"},
    **dict.fromkeys("\u2018\u2019\u201a", "'"),
    **dict.fromkeys("\u201c\u201d\u201e", '"'),
    **dict.fromkeys("\u2013\u2014\u2044", "-"),
}


def plain_letters(texts: Iterable[str]) -> str:
    """Each character that the screen lacks and can spell, followed by that spelling."""
    lacking = sorted({char for text in texts for char in text if char > "\xff"})
    return "".join(char + _spelling(char) for char in lacking if _spelling(char))


def _spelling(char: str) -> str:
    parts = unicodedata.normalize("NFKD", char)
    return "".join(part if part.isascii() else _PLAIN.get(part, "") for part in parts)


def shown(text: str) -> str:
    return layout.plain(text, plain_letters([text]))


def doubt_about(text: str) -> str | None:
    if lost := [char for char in dict.fromkeys(text) if char.isalnum() and not shown(char)]:
        return (
            f"the screen lacks {' '.join(lost[:8])}, and shows '{text}' as '{shown(text).strip()}'"
        )
    if any(text_width(word) > WIDTH for word in shown(text).split(" ")):
        return f"a word of '{text}' is wider than the screen; add a space"
    return None
