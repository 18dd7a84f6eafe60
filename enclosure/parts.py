"""The room that each bought part takes, where it sits, and the way by which it gets there."""

from typing import NamedTuple

from manifold3d import Manifold

from enclosure.plan import DIAL_FACE, PIEZO_FACE, Plan
from enclosure.shapes import about, annulus, at_front, box, cylinder, round_at, union
from enclosure.sizes import Sizes

HEADER = 2.6  # the width of a row of pins
TILT_AT, CAPACITOR_AT, SHIFTER_Y = (21.0, -28.0), (32.0, -15.0), -29.0
_FROM_ABOVE = (0.0, 0.0, 80.0)


class Part(NamedTuple):
    solid: Manifold
    comes_from: tuple[float, float, float]  # where it is before it goes in, from where it sits
    goes_into: tuple[str, ...]  # the pieces that are together by then


def all_parts(plan: Plan) -> dict[str, Part]:
    in_the_base = {
        "board": board(plan),
        "shifter": shifter(plan),
        "tilt switch": standing(plan, TILT_AT, plan.sizes.tilt),
        "capacitor": standing(plan, CAPACITOR_AT, plan.sizes.capacitor),
        "piezo": piezo(plan),
    }
    parts = {name: Part(solid, _FROM_ABOVE, ("base",)) for name, solid in in_the_base.items()}
    parts["dial"] = Part(dial(plan), (-plan.sizes.dial.shaft - 1, 0, 0), ("walls",))
    if plan.sizes.screen:
        parts["screen"] = Part(screen(plan), (0, 0, -80), ("door",))
    parts["ring"] = Part(ring(plan), _FROM_ABOVE, ("crown",))
    parts["button"] = Part(button(plan), _FROM_ABOVE, ("crown", "diffuser"))
    parts["plug"] = Part(plug(plan), (0, 80, 0), ("base", "floor", "walls"))
    return parts


def board_span(plan: Plan) -> tuple[float, float]:
    """Along y: its USB end is against the back."""
    return plan.inside - 1 - plan.sizes.board.length, plan.inside - 1


def board_z(plan: Plan) -> tuple[float, float]:
    """It lies upside down, with its pins up through the floor and its socket underneath."""
    every = plan.sizes.boards
    top = plan.base_top - max(0.4, (every.plug_height - every.parts) / 2 - every.thickness + 0.2)
    return top - every.thickness - every.parts, top


def board(plan: Plan) -> Manifold:
    width, y, z = plan.sizes.board.width, board_span(plan), board_z(plan)
    pins = (z[1], z[1] + plan.sizes.boards.pins)
    rows = [box(about(side * (width - HEADER) / 2, HEADER), y, pins) for side in (-1, 1)]
    return union([box(about(0, width), y, z), *rows])


def plug(plan: Plan) -> Manifold:
    every, end = plan.sizes.boards, board_span(plan)[1] + 0.5
    z = about(board_z(plan)[0] + every.parts / 2, every.plug_height)
    return box(about(plan.sizes.board.socket_offset, every.plug_width), (end, end + 24), z)


def shifter(plan: Plan) -> Manifold:
    size, top = plan.sizes.shifter, plan.base_top - plan.gap
    return box(about(0, size.length), about(SHIFTER_Y, size.width), (top - size.height, top))


def standing(plan: Plan, at: tuple[float, float], size: Sizes) -> Manifold:
    top = plan.base_top - plan.gap
    return cylinder(size.diameter / 2, (top - size.length, top)).translate((*at, 0))


def piezo(plan: Plan) -> Manifold:
    """On its side, facing outwards."""
    size = plan.sizes.piezo
    lying = cylinder(size.diameter / 2, (0, size.height)).rotate((-90, 0, 0))
    z = plan.base_top - plan.gap - size.diameter / 2
    return round_at(lying.translate((0, 1 - plan.inside, z)), PIEZO_FACE)


def dial(plan: Plan) -> Manifold:
    size = plan.sizes.dial
    shaft = cylinder(size.thread / 2, (-size.shaft, 0)).rotate((-90, 0, 0))
    body = box(about(0, size.body), (0, size.body_depth), about(0, size.body))
    card = box(about(0, size.width), (size.body_depth, size.body_depth + 6), about(-4, size.length))
    return round_at((shaft + body + card).translate((0, -plan.inside, plan.dial_z)), DIAL_FACE)


def screen(plan: Plan) -> Manifold:
    size, every = plan.sizes.screen, plan.sizes.screens
    front = -plan.inside + plan.gap + plan.wall + plan.gap / 2
    z = (plan.screen_foot, plan.screen_foot + size.height)
    back = front + every.glass + every.board
    glass = box(about(0, size.glass_width), (front, front + every.glass), z)
    pins = box(about(0, 11), (back, back + 18), (z[1] - 3.5, z[1] - 0.5))
    return glass + box(about(0, size.width), (front + every.glass, back), z) + pins


def led_angles(plan: Plan) -> list[float]:
    return [360 * led / plan.sizes.ring.leds for led in range(plan.sizes.ring.leds)]


def ring(plan: Plan) -> Manifold:
    size, top = plan.sizes.led, plan.ring_z + plan.sizes.led.board
    led = box(about(0, size.size), about(0, size.size), (top, plan.led_top))
    led = at_front(led, sum(plan.ring_radii) / 2)
    leds = [round_at(led, angle) for angle in led_angles(plan)]
    return union([annulus(plan.ring_radii, (plan.ring_z, top)), *leds])


def button(plan: Plan) -> Manifold:
    size, deck = plan.sizes.button, plan.deck_top
    barrel = cylinder(size.hole / 2 - 0.1, (deck - size.below, deck))
    flange = cylinder(size.flange / 2, (deck, deck + size.above / 2))
    return barrel + flange + cylinder(size.hole / 2 - 2.5, (deck, deck + size.above))
