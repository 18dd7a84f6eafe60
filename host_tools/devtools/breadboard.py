"""The steps on a breadboard: the holes that each part's legs go in, and the wires that follow.

Holes a to e of a row are joined inside the breadboard, and so is the whole length of each rail.
"""

from typing import NamedTuple

from pcb.circuit import NET_OF, NETS, Leg, leg

RAILS = {"GND": "-", "3V3": "+"}


class Hole(NamedTuple):
    column: str  # a letter, or the sign of a rail
    row: int

    def __str__(self) -> str:
        return f"the {self.column} rail" if self.column in "+-" else f"{self.column}{self.row}"


class Wire(NamedTuple):
    net: str
    start: Leg | Hole  # a pin of the ESP32, a wire of the ring's, or a hole
    end: Hole


def _legs(**rows: str) -> dict[Leg, Hole]:
    """Return the legs of some parts.

    Each part is given as its legs' marks and holes, as in "NO e3 COM e5".
    """
    words = {part: text.split() for part, text in rows.items()}
    return {
        (part, mark): Hole(hole[0], int(hole[1:]))
        for part, said in words.items()
        for mark, hole in zip(said[::2], said[1::2], strict=True)
    }


# The screen and the amplifier lie face up with their pins on their left, and the dial stands with
# its knob over columns f to j. That sets the order of each one's pins.
STEPS = {
    "button": _legs(button="NO e4 COM e6"),
    "dial": _legs(dial="CLK e10 DT e11 SW e12 + e13 GND e14"),
    "screen": _legs(screen="SDA e21 SCL e22 VCC e23 GND e24"),
    "beeper": _legs(R2="1 c31 2 c35", piezo="1 e35 2 e38"),
    "speaker": _legs(amplifier="LRC e31 BCLK e32 DIN e33 GAIN e34 SD e35 GND e36 VIN e37"),
    "tilt": _legs(tilt="2 e42 1 e43"),
}
# A board has only one pin for some supplies, so they are shared on the breadboard.
_SHARED = {
    "button": [
        Wire("GND", leg("board.GND"), Hole("-", 1)),
        Wire("GND", leg("ring.GND"), Hole("-", 9)),
    ],
    "dial": [Wire("3V3", leg("board.3V3"), Hole("+", 7))],
    "speaker": [Wire("5V", leg("ring.5V"), Hole("c", 37))],
}
# With no level shifter, the ring's data comes straight from the pin.
THREE_WIRES = {"5V": "5V", "DIN": "ring", "GND": "GND"}


def wires(step: str) -> list[Wire]:
    found = []
    for each, hole in STEPS[step].items():
        net, beside = NET_OF.get(each, ""), Hole("a", hole.row)
        pins = [other for other in NETS.get(net, []) if other[0] == "board"]
        if net in RAILS:
            found.append(Wire(net, beside, Hole(RAILS[net], hole.row)))
        elif pins:
            found.append(Wire(net, pins[0], beside))
    return found + _SHARED.get(step, [])
