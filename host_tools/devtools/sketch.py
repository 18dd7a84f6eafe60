"""Drawing on SVG to scale, in the 2.54 mm between two pins, and a dev board drawn that way."""

from html import escape

from dicetower.settings.boards import BoardFile
from enclosure import sizes
from pcb.circuit import NETS
from pcb.layout import PITCH

Point = tuple[float, float]
_PIXELS = 19  # between two pins
_INKS = {"GND": "#111111", "5V": "#d00000", "3V3": "#c76a00"}
_SIGNAL_INKS = ("#0550ae", "#1a7f37", "#8250df", "#0b8f96", "#bf3989")


def ink(net: str) -> str:
    return _INKS.get(net) or _SIGNAL_INKS[list(NETS).index(net) % len(_SIGNAL_INKS)]


class Sketch:
    def __init__(self, width: float, height: float) -> None:
        self._size = width, height
        self._drawn: list[str] = []
        self.box((0, 0), self._size, "white", 0)

    def add(self, tag: str, text: str = "", /, **attributes: str | float) -> None:
        """Add an element. A number is a length, and `_` in a name stands for `-`."""
        said = [
            f'{name.replace("_", "-")}="{value if isinstance(value, str) else _px(value)}"'
            for name, value in attributes.items()
        ]
        self._drawn.append(f"<{tag} {' '.join(said)}>{escape(text)}</{tag}>")

    def box(self, at: Point, size: Point, fill: str, corner: float = 0.3) -> None:
        self.add("rect", x=at[0], y=at[1], width=size[0], height=size[1], rx=corner, fill=fill)

    def dot(self, at: Point, radius: float, fill: str) -> None:
        self.add("circle", cx=at[0], cy=at[1], r=radius, fill=fill)

    def text(self, at: Point, text: str, fill: str = "#222", anchor: str = "middle") -> None:
        self.add("text", text, x=at[0], y=at[1] + 0.26, fill=fill, text_anchor=anchor)

    def line(self, way: list[Point], colour: str, width: float, **more: str | float) -> None:
        points = " ".join(f"{_px(x)},{_px(y)}" for x, y in way)
        self.add("polyline", points=points, fill="none", stroke=colour, stroke_width=width, **more)

    def wire(self, way: list[Point], colour: str) -> None:
        self.line(way, "white", 0.4)
        self.line(way, colour, 0.24)
        for end in (way[0], way[-1]):
            self.dot(end, 0.32, colour)

    def svg(self) -> str:
        width, height = map(_px, self._size)
        head = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            f'width="{width}" font-family="sans-serif" font-size="14" stroke-linejoin="round" '
            'stroke-linecap="round">'
        )
        return "\n".join([head, *self._drawn, "</svg>\n"])


def _px(length: float) -> str:
    return f"{length * _PIXELS:.0f}"


class DevBoard:
    """Face up, with its USB socket at the foot."""

    LEFT, TOP = 4.0, 7.0  # where its first pin is

    def __init__(self, sketch: Sketch, board: BoardFile) -> None:
        self._sketch, self._board = sketch, board
        self.right = self.LEFT + round(sizes.load(board=board.name).board.width / PITCH) - 1
        self._pins = {
            (x, self.TOP + row): mark
            for side, x in (("right", self.right), ("left", self.LEFT))
            for row, mark in enumerate(board.headers[side].split())
        }
        self.foot = max(y for _, y in self._pins) + 1
        self._middle = (self.LEFT + self.right) / 2
        self._lanes = 0
        self._draw()

    def _draw(self) -> None:
        sketch, corner = self._sketch, (self.LEFT - 0.6, self.TOP - 0.8)
        sketch.box(corner, (self.right + 0.6 - corner[0], self.foot - corner[1]), "#24292f")
        sketch.box((self._middle - 1.4, self.foot - 0.7), (2.8, 1.5), "#c4c8ce")
        sketch.text((self._middle, self.foot + 0.1), "USB")
        for place in self._pins:
            sketch.dot(place, 0.25, "#d4af37")
            self._label(place, "#aab")

    def _label(self, pin: Point, colour: str) -> None:
        inwards, anchor = (0.7, "start") if pin[0] == self.LEFT else (-0.7, "end")
        self._sketch.text((pin[0] + inwards, pin[1]), self._pins[pin], colour, anchor)

    def show_boot(self) -> None:
        self._sketch.box((self._middle - 0.7, self.foot - 2.6), (1.4, 1.4), "#c4c8ce")
        self._sketch.dot((self._middle, self.foot - 1.9), 0.45, "#111")
        self._sketch.text((self._middle, self.foot - 3.3), "BOOT", "#ffd33d")

    def wire(self, key: str, end: Point, colour: str) -> None:
        """Draw a wire from a part's pin or a supply's. One on the left goes round the top."""
        mark = pin_label(self._board, key)
        x, y = pin = next(place for place, each in self._pins.items() if each == mark)
        self._lanes += 1
        out, lane = 0.7 + 0.6 * self._lanes, self.right + 1 + 0.7 * self._lanes
        way = [pin, (lane, y)]
        if x == self.LEFT:
            way[1:] = [(x - out, y), (x - out, self.TOP - 0.4 - out), (lane, self.TOP - 0.4 - out)]
        self._sketch.dot(pin, 0.45, "white")
        self._sketch.wire([*way, (lane, end[1]), end], colour)
        self._label(pin, "#ffd33d")


def pin_label(board: BoardFile, key: str) -> str:
    """Return what is printed beside the usual pin of a part, or beside a supply."""
    return board.label(board.pins.get(key, key))
