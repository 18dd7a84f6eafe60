"""Has KiCad 9 check the project, and writes what a fab and a builder need."""

import csv
import subprocess
import tempfile
import zipfile
from pathlib import Path

from pcb.fitted import PARTS, PLUGGED_IN

BOARD = Path(__file__).with_name("dicetower.kicad_pcb")
SHEET = BOARD.with_suffix(".kicad_sch")
_LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.SilkS,B.SilkS,Edge.Cuts"
# Plain Gerbers, which every fab reads. Their origin is the middle of the board.
_PLAIN = (
    "--no-x2",
    "--disable-aperture-macros",
    "--subtract-soldermask",
    "--use-drill-file-origin",
)


def kicad(*words: str | Path) -> None:
    subprocess.run(["kicad-cli", *words], check=True, stdout=subprocess.DEVNULL)


def faults() -> list[str]:
    """Each error and warning in the sheet, in the board, and between the two."""
    with tempfile.TemporaryDirectory() as scratch:
        reports = Path(scratch, "sheet"), Path(scratch, "board")
        kicad("sch", "erc", "--severity-all", "-o", reports[0], SHEET)
        kicad("pcb", "drc", "--severity-all", "--schematic-parity", "-o", reports[1], BOARD)
        lines = [line for report in reports for line in report.read_text("utf-8").splitlines()]
    return [line for line in lines if line.startswith("[")]


def write_gerbers(path: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        kicad("pcb", "export", "gerbers", "--layers", _LAYERS, *_PLAIN, "-o", scratch + "/", BOARD)
        kicad("pcb", "export", "drill", "--drill-origin", "plot", "-o", scratch + "/", BOARD)
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for file in sorted(Path(scratch).iterdir()):
                if file.suffix != ".gbrjob":
                    archive.write(file, file.name)


def write_parts(path: Path) -> None:
    rows = [(mark, part.value, part.footprint.split(":")[1]) for mark, part in PARTS.items()]
    plugged = [(f"into {mark}", what, "") for mark, what in PLUGGED_IN.items()]
    with path.open("w", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerows([("Mark", "Part", "Footprint"), *sorted(rows), *plugged])
