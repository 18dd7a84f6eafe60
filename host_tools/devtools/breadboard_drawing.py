"""A picture for each step of wiring.md, with the pins where the board's file has them."""

import math

from devtools import breadboard
from devtools.breadboard import Hole
from devtools.sketch import DevBoard, Point, Sketch, ink, pin_label
from dicetower.settings.boards import BoardFile
from pcb.circuit import NET_OF, TITLES

_COLUMNS = {"+": 0, "-": 1} | dict(
    zip("abcdefghij", (3, 4, 5, 6, 7, 10, 11, 12, 13, 14), strict=True)
)
_ROWS = 19  # of the breadboard are in view
_TOP = DevBoard.TOP + 0.5  # half a row off the ESP32's pins, so that no two wires run together
_MODULES = {"screen": (11, 10.5), "amplifier": (8, 7.6)}  # width and height
_RING, _LED = 7.5, 0.95  # the radius of a ring of 16, and half of an LED's side


def three_wires(board: BoardFile) -> str:
    sketch = Sketch(41, max(len(board.headers["left"].split()) + 11.5, 25))
    chip = DevBoard(sketch, board)
    chip.show_boot()
    sketch.text((1, 1.2), f"{board.title}: three wires to the ring", anchor="start")
    x, y = chip.right + 16, 13
    sketch.add("circle", cx=x, cy=y, r=_RING, fill="none", stroke="#24292f", stroke_width=2.6)
    for led in range(16):
        angle = math.tau * (led + 0.5) / 16
        at = (x + _RING * math.cos(angle), y + _RING * math.sin(angle))
        sketch.dot(at, _LED, "#f4f1e4")
    for row, (pad, key) in enumerate(breadboard.THREE_WIRES.items(), -1):
        end, colour = (x - _RING - 1, y + 2.9 * row), ink(NET_OF["board", key])
        end = (end[0] + 0.5 * abs(row), end[1])
        chip.wire(key, end, colour)
        sketch.text(
            (end[0] + 2.9, end[1]), f"{pad}, from pin {pin_label(board, key)}", colour, "start"
        )
    sketch.text((x, y + _RING + 2.6), "Go by the labels under your ring. Use DIN, not DOUT.")
    sketch.text((1, chip.foot + 2), "BOOT is near the USB socket.", anchor="start")
    return sketch.svg()


def step(board: BoardFile, name: str) -> str:
    sketch = Sketch(42, max(len(board.headers["left"].split()), _ROWS) + 9.5)
    chip, legs = DevBoard(sketch, board), breadboard.STEPS[name]
    sketch.text((1, 1.2), f"{board.title}: what the {TITLES.get(name, name)} adds", anchor="start")
    first = max(1, min(hole.row for hole in legs.values()) - 7)
    holes = _Breadboard(sketch, chip.right + 7, first)
    for part in dict.fromkeys(part for part, _ in legs):
        _part(
            sketch, part, {mark: holes.place(at) for (of, mark), at in legs.items() if of == part}
        )
    for net, start, end in breadboard.wires(name):
        to = holes.place(end)
        if isinstance(start, Hole):
            sketch.wire([holes.place(start), to], ink(net))
        elif start[0] == "board":
            chip.wire(start[1], to, ink(net))
        else:
            below = (to[0] + 0.5, _TOP + _ROWS + 0.8)
            sketch.wire([below, (below[0], to[1] + 0.5), to], ink(net))
            sketch.text((below[0] + 0.7, below[1]), f"the ring's {net} wire", ink(net), "start")
    return sketch.svg()


class _Breadboard:
    """A drawing of some rows of a breadboard, from `first` on."""

    def __init__(self, sketch: Sketch, left: float, first: int) -> None:
        self._left, self._first = left, first
        top = _TOP
        sketch.box((left - 1.2, top - 1.8), (17.4, _ROWS + 1.6), "#efede6")
        sketch.box((left + 8.2, top - 0.6), (0.6, _ROWS + 0.2), "#dcd9cf")
        for x, colour in ((-0.6, "#d00000"), (1.6, "#0550ae")):
            sketch.line([(left + x, top - 0.5), (left + x, top + _ROWS - 0.5)], colour, 0.08)
        for column in _COLUMNS:
            x, _ = self.place(Hole(column, first))
            sketch.text((x, top - 1.1), column, "#666")
            way = [(x, top), (x, top + _ROWS - 0.9)]
            sketch.line(way, "#999", 0.3, stroke_dasharray="0 19")
        for row in range(first, first + _ROWS):
            sketch.text((left + 15.3, self.place(Hole("a", row))[1]), str(row), "#666")

    def place(self, hole: Hole) -> Point:
        return self._left + _COLUMNS[hole.column], _TOP + hole.row - self._first


def _part(sketch: Sketch, part: str, legs: dict[str, Point]) -> None:
    (x, top), (_, foot) = min(legs.values()), max(legs.values())
    middle = (top + foot) / 2
    if part == "dial":
        _dial(sketch, legs)
    elif part in _MODULES:
        width, height = _MODULES[part]
        sketch.box((x - 0.6, middle - height / 2), (width - 2.6, height), "#1f3a68")
        for mark, (_, y) in legs.items():
            sketch.text((x + 0.6, y), mark, "white", "start")
        sketch.text((x + 9.4, middle), TITLES[part], anchor="start")
        if part == "amplifier":
            sketch.text((x + 9.4, middle + 1.2), "(speaker on", anchor="start")
            sketch.text((x + 9.4, middle + 2.2), "its screws)", anchor="start")
    elif part == "R2":
        sketch.line([(x, top), (x, foot)], "#888", 0.12)
        sketch.box((x - 0.45, middle - 1.2), (0.9, 2.4), "#d9b382")
        sketch.text((x + 11.4, middle - 0.6), TITLES[part], anchor="start")
    else:
        if part == "button":  # it stands astride the groove
            sketch.box((x - 0.3, middle - 1.5), (3.6, 3), "#444")
            sketch.dot((x + 1.5, middle), 0.9, "#111")
        else:
            sketch.dot((x, middle), 2 if part == "piezo" else 1.1, "#555")
        sketch.text((x + 9.4, middle), TITLES[part], anchor="start")
    for place in legs.values():
        sketch.dot(place, 0.25, "#d4af37")


def _dial(sketch: Sketch, legs: dict[str, Point]) -> None:
    """Draw the dial from above. Its board stands on edge, with its knob away from the wires."""
    x, middle = legs["SW"]
    sketch.box((x - 0.35, middle - 3.8), (0.7, 7.6), "#1f3a68")
    sketch.box((x + 0.35, middle - 2.3), (2.4, 4.6), "#9aa0a6")
    sketch.box((x + 2.75, middle - 1.2), (1.5, 2.4), "#c8ccd0")
    sketch.box((x + 4.25, middle - 2.9), (3.4, 5.8), "#222")
    sketch.text((x + 5.95, middle), "knob", "white")
    sketch.text((x + 9.4, middle), "dial, upright", anchor="start")
    for mark, (_, y) in legs.items():
        sketch.text((x - 0.7, y), mark, anchor="end")
