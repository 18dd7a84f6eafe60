"""The boards in boards/, and which of their pins may be used."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from dicetower import text
from dicetower.errors import Mistake, nearest
from dicetower.paths import shipped

DEFAULT = "esp32-devkitc"
PARTS = ("ring", "button", "tilt", "dial_a", "dial_b", "dial_push")


@dataclass(frozen=True)
class Board:
    name: str
    title: str
    chip: str  # as esptool names it
    machine: str  # as MicroPython names it
    image: str
    offset: str
    gpio: list[int]
    free: list[int]
    flash: list[int]
    console: list[int]
    pins: dict[str, int]
    labels: dict[str, str]
    input_only: list[int] = field(default_factory=list)
    high_at_boot: list[int] = field(default_factory=list)
    cautions: dict[str, str] = field(default_factory=dict)

    def label(self, pin: int | str) -> str:
        """What is printed on the board beside a GPIO number, or beside 5V, 3V3 or GND."""
        return self.labels.get(str(pin), str(pin))

    def refusal(self, pin: int) -> str | None:
        if pin not in self.gpio:
            return f"the {self.title} has no GPIO{pin}"
        if pin in self.flash:
            return f"GPIO{pin} is wired to the flash, and using it crashes the chip"
        if pin in self.input_only:
            return f"GPIO{pin} is input-only and has no pull-up"
        if pin in self.console:
            return f"GPIO{pin} carries USB or the serial console"
        return None

    def spare(self, taken: Iterable[int]) -> int:
        return min(set(self.free) - set(taken))

    def install_commands(self, port: str = "PORT") -> list[str]:
        """How MicroPython gets onto a blank chip."""
        esptool = f"esptool --chip {self.chip} --port {port}"
        return [
            f"{esptool} erase-flash",
            f"{esptool} write-flash {self.offset} {self.image}-*-v1.29.0.bin",
        ]

    @property
    def download(self) -> str:
        return f"https://micropython.org/download/{self.image}/"


def names() -> list[str]:
    return sorted(path.stem for path in shipped("boards").glob("*.toml"))


def load(name: str) -> Board:
    """A shipped board by its name, or any other by the path of its file."""
    path, wanted = Path(name), name.strip().lower().replace("_", "-")
    if wanted in names():
        path = shipped("boards") / f"{wanted}.toml"
    elif path.suffix != ".toml":
        raise Mistake(f"'{name}' is not a board; {nearest(wanted, names())}")
    try:
        board = Board(name=path.stem, **tomllib.loads(text.read(path, 64)))
        _check(board)
    except (TypeError, ValueError) as error:
        reason = str(error).removeprefix("Board.__init__() ")
        raise Mistake(f"{path} is not a board file: {reason}") from error
    return board


def _check(board: Board) -> None:
    if not isinstance(board.pins, dict) or set(board.pins) != set(PARTS):
        raise ValueError(f"[pins] needs exactly {text.listed(PARTS)}")
    for pins in (board.gpio, board.free, board.flash, board.console, board.pins.values()):
        if not all(type(pin) is int for pin in pins):
            raise ValueError("pins are GPIO numbers")
    if len(board.free) <= len(PARTS):
        raise ValueError(f"`free` needs more than {len(PARTS)} pins")
