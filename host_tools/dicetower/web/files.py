"""The files that the browser's MicroPython starts with."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from dicetower import build
from dicetower.settings import boards, languages, pins
from dicetower.settings.config import Config, as_json
from dicetower.views import tower_card
from tower.settings.default_pins import usual_pins
from tower.settings.model import FILE
from tower.words import catalogue

_HOST = Path(__file__).parents[1]
_LIGHTS = ("red", "race", "choose", "crown")  # on its card
_OWN = "own"  # in place of a code, for a catalogue of the user's


def for_browser(config: Config) -> dict[str, bytes]:
    """Return the firmware, the stand-ins for its hardware, and the host code that it shares."""
    files = build.sources(fully_fitted(config))
    del files["main.py"], files[catalogue.FILE]  # the first waits, and a page may not
    sources = {f"board/{path.name}": path for path in (_HOST / "web" / "board").glob("*.py")}
    sources["board/glass.py"] = _HOST / "sim" / "chip" / "glass.py"
    for path in [_HOST / "__init__.py", *(_HOST / "portable").glob("*.py")]:
        sources[path.relative_to(_HOST.parent).as_posix()] = path
    files = build.unlinked(files | {name: path.read_bytes() for name, path in sources.items()})
    for name in [name for name in files if name.endswith(".py")]:
        files[name[:-2] + "mpy"] = build.bytecode(name, files.pop(name))
    code = config.settings.game.language.lower()
    code = code if code in languages.codes() else _OWN
    entries = {each: languages.load(each)[0] for each in languages.codes()} | {code: config.entries}
    files |= {f"languages/{each}.toml": languages.source(entries[each]) for each in entries}
    built = {
        "settings": json.loads(files.pop(FILE)),
        "letters": config.words.letters,
        "written": _as_written(config),
        "language": code,
        "players": config.players,
        "languages": [[each, entries[each]["about.name"]] for each in entries],
        "rings": [
            ring for ring in tower_card.rings(config.settings.ring.leds) if ring[0] in _LIGHTS
        ],
        "language_is_set": "language" in config.sections["game"],
    }
    return files | {"built.json": as_json(built)}  # MicroPython cannot read an escaped emoji


def fully_fitted(config: Config) -> Config:
    """Return the settings with the screen and the beeper that a page always has."""
    sections: dict[str, Any] = config.sections | {"screen": {}, "speaker": {}}
    return replace(
        config, sections=sections, pins={str(name): pin for name, pin in usual_pins("").items()}
    )


def _as_written(config: Config) -> dict[str, Any]:
    """Return the settings as they were written, for a tower.toml that keeps them."""
    written: dict[str, Any] = dict(config.sections)
    written["pins"] = {k: "off" if pin == pins.OFF else pin for k, pin in written["pins"].items()}
    if config.players:
        written["names"] = written["names"] | {"players": config.players}
    if config.board_is_set:
        name = config.board.name
        written["board"] = name if name in boards.names() else f"{name}.toml"
    return written
