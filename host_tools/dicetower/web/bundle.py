"""Puts the runtime, the firmware, the scripts and the styles into one HTML file."""

import base64
import json
import re
from html import escape
from pathlib import Path
from string import Template

from dicetower.settings.config import Config
from dicetower.views.light import GAMMA
from dicetower.web import files, wasm
from dicetower.web.store_name import store_name
from tower.outputs.lights.ring import LEAST_PEAK

ASSETS = Path(__file__).with_name("assets")
# Modules, joined into one in this order: a page that is opened from disk can import none.
SCRIPTS = (
    "dom touch ring screen beeper speech storage badges seats panel naming sheets editor hands main"
)
_LICENSED = ("MICROPYTHON", "MICROPYTHON-LIB", "RE1.5", "UZLIB", "FONT")
_MODULE_WORDS = re.compile(r"^(import .*;\n|export )", re.MULTILINE)


def page(config: Config, links: str = "") -> str:
    """Return the page. A site's has `links` to its other files, and may fetch only those."""
    runtime, on_board = wasm.find(), files.for_browser(config)
    ring = config.settings.ring
    parcel = {
        "runtime": _encoded((runtime / wasm.SCRIPT).read_bytes()),
        "wasm": _encoded((runtime / wasm.BINARY).read_bytes()),
        "files": {name: _encoded(data) for name, data in on_board.items()},
        "ring": ring._asdict()
        | {"peak": max(LEAST_PEAK, 255 * ring.brightness // 100), "gamma": GAMMA},
        "store": store_name(config),
    }
    return Template(asset("page.html")).substitute(
        style="".join(asset(name + ".css") for name in ("page", "seats", "dialogs")),
        script="\n".join(_MODULE_WORDS.sub("", asset(name + ".js")) for name in SCRIPTS.split()),
        parcel=json.dumps(parcel).replace("<", "\\u003c"),  # so that no text can end its element
        licences=escape("\n".join(asset(name + "-LICENSE") for name in _LICENSED)),
        links=links or '<link rel="icon" href="data:,">',
        own="'self'" if links else "'none'",
        own_too=" 'self'" if links else "",
    )


def asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def _encoded(data: bytes) -> str:
    return base64.b64encode(data).decode()
