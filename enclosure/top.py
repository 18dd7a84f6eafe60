"""The crown, which carries the button and the ring, and the diffuser over the ring."""

from manifold3d import Manifold

from enclosure import parts
from enclosure.plan import SCREW, SCREW_CORNERS, SCREW_HEAD, WIRE_CORNER, Plan
from enclosure.shapes import STEEP, about, annulus, arch, at_front, box, cylinder, round_at, union

MERLONS = 16
_RIM = 2  # the deck's thickness at its edge


def crown(plan: Plan) -> Manifold:
    """The deck falls away from the button, under the ring, and out between the battlements."""
    foot, edge = plan.walls_top, plan.crown_radius
    deck = cylinder(edge, (foot, foot + _RIM))
    deck += cylinder(edge, (foot + _RIM, plan.deck_top), plan.sizes.button.flange / 2 + 1)
    pads = _at_the_lugs(plan, cylinder(4.2, (foot, plan.diffuser_z[0])))
    holes = _at_the_lugs(plan, cylinder(SCREW / 2, (0, 999)))
    holes += cylinder(plan.sizes.button.hole / 2 + 0.2, (0, 999)) + _wire_ways(plan)
    return deck + _parapet(plan) + _battlements(plan) + pads - holes


def diffuser(plan: Plan) -> Manifold:
    """A cell for each LED. Its skirts reach down over the parapet, so that a spill stays out."""
    z, gap, wall = plan.diffuser_z, plan.gap, plan.wall
    within = (plan.ring_radii[0] - gap, plan.ring_radii[1] + gap)
    cover = annulus(plan.diffuser_radii, z) - annulus(within, (z[0] - 1, z[1] - wall))
    foot = plan.ring_z + plan.sizes.led.board + 1  # clear of the capacitors between the LEDs
    fin = box(about(0, wall), (-within[1] - wall / 2, -within[0] + wall / 2), (foot, z[1]))
    half_a_step = 180 / plan.sizes.ring.leds
    fins = union(round_at(fin, angle + half_a_step) for angle in parts.led_angles(plan))
    return cover + fins + _lugs(plan)


def _parapet(plan: Plan) -> Manifold:
    """It lifts the ring above the button. Eight drains pass under it."""
    wall = annulus(plan.ring_radii, (plan.walls_top, plan.ring_z))
    drain = arch(6, (-999, 0), (plan.walls_top - 1, plan.deck_top + 1.4))
    return wall - union(round_at(drain, 45 * at) for at in range(8))


def _wire_ways(plan: Plan) -> Manifold:
    """A groove under the ring for its solder and wires, and their one way down."""
    radii = (plan.ring_radii[0] + 1.7, plan.ring_radii[1] - 1.7)
    shaft = annulus(radii, (0, 999)) ^ box((-3, 3), (-999, 0), (0, 999))
    return annulus(radii, (plan.ring_z - 2.5, 999)) + round_at(shaft, WIRE_CORNER)


def _battlements(plan: Plan) -> Manifold:
    """Lower than the diffuser, so that they hide no light."""
    edge, z = plan.crown_radius, (plan.walls_top, plan.diffuser_z[1] - 4)
    gap = box(about(0, edge * 0.17), (-999, 0), (0, 999))
    gaps = union(round_at(gap, 360 * at / MERLONS) for at in range(MERLONS))
    return annulus((edge - 3.2, edge), z) - gaps


def _lugs(plan: Plan) -> Manifold:
    z, radius = plan.diffuser_z, plan.lug_radius
    inward = radius < plan.ring_radii[0]
    root = (
        plan.diffuser_radii[0] + plan.wall / 2 if inward else plan.diffuser_radii[1] - plan.wall / 2
    )
    arm = box((-3.5, 3.5), (-max(root, radius), -min(root, radius)), z)
    head = cylinder(0.01, (z[1] - SCREW_HEAD / 2 * STEEP, z[1] + 0.01), SCREW_HEAD / 2)
    lugs = union(round_at(arm, at) for at in SCREW_CORNERS) + _at_the_lugs(plan, cylinder(4.9, z))
    return lugs - _at_the_lugs(plan, cylinder(SCREW / 2, (0, 999)) + head)


def _at_the_lugs(plan: Plan, solid: Manifold) -> Manifold:
    return union(round_at(at_front(solid, plan.lug_radius), at) for at in SCREW_CORNERS)
