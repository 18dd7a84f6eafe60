"""The base: a tray for the circuit board, with the doorstep and a cleat for the cable."""

from manifold3d import Manifold

from enclosure import screws
from enclosure.plan import BASE_SCREWS, Plan
from enclosure.shapes import (
    about,
    around,
    at_front,
    box,
    cylinder,
    flat,
    octagon,
    round_at,
    slab,
    union,
)

_ONE = [(-1, -3), (1, -3), (1, 3), (-0.6, 3), (-2.8, 1.4), (-2.8, -0.2), (-1, 0.9)]
_CLEAT_FACE = 225


def base(plan: Plan) -> Manifold:
    z = (0, plan.base_top)
    tray = octagon(plan.outside, z) - octagon(plan.inside + 0.3, (plan.wall, 99))
    bosses = around(cylinder(screws.HEAD_ROOM, z), screw_radius(plan), BASE_SCREWS)
    speaker_rest = box((-5, 5), (-plan.inside - 1, plan.sizes.speaker.depth - plan.inside), z)
    solid = union([tray, bosses, speaker_rest, _cradle(plan), _doorstep(plan), _cleat(plan)])
    return solid - around(screws.from_below(screws.clearance(0)), screw_radius(plan), BASE_SCREWS)


def screw_radius(plan: Plan) -> float:
    return plan.inside - 3.4


def at_the_corners(plan: Plan, reach: float, z: tuple[float, float]) -> Manifold:
    """From the walls to that far over each of the circuit board's corners."""
    size = plan.sizes.circuit_board
    x, y = size.length / 2, size.width / 2
    one = flat(
        [(x - reach - 3, y + 3), (x + 3, y - reach - 3), (x + 23, y + 17), (x + 17, y + 23)], z
    )
    pair = one + one.mirror((1, 0, 0))
    return (pair + pair.mirror((0, 1, 0))) ^ octagon(plan.inside + 1, z)


def _cradle(plan: Plan) -> Manifold:
    """Its corners rest on ledges, and it lies between four pegs."""
    size, z = plan.sizes.circuit_board, (0, plan.base_top)
    length, width = size.length + 2 * plan.gap, size.width + 2 * plan.gap
    pegs = slab(length + 4, 8, z) + slab(8, width + 4, z).translate((14, 0, 0))
    ledges = at_the_corners(plan, 3.5, (0, plan.card_z[0]))
    return pegs - slab(length, width, z) + ledges


def _doorstep(plan: Plan) -> Manifold:
    """With a 1 on it, under the ring's first LED."""
    step = box((-9, 9), (-plan.outside - 13, 1 - plan.outside), (0, plan.wall))
    return step + at_front(flat(_ONE, (1, 3.2)).scale((1.5, 1.5, 1)), plan.outside + 6.5)


def _cleat(plan: Plan) -> Manifold:
    """The cable is woven between three posts, which take any pull on it."""
    pitch = 6 + plan.sizes.boards.cable - 0.3
    post = cylinder(3, (0, 9)) + cylinder(3, (9, 10.2), 3.9) + cylinder(3.9, (10.2, 11.8))
    row = plan.outside + 4.5 + plan.sizes.boards.cable
    posts = [post.translate((x, -row, 0)) for x in (-pitch, 0, pitch)]
    shelf = box(about(0, 2 * pitch + 8), (-row - 4, 1 - plan.outside), (0, 2.4))
    return round_at(union([shelf, *posts]), _CLEAT_FACE)
