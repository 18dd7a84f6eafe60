"""Reads sizes.toml, and picks out the parts that are in use."""

from pathlib import Path
from types import SimpleNamespace
from typing import Any

from dicetower import text
from dicetower.errors import Mistake, nearest
from dicetower.settings import toml_text

FILE = Path(__file__).with_name("sizes.toml")
NO_SCREEN = "none"
# Older files have these, which no piece depends on now.
_RETIRED = ("shifter", "pins", "glass_width")
_RENAMED = {"stripboard": "circuit_board"}
_MAY_BE_ZERO = ("socket_offset", "picture_up")

Sizes = SimpleNamespace  # a section is one too, as in `sizes.ring.outside`


def load(path: Path = FILE, **use: str | None) -> Sizes:
    """`use` overrides its choice of ring, board or screen. What it leaves out is as usual."""
    given, mistakes = _read(path), list[str]()
    _complete(_read(FILE), given, "", mistakes)
    if mistakes:
        raise Mistake(*(f"{path}: {mistake}" for mistake in mistakes))
    chosen = given.pop("use") | {part: name for part, name in use.items() if name}
    given["screen"][NO_SCREEN] = None
    for part in ("ring", "board", "screen"):
        given[part] = _pick(given, part, chosen[part])
    given["button"] = _pick(given, "button", given["ring"]["button"])
    sections = {name: table and SimpleNamespace(**table) for name, table in given.items()}
    return SimpleNamespace(**sections)


def _read(path: Path) -> dict[str, Any]:
    mistakes: list[str] = []
    found = toml_text.parse(str(path), text.read(path, 64), mistakes)
    if mistakes:
        raise Mistake(*mistakes)
    return {_RENAMED.get(name, name): section for name, section in found.items()}


def _pick(given: dict[str, Any], part: str, name: object) -> Any:
    if str(name) not in given[part]:
        raise Mistake(f"there is no {part} '{name}'; {nearest(str(name), given[part])}")
    return given[part][str(name)]


def _complete(
    usual: dict[str, Any], given: dict[str, Any], where: str, mistakes: list[str]
) -> None:
    """`given` must have the shape of `usual`, and sizes for numbers."""
    mistakes += [
        f"{where}{key}: unknown key; {nearest(key, usual)}"
        for key in given.keys() - usual - set(_RETIRED)
    ]
    for key, example in usual.items():
        value, least = given.setdefault(key, example), -50 if key in _MAY_BE_ZERO else 0.01
        if isinstance(example, dict) and isinstance(value, dict):
            _complete(example, value, f"{where}{key}.", mistakes)
        elif isinstance(example, dict):
            mistakes.append(f"{where}{key} must be a section")
        elif where == "use." or key == "button":
            continue
        elif (
            type(value) not in ((int,) if key == "leds" else (int, float))
            or not least <= value <= 500
        ):
            mistakes.append(f"{where}{key} must be a size in millimetres, such as 12.5")
