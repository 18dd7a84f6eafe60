"""The base: a tray for the circuit board, with the doorstep and a cleat for the cable."""

import cmath
import math

from manifold3d import Manifold

from enclosure import parts, screws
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
    tube,
    union,
)
from pcb.layout import HOLE_WIDTH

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
    """Its corners rest on ledges, and a pin passes through each of its holes."""
    under, top = plan.card_z
    pin = cylinder(3, (0, under)) + cylinder(HOLE_WIDTH / 2 - plan.gap, (0, top + 1))
    return parts.in_the_holes(pin) + at_the_corners(plan, 3.5, (0, under))


def _doorstep(plan: Plan) -> Manifold:
    """With a 1 on it, under the ring's first LED."""
    step = box((-9, 9), (-plan.outside - 13, 1 - plan.outside), (0, plan.wall))
    return step + at_front(flat(_ONE, (1, 3.2)).scale((1.5, 1.5, 1)), plan.outside + 6.5)


def _posts(plan: Plan) -> tuple[float, float]:
    """How far apart they stand, and how far from the middle of the tower."""
    thickness = plan.sizes.boards.cable
    return 6 + thickness - 0.3, plan.outside + 4.5 + thickness


def cable(plan: Plan) -> Manifold:
    """From the USB plug and through the posts, for the picture."""
    (pitch, row), thickness = _posts(plan), plan.sizes.boards.cable
    beside, (x, end, z) = 3 + thickness / 2, parts.usb_end(plan)
    weave = [(2.5, 0), (1, -beside), (0, beside), (-1, -beside), (-4, 0)]
    turn = cmath.rect(1, -math.radians(_CLEAT_FACE))
    places = [complex(along * pitch, out - row) * turn for along, out in weave]
    way = [(x, end + 26, z), (x, end + 40, z)] + [(at.real, at.imag, 5) for at in places]
    return tube(way, thickness)


def _cleat(plan: Plan) -> Manifold:
    """The cable is woven between three posts, which take any pull on it."""
    pitch, row = _posts(plan)
    post = cylinder(3, (0, 9)) + cylinder(3, (9, 10.2), 3.9) + cylinder(3.9, (10.2, 11.8))
    posts = [post.translate((x, -row, 0)) for x in (-pitch, 0, pitch)]
    shelf = box(about(0, 2 * pitch + 8), (-row - 4, 1 - plan.outside), (0, 2.4))
    return round_at(union([shelf, *posts]), _CLEAT_FACE)
