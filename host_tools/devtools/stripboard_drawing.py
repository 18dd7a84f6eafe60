"""The stripboard hole by hole: its copper side with the cuts, and its top with links or parts."""

from collections.abc import Iterator
from html import escape

from enclosure.circuit import NETS, TITLES
from enclosure.stripboard import HOLES, PARTS, PLUGS, STRIPS, Hole, Layout, Link

_PITCH, _LEFT, _TOP = 28, 40, 62
_SIZE = (2 * _LEFT + (HOLES + 1) * _PITCH, _TOP + (STRIPS + 3) * _PITCH)
_BARE = "#f1e3bf"
_INKS = {"GND": "#111111", "5V": "#d00000", "3V3": "#c76a00"}
_SIGNAL_INKS = ("#0550ae", "#1a7f37", "#8250df", "#0b8f96", "#bf3989")


def ink(net: str) -> str:
    return _INKS.get(net) or _SIGNAL_INKS[list(NETS).index(net) % len(_SIGNAL_INKS)]


def copper(layout: Layout, title: str) -> str:
    """Turned over like a page, so that hole 1 is on the right."""
    sheet = _Sheet(f"{title}: the COPPER side. Cut at each red cross.", mirrored=True)
    for strip in range(1, STRIPS + 1):
        sheet.frame([Hole(strip, 1), Hole(strip, HOLES)], "#d9924f", reach=0.4, edge="none")
    sheet.holes()
    for hole in [*layout.legs, *layout.pins, *(end for link in layout.links for end in link.ends)]:
        sheet.dot(hole, 8, "#e4e6ea", "#555")
    for hole, (part, mark) in layout.legs.items():
        if part == "shifter":
            sheet.text(*sheet.place(hole), mark, size=10)
    for hole in layout.cuts:
        sheet.dot(hole, 12, "#fff8e6")
        x, y = sheet.place(hole)
        sheet.path(f"M{x - 7} {y - 7}l14 14m0 -14l-14 14", "#d00000")
    return sheet.done(
        "Grey dots will be solder joints. The numbered ones are the 74AHCT125's legs."
    )


def links(layout: Layout, title: str) -> str:
    sheet = _top(layout, f"{title}: the TOP side, with its links of insulated wire.")
    for link in layout.links:
        sheet.link(link)
    return sheet.done("A link joins only its two ends. Red crosses are the cuts underneath.")


def parts(layout: Layout, title: str) -> str:
    sheet = _top(layout, f"{title}: the TOP side, with its parts. The links are left out.")
    sheet.frame(list(layout.pins), "#24292f")
    middle = sum(hole.number for hole in layout.pins) / len(layout.pins)
    for hole, mark in layout.pins.items():
        sheet.leg(hole, mark, 1 if hole.number < middle else -1, "white")
    x, y = _LEFT + middle * _PITCH, _TOP + STRIPS * _PITCH
    sheet.drawn.append(f'<rect x="{x - 26}" y="{y}" width="52" height="30" rx="4" fill="#bbb"/>')
    sheet.text(x, y + 15, "USB")
    sheet.text(x, y - 3.5 * _PITCH, "ESP32", "white", size=15)
    for part, legs in (PLUGS | PARTS).items():
        sheet.frame(list(legs), "#3a3a3a" if part == "shifter" else "white", reach=0.45)
        for hole, (owner, mark) in legs.items():
            is_marked = owner in ("shifter", "R1") or not mark.isdigit()
            side = -1 if hole.number == max(legs).number and part == "shifter" else 1
            mark = "DATA" if owner == "R1" else mark * is_marked
            sheet.leg(hole, mark, side, "white" if part == "shifter" else "#111")
        sheet.name(part, list(legs))
    return sheet.done(
        "The 74AHCT125's notch is at the top. The amplifier lies to the right of its socket."
    )


def _top(layout: Layout, heading: str) -> "_Sheet":
    sheet = _Sheet(heading, mirrored=False)
    sheet.holes()
    for hole in layout.cuts:
        x, y = sheet.place(hole)
        sheet.path(f"M{x - 5} {y - 5}l10 10m0 -10l-10 10", "#e9a0a0", 2)
    return sheet


