"""Where each leg, link and cut goes on the stripboard.

Seen from above with the USB socket at the foot, the strips run across and are lettered from the
top, and their holes are numbered from the left. Strip A is ground, and strip B is 5 V.
"""

from math import dist
from string import ascii_uppercase
from typing import NamedTuple, Self

from dicetower.settings.boards import BoardFile
from enclosure.circuit import NET_OF, Leg, leg

STRIPS, HOLES, PITCH = 24, 32, 2.54
BOARD_MIDDLE = 14  # the ESP32 sits astride this hole of its strips
_BESIDE_THE_BOARD = (7, 21)  # where its strips are cut off from those of the other parts


class Hole(NamedTuple):
    strip: int
    number: int

    @classmethod
    def at(cls, name: str) -> Self:
        return cls(ascii_uppercase.index(name[0]) + 1, int(name[1:]))

    def __str__(self) -> str:
        return f"{ascii_uppercase[self.strip - 1]}{self.number}"


class Link(NamedTuple):
    net: str
    ends: tuple[Hole, Hole]


def _downwards(first: str, names: str) -> dict[Hole, Leg]:
    top = Hole.at(first)
    return {Hole(top.strip + n, top.number): leg(name) for n, name in enumerate(names.split())}


def _of(part: str, marks: str) -> str:
    return " ".join(f"{part}.{mark}" for mark in marks.split())


PLUGS = {
    "dial": _downwards("D2", _of("dial", "CLK DT SW + GND")),
    "screen": _downwards("J2", _of("screen", "GND VCC SCL SDA")),
    "button": _downwards("O2", _of("button", "NO COM")),
    "ring": _downwards("L29", "ring.GND R1.1 ring.5V"),
}
PARTS = {
    "shifter": _downwards("D25", _of("shifter", "1 2 3 4 5 6 7"))
    | _downwards("D28", _of("shifter", "14 13 12 11 10 9 8")),
    "C2": _downwards("D29", "C2.1 C2.2"),
    "tilt": _downwards("S2", "tilt.1 tilt.2"),
    "amplifier": _downwards("P24", _of("amplifier", "LRC BCLK DIN GAIN SD GND VIN")),
    "R2": _downwards("R26", "R2.1") | _downwards("R28", "R2.2"),
    "piezo": _downwards("R31", "piezo.1") | _downwards("U31", "piezo.2"),
}
_CUTS = "D26 E26 F26 G26 I26 J26 R27"
_LINKS = {
    "GND": "A4-H4 H6-J6 J4-P4 P5-S5 A24-D24 D23-G23 G24-H24 H23-J23 E30-F30 F29-H29 H30-I30 "
    "A31-L31 L23-U23",
    "5V": "B30-D30 B32-N32 N25-V25",
    "3V3": "G5-K5",
    "LIFTED": "F22-M22",
}
# Where the link from each of the ESP32's pins ends.
_FROM_THE_BOARD = {
    "GND": "A12", "5V": "B16", "3V3": "G6", "ring": "E22", "button": "O6", "tilt": "T6",
    "dial_a": "D6", "dial_b": "E6", "dial_push": "F6", "screen_sda": "M6", "screen_scl": "L6",
    "beeper": "R22", "speaker_bclk": "Q22", "speaker_lrc": "P22",
}  # fmt: skip
COMMON_LINKS = [
    Link(net, (Hole.at(pair.split("-")[0]), Hole.at(pair.split("-")[1])))
    for net, pairs in _LINKS.items()
    for pair in pairs.split()
]


def socket_holes(width: float) -> tuple[int, int]:
    """The numbers of the holes under the two rows of pins of a board that wide."""
    apart = round(width / PITCH) - 1
    return BOARD_MIDDLE - apart // 2, BOARD_MIDDLE - apart // 2 + apart


class Layout:
    """The whole stripboard, for one board."""

    def __init__(self, board: BoardFile, width: float) -> None:
        self.pins: dict[Hole, str] = {}  # as they are marked
        for side, number in zip(("left", "right"), socket_holes(width), strict=True):
            marks = board.headers[side].split()
            first = STRIPS - len(marks) + 1
            self.pins |= {Hole(first + n, number): mark for n, mark in enumerate(marks)}
        self.legs = {hole: leg for legs in (PLUGS | PARTS).values() for hole, leg in legs.items()}
        self.board_links = {
            key: self._link(key, board.label(board.pins.get(key, key))) for key in _FROM_THE_BOARD
        }
        self.links = [*COMMON_LINKS, *self.board_links.values()]
        self.cuts = sorted({*map(Hole.at, _CUTS.split()), *self._cuts_round_the_board()})

    def _link(self, key: str, mark: str) -> Link:
        """It starts beside the pin, on the side that faces its other end."""
        end = Hole.at(_FROM_THE_BOARD[key])
        pin = min(
            (hole for hole in self.pins if self.pins[hole] == mark), key=lambda at: dist(at, end)
        )
        side = 1 if end.number > pin.number else -1
        is_under_the_board = (pin.number < BOARD_MIDDLE) == (side > 0)  # where a clone's may be
        start = Hole(pin.strip, pin.number + side * (2 if is_under_the_board else 1))
        return Link(NET_OF["board", key], (start, end))

    def _cuts_round_the_board(self) -> list[Hole]:
        strips, (left, right) = {hole.strip for hole in self.pins}, _BESIDE_THE_BOARD
        beside = [hole for hole in self.legs if hole.strip in strips]
        in_use = strips | {hole.strip for hole in self.legs}
        return [Hole(strip, BOARD_MIDDLE) for strip in in_use] + [
            Hole(hole.strip, left if hole.number < left else right) for hole in beside
        ]
