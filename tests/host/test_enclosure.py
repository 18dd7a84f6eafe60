"""The printed tower, judged from its meshes."""

import functools
import math
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
import trimesh
from manifold3d import JoinType

from devtools import printing
from dicetower.settings import boards
from enclosure import foot, parts, sizes, tower
from enclosure.__main__ import main
from enclosure.plan import SCREW_LENGTH, Plan
from enclosure.shapes import box, round_at, union

SCREENS = dict(zip(boards.names(), ("none", "0.96", "1.3"), strict=True))
NOTHING = 0.05  # cubic millimetres: what rounding leaves where two faces touch
# Estimates. The pieces are taken as solid PLA above the floor, and as mostly infill below.
GRAMS = {"ring": 25, "button": 25, "dial": 10, "screen": 8}


@functools.cache
def built(ring, board):
    plan = Plan(sizes.load(ring=ring, board=board, screen=SCREENS[board]))
    return plan, tower.pieces(plan), parts.all_parts(plan)


@pytest.fixture(params=[(r, b) for r in ("60", "24") for b in boards.names()], ids="-".join)
def model(request):
    return built(*request.param)


def overlap(a, b):
    return (a ^ b).volume()


def test_every_piece_is_one_watertight_solid_that_fits_the_printer(model):
    _, pieces, _ = model
    assert len(pieces) <= 6
    for name, piece in pieces.items():
        tower.write(name, piece, Path("piece.stl"))
        read = trimesh.load("piece.stl")
        assert (read.is_watertight, len(piece.decompose())) == (True, 1), name
        assert max(read.extents) <= 180
        assert read.bounds[0][2] == pytest.approx(0, abs=1e-4)


def test_nothing_meets_anything_else(model):
    _, pieces, bought = model
    solids = pieces | {name: part.solid for name, part in bought.items()}
    assert [
        (a, b) for a, b in combinations(solids, 2) if overlap(solids[a], solids[b]) > NOTHING
    ] == []


def test_each_part_goes_in_along_a_straight_path(model):
    _, pieces, bought = model
    for name, part in bought.items():
        around = union(pieces[piece] for piece in part.goes_into)
        for share in np.linspace(0, 1, 41) ** 2:
            moved = part.solid.translate(tuple(share * np.array(part.comes_from)))
            assert overlap(moved, around) < NOTHING, (name, share)


def test_each_piece_comes_down_over_what_is_there(model):
    _, pieces, bought = model
    there = bought["board"].solid
    for name, piece in pieces.items():
        for lift in (1, 3, 10, 30, 90) if name != "base" else ():
            assert overlap(piece.translate((0, 0, lift)), there) < NOTHING, name
        there += piece


def test_each_part_is_held_on_every_side(model):
    """But for the plug; the button has its own clips, and the dial its nut."""
    _, pieces, bought = model
    closed = union(pieces.values())
    for name in bought.keys() - {"plug", "button", "dial"}:
        for nudge in (*np.eye(3), *-np.eye(3)):
            assert overlap(bought[name].solid.translate(tuple(1.3 * nudge)), closed) > NOTHING, (
                name,
                nudge,
            )


def test_nothing_overhangs_by_more_than_45_degrees(model):
    for name, piece in model[1].items():
        mesh = tower.mesh(tower.as_printed(name, piece))
        hanging = (mesh.face_normals[:, 2] < -math.sin(math.radians(45.5))) & (
            mesh.triangles_center[:, 2] > 0.01
        )
        assert mesh.area_faces[hanging].sum() < 1, name


@pytest.mark.parametrize("ring", ["60", "24"])
def test_no_wall_is_thinner_than_1_6(ring):
    """What a disc of that size cannot reach in any cut is no more than the tip of a corner."""
    for name, piece in built(ring, "esp32-s3-devkitc-1")[1].items():
        for turned in (piece, piece.rotate((90, 0, 0)), piece.rotate((0, 90, 0))):
            low, high = turned.bounding_box()[2::3]
            for height in np.linspace(low, high, 14)[1:-1] + 0.037 if turned is piece else [0.37]:
                cut = turned.slice(height)
                reached = cut.offset(-0.78, JoinType.Round).offset(0.9, JoinType.Miter, 3)
                assert max((bit.area() for bit in (cut - reached).decompose()), default=0) < 2, (
                    name,
                    height,
                )


