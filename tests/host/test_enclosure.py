"""The printed tower, judged from its meshes."""

import functools
import math
from itertools import combinations, product
from pathlib import Path

import numpy as np
import pytest
import trimesh
from manifold3d import JoinType

from devtools import printing
from dicetower.settings import boards
from enclosure import foot, leads, parts, sizes, tower
from enclosure.__main__ import main
from enclosure.plan import BASE_SCREWS, CROWN_SCREWS, SCREW_LENGTH, Plan
from enclosure.shapes import around, at, cylinder, octagon, union

OLD_SIZES = sorted((Path(__file__).parents[1] / "data").glob("sizes-*.toml"))
SCREENS = dict(zip(boards.names(), ("none", "0.96", "1.3"), strict=True))
RINGS = ("60", "170", "24")
NOTHING = 0.05  # cubic millimetres: what rounding leaves where two faces touch
GRAMS = {"ring": 25, "button": 25, "dial": 10, "screen": 8, "circuit board": 35}  # estimates


@functools.cache
def built(ring, board, file=sizes.FILE):
    plan = Plan(sizes.load(file, ring=ring, board=board, screen=SCREENS[board]))
    return plan, tower.pieces(plan), parts.all_parts(plan)


@pytest.fixture(
    params=[*product(RINGS, boards.names()), *product(["60"], [boards.DEFAULT], OLD_SIZES)],
    ids=lambda given: "-".join(getattr(each, "stem", each) for each in given),
)
def model(request):
    return built(*request.param)


def overlap(a, b):
    return (a ^ b).volume()


@pytest.mark.slow
def test_every_piece_is_one_watertight_solid_that_fits_the_printer(model):
    for name, piece in tower.to_print(model[0]).items():
        tower.write(name, piece, Path("piece.stl"))
        read = trimesh.load("piece.stl")
        assert (read.is_watertight, len(piece.decompose())) == (True, 1), name
        assert max(read.extents) <= 180
        assert read.bounds[0][2] == pytest.approx(0, abs=1e-4)


@pytest.mark.slow
def test_nothing_meets_anything_else_and_every_wire_has_room(model):
    plan, pieces, bought = model
    solids = pieces | {name: part.solid for name, part in bought.items()}
    solids |= {f"{name}'s lead": lead.solid for name, lead in leads.all_leads(plan).items()}
    assert [
        (a, b) for a, b in combinations(solids, 2) if overlap(solids[a], solids[b]) > NOTHING
    ] == []


@pytest.mark.slow
def test_nothing_on_the_circuit_board_meets_its_neighbour(model):
    """But for the piezo and the amplifier, of which a tower has one."""
    on_it = parts.on_the_circuit_board(model[0])
    met = {(a, b) for a, b in combinations(on_it, 2) if overlap(on_it[a], on_it[b]) > NOTHING}
    assert met <= {("piezo", "amplifier")}


@pytest.mark.slow
def test_each_lead_is_long_enough_to_open_the_tower_and_its_slack_has_room(model):
    plan, room = model[0], model[0].inside ** 2 * 3.3 * 30  # the keep's upper 30 mm
    for lead in leads.all_leads(plan).values():
        reach = math.dist(leads.laid_open(plan, lead.way[0]), lead.way[-1])
        assert reach + 30 < 10 * lead.centimetres(plan) <= 400
        room -= 10 * (10 * lead.centimetres(plan) * lead.thickness**2)  # loosely folded
    assert room > 0


@pytest.mark.slow
def test_each_part_goes_in_along_a_straight_path(model):
    _, pieces, bought = model
    for name, part in bought.items():
        around = union(pieces[piece] for piece in part.goes_into)
        for share in np.linspace(0, 1, 41) ** 2:
            moved = part.solid.translate(tuple(share * np.array(part.comes_from)))
            assert overlap(moved, around) < NOTHING, (name, share)


@pytest.mark.slow
def test_each_piece_comes_down_over_what_is_there(model):
    _, pieces, bought = model
    there = bought["circuit board"].solid
    for name, piece in pieces.items():
        for lift in (1, 3, 10, 30, 90) if name != "base" else ():
            assert overlap(piece.translate((0, 0, lift)), there) < NOTHING, name
        there += piece


