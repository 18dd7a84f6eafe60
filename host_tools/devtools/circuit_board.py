"""`make pcb`: the circuit board's Gerbers and parts list, and pictures drawn from the Gerbers."""

import subprocess
import warnings
from pathlib import Path

from gerbonara import LayerStack

from devtools import browser
from devtools.markdown import IMAGES, ROOT

FOLDER = ROOT / "pcb"
KICADS_PYTHON = "/usr/bin/python3"
_COLOURS = {"copper": "#e8d9a0", "mask": "#003a14b0", "paste": "#999999", "silk": "#ffffff"}
_COLOURS |= {"drill": "#202020", "outline": "#202020"}
_SIDE = (
    '<div style="width: 820px; margin: 6px"><style>svg {width: 100%%; height: auto}</style>%s</div>'
)


def export(out: Path) -> None:
    """It fails if KiCad's check finds anything."""
    subprocess.run([KICADS_PYTHON, FOLDER / "export.py", out], check=True)


def draw(side: str) -> None:
    warnings.filterwarnings("ignore", module="gerbonara")  # it expects a layer of solder paste
    svg = LayerStack.open(FOLDER / "gerbers.zip").to_pretty_svg(side=side, colors=_COLOURS)
    with browser.chromium() as chromium:
        page = chromium.new_page(device_scale_factor=1.25)
        page.set_content(_SIDE % svg)
        page.locator("div").screenshot(path=IMAGES / f"pcb-{side}.png")


if __name__ == "__main__":
    export(FOLDER)
    draw("top")
    draw("bottom")
