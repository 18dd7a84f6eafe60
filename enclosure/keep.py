"""The walls, which carry the crown, and house the speaker."""

from manifold3d import Manifold

from enclosure import foot, parts, screws
from enclosure.plan import BASE_SCREWS, CORNERS, CROWN_SCREWS, MORTAR, SCREW_LENGTH, Plan
from enclosure.shapes import (
    OCTAGON,
    STEEP,
    about,
    arch,
    around,
    box,
    cylinder,
    octagon,
    round_at,
    union,
    upright,
)

CORBEL = 6  # its width
_COURSE = 12.3  # the height of a row of stones


def walls(plan: Plan) -> Manifold:
    z = (plan.base_top, plan.walls_top)
    solid = octagon(plan.outside, z) - _mortar(plan) + _corbels(plan)
    solid -= octagon(plan.inside, (z[0] - 1, z[1] + 1))
    boss = cylinder(4.2, (z[0], SCREW_LENGTH + 5))
    solid += around(boss, foot.screw_radius(plan), BASE_SCREWS)
    solid += foot.at_the_corners(plan, 3.5, (z[0], z[0] + 2))  # they hold the circuit board down
    solid += _speaker_rails(plan)
    holes = [
        around(screws.from_below(screws.pilot(0)), foot.screw_radius(plan), BASE_SCREWS),
        around(screws.pilot(plan.plinth_top), plan.screw_radius, CROWN_SCREWS),
    ]
    return solid - union([*holes, _speaker_slot(plan), _portcullis(plan), _doorway(plan)])


def _speaker_rails(plan: Plan) -> Manifold:
    size, front = plan.sizes.speaker, -plan.inside
    back, middle = front + size.depth + 2 * plan.gap, plan.base_top + size.diameter / 2
    z = (plan.base_top, middle + size.diameter * 0.42)
    block = box(about(0, size.diameter + 2 * plan.gap + 3.4), (front - 1, back + plan.wall), z)
    return (block ^ octagon(plan.inside + 1, z)) - box(
        about(0, size.diameter - 8), (front, 0), (0, 999)
    )


def _speaker_slot(plan: Plan) -> Manifold:
    """It slides up from below until it meets a pointed roof."""
    size, gap = plan.sizes.speaker, plan.gap
    radius, middle = size.diameter / 2 + gap, plan.base_top + size.diameter / 2
    eaves = middle + radius * ((1 + STEEP**2) ** 0.5 - STEEP)
    return arch(2 * radius, (-plan.inside, size.depth + 2 * gap - plan.inside), (0, eaves))


def _portcullis(plan: Plan) -> Manifold:
    """The gate's bars let the sound out."""
    y, sill = (-99, 0.01 - plan.inside), plan.base_top + 5
    return union(
        arch(2.2, y, (sill, sill + 32 - abs(x) * 0.9)).translate((x, 0, 0))
        for x in (4.4 * bar for bar in range(-3, 4))
    )


def _doorway(plan: Plan) -> Manifold:
    """For the USB plug, in either socket of any board."""
    eaves = parts.usb_plug(plan).bounding_box()[5] + 1
    return arch(27, (plan.inside - 0.01, 99), (plan.base_top + 8, eaves)).translate((6, 0, 0))


def _corbels(plan: Plan) -> Manifold:
    """Each is deep enough for a screw."""
    top, start, reach = plan.walls_top, plan.inside * OCTAGON - 2, plan.parapet_radius
    nose = max(2, SCREW_LENGTH + 1.5 - (reach - plan.screw_radius) * STEEP)
    under = top - nose
    outline = [(start, top), (reach, top), (reach, under), (start, under - (reach - start) * STEEP)]
    corbel = upright(outline, about(0, CORBEL)).rotate((0, 0, -90))
    return union(round_at(corbel, angle) for angle in CORNERS)


def _mortar(plan: Plan) -> Manifold:
    out, deep, rise = plan.outside, plan.outside - MORTAR, MORTAR * STEEP
    levels = [plan.base_top + _COURSE * n for n in range(1, int(plan.sizes.print.height / _COURSE))]
    waist = octagon(out + MORTAR, (-2 * rise, 0), deep) + octagon(deep, (0, 2 * rise), out + MORTAR)
    course = octagon(out + 5, (-1.9 * rise, 1.9 * rise)) - waist
    lines = [course.translate((0, 0, z)) for z in levels]
    shallow = deep + 0.02
    for row, z in enumerate(levels[:-1]):
        for x in (0,) if row % 2 else (-out * OCTAGON * 0.19, out * OCTAGON * 0.19):
            nick = [(x - 1.2, -shallow - 1.2), (x + 1.2, -shallow - 1.2), (x, -shallow)]
            joint = Manifold.hull_points(
                [(*at, level) for at in nick for level in (z, z + _COURSE)]
            )
            lines += [round_at(joint, 45 * face) for face in range(8)]
    return union(lines)
