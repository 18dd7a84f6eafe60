"""tower.toml and the flags that override it: checked here, so the board gets only sense."""

import json
import re
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from dicetower import boards, text, values
from dicetower.boards import PARTS, Board
from dicetower.errors import Mistake, nearest
from dicetower.house import house_warnings
from threeman import SET_NAMES, Rules
from threeman.rules import OPTIONS
from tower.settings import LIMITS, Settings

DEFAULT_FILE = Path("tower.toml")
MAX_KB = 64

Reader = Callable[[object], Any]


def _choice(*choices: object) -> Reader:
    return partial(values.one_of, choices)


def _limited(key: str) -> Reader:
    return partial(values.one_of, range(LIMITS[key][0], LIMITS[key][1] + 1))


SECTIONS: dict[str, dict[str, Reader]] = {
    "game": {"rules": _choice(*SET_NAMES), "seats": _limited("seats")},
    "options": {key: _choice(*choices) for key, choices in OPTIONS.items()},
    "rolls": {},  # its keys are rolls
    "ring": {
        "leds": _limited("leds"),
        "clockwise": _choice(False, True),
        "order": values.colour_order,
        "max_ma": _limited("max_ma"),
        "brightness": _limited("brightness"),
    },
    "dial": {"transitions": _choice(2, 4), "reverse": _choice(False, True)},
    "tilt": {"does": _choice("roll", "spill", "both", "off"), "upright": _choice("closed", "open")},
    "pins": {part: _choice(*range(100)) for part in PARTS},
}


@dataclass(frozen=True)
class Config:
    board: Board
    sections: dict[str, dict[str, Any]]
    warnings: list[str] = field(default_factory=list)

    @property
    def pins(self) -> dict[str, int]:
        return self.board.pins | self.sections["pins"]

    @cached_property
    def settings(self) -> Settings:
        """As the firmware will read them."""
        return Settings(text=self.compact())

    @cached_property
    def rules(self) -> Rules:
        return self.settings.rules_for(self.settings.rule_set)

    def compact(self) -> bytes:
        flat: dict[str, Any] = {"pins": [self.pins[part] for part in PARTS]}
        for section in ("game", "ring", "dial", "tilt"):
            flat |= self.sections[section]
        flat |= {name: self.sections[name] for name in ("options", "rolls") if self.sections[name]}
        return json.dumps(flat, separators=(",", ":"), sort_keys=True).encode()


def load(
    path: Path | None = None,
    *,
    board: str | None = None,
    rules: str | None = None,
    seats: int | str | None = None,
    options: Sequence[str] = (),
) -> Config:
    """The file, by default ./tower.toml if there is one, with flags laid over it."""
    reading = _Reading()
    if path or DEFAULT_FILE.exists():
        reading.file(path or DEFAULT_FILE)
    if board is not None:
        reading.board("--board", board)
    for key, value in (("rules", rules), ("seats", seats)):
        if value is not None:
            reading.value(f"--{key}", "game", key, value)
    for option in options:
        key, equals, value = option.partition("=")
        if equals:
            reading.value(f"--option {key}", "options", key, value)
        else:
            reading.mistakes.append(f"--option {option}: write it as KEY=VALUE")
    return reading.finish()


def parse(source: str = "") -> Config:
    """Settings from text alone."""
    reading = _Reading()
    reading.source("settings", source)
    return reading.finish()


