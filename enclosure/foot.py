"""The base, whose pockets hold the electronics and the ballast, and the floor over them."""

from manifold3d import Manifold

from enclosure import parts
from enclosure.plan import CLEAT_FACE, PIEZO_FACE, SCREW, SCREW_CORNERS, SCREW_HEAD, Plan
from enclosure.shapes import STEEP, about, at_front, box, cylinder, flat, octagon, round_at, union

PLINTH = 7  # how far the base stands out beyond the walls
_SOLE = 2.4
_ONE = [(-1, -3), (1, -3), (1, 3), (-0.6, 3), (-2.8, 1.4), (-2.8, -0.2), (-1, 0.9)]


def base(plan: Plan) -> Manifold:
    wide = plan.outside + PLINTH
    block = octagon(wide, (0, 8)) + octagon(wide, (8, plan.base_top), plan.outside)
    pockets = [_board_bed(plan), _piezo_pocket(plan), ballast_bins(plan), *_small_pockets(plan)]
    sunk = cylinder(SCREW_HEAD / 2, (-1, 1)) + cylinder(
        SCREW_HEAD / 2, (1, 1 + SCREW_HEAD / 2 * STEEP), 0
    )
    return block + _doorstep(plan) + _cleat(plan) - union(pockets) - _at_the_screws(plan, sunk)


def floor(plan: Plan) -> Manifold:
    """It also roofs the board against drips, and its two posts hold the screen up."""
    z = (plan.base_top, plan.floor_top)
    back = -plan.inside + 2 * plan.gap + plan.wall
    posts = [
        box(about(x, 3), (back, back + 2.6), (z[0], plan.screen_foot - plan.gap)) for x in (-8, 8)
    ]
    return octagon(plan.outside, z) + union(posts) - _slots(plan) - _at_the_screws(plan)


def ballast_bins(plan: Plan) -> Manifold:
    z, edge = (_SOLE, plan.base_top + 1), plan.sizes.board.width / 2 + plan.gap + 2
    bins = box((edge, 99), (-6, 99), z) + box((-99, -edge), (-13, 99), z)
    keep = at_front(cylinder(6, z), plan.column_radius)
    return (bins ^ octagon(plan.inside - 1, z)) - union(round_at(keep, at) for at in SCREW_CORNERS)


def _at_the_screws(plan: Plan, head: Manifold | None = None) -> Manifold:
    hole = cylinder(SCREW / 2, (-1, plan.floor_top + 1)) + (head or Manifold())
    return union(round_at(at_front(hole, plan.column_radius), at) for at in SCREW_CORNERS)


def _board_bed(plan: Plan) -> Manifold:
    """The way in for the plug is narrower than the board, so unplugging cannot drag it along."""
    sizes, gap, top = plan.sizes, plan.gap, plan.base_top + 1
    (start, end), (foot, _) = parts.board_span(plan), parts.board_z(plan)
    bed = box(about(0, sizes.board.width + 2 * gap), (start - gap, end + gap), (foot, top))
    way = 2 * abs(sizes.board.socket_offset) + sizes.boards.plug_width + gap
    return bed + box(about(0, way), (end, 99), (parts.plug(plan).bounding_box()[2] - gap, top))


def _piezo_pocket(plan: Plan) -> Manifold:
    size, top, front = plan.sizes.piezo, plan.base_top + 1, 1 - plan.inside
    z = (plan.base_top - 2 * plan.gap - size.diameter, top)
    seat = box(
        about(0, size.diameter + 2 * plan.gap),
        (front - plan.gap, front + size.height + plan.gap),
        z,
    )
    legs = box(about(0, size.diameter - 3.6), (front, front + size.height + 4), z)
    slits = [box(about(x, 1.6), (-99, front), (z[0] + 2, top)) for x in (-3.4, 0, 3.4)]
    return round_at(union([seat, legs, *slits]), PIEZO_FACE)


def _small_pockets(plan: Plan) -> list[Manifold]:
    """The tilt switch and the capacitor stand on their legs, whose wires come up beside them."""
    sizes, gap, top = plan.sizes, plan.gap, plan.base_top + 1
    size = sizes.shifter
    deep = (plan.base_top - size.height - 2 * gap, top)
    pockets = [
        box(about(0, size.length + 2 * gap), about(parts.SHIFTER_Y, size.width + 2 * gap), deep)
    ]
    for at, can in ((parts.TILT_AT, sizes.tilt), (parts.CAPACITOR_AT, sizes.capacitor)):
        well = cylinder(can.diameter / 2 + gap, (plan.base_top - can.length - 2 * gap, top))
        wires = box((-2, can.diameter / 2 + 3), (-1.5, 1.5), (_SOLE, top))
        pockets.append((well + wires).translate((*at, 0)))
    return pockets


def _slots(plan: Plan) -> Manifold:
    """Through the floor: for the board's pins, and for every other part's wires."""
    sizes, z = plan.sizes, (plan.base_top - 1, plan.floor_top + 1)
    start, end = parts.board_span(plan)
    row = (sizes.board.width - parts.HEADER) / 2
    slots = [box(about(x, parts.HEADER + 1.4), (start - 0.5, end + 0.5), z) for x in (-row, row)]
    slots += [
        box(about(0, sizes.shifter.length), about(parts.SHIFTER_Y + y, 3), z) for y in (-4, 4)
    ]
    for (x, y), can in ((parts.TILT_AT, sizes.tilt), (parts.CAPACITOR_AT, sizes.capacitor)):
        slots.append(box((x + can.diameter / 2, x + can.diameter / 2 + 3), about(y, 3), z))
    legs = 1 - plan.inside + sizes.piezo.height
    return union([*slots, round_at(box((-4, 4), (legs + 0.5, legs + 4), z), PIEZO_FACE)])


def _doorstep(plan: Plan) -> Manifold:
    """With a 1 on it, under the ring's first LED."""
    edge = plan.outside + PLINTH
    step = box((-11, 11), (-edge - 13, -edge + 1), (0, 3))
    return step + at_front(flat(_ONE, (2, 4.6)).scale((1.5, 1.5, 1)), edge + 6.5)


def _cleat(plan: Plan) -> Manifold:
    """The cable is woven between three posts, which take any pull on it."""
    edge, pitch = plan.outside + PLINTH, 7 + plan.sizes.boards.cable - 0.3
    post = cylinder(3.5, (0, 11)) + cylinder(3.5, (11, 12.2), 4.4) + cylinder(4.4, (12.2, 14))
    row = edge + 4.5 + plan.sizes.boards.cable
    posts = [post.translate((x, -row, 0)) for x in (-pitch, 0, pitch)]
    shelf = box(about(0, 2 * pitch + 10), (-row - 5, -edge + 1), (0, 3))
    return round_at(union([shelf, *posts]), CLEAT_FACE)
