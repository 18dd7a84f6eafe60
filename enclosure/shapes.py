"""The few solids that everything is made of."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from manifold3d import CrossSection, Manifold, OpType

Span = tuple[float, float]
Point = tuple[float, float, float]
STEEP = 1.1  # rise over run of anything that overhangs: a little steeper than 45 degrees
OCTAGON = 1 / math.cos(math.pi / 8)  # from the middle to a corner, over the middle to a face


def union(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)


def box(x: Span, y: Span, z: Span) -> Manifold:
    return Manifold.cube((x[1] - x[0], y[1] - y[0], z[1] - z[0])).translate((x[0], y[0], z[0]))


def about(middle: float, length: float) -> Span:
    return middle - length / 2, middle + length / 2


def cylinder(radius: float, z: Span, top_radius: float | None = None) -> Manifold:
    sides = 120 if radius > 20 else 24
    top = radius if top_radius is None else top_radius
    return Manifold.cylinder(z[1] - z[0], radius, top, sides).translate((0, 0, z[0]))


def annulus(radii: Span, z: Span) -> Manifold:
    return cylinder(radii[1], z) - cylinder(radii[0], (z[0] - 1, z[1] + 1))


def octagon(apothem: float, z: Span, top_apothem: float | None = None) -> Manifold:
    """With a face towards seat 1."""
    top = apothem if top_apothem is None else top_apothem
    solid = Manifold.cylinder(z[1] - z[0], apothem * OCTAGON, top * OCTAGON, 8)
    return solid.rotate((0, 0, 22.5)).translate((0, 0, z[0]))


def upright(outline: Sequence[Span], y: Span) -> Manifold:
    """A convex outline in x and z, drawn out along y."""
    return Manifold.hull_points([(x, depth, z) for x, z in outline for depth in y])


def arch(width: float, y: Span, z: Span) -> Manifold:
    """An opening with a pointed roof, which needs no support. `z` ends at its eaves."""
    half = width / 2
    return upright(
        [(-half, z[0]), (half, z[0]), (half, z[1]), (0, z[1] + half * STEEP), (-half, z[1])], y
    )


def flat(outline: Sequence[Span], z: Span) -> Manifold:
    return CrossSection([list(outline)]).extrude(z[1] - z[0]).translate((0, 0, z[0]))


def round_at(solid: Manifold, degrees: float) -> Manifold:
    """Move something built at the front that far clockwise, as seen from above."""
    return solid.rotate((0, 0, -degrees))


def at_front(solid: Manifold, radius: float) -> Manifold:
    return solid.translate((0, -radius, 0))


def at(solid: Manifold, place: Span) -> Manifold:
    return solid.translate((*place, 0))


def slab(width: float, depth: float, z: Span) -> Manifold:
    return box(about(0, width), about(0, depth), z)


def around(solid: Manifold, radius: float, angles: Iterable[float]) -> Manifold:
    return union(round_at(at_front(solid, radius), angle) for angle in angles)


def tube(points: Sequence[Point], diameter: float) -> Manifold:
    balls = [Manifold.sphere(diameter / 2, 12).translate(point) for point in points]
    return union(Manifold.batch_hull(list(pair)) for pair in pairwise(balls))