@pytest.mark.slow
def test_each_part_is_held_on_every_side(model):
    """But for the plug; the button has its own clips, the dial its nut, and the feet stick."""
    _, pieces, bought = model
    closed = union(pieces.values())
    if "pane" in bought:
        assert overlap(bought["screen"].solid.translate((0, 0, 0.5)), bought["pane"].solid)
        bought = bought | {
            "screen": bought["screen"]._replace(solid=bought["screen"].solid + bought["pane"].solid)
        }
    for name in bought.keys() - {"USB plug", "button", "dial", "knob", "feet"}:
        for nudge in (*np.eye(3), *-np.eye(3)):
            assert overlap(bought[name].solid.translate(tuple(1.3 * nudge)), closed) > NOTHING, (
                name,
                nudge,
            )


@pytest.mark.slow
def test_nothing_overhangs_by_more_than_45_degrees(model):
    for name, piece in tower.to_print(model[0]).items():
        mesh = tower.mesh(tower.as_printed(name, piece))
        hanging = (mesh.face_normals[:, 2] < -math.sin(math.radians(45.5))) & (
            mesh.triangles_center[:, 2] > 0.01
        )
        assert mesh.area_faces[hanging].sum() < 1, name


@pytest.mark.parametrize("ring", RINGS)
@pytest.mark.slow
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


@pytest.mark.slow
def test_it_stands_up_again_from_25_degrees(model):
    _, pieces, bought = model
    weights = [(piece.volume() * 0.00124, piece) for piece in pieces.values()]
    weights += [(GRAMS[name], bought[name].solid) for name in GRAMS if name in bought]
    x, y, z = np.average(
        [tower.mesh(s).center_mass for _, s in weights], 0, [g for g, _ in weights]
    )
    sole = bought["feet"].solid.slice(-1).hull().to_polygons()[0]
    for (ax, ay), (bx, by) in zip(sole, np.roll(sole, -1, 0), strict=True):
        to_the_edge = abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / math.hypot(
            bx - ax, by - ay
        )
        assert math.degrees(math.atan2(to_the_edge, z + 3)) > 25


@pytest.mark.slow
def test_nothing_stands_as_high_as_the_ring_so_that_all_of_it_is_seen_from_every_seat(model):
    plan, pieces, bought = model
    in_the_way = [pieces[name] for name in pieces.keys() - {"diffuser"}]
    in_the_way += [part.solid for part in bought.values()]
    assert union(in_the_way).bounding_box()[5] < plan.diffuser_z[1]


@pytest.mark.slow
def test_the_controls_are_on_top_with_room_for_fingers_and_every_push_is_within_the_feet(model):
    plan, pieces, bought = model
    feet, knob = bought["feet"].solid.slice(-1).hull(), plan.sizes.dial.knob / 2
    for place in (plan.button_at, plan.dial_at):
        assert (at(cylinder(1, (0, 1)), place).project() - feet).is_empty()
    fingers = at(cylinder(knob + 7, (plan.knob_top - 9, 999)), plan.dial_at)
    assert overlap(fingers, union([*pieces.values(), bought["button"].solid])) < NOTHING
    if plan.is_wide:
        farthest = max(math.hypot(*xy) for xy in (plan.button_at, plan.dial_at, plan.screen_at))
        assert farthest + 30 < plan.ring_radii[0]


@pytest.mark.slow
def test_a_spill_finds_no_way_in_and_a_way_off(model):
    plan, pieces, bought = model
    covers = [pieces[name] for name in ("crown", "diffuser")]
    covers += [bought[name].solid for name in bought.keys() & {"button", "knob", "pane"}]
    keep = octagon(plan.outside + 5, (0, 1)).project()  # so it drips clear of the walls
    gaps = (keep - union(covers).project()).decompose()
    assert max((abs(gap.area()) for gap in gaps), default=0) < 12  # a screw fills it
    level = union(pieces.values()).slice(plan.deck_top + 0.3)
    pools = (cylinder(200, (0, 1)).project() - level).decompose()
    dry = [plan.button_at, plan.dial_at, plan.screen_at]  # within their own plinths
    for pool in sorted(pools, key=lambda pool: pool.area())[:-1]:
        left, front, right, back = pool.bounds()
        middle = ((left + right) / 2, (front + back) / 2)
        assert pool.area() < 40 or any(math.dist(middle, place) < 1 for place in dry)


