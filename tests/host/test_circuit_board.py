"""The Gerbers that a fab is sent, held to the circuit, the board file and the printed base."""

import re
import zipfile
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import pytest

from devtools.circuit_board import FOLDER
from dicetower.settings import boards
from enclosure import sizes
from pcb import export, layout, sheet
from pcb.circuit import BOARD_NETS
from pcb.fitted import PARTS

DEVKIT = boards.load("esp32-devkitc")


class Pad(NamedTuple):
    part: str
    number: str
    name: str  # as it is printed beside the pad
    net: str
    x: float
    y: float  # downwards


def layers(folder=FOLDER):
    """Each file's text, by its ending."""
    with zipfile.ZipFile(folder / "gerbers.zip") as archive:
        return {name[-3:]: archive.read(name).decode() for name in archive.namelist()}


def drawn(layer):
    """Each pad and stroke, with the attributes and the aperture that are then in force."""
    widths, now = dict(re.findall(r"%ADD(\d+)C,([\d.]+)", layer)), {}
    corners = None  # of the filled shape that is being drawn
    for line in layer.splitlines():
        if found := re.fullmatch(r"G04 #@! TO\.(\w),(.*)\*", line):
            now[found[1]] = found[2]
        elif line == "G04 #@! TD*":
            now = {"width": now.get("width")}
        elif found := re.fullmatch(r"D(\d\d+)\*", line):
            now["width"] = float(widths.get(found[1], 0))
        elif line == "G36*":
            corners = []
        elif line == "G37*":  # a pour, or a pad with round corners
            x, y = ((min(along) + max(along)) / 2 for along in zip(*corners, strict=True))
            yield now | {"x": x, "y": y, "is_pad": "P" in now, "is_filled": True}
            corners = None
        elif found := re.fullmatch(r"X(-?\d+)Y(-?\d+)(?:I.*)?D0([13])\*", line):
            x, y = int(found[1]) / 1e6, -int(found[2]) / 1e6
            if corners is None:
                yield now | {"x": x, "y": y, "is_pad": found[3] == "3"}
            else:
                corners.append((x, y))


def pads(ending="gtl"):
    found = [each for each in drawn(layers()[ending]) if each["is_pad"] and "N" in each]
    found = [each for each in found if "P" in each]
    return [
        Pad(*(each["P"] + ",").split(",")[:3], each["N"], each["x"], each["y"]) for each in found
    ]


def leg_of(pad):
    return PARTS[pad.part].leg(int(pad.number))


@pytest.mark.parametrize("side", ["gtl", "gbl"])
def test_it_has_exactly_the_circuits_nets_with_every_pad_through_both_sides(side):
    found = defaultdict(set)
    for pad in pads(side):
        found[pad.net].add(leg_of(pad))
    joined = {net.lstrip("/"): legs for net, legs in found.items() if "unconnected" not in net}
    assert joined == {net: set(legs) for net, legs in BOARD_NETS.items() if "OUT" not in net}


@pytest.mark.parametrize(("side", "across"), [("left", 0), ("right", 25.4), ("right", 22.86)])
def test_the_sockets_have_the_board_files_pins_in_their_places(side, across):
    middle, last = layout.LAST_PINS
    row = [pad for pad in pads() if pad.x == pytest.approx(middle - 12.7 + across, abs=0.001)]
    row = sorted((pad for pad in row if pad.part in ("J1", "J2")), key=lambda pad: pad.y)
    assert [pad.name for pad in row] == DEVKIT.headers[side].split()
    for up, pad in enumerate(reversed(row)):
        assert pad.y == pytest.approx(last - 2.54 * up, abs=0.001)


def test_its_outline_and_its_parts_are_where_the_enclosure_has_them():
    size, corners = sizes.load().circuit_board, list(drawn(layers()["gm1"]))
    assert {(abs(at["x"]), abs(at["y"])) for at in corners} == {(size.length / 2, size.width / 2)}
    for part, place in layout.PLACES.items():
        own = [pad for pad in pads() if PARTS[pad.part].name == part]
        middle = fmean(pad.x for pad in own), fmean(pad.y for pad in own)
        assert middle == pytest.approx(place, abs=0.01)
        assert len(own) == layout.PLUGS.get(part, len(own))
    from_a_corner = [size.length / 2 - abs(p.x) + size.width / 2 - abs(p.y) for p in pads()]
    assert min(from_a_corner) > 8, "the base holds it by its corners"


def test_it_has_a_hole_for_each_of_the_bases_pins():
    drills = layers()["drl"]
    (tool,) = re.findall(rf"(T\d+)C{layout.HOLE_WIDTH:.3f}", drills)
    places = re.search(rf"\n{tool}\n([^TM]*)", drills)[1]
    holes = {(float(x), -float(y)) for x, y in re.findall(r"X(\S+)Y(\S+)", places)}
    assert holes == set(layout.HOLES)


def test_power_tracks_are_wide_and_ground_is_poured():
    strokes = [each for side in ("gtl", "gbl") for each in drawn(layers()[side])]
    strokes = [each for each in strokes if not each["is_pad"]]
    for net, least in (("5V", 1.5), ("RING_5V", 1.5), ("3V3", 0.8)):
        own = [each for each in strokes if each.get("N", "").lstrip("/") == net]
        assert min(each["width"] for each in own) >= least
    assert {each["N"].lstrip("/") for each in strokes if each.get("is_filled")} == {"GND"}


@pytest.mark.slow
def test_kicads_check_finds_nothing_and_the_committed_files_are_fresh(program):
    def undated(text):
        return sorted(line for line in text.splitlines() if not re.search("(?i)date|KiCad", line))

    program("kicad-cli")
    assert export.faults() == []
    for path, text in sheet.files(FOLDER).items():
        assert path.read_text("utf-8") == text, "run `make pcb`"
    export.write_gerbers(Path("gerbers.zip"))
    export.write_parts(Path("parts.csv"))
    for ending, text in layers().items():
        assert undated(layers(Path())[ending]) == undated(text), "run `make pcb`"
    assert Path("parts.csv").read_text() == (FOLDER / "parts.csv").read_text()
