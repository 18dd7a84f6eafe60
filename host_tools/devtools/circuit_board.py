"""`make pcb`: the schematic sheet, KiCad's checks, the Gerbers, the parts list and pictures."""

import tempfile
import warnings
from pathlib import Path

from gerbonara import LayerStack

from devtools import browser
from devtools.markdown import IMAGES, ROOT
from devtools.sketch import Sketch, ink
from pcb import export, sheet
from pcb.circuit import TITLES
from pcb.fitted import PARTS
from pcb.layout import PLUGS

FOLDER = ROOT / "pcb"
_COLOURS = {"copper": "#e8d9a0", "mask": "#003a14b0", "paste": "#999999", "silk": "#ffffff"}
_COLOURS |= {"drill": "#202020", "outline": "#202020"}
_FRAME = '<div style="width: %dpx; margin: 6px"><style>svg {width: 100%%; height: auto}</style>%s'


def photograph(svg: str, width: int, name: str) -> None:
    with browser.chromium() as chromium:
        page = chromium.new_page(device_scale_factor=1.25)
        page.set_content(_FRAME % (width, svg))
        page.locator("div").screenshot(path=IMAGES / f"pcb-{name}.png")


def side_of_the_board(side: str) -> str:
    warnings.filterwarnings("ignore", module="gerbonara")  # it expects a layer of solder paste
    return str(LayerStack.open(FOLDER / "gerbers.zip").to_pretty_svg(side=side, colors=_COLOURS))


def schematic() -> str:
    with tempfile.TemporaryDirectory() as scratch:
        export.kicad("sch", "export", "svg", "--exclude-drawing-sheet", "-o", scratch, export.SHEET)
        return Path(scratch, "dicetower.svg").read_text("utf-8")


def leads() -> str:
    """Return each plug's wires, in the order of its socket's pins."""
    sketch, y = Sketch(42, 30), 1.5
    for mark, part in PARTS.items():
        if part.name not in PLUGS:
            continue
        height = 1.4 * len(part.pins)
        sketch.text((1, y), f"Into {mark}", anchor="start")
        sketch.text((29, y), f"To the {TITLES[part.name]}", anchor="start")
        sketch.box((1, y + 0.8), (5, height), "#efede6")
        sketch.box((29, y + 0.8), (12, height), "#1f3a68")
        for row, pin in enumerate(part.pins):
            level = y + 1.5 + 1.4 * row
            net = (part.net(row + 1) or "").removeprefix("RING_")
            sketch.wire([(6, level), (29, level)], ink(net))
            sketch.text((1.5, level), pin, anchor="start")
            sketch.text((29.7, level), pin, "white", "start")
        y += height + 2.3
    return sketch.svg()


def main() -> None:
    for path, text in sheet.files(FOLDER).items():
        path.write_text(text, "utf-8")
    if faults := export.faults():
        raise SystemExit("\n".join(faults))
    export.write_gerbers(FOLDER / "gerbers.zip")
    export.write_parts(FOLDER / "parts.csv")
    for side in ("top", "bottom"):
        photograph(side_of_the_board(side), 820, side)
    photograph(schematic(), 1240, "sheet")
    (IMAGES / "pcb-leads.svg").write_text(leads(), "utf-8")


if __name__ == "__main__":
    main()
