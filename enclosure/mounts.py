"""What holds the button, the dial and the screen. Each stands above the deck, clear of a spill."""

from typing import NamedTuple

from manifold3d import Manifold

from enclosure import parts, screws
from enclosure.plan import Plan
from enclosure.screws import LUG
from enclosure.shapes import around, at, cylinder, slab


class Mount(NamedTuple):
    solid: Manifold
    hole: Manifold


def button(plan: Plan) -> Mount:
    size = plan.sizes.button
    plinth = cylinder(size.flange / 2 + 0.6, (plan.walls_top, plan.plinth_top))
    return Mount(plinth, cylinder(size.hole / 2 + 0.2, (0, 999)))


def dial(plan: Plan) -> Mount:
    plinth = cylinder(7.5, (plan.walls_top, plan.plinth_top - 0.4))
    return Mount(plinth, cylinder(plan.sizes.dial.thread / 2 + plan.gap, (0, 999)))


def screen(plan: Plan) -> Mount:
    """A frame with a ledge at each side, between two posts for the hood."""
    size, wall, foot = plan.sizes.screen, plan.wall, plan.walls_top
    width, depth = size.width + 2 * plan.gap, size.height + 2 * plan.gap
    frame = slab(width + 2 * wall, depth + 2 * wall, (foot, plan.pane_z))
    posts = _at_the_ears(plan, cylinder(screws.HEAD_ROOM + 2, (foot, hood_top(plan) - LUG)))
    hole = slab(width, depth, (plan.plinth_top, 999)) + slab(width - 3.4, depth, (0, 999))
    return Mount(frame + posts, hole + _at_the_ears(plan, screws.pilot(hood_top(plan))))


def hood(plan: Plan) -> Manifold:
    """It holds the clear pane down on the screen's frame."""
    size, (width, depth) = plan.sizes.screen, parts.pane_size(plan)
    top, more = hood_top(plan), 2 * (plan.gap + plan.wall)
    z = (top - LUG, top)
    ears = _at_the_ears(plan, cylinder(screws.HEAD_ROOM, z))
    hollow = slab(width + 2 * plan.gap, depth + 2 * plan.gap, (0, top - plan.wall))
    window = slab(size.picture_width + 5, size.picture_height + 9, (0, 999))
    holes = hollow + at(window, (0, size.picture_up)) + _at_the_ears(plan, screws.clearance(top))
    return at(slab(width + more, depth + more, z) + ears - holes, plan.screen_at)


def hood_top(plan: Plan) -> float:
    return float(plan.pane_z + plan.sizes.screens.pane + plan.wall)


def _at_the_ears(plan: Plan, solid: Manifold) -> Manifold:
    return around(solid, parts.pane_size(plan)[0] / 2 + plan.gap + screws.HEAD_ROOM, (90, 270))
