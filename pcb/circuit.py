"""The one list of connections. The pictures, the tables and the circuit board answer to it."""

Leg = tuple[str, str]  # a part, and what its leg is marked

# The board's legs are named as in `[pins]`, and the shifter's by their numbers.
_UNUSED_INPUTS = "shifter.4 shifter.5 shifter.9 shifter.10 shifter.12 shifter.13"
_JOINED = {
    "GND": "board.GND ring.GND C1.- C2.2 shifter.1 shifter.7 dial.GND screen.GND button.COM "
    f"tilt.1 piezo.2 amplifier.GND {_UNUSED_INPUTS}",
    "5V": "board.5V ring.5V C1.+ C2.1 shifter.14 amplifier.VIN",
    "3V3": "board.3V3 dial.+ screen.VCC",
    "DATA": "board.ring shifter.2",
    "LIFTED": "shifter.3 R1.1",
    "RING": "R1.2 ring.DIN",
    "BUTTON": "board.button button.NO",
    "TILT": "board.tilt tilt.2",
    "CLK": "board.dial_a dial.CLK",
    "DT": "board.dial_b dial.DT",
    "SW": "board.dial_push dial.SW",
    "SDA": "board.screen_sda screen.SDA",
    "SCL": "board.screen_scl screen.SCL",
    "SOUND": "board.beeper R2.1 amplifier.DIN",
    "PIEZO": "R2.2 piezo.1",
    "BCLK": "board.speaker_bclk amplifier.BCLK",
    "LRC": "board.speaker_lrc amplifier.LRC",
    "OUT+": "amplifier.+ speaker.+",
    "OUT-": "amplifier.- speaker.-",
}
TITLES = {
    "board": "ESP32",
    "shifter": "74AHCT125",
    "ring": "ring",
    "dial": "dial",
    "screen": "screen",
    "amplifier": "amplifier",
    "speaker": "speaker",
    "button": "button",
    "tilt": "tilt switch",
    "piezo": "piezo",
    "R1": "330 Ω",
    "R2": "220 Ω",
    "C1": "1000 µF",
    "C2": "100 nF",
}


def leg(name: str) -> Leg:
    part, _, mark = name.partition(".")
    return part, mark


NETS = {net: [leg(name) for name in names.split()] for net, names in _JOINED.items()}
NET_OF = {each: net for net, legs in NETS.items() for each in legs}

# The circuit board adds a fuse before the ring, and a capacitor that holds EN low as power comes.
_FUSED = [leg("ring.5V"), leg("C1.+")]
BOARD_NETS = NETS | {
    "5V": [each for each in NETS["5V"] if each not in _FUSED] + [leg("F1.1")],
    "RING_5V": [leg("F1.2"), *_FUSED],
    "EN": [leg("board.EN"), leg("C3.1")],
    "GND": [*NETS["GND"], leg("C3.2")],
}