class _Reading:
    """Gathers values and mistakes, so that all the mistakes are reported at once."""

    def __init__(self) -> None:
        self.mistakes: list[str] = []
        self._warnings: list[str] = []
        self._board: Board | None = boards.load(boards.DEFAULT)
        self._sections: dict[str, dict[str, Any]] = {name: {} for name in SECTIONS}
        self._seen: dict[tuple[str, str], str] = {}
        self._name = "settings"
        self._folder = Path()

    def file(self, path: Path) -> None:
        self._folder = path.parent
        self.source(str(path), text.read(path, MAX_KB))

    def source(self, name: str, source: str) -> None:
        self._name = name
        for key, table in self._toml(source).items():
            section = values.name(key)
            if section == "board":
                self._once(f"{name}: {key}", "", "board", key)
                is_file = str(table).endswith(".toml")
                self.board(f"{name}: {key}", str(self._folder / table if is_file else table))
            elif section in SECTIONS and isinstance(table, dict):
                for inner, value in table.items():
                    self.value(f"{name}: [{section}] {inner}", section, inner, value, once=True)
            else:
                self.mistakes.append(f"{name}: {key}: {_misplaced(section, ['board', *SECTIONS])}")

    def board(self, where: str, name: str) -> None:
        try:
            self._board = boards.load(name)
        except Mistake as mistake:
            self._board = None
            self.mistakes.append(f"{where}: {mistake}")

    def value(self, where: str, section: str, key: str, value: object, once: bool = False) -> None:
        try:
            known = values.roll_key(key) if section == "rolls" else values.name(key)
            if section != "rolls" and known not in SECTIONS[section]:
                raise ValueError(_misplaced(known, list(SECTIONS[section])))
            if once:
                self._once(where, section, known, key)
            self._sections[section][known] = SECTIONS[section].get(known, values.effects)(value)
        except ValueError as error:
            self.mistakes += [f"{where}: {reason}" for reason in error.args]

    def finish(self) -> Config:
        self._check_ring()
        if self._board:
            self._check_pins(self._board)
        if self.mistakes or not self._board:
            raise Mistake(*self.mistakes)
        config = Config(self._board, self._sections, self._warnings)
        if config.settings.has_house:
            config.warnings.extend(f"{self._name}: {why}" for why in house_warnings(config.rules))
        return config

    def _toml(self, source: str) -> dict[str, Any]:
        """A line that repeats a key is reported and left out, so the rest is still checked."""
        lines = source.replace("\N{NO-BREAK SPACE}", " ").split("\n")
        for _ in range(20):
            try:
                return tomllib.loads("\n".join(lines) + "\n")
            except (ValueError, RecursionError) as error:
                at = re.search(r" \(at line (\d+), column \d+\)", str(error))
                number = min(int(at[1]), len(lines)) if at else len(source.rstrip().split("\n"))
                reason = _toml_reason(str(error).partition(" (at ")[0], lines[number - 1])
                self.mistakes.append(f"{self._name}, line {number}: {reason}")
                if "overwrite" not in str(error):
                    break
                lines[number - 1] = ""
        raise Mistake(*self.mistakes)

    def _once(self, where: str, section: str, key: str, written: str) -> None:
        if (section, key) in self._seen:
            self.mistakes.append(f"{where}: the same key as '{self._seen[section, key]}'; keep one")
        self._seen[section, key] = written

    def _check_ring(self) -> None:
        given = vars(Settings()) | self._sections["game"] | self._sections["ring"]
        leds, seats = given["leds"], given["seats"]
        if seats > leds:
            self.mistakes.append(
                f"{self._name}: [ring] leds: {leds} LEDs cannot show {seats} seats; "
                f"the nearest is {leds} seats"
            )
        if given["max_ma"] < (least := leds * 3 // 2 + 10):
            self.mistakes.append(
                f"{self._name}: [ring] max_ma: {leds} LEDs take {leds} mA while dark, which "
                f"leaves too little for light; the nearest is {least}"
            )

    def _check_pins(self, board: Board) -> None:
        pins = board.pins | self._sections["pins"]
        taken = list(pins.values())
        for part, pin in pins.items():
            where = f"{self._name}: [pins] {part}"
            reason = board.refusal(pin)
            others = [other for other in pins if pins[other] == pin and other != part]
            if others and (part in self._sections["pins"] or not self._sections["pins"]):
                reason = reason or f"GPIO{pin} is also the pin of {text.listed(others)}"
            if reason:
                taken.append(board.spare(taken if set(board.free) - set(taken) else pins.values()))
                self.mistakes.append(f"{where}: {reason}; GPIO{taken[-1]} would do")
            elif caution := board.cautions.get(str(pin)):
                self._warnings.append(f"{where}: GPIO{pin} is {caution}")


def _misplaced(key: str, choices: list[str]) -> str:
    if key == "board":
        return "this key belongs at the top of the file, before any [section]"
    if key in choices:
        return f"this is a section; write it as [{key}]"
    for section, keys in SECTIONS.items():
        if key in keys:
            return f"this key belongs under [{section}]"
    return f"unknown key; {nearest(key, choices)}"


def _toml_reason(reason: str, line: str) -> str:
    key, _, value = line.partition("#")[0].partition("=")
    if "overwrite" in reason:
        return f"a second line for {key.strip()}; keep one"
    if re.search("[\u2018\u2019\u201c\u201d]", key + value):
        return 'broken TOML: curly quotes; use straight ones, "like these"'
    if re.fullmatch(r"\s*[A-Za-z][\w ,-]*", value) or " " in key.strip().strip("[]"):
        return f'broken TOML ({reason}); words and keys with spaces need "quotes"'
    return f"broken TOML ({reason})"
