"""The page as an app: a folder for any static host, which can be put on a home screen."""

import hashlib
import io
import json
from pathlib import Path

from PIL import Image, ImageDraw

from dicetower.errors import Mistake
from dicetower.settings.config import Config
from dicetower.web import bundle

_PAGE, _MANIFEST, _WORKER = "index.html", "manifest.json", "worker.js"
_ICONS = {f"icon-{side}.png": side for side in (180, 192, 512)}  # the first is for Apple's devices
_LINKS = f"""<link rel="manifest" href="{_MANIFEST}">
<link rel="icon" href="icon-192.png">
<link rel="apple-touch-icon" href="icon-180.png">"""
_NIGHT, _GOLD = "#0b0b11", "#ffc533"


def write(config: Config, folder: Path) -> None:
    """Write the site into a folder, over any earlier one, but never over another page."""
    page = folder / _PAGE
    if page.exists() and b'id="parcel"' not in page.read_bytes():
        raise Mistake(f"{page} is another site's page; choose a folder of its own")
    made = files(config)
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in made.items():
        (folder / name).write_bytes(data)


def files(config: Config) -> dict[str, bytes]:
    made = {name: _icon(side) for name, side in _ICONS.items()}
    made |= {_MANIFEST: _manifest(config), _PAGE: bundle.page(config, _LINKS).encode()}
    # A browser takes up a new version when the worker's bytes have changed.
    version = hashlib.sha256(b"".join(made.values())).hexdigest()[:16]
    kept = ["./", _MANIFEST, *_ICONS]  # many hosts redirect index.html to its folder
    start = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(kept)};\n"
    return made | {_WORKER: (start + bundle.asset(_WORKER)).encode()}


def _manifest(config: Config) -> bytes:
    icons = [
        {"src": name, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for name, side in _ICONS.items()
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": config.words.say("card.game"),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _NIGHT,
        "theme_color": _NIGHT,
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()


def _icon(side: int) -> bytes:
    """Return a gold die that shows a 3, within the middle that every shape of icon keeps."""
    image = Image.new("RGB", (1000, 1000), _NIGHT)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((210, 210, 790, 790), 110, fill=_GOLD)
    for x, y in ((350, 650), (500, 500), (650, 350)):
        pen.circle((x, y), 58, fill=_NIGHT)
    file = io.BytesIO()
    image.resize((side, side), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()
