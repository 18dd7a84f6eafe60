"""A small piece that tries every close fit before the long prints."""

from manifold3d import Manifold

from enclosure import mounts, top
from enclosure.plan import Plan
from enclosure.shapes import at, box, union


def piece(plan: Plan) -> Manifold:
    """The three mounts in a row, on the edge of a length of the diffuser."""
    fitted = [mounts.button(plan), mounts.dial(plan)]
    fitted[1:1] = [mounts.screen(plan)] if plan.sizes.screen else []
    solids, holes, edge = [], [], 0.0
    for mount in fitted:
        _, front, _, _, back, _ = mount.solid.bounding_box()
        place = (0, edge - front - 1.5)
        solids.append(at(mount.solid, place))
        holes.append(at(mount.hole, place))
        edge = place[1] + back
    row = (union(solids) - union(holes)).translate((0, 0, -plan.walls_top))
    return row + _length_of_diffuser(plan)


def _length_of_diffuser(plan: Plan) -> Manifold:
    """Open side up, for three LEDs of the ring to lie in."""
    outer, half = plan.diffuser_radii[1], 12.5
    cut = top.cells(plan) ^ box((-half, half), (-999, 0), (0, 999))
    return cut.translate((0, outer, -plan.diffuser_z[1])).rotate((180, 0, 0))
