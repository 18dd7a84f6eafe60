"""Has KiCad check the board, and writes what a fab and a builder need into the folder given.

Run it with the Python that has KiCad 6's `pcbnew` module, which is the system's own.
"""

import csv
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

import pcbnew

BOARD = Path(__file__).with_name("dicetower.kicad_pcb")
_LAYERS = ("F_Cu", "B_Cu", "F_Mask", "B_Mask", "F_SilkS", "B_SilkS", "Edge_Cuts")


def check(board: Any, scratch: Path) -> list[str]:
    """Each error, warning and unconnected pad that the design rules' check reports."""
    report = scratch / "check.txt"
    pcbnew.WriteDRCReport(board, str(report), pcbnew.EDA_UNITS_MILLIMETRES, True)
    return [line for line in report.read_text().splitlines() if line.startswith("[")]


def plot_layers(board: Any, folder: Path) -> None:
    plotter = pcbnew.PLOT_CONTROLLER(board)
    options = plotter.GetPlotOptions()
    options.SetOutputDirectory(str(folder))
    options.SetUseGerberProtelExtensions(True)  # which every fab knows
    options.SetUseGerberX2format(False)  # the nets are then in comments, which any reader skips
    options.SetIncludeGerberNetlistInfo(True)
    options.SetDisableGerberMacros(True)
    options.SetSubtractMaskFromSilk(True)
    options.SetUseAuxOrigin(True)  # the middle of the board
    for name in _LAYERS:
        plotter.SetLayer(getattr(pcbnew, name))
        plotter.OpenPlotfile(name, pcbnew.PLOT_FORMAT_GERBER, name)
        plotter.PlotLayer()
    plotter.ClosePlot()


def plot_holes(board: Any, folder: Path) -> None:
    writer = pcbnew.EXCELLON_WRITER(board)
    writer.SetFormat(True)  # in millimetres
    writer.SetOptions(False, False, board.GetDesignSettings().GetAuxOrigin(), True)
    writer.CreateDrillandMapFilesSet(str(folder), True, False)


def list_parts(board: Any, path: Path) -> None:
    rows = [
        (part.GetReference(), part.GetValue(), str(part.GetFPID().GetLibItemName()))
        for part in board.GetFootprints()
        if not part.GetAttributes() & pcbnew.FP_EXCLUDE_FROM_BOM
    ]
    with path.open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(
            [("Mark", "Part", "Footprint"), *sorted(rows)]
        )


def main(out: Path) -> None:
    board = pcbnew.LoadBoard(str(BOARD))
    with tempfile.TemporaryDirectory() as scratch:
        if faults := check(board, Path(scratch)):
            sys.exit("\n".join(faults))
        plots = Path(scratch, "plots")
        plot_layers(board, plots)
        plot_holes(board, plots)
        with zipfile.ZipFile(out / "gerbers.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for path in sorted(plots.iterdir()):
                archive.write(path, path.name)
    list_parts(board, out / "parts.csv")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
