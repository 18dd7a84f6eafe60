"""The boards in boards/, and which of their pins may be used."""

import dataclasses
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args, get_origin

from dicetower import text
from dicetower.errors import Mistake, closest, nearest
from dicetower.paths import shipped
from dicetower.portable.words import listed
from dicetower.settings import toml_text
from tower.settings.default_pins import OPTIONAL_PARTS, PARTS, SPEAKER

DEFAULT = "esp32-devkitc"


@dataclass(frozen=True)
class BoardFile:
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
    boot_button: int = -1  # its pin, if the board has one
    never_beeper: list[int] = field(default_factory=list)
    cautions: dict[str, str] = field(default_factory=dict)
    headers: dict[str, str] = field(default_factory=dict)  # left and right, with USB at the foot

    def label(self, pin: int | str) -> str:
        """Return what is printed on the board beside a GPIO number, or beside 5V, 3V3 or GND."""
        return self.labels.get(str(pin), str(pin))

    def refusal(self, pin: int, part: str = "") -> str | None:
        if pin not in self.gpio:
            return f"the {self.title} has no GPIO{pin}"
        if pin in self.flash:
            return f"GPIO{pin} is wired to the flash, and using it crashes the chip"
        if pin in self.input_only:
            return f"GPIO{pin} is input-only and has no pull-up"
        if pin in self.console:
            return f"GPIO{pin} carries USB or the serial console"
        if part == "beeper" and pin in self.never_beeper:
            return f"GPIO{pin} must be high at power-on, and a beeper can pull it low"
        return None

    def spare(self, taken: Iterable[int]) -> int | None:
        return min(set(self.free) - set(taken), default=None)


def names() -> list[str]:
    return sorted(path.stem for path in shipped("boards").glob("*.toml"))


def for_chip(chip: str) -> BoardFile | None:
    """Return the shipped board with that chip, as esptool or MicroPython names it."""
    wanted = chip.lower().replace("-", "")
    usual_first = map(load, [DEFAULT, *names()])
    return next((board for board in usual_first if board.chip == wanted), None)


def load(name: str) -> BoardFile:
    """Return a shipped board by its name, or any other by the path of its file."""
    path, wanted = Path(name), name.strip().lower().replace("_", "-")
    if wanted in names():
        path = shipped("boards") / f"{wanted}.toml"
    elif path.suffix != ".toml":
        raise Mistake(f"'{name[:60]}' is not a board; {_advice(wanted)}")
    mistakes: list[str] = []
    given = toml_text.parse(str(path), text.read(path, 64), mistakes)
    _numbers_to_text(given)
    mistakes += [f"{path} is not a board file: {why}" for why in _faults(given)]
    if mistakes:
        raise Mistake(*mistakes)
    return BoardFile(name=path.stem, **given)


def _numbers_to_text(given: dict[str, Any]) -> None:
    """Turn numbers into text, since an offset or a label may be written without quotes."""
    if type(given.get("offset")) is int:
        given["offset"] = hex(given["offset"])
    if isinstance(labels := given.get("labels"), dict):
        labels |= {pin: str(label) for pin, label in labels.items() if type(label) is int}


def _advice(wanted: str) -> str:
    """Suggest a board for an unknown name.

    A board with another chip would have the wrong pins, however like its name is.
    """
    listing = f"the boards are {listed(names())}"
    variant = re.search(r"(?:\b|(?<=32))([schp]\d\d?)(?!\d)", wanted)
    if variant or "8266" in wanted:
        chip = f"ESP32-{variant[1].upper()}" if variant else "ESP8266"
        board = for_chip(chip)
        if not board:
            return f"there is no board file for the {chip}, and those of other chips will not do"
        return f"did you mean '{board.name}'?"
    return f"did you mean '{DEFAULT}'?" if closest(wanted, [DEFAULT]) else listing


def _faults(given: dict[str, Any]) -> Iterable[str]:
    fields = {each.name: each for each in dataclasses.fields(BoardFile) if each.name != "name"}
    faults = [f"{key[:60]}: unknown key; {nearest(key, fields)}" for key in given.keys() - fields]
    for key, each in fields.items():
        if key not in given and each.default_factory is each.default is dataclasses.MISSING:
            faults.append(f"`{key}` is missing")
        elif key in given and not _is(given[key], each.type):
            faults.append(f"`{key}` must be {_KINDS[each.type]}")
    if not faults and not set(PARTS) <= set(given["pins"]) <= {*PARTS, *OPTIONAL_PARTS, *SPEAKER}:
        optional = listed(OPTIONAL_PARTS + SPEAKER)
        faults.append(f"[pins] needs exactly {listed(PARTS)}, and may have {optional}")
    if not faults and len(given["free"]) <= len(PARTS):
        faults.append(f"`free` needs more than {len(PARTS)} pins")
    return faults


_KINDS: dict[object, str] = {
    str: "text in quotes",
    int: "a GPIO number",
    list[int]: "a list of GPIO numbers, such as [34, 35]",
    dict[str, int]: "a section whose pins are GPIO numbers",
    dict[str, str]: "a section of texts in quotes",
}


def _is(value: Any, kind: Any) -> bool:
    if not get_origin(kind):
        return type(value) is kind
    if not isinstance(value, get_origin(kind)):
        return False
    items = value.values() if isinstance(value, dict) else value
    return all(type(item) is get_args(kind)[-1] for item in items)
