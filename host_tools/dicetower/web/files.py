"""The files that the browser's MicroPython starts with."""

from dataclasses import replace
from pathlib import Path

from dicetower import build
from dicetower.settings.config import Config
from tower.startup.pins import usual_pins

_HERE = Path(__file__).parent
_SHARED_WITH_THE_SIMULATOR = [_HERE.parent / "sim" / "chip" / f"{n}.py" for n in ("oled", "watch")]


def for_browser(config: Config) -> dict[str, bytes]:
    """The board's own build, and the stand-ins for its hardware."""
    files = build.compiled(_fully_fitted(config))
    del files["main.py"]  # it waits, and a page may not
    for path in [*sorted((_HERE / "board").glob("*.py")), *_SHARED_WITH_THE_SIMULATOR]:
        name = f"board/{path.name}"
        files[f"board/{path.stem}.mpy"] = build.compile_source(name, path.read_bytes())
    return files


def _fully_fitted(config: Config) -> Config:
    """A page always has a screen that faces its reader, and a beeper."""
    return replace(
        config, sections=config.sections | {"screen": {}, "speaker": {}}, pins=usual_pins("")
    )
