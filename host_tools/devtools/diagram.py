"""One board's wiring diagram. Like-named supply symbols are joined, so that no wires cross."""

from itertools import pairwise
from typing import Any

import schemdraw
from schemdraw import elements as elm

from dicetower.settings.boards import BoardFile

Point = tuple[float, float]

# The height of each signal's wire. The board's right edge is at x = 0.
_ROWS: dict[str, float] = {
    "ring": 0,
    "button": -4,
    "tilt": -6,
    "dial_a": -9,
    "dial_b": -10,
    "dial_push": -11,
}
_ROWS |= {"screen_sda": -14.2, "screen_scl": -15.4, "beeper": -18}
_PAPER = '<rect x="-999" y="-999" width="9999" height="9999" fill="white"/>'  # for dark pages
_SUPPLY_INK = {"5V": "#c00000", "3V3": "#b06000"}


def svg(board: BoardFile) -> str:
    sheet = _Sheet()
    _board(sheet, board)
    _ring(sheet)
    _switch(sheet, _ROWS["button"], elm.Button(), "Arcade button")
    _switch(sheet, _ROWS["tilt"], elm.Switch(nc=True), "SW-520D tilt switch, closed upright")
    _dial(sheet)
    _screen(sheet)
    _beeper(sheet)
    head, _, body = sheet.drawing.get_imagedata("svg").decode().partition(">")
    return f"{head}>{_PAPER}{body}\n"


class _Sheet:
    def __init__(self) -> None:
        self.drawing = schemdraw.Drawing(canvas="svg", show=False, margin=0.5)

    def add(self, element: Any) -> None:
        self.drawing.add(element)

    def wire(self, *points: Point) -> None:
        for start, end in pairwise(points):
            self.add(elm.Line().endpoints(start, end))

    def text(self, at: Point, text: str, align: str = "center", size: int = 12) -> None:
        at = (at[0] - 0.1, at[1] - 0.17)  # schemdraw sets a label this far off its point
        self.add(elm.Label().right().at(at).label(text, halign=align, fontsize=size, ofst=0))

    def box(self, left: float, top: float, right: float, bottom: float, name: str) -> None:
        self.wire((left, top), (right, top), (right, bottom), (left, bottom), (left, top))
        self.text(((left + right) / 2, top + 0.4), name, size=14)

    def pin(self, edge: Point, name: str, side: int) -> None:
        """Name a pin inside a box; `side` is -1 for its left edge and 1 for its right."""
        self.text((edge[0] - 0.15 * side, edge[1]), name, "left" if side < 0 else "right")

    def supply(self, at: Point, name: str) -> None:
        if name == "GND":
            self.add(elm.Ground().right().at(at))
        else:
            self.add(elm.Vdd().right().at(at).color(_SUPPLY_INK[name]).label(name))

    def supplied(self, edge: Point, name: str, side: int, supply: str) -> None:
        end = (edge[0] + 0.9 * side, edge[1])
        self.pin(edge, name, side)
        self.wire(edge, end)
        self.supply(end, supply)


def _board(sheet: _Sheet, board: BoardFile) -> None:
    sheet.box(-4, 1.8, 0, -19, board.title)
    sheet.text((-2, -3), "pins as printed\non the board", size=10)
    for y, supply in ((0.0, "5V"), (-6.0, "3V3"), (-12.0, "GND")):
        sheet.supplied((-4, y), board.label(supply), -1, supply)
    for part, y in _ROWS.items():
        sheet.pin((0, y), board.label(board.pins[part]), 1)


def _ring(sheet: _Sheet) -> None:
    sheet.box(2.2, 1.8, 6.2, -1.8, "74AHCT125")
    sheet.wire((0, 0), (2.2, 0))
    sheet.pin((2.2, 0), "1A (2)", -1)
    sheet.supplied((2.2, -1.2), "1OE (1)", -1, "GND")
    sheet.supplied((6.2, 1.2), "VCC (14)", 1, "5V")
    sheet.supplied((6.2, -1.2), "GND (7)", 1, "GND")
    sheet.pin((6.2, 0), "1Y (3)", 1)
    sheet.add(elm.Resistor().endpoints((6.2, 0), (11, 0)).label("330 Ω"))

    sheet.box(11, 1.8, 14, -1.8, "WS2812B ring")
    sheet.pin((11, 0), "DIN", -1)
    for y, supply in ((1.2, "5V"), (-1.2, "GND")):
        sheet.pin((14, y), supply, 1)
        sheet.wire((14, y), (15.2, y))
        sheet.add(elm.Dot().at((15.2, y)))
        sheet.supply((15.2, y), supply)
    sheet.add(elm.Capacitor(polar=True).endpoints((15.2, 1.2), (15.2, -1.2)))
    sheet.text((15.7, -0.1), "1000 µF", "left")


def _switch(sheet: _Sheet, y: float, symbol: Any, name: str, start: float = 0) -> None:
    sheet.add(symbol.endpoints((start, y), (8, y)))
    sheet.supply((8, y), "GND")
    sheet.text((8.7, y), name, "left")


def _dial(sheet: _Sheet) -> None:
    sheet.box(5, -8.4, 8.4, -11.6, "KY-040 dial")
    for part, name in (("dial_a", "CLK (A)"), ("dial_b", "DT (B)"), ("dial_push", "SW")):
        sheet.wire((0, _ROWS[part]), (5, _ROWS[part]))
        sheet.pin((5, _ROWS[part]), name, -1)
    sheet.supplied((8.4, -9), "+", 1, "3V3")
    sheet.supplied((8.4, -11), "GND", 1, "GND")
    sheet.text((10, -9), "3V3, never 5V", "left")


def _screen(sheet: _Sheet) -> None:
    sheet.box(5, -13.6, 8.4, -16, "Screen")
    for part, name, supply_pin, supply in (
        ("screen_sda", "SDA", "VCC", "3V3"),
        ("screen_scl", "SCL", "GND", "GND"),
    ):
        sheet.wire((0, _ROWS[part]), (5, _ROWS[part]))
        sheet.pin((5, _ROWS[part]), name, -1)
        sheet.supplied((8.4, _ROWS[part]), supply_pin, 1, supply)
    sheet.text((10, -14.8), "optional", "left")


def _beeper(sheet: _Sheet) -> None:
    y = _ROWS["beeper"]
    sheet.add(elm.Resistor().endpoints((0, y), (4.5, y)).label("220 Ω"))
    _switch(sheet, y, elm.Crystal(), "Passive piezo, optional", 4.5)
