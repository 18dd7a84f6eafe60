"""One board's schematic, from the list of connections. Legs with the same tag are joined."""

from typing import Any

import schemdraw
from schemdraw import elements as elm

from devtools.sketch import ink, pin_label
from dicetower.settings.boards import BoardFile
from pcb.circuit import NET_OF, TITLES

_PAPER = '<rect x="-999" y="-999" width="9999" height="9999" fill="white"/>'  # for dark pages
_COLUMNS = (
    "board ring",
    "shifter dial",
    "screen amplifier speaker",
    "R1 C1 C2 button tilt R2 piezo",
)
_SYMBOLS = {
    "R1": elm.Resistor,
    "R2": elm.Resistor,
    "C1": lambda: elm.Capacitor(polar=True).reverse(),
    "C2": elm.Capacitor,
    "button": elm.Button,
    "tilt": lambda: elm.Switch(nc=True),
    "piezo": elm.Crystal,
}
_WIDTH, _STEP = 6.2, 0.65


def svg(board: BoardFile) -> str:
    drawing = schemdraw.Drawing(canvas="svg", show=False, margin=0.5)
    for column, parts in enumerate(_COLUMNS):
        y = 0.0
        for part in parts.split():
            legs = {mark: net for (owner, mark), net in NET_OF.items() if owner == part}
            if part == "board":
                legs = {pin_label(board, key): net for key, net in legs.items()}
            title = board.title if part == "board" else TITLES[part]
            _text(drawing, (column * _WIDTH + 1.2, y + 0.5), title, "center", size=14)
            if part in _SYMBOLS:
                y = _two_legged(drawing, _SYMBOLS[part](), legs, column * _WIDTH, y)
            else:
                y = _box(drawing, legs, column * _WIDTH, y)
    _text(drawing, (0, 1.6), "Legs with the same tag are joined.", "left")
    head, _, body = drawing.get_imagedata("svg").decode().partition(">")
    return f"{head}>{_PAPER}{body}\n"


def _two_legged(drawing: Any, symbol: Any, legs: dict[str, str], x: float, y: float) -> float:
    """Draw a part with two legs, and return the height at which the next part goes."""
    first, second = legs.values()
    drawing.add(symbol.endpoints((x, y - 0.5), (x + 2.4, y - 0.5)))
    _text(drawing, (x - 0.15, y - 0.5), first, "right", ink(first))
    _text(drawing, (x + 2.55, y - 0.5), second, "left", ink(second))
    return y - 2.2


def _box(drawing: Any, legs: dict[str, str], x: float, y: float) -> float:
    height = _STEP * (len(legs) + 0.5)
    drawing.add(elm.Rect((0, 0), (2.4, -height)).right().at((x, y)))
    for row, mark in enumerate(sorted(legs, key=lambda mark: (len(mark), mark))):
        level = y - _STEP * (row + 0.75)
        drawing.add(elm.Line().endpoints((x + 2.4, level), (x + 3, level)).color(ink(legs[mark])))
        _text(drawing, (x + 2.25, level), mark, "right")
        _text(drawing, (x + 3.15, level), legs[mark], "left", ink(legs[mark]))
    return y - height - 1.4


def _text(
    drawing: Any,
    at: tuple[float, float],
    text: str,
    align: str,
    colour: str = "#000",
    size: int = 12,
) -> None:
    at = (at[0] - 0.1, at[1] - 0.17)  # schemdraw sets a label this far off its point
    label = elm.Label().right().at(at).label(text, halign=align, fontsize=size, ofst=0)
    drawing.add(label.color(colour))
