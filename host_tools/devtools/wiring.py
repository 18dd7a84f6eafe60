"""`make wiring`: the tables and diagrams of wiring.md, from boards/."""

from devtools import diagram, headers
from devtools.markdown import IMAGES, ROOT, refreshed, table
from dicetower.settings import boards
from dicetower.settings.boards import BoardFile

PAGE = ROOT / "wiring.md"

_SIGNALS = {
    "ring": "74AHCT125 pin 2; its pin 3 goes through 330 Ω to the ring's DIN",
    "button": "the button's NO terminal",
    "tilt": "one leg of the tilt switch",
    "dial_a": "the dial's CLK",
    "dial_b": "the dial's DT",
    "dial_push": "the dial's SW",
    "screen_sda": "the screen's SDA",
    "screen_scl": "the screen's SCL",
    "beeper": "through 220 Ω to one leg of the piezo; or to the amplifier's DIN",
    "speaker_bclk": "the amplifier's BCLK, if there is a speaker",
    "speaker_lrc": "the amplifier's LRC, likewise",
}
_SUPPLIES = {
    "5V": "the ring's 5V; the capacitor's +; 74AHCT125 pin 14; the amplifier's VIN",
    "3V3": "the dial's +; the screen's VCC",
    "GND": "the GND of the ring, the dial, the screen and the amplifier; "
    "the capacitor's striped leg; "
    "74AHCT125 pins 1 and 7; the button's COM; "
    "the other leg of the tilt switch and of the piezo",
}


def _section(board: BoardFile) -> str:
    pins = board.pins
    rows = [
        [board.label(pins[part]), str(pins[part]), f"`{part}`", to] for part, to in _SIGNALS.items()
    ]
    rows += [[board.label(name), "", "", to] for name, to in _SUPPLIES.items()]
    spare = ", ".join(str(pin) for pin in board.free if pin not in pins.values())
    return f"""### {board.title}

In tower.toml: `board = "{board.name}"`. Other free pins: {spare}.

{table(["Marked", "GPIO", "`[pins]` key", "Goes to"], rows)}

<img src="docs/img/{board.name}-pins.svg" alt="Where each wire goes on the board" width="49%"> \
<img src="docs/img/{board.name}.svg" alt="The schematic" width="49%">
"""


def page() -> str:
    return refreshed(PAGE, {"boards": "\n".join(_section(boards.load(n)) for n in _names())})


def _names() -> list[str]:
    return sorted(boards.names(), key=lambda name: name != boards.DEFAULT)


def main() -> None:
    PAGE.write_text(page(), encoding="utf-8")
    for name in _names():
        for ending, drawn in (("", diagram.svg), ("-pins", headers.svg)):
            (IMAGES / f"{name}{ending}.svg").write_text(drawn(boards.load(name)), encoding="utf-8")


if __name__ == "__main__":
    main()