class _Sheet:
    def __init__(self, heading: str, mirrored: bool) -> None:
        self._mirrored = mirrored
        self.drawn = [f'<rect width="{_SIZE[0]}" height="{_SIZE[1]}" fill="white"/>']
        self.text(_SIZE[0] / 2, 20, heading, size=19)
        self.frame([Hole(1, 1), Hole(STRIPS, HOLES)], _BARE, reach=0.65)
        for x, y, name in self._margins():
            self.text(x, y, name)

    def _margins(self) -> Iterator[tuple[float, float, str]]:
        for strip in range(1, STRIPS + 1):
            for number in (0, HOLES + 1):
                yield *self.place(Hole(strip, number)), str(Hole(strip, 0))[0]
        for number in range(1, HOLES + 1):
            for strip in (0, STRIPS + 1):
                yield *self.place(Hole(strip, number)), str(number)

    def place(self, hole: Hole) -> tuple[int, int]:
        across = HOLES + 1 - hole.number if self._mirrored else hole.number
        return _LEFT + across * _PITCH, _TOP + hole.strip * _PITCH

    def holes(self) -> None:
        for strip in range(1, STRIPS + 1):
            (start, y), (end, _) = sorted(self.place(Hole(strip, n)) for n in (1, HOLES))
            self.path(f"M{start} {y}H{end + 1}", "#7a6a48", 6, f'stroke-dasharray="0 {_PITCH}"')

    def frame(self, holes: list[Hole], fill: str, reach: float = 0.5, edge: str = "#555") -> None:
        xs, ys = zip(*map(self.place, holes), strict=True)
        more = reach * _PITCH
        self.drawn.append(
            f'<rect x="{min(xs) - more:.0f}" y="{min(ys) - more:.0f}" rx="4" fill="{fill}" '
            f'width="{max(xs) - min(xs) + 2 * more:.0f}" '
            f'height="{max(ys) - min(ys) + 2 * more:.0f}" stroke="{edge}"/>'
        )

    def link(self, link: Link) -> None:
        """Bowed, so that it is seen to pass the holes between its ends."""
        (ax, ay), (bx, by) = map(self.place, link.ends)
        bow = min(26, abs(by - ay) // 4) * (ax == bx)
        shape = f"M{ax} {ay}Q{(ax + bx) // 2 + bow} {(ay + by) // 2} {bx} {by}"
        self.path(shape, "white", 6)
        self.path(shape, ink(link.net))
        for end in link.ends:
            self.dot(end, 6, ink(link.net), "white")

    def leg(self, hole: Hole, mark: str, side: int, colour: str) -> None:
        x, y = self.place(hole)
        self.dot(hole, 5, "#f2c94c", "#555")
        if mark and colour != "white":
            self.path(f"M{x + 20} {y}h{8 * len(mark)}", _BARE, 12)  # over the holes there
        self.text(x + 16 * side, y, mark, colour, "start" if side > 0 else "end")

    def name(self, part: str, holes: list[Hole]) -> None:
        x, y = self.place(min(holes))
        title = TITLES[part] + " plug" * (part in PLUGS)
        if part == "C2":
            self.text(x + 16, y + 14, title, "#0550ae", "start")
        else:
            self.text(x - 12 + 28 * (part == "R2"), y - 19, title, "#0550ae", "start")
        if part == "shifter":
            self.path(f"M{x + 32} {y - 12}a10 10 0 0 0 20 0", "white")

    def dot(self, hole: Hole, radius: int, fill: str, edge: str = "none") -> None:
        x, y = self.place(hole)
        self.drawn.append(f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{edge}"/>')

    def path(self, shape: str, colour: str, width: int = 3, more: str = "") -> None:
        self.drawn.append(
            f'<path d="{shape}" fill="none" stroke="{colour}" stroke-width="{width}" {more}/>'
        )

    def text(
        self,
        x: float,
        y: float,
        text: str,
        colour: str = "#111",
        anchor: str = "middle",
        size: int = 13,
    ) -> None:
        self.drawn.append(
            f'<text x="{x:.0f}" y="{y + size / 3:.0f}" text-anchor="{anchor}" fill="{colour}" '
            f'font-size="{size}">{escape(text)}</text>'
        )

    def done(self, caption: str) -> str:
        self.text(_SIZE[0] / 2, _SIZE[1] - 22, caption, size=16)
        head = (
            f'viewBox="0 0 {_SIZE[0]} {_SIZE[1]}" font-family="sans-serif" stroke-linecap="round"'
        )
        return "\n".join(
            [f'<svg xmlns="http://www.w3.org/2000/svg" {head}>', *self.drawn, "</svg>\n"]
        )
