"""The holes for the one kind of screw."""

from manifold3d import Manifold

from enclosure.plan import PILOT, SCREW, SCREW_HEAD, SCREW_LENGTH
from enclosure.shapes import STEEP, cylinder

LUG = 5  # how much of a screw passes through the diffuser or the hood
HEAD_ROOM = SCREW_HEAD / 2 + 1.7  # the radius of whatever a head is sunk in


def clearance(head_z: float) -> Manifold:
    """For a screw that is driven down from that height, as are the others."""
    cone = cylinder(0.01, (head_z - SCREW_HEAD / 2 * STEEP, head_z + 0.01), SCREW_HEAD / 2)
    return cone + cylinder(SCREW / 2, (head_z - SCREW_LENGTH, head_z))


def pilot(head_z: float) -> Manifold:
    """It is pointed, so that it prints either way up."""
    tip = head_z - SCREW_LENGTH - 0.5
    return cylinder(PILOT / 2, (tip, head_z)) + cylinder(0.01, (tip - PILOT, tip), PILOT / 2)


def from_below(hole: Manifold) -> Manifold:
    return hole.rotate((180, 0, 0))