def test_it_stands_up_again_from_25_degrees_with_no_ballast_and_has_room_for_some(model):
    plan, pieces, bought = model
    weights = [(p.volume() * (0.0004 if n == "base" else 0.00124), p) for n, p in pieces.items()]
    weights += [(GRAMS[name], bought[name].solid) for name in GRAMS if name in bought]
    x, y, z = np.average(
        [tower.mesh(s).center_mass for _, s in weights], 0, [g for g, _ in weights]
    )
    sole = pieces["base"].slice(0.1).hull().to_polygons()[0]
    for (ax, ay), (bx, by) in zip(sole, np.roll(sole, -1, 0), strict=True):
        to_the_edge = abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / math.hypot(
            bx - ax, by - ay
        )
        assert math.degrees(math.atan2(to_the_edge, z)) > 25
    assert foot.ballast_bins(plan).volume() > 30_000


def test_nothing_stands_as_high_as_the_ring_so_that_all_of_it_is_seen_from_every_seat(model):
    plan, pieces, bought = model
    in_the_way = union([pieces["crown"], bought["button"].solid])
    assert in_the_way.bounding_box()[5] < plan.diffuser_z[1]


def test_a_spill_finds_no_way_in_and_a_way_off(model):
    plan, pieces, bought = model
    roof = union([pieces["crown"], pieces["diffuser"], bought["button"].solid]).project()
    assert max(abs(bit.area()) for bit in (roof.hull() - roof).decompose()) < 12  # a screw fills it
    top = pieces["crown"] + pieces["diffuser"]
    for angle in range(0, 360, 45):
        stream = box(
            (-2, 2),
            (-999, -plan.sizes.button.flange / 2),
            (plan.deck_top + 0.01, plan.deck_top + 1),
        )
        assert overlap(round_at(stream, angle), top) < NOTHING
    assert plan.crown_radius > pieces["floor"].bounding_box()[3] + 5, "it drips clear of the walls"


def test_the_buttons_force_goes_down_the_walls(model):
    _, pieces, _ = model
    for upper, lower in (("crown", "walls"), ("walls", "floor"), ("floor", "base")):
        assert overlap(pieces[upper].translate((0, 0, -0.1)), pieces[lower]) / 0.1 > 600


def test_the_screws_bite(model):
    plan = model[0]
    for passed in (plan.floor_top - 1, plan.diffuser_z[1] - plan.walls_top):
        assert 4 < SCREW_LENGTH - passed < 12


def test_the_committed_files_are_fresh_and_small():
    for name, (piece, solid) in printing.committed().items():
        kept, now = trimesh.load(printing.FOLDER / name), tower.mesh(tower.as_printed(piece, solid))
        facts = [[mesh.volume, mesh.area, *mesh.extents, *mesh.center_mass] for mesh in (kept, now)]
        assert facts[0] == pytest.approx(facts[1], rel=1e-5, abs=1e-3), "run `make docs`"
    assert sum(path.stat().st_size for path in printing.FOLDER.rglob("*.stl")) < 2_000_000


@pytest.mark.parametrize("name", ["base", "floor", "walls", "door", "crown", "diffuser"])
def test_prusaslicer_slices_every_piece(program, name):
    program("prusa-slicer")
    grams, hours = printing.sliced(name)
    assert 3 < grams < 200 and 0.2 < hours < 20


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("flange = 33", "flange = 150", "button.flange is 150"),
        ("length = 54.4", "length = 90", "board.length is 90"),
        ("outside = 157.7", "outside = 190", "ring.outside is 190"),
        ("diameter = 12.2", 'diameter = "12,2"', "piezo.diameter must be a size"),
        ("thread = 7", "thred = 7", "did you mean 'thread'"),
        ('ring = "60"', "ring = 16", "no ring '16'"),
    ],
)
def test_sizes_that_cannot_work_are_named(capsys, old, new, named):
    Path("mine.toml").write_text(sizes.FILE.read_text().replace(old, new))
    assert main(["--sizes", "mine.toml", "--out", "out"]) == 2
    assert named in capsys.readouterr().err
    assert not Path("out").exists()


def test_the_command_writes_each_piece():
    assert main(["--ring", "24", "--screen", "none", "--out", "out"]) == 0
    assert len(list(Path("out").glob("*.stl"))) == 6
