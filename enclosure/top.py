"""The crown, which carries the controls and the ring, and the diffuser over the ring."""

from manifold3d import Manifold

from enclosure import leads, mounts, parts, screws
from enclosure.keep import CORBEL
from enclosure.plan import CORNERS, CROWN_SCREWS, Plan
from enclosure.screws import LUG
from enclosure.shapes import (
    STEEP,
    about,
    annulus,
    arch,
    around,
    at,
    at_front,
    box,
    cylinder,
    octagon,
    slab,
    union,
)

MERLONS = 16


def crown(plan: Plan) -> Manifold:
    """A spill runs off the deck, and drips from its eaves between the spokes."""
    foot, thin = plan.walls_top, plan.walls_top + plan.wall
    deck = octagon(plan.eaves, (foot, thin)) + octagon(plan.eaves, (thin, plan.deck_top), 20)
    spoke = box(about(0, CORBEL), (0.5 - plan.parapet_radius, -plan.inside), (foot, foot + 2))
    boss = cylinder(screws.HEAD_ROOM, (foot, plan.plinth_top))
    post = cylinder(3.2, (foot, plan.diffuser_z[1] - LUG))
    solids = [deck, around(spoke, 0, CORNERS), around(boss, plan.screw_radius, CROWN_SCREWS)]
    solids += [_at_the_lugs(plan, post), _ring_wall(plan), _battlements(plan), _duct(plan)]
    mounted = [(mounts.button(plan), plan.button_at), (mounts.dial(plan), plan.dial_at)]
    mounted += [(mounts.screen(plan), plan.screen_at)] if plan.sizes.screen else []
    solids += [at(mount.solid, place) for mount, place in mounted]
    holes = [at(mount.hole, place) for mount, place in mounted]
    holes += [around(screws.clearance(plan.plinth_top), plan.screw_radius, CROWN_SCREWS)]
    holes += [_at_the_lugs(plan, screws.pilot(plan.diffuser_z[1])), _wire_way(plan)]
    return union(solids) - union(holes)


def diffuser(plan: Plan) -> Manifold:
    """A cell for each LED. Its skirts reach below the ring, so that a spill stays out."""
    top = plan.diffuser_z[1]
    z, radius = (top - LUG, top), plan.lug_radius
    root = plan.diffuser_radii[0] + 0.8 if plan.is_wide else plan.diffuser_radii[1] - 0.8
    arm = box((-3.5, 3.5), (-max(root, radius), -min(root, radius)), z)
    lugs = around(arm + at_front(cylinder(screws.HEAD_ROOM, z), radius), 0, plan.lug_angles)
    return at(cells(plan) + lugs, plan.ring_at) - _at_the_lugs(plan, screws.clearance(top))


def cells(plan: Plan) -> Manifold:
    z, gap, wall = plan.diffuser_z, plan.gap, plan.wall
    within = (plan.ring_radii[0] - gap, plan.ring_radii[1] + gap)
    cover = annulus(plan.diffuser_radii, z) - annulus(within, (z[0] - 1, z[1] - wall))
    foot = plan.ring_z + plan.sizes.led.board + 1  # clear of the capacitors between the LEDs
    fin = box(about(0, wall), (-within[1] - wall / 2, -within[0] + wall / 2), (foot, z[1]))
    half_a_step = 180 / plan.sizes.ring.leds
    return cover + around(fin, 0, [angle + half_a_step for angle in parts.led_angles(plan)])


def _at_the_lugs(plan: Plan, solid: Manifold) -> Manifold:
    return at(around(solid, plan.lug_radius, plan.lug_angles), plan.ring_at)


def _wall(plan: Plan, radius: float, top: float) -> Manifold:
    """A spill leaves by its arches."""
    drain = arch(7, (-999, 0), (plan.walls_top + plan.wall, plan.walls_top + 5.5))
    drains = around(drain, 0, [360 * (n + 0.5) / MERLONS for n in range(MERLONS)])
    return annulus((radius - plan.wall - 0.05, radius), (plan.walls_top, top)) - drains


def _ring_wall(plan: Plan) -> Manifold:
    """It lifts the ring above the knob, and is notched for the solder between its quarters."""
    notches = around(box((-7, 7), (-999, 0), (plan.ring_z - 2, 999)), 0, range(0, 360, 90))
    return at(_wall(plan, plan.ring_radii[1], plan.ring_z) - notches, plan.ring_at)


def _battlements(plan: Plan) -> Manifold:
    """They lean out from the parapet to clear the diffuser, and are too low to hide any light."""
    edge, root, wall = plan.crown_radius, plan.parapet_radius, plan.wall + 0.05
    neck, top = plan.diffuser_z[0] - 1.5, plan.diffuser_z[1] - 2.5
    knee = neck - (edge - root) * STEEP - 1
    outer = cylinder(root, (knee, neck - 1), edge) + cylinder(edge, (neck - 1, top))
    inner = cylinder(root - wall, (knee + 1, neck), edge - wall) + cylinder(
        edge - wall, (neck, 999)
    )
    merlon = box(about(0, edge * 0.2), (-999, 0), (0, 999))
    merlons = around(merlon, 0, [360 * n / MERLONS for n in range(MERLONS)])
    band = (outer - inner - cylinder(root - wall, (0, 999))) ^ merlons
    return band if plan.is_wide else band + _wall(plan, root, knee + 1)


def _duct(plan: Plan) -> Manifold:
    """A roof over the ring's wires; or, under a narrow ring, a chimney round them."""
    (start, end), width = leads.duct_y(plan), leads.ring_thickness(plan) + 2 * plan.gap
    outer, foot = width + 2 * plan.wall + 0.1, plan.walls_top
    if not plan.is_wide:
        return at(slab(outer, outer, (foot, plan.ring_z - 3)), (0, start))
    y = (start + width / 2 + 1, end + outer / 2)
    eaves = foot + width - 0.6
    return arch(outer, y, (foot, eaves)) ^ slab(999, 999, (0, eaves + (outer / 2 - 0.9) * STEEP))


def _wire_way(plan: Plan) -> Manifold:
    (start, end), width = leads.duct_y(plan), leads.ring_thickness(plan) + 2 * plan.gap
    if not plan.is_wide:
        return at(slab(width, width, (0, 999)), (0, start))
    return arch(width, (start, end + width / 2), (0, plan.walls_top + width - 1.6))
