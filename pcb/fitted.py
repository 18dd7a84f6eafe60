"""All that is soldered to the circuit board or plugged into it."""

from typing import NamedTuple

from dicetower.settings import boards
from pcb.circuit import BOARD_NETS, Leg

_DEVKIT = boards.load("esp32-devkitc")
_NET_OF = {each: net for net, legs in BOARD_NETS.items() for each in legs}
_JST = "Connector_JST:JST_XH_B{0}B-XH-A_1x0{0}_P2.50mm_Vertical"
_SOCKET = "Connector_PinSocket_2.54mm:PinSocket_{}_P2.54mm_Vertical"
_RESISTOR = "Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal"
_CERAMIC = "Capacitor_THT:C_Disc_D3.8mm_W2.6mm_P2.50mm"


class Part(NamedTuple):
    name: str  # in the circuit
    value: str
    footprint: str
    pins: list[str]  # what each is marked, from pin 1 on

    def leg(self, number: int) -> Leg:
        mark = self.pins[number - 1]
        if self.name == "board":
            return self.name, {str(pin): key for key, pin in _DEVKIT.pins.items()}.get(mark, mark)
        return self.name, str(number) if self.name == "shifter" else mark

    def net(self, number: int) -> str | None:
        return _NET_OF.get(self.leg(number))


def _part(name: str, value: str, footprint: str, pins: str = "1 2") -> Part:
    return Part(name, value, footprint, pins.split())


_TWO_ROWS = " ".join(f"{pin} {pin}" for pin in _DEVKIT.headers["right"].split())
_SHIFTER = "1OE 1A 1Y 2OE 2A 2Y GND 3Y 3A 3OE 4Y 4A 4OE VCC"
PARTS = {
    "J1": _part("board", "socket 1x19", _SOCKET.format("1x19"), _DEVKIT.headers["left"]),
    "J2": _part("board", "socket 1x19, in either row", _SOCKET.format("2x19"), _TWO_ROWS),
    "J4": _part("dial", "JST XH 5-pin, dial", _JST.format(5), "CLK DT SW + GND"),
    "J5": _part("screen", "JST XH 4-pin, screen", _JST.format(4), "GND VCC SCL SDA"),
    "J6": _part("button", "JST XH 2-pin, button", _JST.format(2), "NO COM"),
    "J7": _part("ring", "JST XH 3-pin, ring", _JST.format(3), "GND DIN 5V"),
    "J8": _part(
        "amplifier", "socket 1x7, amplifier", _SOCKET.format("1x07"), "LRC BCLK DIN GAIN SD GND VIN"
    ),
    "U1": _part("shifter", "74AHCT125", "Package_DIP:DIP-14_W7.62mm", _SHIFTER),
    "C1": _part("C1", "1000 uF 10 V", "Capacitor_THT:CP_Radial_D10.0mm_P5.00mm", "+ -"),
    "C2": _part("C2", "100 nF ceramic", _CERAMIC),
    "C3": _part("C3", "1 uF ceramic", _CERAMIC),
    "F1": _part("F1", "resettable fuse, holds 0.5 A", "Fuse:Fuse_Bourns_MF-RHT050"),
    "R1": _part("R1", "330 ohm", _RESISTOR),
    "R2": _part("R2", "220 ohm", _RESISTOR),
    "BZ1": _part("piezo", "12 mm passive piezo", "Buzzer_Beeper:Buzzer_12x9.5RM7.6"),
    "SW1": _part(
        "tilt", "SW-520D tilt switch", "Connector_PinHeader_2.54mm:PinHeader_1x02_P2.54mm_Vertical"
    ),
}
PLUGGED_IN = {
    "J1 and J2": "ESP32-DevKitC, 38 pins",
    "J4": "KY-040 dial, on a JST XH lead of 5 wires",
    "J5": "128x64 I2C OLED screen, on a JST XH lead of 4 wires",
    "J6": "arcade button, on a JST XH lead of 2 wires",
    "J7": "WS2812B ring, on a JST XH lead of 3 wires",
    "J8": "MAX98357A amplifier and an 8 ohm speaker, in place of R2 and BZ1",
}
