"""The STL files that are kept in the repository, and what PrusaSlicer makes of them."""

import re
import subprocess
import tempfile
from pathlib import Path

from manifold3d import Manifold

from devtools.markdown import ROOT, table
from dicetower.settings import boards
from enclosure import sizes, tower
from enclosure.plan import Plan

FOLDER = ROOT / "enclosure" / "stl"
_PROFILE = (
    "--layer-height 0.2 --first-layer-height 0.2 --nozzle-diameter 0.4 --perimeters 2 "
    "--fill-density 15% --fill-pattern grid --filament-diameter 1.75 --filament-density 1.24 "
    "--bed-shape 0x0,180x0,180x180,0x180 --center 90,90 --skirts 0"
)


def committed() -> dict[str, tuple[str, Manifold]]:
    """By file name: the usual tower's pieces, and those that other boards and screens change."""
    files = {f"{name}.stl": (name, piece) for name, piece in _pieces().items()}
    for board in set(boards.names()) - {boards.DEFAULT}:
        pieces = _pieces(board=board)
        files |= {f"other/{name}-{board}.stl": (name, pieces[name]) for name in ("base", "floor")}
    for screen in ("1.3", sizes.NO_SCREEN):
        files[f"other/door-{screen}.stl"] = ("door", _pieces(screen=screen)["door"])
    return files


def _pieces(**use: str) -> dict[str, Manifold]:
    return tower.pieces(Plan(sizes.load(sizes.FILE, **use)))


def sliced(name: str) -> tuple[float, float]:
    """A piece's grams and hours, as the slicer estimates them."""
    with tempfile.TemporaryDirectory() as scratch:
        made = Path(scratch, "piece.gcode")
        command = ["prusa-slicer", "--export-gcode", "--datadir", scratch, "--output", str(made)]
        command += [*_PROFILE.split(), str(FOLDER / f"{name}.stl")]
        subprocess.run(command, capture_output=True, check=True, timeout=110)
        notes = made.read_text(encoding="utf-8")[-20_000:]
    grams = re.findall(r"; filament used \[g\] = ([\d.]+)", notes)[0]
    time = re.findall(r"; estimated printing time \(normal mode\) = (.*)", notes)[0]
    hours = {"d": 24, "h": 1, "m": 1 / 60, "s": 0}
    return float(grams), sum(int(part[:-1]) * hours[part[-1]] for part in time.split())


def costs() -> str:
    found = {name: sliced(name) for name in _pieces()}
    found["all six"] = (sum(g for g, _ in found.values()), sum(h for _, h in found.values()))
    rows = [[name, f"{grams:.0f}", f"{hours:.1f}"] for name, (grams, hours) in found.items()]
    return table(["Piece", "Grams", "Hours"], rows)


def write() -> None:
    for name, (piece, solid) in committed().items():
        tower.write(piece, solid, FOLDER / name)
