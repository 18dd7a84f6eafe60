"""Puts the runtime, the firmware, the scripts and the rules card into one HTML file."""

import base64
import json
import re
import zlib
from html import escape
from pathlib import Path
from string import Template

from dicetower.settings import reading
from dicetower.settings.config import Config
from dicetower.views import card
from dicetower.views.light import GAMMA
from dicetower.web import files, wasm
from threeman import SET_NAMES
from tower.outputs.ring import LEAST_PEAK
from tower.settings import FILE

ASSETS = Path(__file__).with_name("assets")
# Modules, joined into one in this order: a page that is opened from disk can import none.
SCRIPTS = ("ring.js", "glass.js", "beeper.js", "storage.js", "panel.js", "hands.js", "main.js")
_MODULE_WORDS = re.compile(r"^(import .*;\n|export )", re.MULTILINE)


def page(config: Config) -> str:
    runtime, on_board = wasm.find(), files.for_browser(config)
    ring = config.settings.ring
    parcel = {
        "runtime": _encoded((runtime / wasm.SCRIPT).read_bytes()),
        "wasm": _encoded((runtime / wasm.BINARY).read_bytes()),
        "files": {name: _encoded(data) for name, data in on_board.items()},
        "ring": ring._asdict()
        | {"peak": max(LEAST_PEAK, 255 * ring.brightness // 100), "gamma": GAMMA},
        "cards": _cards(config),
        # Pages with other settings keep other games, even where they share a browser's storage.
        "store": f"dicetower-{zlib.crc32(on_board[FILE]):08x}",
    }
    return Template(_asset("page.html")).substitute(
        style=_asset("page.css"),
        script="\n".join(_MODULE_WORDS.sub("", _asset(name)) for name in SCRIPTS),
        parcel=json.dumps(parcel).replace("<", "\\u003c"),  # so that no text can end its element
        legend=escape(config.words.say("card.colours")),
        licences=escape(_asset("MICROPYTHON-LICENSE") + "\n" + _asset("FONT-LICENSE")),
    )


def _cards(config: Config) -> list[str]:
    """One for each rule set, in the order of the dial."""
    sets = [reading.parse(f'[game]\nrules = "{name}"') for name in SET_NAMES]
    return [card.page(each) for each in [*sets, *[config] * config.settings.has_house]]


def _asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def _encoded(data: bytes) -> str:
    return base64.b64encode(data).decode()
