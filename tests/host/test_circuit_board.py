"""The Gerbers that a fab is sent, held to the circuit, the board file and the printed base."""

import re
import zipfile
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import pytest

from devtools.circuit_board import FOLDER, export
from dicetower.settings import boards
from enclosure import sizes
from pcb import layout
from pcb.circuit import NETS

PARTS = {"U1": "shifter", "C2": "C2", "R2": "R2", "BZ1": "piezo", "SW1": "tilt", "J8": "amplifier"}
PARTS |= {"J4": "dial", "J5": "screen", "J6": "button", "J7": "ring"}
HEADERS = {"J1": "left", "J2": "right", "J3": "right"}
IN_THE_LEADS = {("C1", "+"), ("C1", "-"), ("R1", "2"), ("ring", "DIN")}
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
    for line in layer.splitlines():
        if found := re.fullmatch(r"G04 #@! TO\.(\w),(.*)\*", line):
            now[found[1]] = found[2]
        elif line == "G04 #@! TD*":
            now = {"width": now.get("width")}
        elif found := re.fullmatch(r"D(\d\d+)\*", line):
            now["width"] = float(widths.get(found[1], 0))
        elif line in ("G36*", "G37*"):
            now["is_filled"] = line == "G36*"
        elif found := re.fullmatch(r"X(-?\d+)Y(-?\d+)D0([13])\*", line):
            x, y = int(found[1]) / 1e6, -int(found[2]) / 1e6
            yield now | {"x": x, "y": y, "is_pad": found[3] == "3"}


def pads(ending="gtl"):
    found = [each for each in drawn(layers()[ending]) if each["is_pad"] and "P" in each]
    return [
        Pad(*(each["P"] + ",").split(",")[:3], each["N"], each["x"], each["y"]) for each in found
    ]


def leg_of(pad):
    if pad.part in HEADERS:
        keys = {str(pin): key for key, pin in DEVKIT.pins.items()}
        return "board", keys.get(pad.name, pad.name)
    if (pad.part, pad.name) == ("J7", "DIN"):
        return "R1", "1"  # the resistor is in the lead
    return PARTS[pad.part], pad.name if pad.part[0] == "J" else pad.number


@pytest.mark.parametrize("side", ["gtl", "gbl"])
def test_it_has_exactly_the_circuits_nets_with_every_pad_through_both_sides(side):
    found = defaultdict(set)
    for pad in pads(side):
        found[pad.net].add(leg_of(pad))
    loose = found.pop("N/C")
    wanted = {net: set(legs) - IN_THE_LEADS for net, legs in NETS.items() if "OUT" not in net}
    assert found == {net: legs for net, legs in wanted.items() if legs}
    assert loose.isdisjoint(leg for legs in NETS.values() for leg in legs)


@pytest.mark.parametrize(("header", "across"), [("J1", 0), ("J2", 25.4), ("J3", 22.86)])
def test_the_sockets_have_the_board_files_pins_in_their_places(header, across):
    row = sorted((pad for pad in pads() if pad.part == header), key=lambda pad: pad.y)
    assert [pad.name for pad in row] == DEVKIT.headers[HEADERS[header]].split()
    middle, last = layout.LAST_PINS
    for up, pad in enumerate(reversed(row)):
        assert (pad.x, pad.y) == pytest.approx((middle - 12.7 + across, last - 2.54 * up))


def test_its_outline_and_its_parts_are_where_the_enclosure_has_them():
    size, corners = sizes.load().circuit_board, list(drawn(layers()["gm1"]))
    assert {(abs(at["x"]), abs(at["y"])) for at in corners} == {(size.length / 2, size.width / 2)}
    for part, place in layout.PLACES.items():
        own = [pad for pad in pads() if PARTS.get(pad.part) == part]
        middle = fmean(pad.x for pad in own), fmean(pad.y for pad in own)
        assert middle == pytest.approx(place, abs=0.01)
        assert len(own) == layout.PLUGS.get(part, len(own))
    from_a_corner = [size.length / 2 - abs(p.x) + size.width / 2 - abs(p.y) for p in pads()]
    assert min(from_a_corner) > 8, "the base holds it by its corners"


def test_power_tracks_are_wide_and_ground_is_poured():
    strokes = [each for side in ("gtl", "gbl") for each in drawn(layers()[side])]
    strokes = [each for each in strokes if not each["is_pad"]]
    for net, least in (("5V", 1.5), ("3V3", 0.8)):
        assert min(each["width"] for each in strokes if each.get("N") == net) >= least
    assert {each["N"] for each in strokes if each.get("is_filled")} == {"GND"}


@pytest.mark.slow
def test_kicads_check_finds_nothing_and_the_committed_files_are_fresh(program):
    def undated(text):
        return sorted(line for line in text.splitlines() if not re.search("(?i)date|KiCad", line))

    program("kicad")
    export(Path())
    for ending, text in layers().items():
        assert undated(layers(Path())[ending]) == undated(text), "run `make pcb`"
    assert Path("parts.csv").read_text() == (FOLDER / "parts.csv").read_text()