@pytest.mark.slow
def test_the_buttons_force_goes_down_the_walls(model):
    _, pieces, _ = model
    for upper, lower in (("crown", "walls"), ("walls", "base")):
        assert overlap(pieces[upper].translate((0, 0, -0.1)), pieces[lower]) / 0.1 > 600


@pytest.mark.slow
def test_the_screws_bite(model):
    plan, pieces, _ = model
    down, bite = cylinder(1.5, (-SCREW_LENGTH, 0)), math.pi * (1.5**2 - 1.3**2)
    heads = [
        ("walls", around(down.rotate((180, 0, 0)), foot.screw_radius(plan), BASE_SCREWS)),
        ("walls", around(down, plan.screw_radius, CROWN_SCREWS).translate((0, 0, plan.plinth_top))),
        (
            "crown",
            around(down, plan.lug_radius, plan.lug_angles).translate(
                (*plan.ring_at, plan.diffuser_z[1])
            ),
        ),
    ]
    for piece, driven in heads:
        for screw in driven.decompose():
            assert 4 < overlap(screw, pieces[piece]) / bite < 9


def test_the_committed_files_are_fresh_and_small():
    for name, (piece, solid) in printing.committed().items():
        kept, now = trimesh.load(printing.FOLDER / name), tower.mesh(tower.as_printed(piece, solid))
        facts = [[mesh.volume, mesh.area, *mesh.extents, *mesh.center_mass] for mesh in (kept, now)]
        assert facts[0] == pytest.approx(facts[1], rel=1e-5, abs=1e-3), "run `make docs`"
    assert sum(path.stat().st_size for path in printing.FOLDER.rglob("*.stl")) < 2_000_000


@pytest.mark.slow
def test_prusaslicer_slices_every_piece_within_200_grams_and_18_hours(program):
    program("prusa-slicer")
    costs = {name: printing.sliced(name[:-4]) for name in printing.committed()}
    assert costs.pop("test-piece.stl")[1] < 0.75
    grams, hours = zip(*(costs[name] for name in costs if "other" not in name), strict=True)
    assert (len(grams), min(grams) > 2, sum(grams) <= 200, sum(hours) <= 18) == (
        5,
        True,
        True,
        True,
    )


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("flange = 33", "flange = 150", "button.flange is 150"),
        ("length = 54.4", "length = 90", "board.length is 90"),
        ("outside = 157.7", "outside = 190", "print.bed is 180, and must be at least 198"),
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


@pytest.mark.parametrize("old", OLD_SIZES, ids=lambda path: path.stem)
def test_the_command_takes_the_sizes_and_flags_of_earlier_releases(capsys, old):
    assert main(["--ring", "24", "--screen", "none", "--sizes", str(old), "--out", "a"]) == 0
    assert sorted(path.stem for path in Path("a").iterdir()) == [
        "base", "crown", "diffuser", "test-piece", "walls",
    ]  # fmt: skip
    assert "Cut the ring's 3 wires to" in capsys.readouterr().out


def test_a_larger_bed_takes_a_larger_ring():
    Path("mine.toml").write_text("[ring.170]\noutside = 190\ninside = 172")
    flags = ["--sizes", "mine.toml", "--ring", "170", "--out", "out"]
    assert (main(flags), main([*flags, "--bed", "220"])) == (2, 0)


def test_a_size_under_its_earlier_name_still_counts():
    Path("mine.toml").write_text("[stripboard]\nlength = 84")
    assert sizes.load(Path("mine.toml")).circuit_board.length == 84
