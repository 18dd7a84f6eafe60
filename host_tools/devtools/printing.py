"""The STL files that are kept in the repository, and what PrusaSlicer makes of them."""

import re
import subprocess
import tempfile
from pathlib import Path

from manifold3d import Manifold

from devtools.markdown import ROOT, table
from enclosure import leads, sizes, tower
from enclosure.plan import Plan

FOLDER = ROOT / "enclosure" / "stl"
_PROFILE = (
    "--layer-height 0.2 --first-layer-height 0.2 --nozzle-diameter 0.4 --perimeters 2 "
    "--fill-density 15% --fill-pattern grid --filament-diameter 1.75 --filament-density 1.24 "
    "--bed-shape 0x0,180x0,180x180,0x180 --center 90,90 --skirts 0"
)


def committed() -> dict[str, tuple[str, Manifold]]:
    """Return the usual tower's pieces by file name, and those for another screen or ring."""
    files = {f"{name}.stl": (name, piece) for name, piece in _pieces().items()}
    for use, names in [
        ({"screen": "1.3"}, ("crown", "hood")),
        ({"ring": "170"}, ("walls", "crown", "diffuser")),
    ]:
        pieces, (label,) = _pieces(**use), use.values()
        files |= {f"other/{name}-{label}.stl": (name, pieces[name]) for name in names}
    return files


def _pieces(**use: str) -> dict[str, Manifold]:
    return tower.to_print(Plan(sizes.load(sizes.FILE, **use)))


def sliced(name: str) -> tuple[float, float]:
    """Return a piece's grams and hours, as the slicer estimates them."""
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
    grams, hours = zip(*list(found.values())[1:], strict=True)
    found["the tower, without the test piece"] = (sum(grams), sum(hours))
    rows = [[name, f"{grams:.0f}", f"{hours:.1f}"] for name, (grams, hours) in found.items()]
    return table(["Piece", "Grams", "Hours"], rows)


def lead_lengths() -> str:
    rings = ("60", "170", "24")
    plans = [Plan(sizes.load(ring=ring)) for ring in rings]
    rows = [
        [name, str(lead.wires), *(f"{leads.all_leads(p)[name].centimetres(p)} cm" for p in plans)]
        for name, lead in leads.all_leads(plans[0]).items()
    ]
    return table(["Lead", "Wires", *(f"Ring `{ring}`" for ring in rings)], rows)


def write() -> None:
    for name, (piece, solid) in committed().items():
        tower.write(piece, solid, FOLDER / name)
