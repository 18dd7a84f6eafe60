"""The walls, which carry the crown, and the door in them, which carries the screen."""

import math

from manifold3d import Manifold

from enclosure.plan import DIAL_FACE, PILOT, SCREW_CORNERS, WIRE_CORNER, Plan
from enclosure.shapes import (
    OCTAGON,
    STEEP,
    about,
    arch,
    at_front,
    box,
    cylinder,
    octagon,
    round_at,
    union,
    upright,
)

CORNERS = [22.5 + 45 * corner for corner in range(8)]
_COURSE, _MORTAR = 12, 0.7  # the height of a row of stones, and the depth of the lines between
_PILOT_DEPTH = 12


def walls(plan: Plan) -> Manifold:
    z = (plan.floor_top, plan.walls_top)
    solid = octagon(plan.outside, z) - _mortar(plan) + _corbels(plan)
    solid -= octagon(plan.inside, (z[0] - 1, z[1] + 1))
    column = at_front(cylinder(4.2, z), plan.column_radius)
    solid += union(round_at(column, at) for at in SCREW_CORNERS) + _door_rails(plan)
    return solid - union([_gate(plan), _dial_hole(plan), _wire_way(plan), *_pilots(plan)])


def door(plan: Plan) -> Manifold:
    """The screen slides up into it from below. With no screen it is blank."""
    front = -plan.inside + plan.gap
    z = (plan.floor_top, plan.walls_top - plan.gap)
    slab = box(about(0, plan.door_width), (front, front + plan.door_depth), z)
    hollow = box(about(0, 20), (front + plan.wall, 0), (z[0] - 1, z[1] + 1))
    return slab - hollow - _screen_slot(plan) if plan.sizes.screen else slab - hollow


def _screen_slot(plan: Plan) -> Manifold:
    size, every, gap = plan.sizes.screen, plan.sizes.screens, plan.gap
    front = -plan.inside + gap + plan.wall
    back = front + every.glass + every.board + gap
    z, half = (0, plan.screen_foot + size.height + gap), size.width / 2 + gap
    # Its lips lean in, so that they print with the door lying on its face.
    outline = [(half, front), (half, back), (half - 3 / STEEP, back + 3)]
    slot = Manifold.hull_points(
        [(side * x, y, at) for x, y in outline for side in (-1, 1) for at in z]
    )
    middle = plan.screen_foot + size.height / 2 + size.picture_up
    return slot + box(
        about(0, size.picture_width + 2), (-99, 0), about(middle, size.picture_height + 3)
    )


def _door_rails(plan: Plan) -> Manifold:
    z = (plan.floor_top, plan.walls_top)
    back, edge = -plan.inside + plan.door_depth + 2 * plan.gap, plan.door_width / 2
    rail = box((edge - 1.6, 99), (back, back + 2), z) + box(
        (edge + plan.gap, 99), (-99, back + 1), z
    )
    return (rail + rail.mirror((1, 0, 0))) ^ octagon(plan.inside + 0.5, z)


def _gate(plan: Plan) -> Manifold:
    z = (plan.floor_top + 6, plan.screen_foot + 30)
    return arch(plan.sizes.widest_screen - 2, (-99, -plan.inside + 0.01), z)


def _dial_hole(plan: Plan) -> Manifold:
    radius = plan.sizes.dial.thread / 2 + plan.gap
    circle = [
        (radius * math.cos(at * math.tau / 24), radius * math.sin(at * math.tau / 24))
        for at in range(24)
    ]
    teardrop = upright([*circle, (0, radius * math.hypot(1, STEEP))], (-99, 1 - plan.inside))
    return round_at(teardrop.translate((0, 0, plan.dial_z)), DIAL_FACE)


def _corbels(plan: Plan) -> Manifold:
    top, start, reach = plan.walls_top, plan.inside, plan.crown_radius - 3
    outline = [
        (start, top),
        (reach, top),
        (reach, top - 5),
        (start, top - 5 - (reach - start) * STEEP),
    ]
    corbel = upright(outline, (-4.5, 4.5)).rotate((0, 0, -90))
    return union(round_at(corbel, at) for at in CORNERS)


def _wire_way(plan: Plan) -> Manifold:
    """A ring that is wider than the walls sends its wires in along the top of a corbel."""
    if plan.ring_radii[1] < plan.inside:
        return Manifold()
    groove = box((-2.5, 2.5), (-plan.ring_radii[1], 1 - plan.inside), about(plan.walls_top, 8))
    return round_at(groove, WIRE_CORNER)


def _pilots(plan: Plan) -> list[Manifold]:
    foot = plan.floor_top + _PILOT_DEPTH
    below = cylinder(PILOT / 2, (0, foot)) + cylinder(PILOT / 2, (foot, foot + PILOT), 0)
    above = cylinder(PILOT / 2, about(plan.walls_top, 2 * _PILOT_DEPTH))
    holes = at_front(below, plan.column_radius) + at_front(above, plan.lug_radius)
    return [round_at(holes, at) for at in SCREW_CORNERS]


def _mortar(plan: Plan) -> Manifold:
    out, deep, rise = plan.outside, plan.outside - _MORTAR, _MORTAR * STEEP
    levels = [
        plan.floor_top + _COURSE * n for n in range(1, int(plan.sizes.print.height / _COURSE))
    ]
    waist = octagon(out + _MORTAR, (-2 * rise, 0), deep) + octagon(
        deep, (0, 2 * rise), out + _MORTAR
    )
    course = octagon(out + 5, (-1.9 * rise, 1.9 * rise)) - waist
    lines = [course.translate((0, 0, z)) for z in levels]
    shallow = deep + 0.1
    for row, z in enumerate(levels[:-1]):
        for x in (0,) if row % 2 else (-out * OCTAGON * 0.19, out * OCTAGON * 0.19):
            nick = [(x - 1.2, -shallow - 1.2), (x + 1.2, -shallow - 1.2), (x, -shallow)]
            joint = Manifold.hull_points(
                [(*at, level) for at in nick for level in (z, z + _COURSE)]
            )
            lines += [round_at(joint, 45 * face) for face in range(8)]
    return union(lines)
