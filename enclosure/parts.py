"""The room that each bought part takes, where it sits, and the way by which it gets there."""

from typing import NamedTuple

from manifold3d import Manifold

from enclosure.plan import CORNERS, Plan
from enclosure.shapes import (
    OCTAGON,
    Point,
    Span,
    about,
    annulus,
    around,
    at,
    box,
    cylinder,
    slab,
    union,
)
from pcb.layout import HOLE_WIDTH, HOLES, LAST_PINS, PITCH, PLACES, PLUGS

PLUG_HEIGHT, PINS = 10, 14  # a JST plug in its socket; a part's pins, with the joints on them
_FROM_ABOVE, _FROM_BELOW = (0.0, 0.0, 80.0), (0.0, 0.0, -80.0)


class Part(NamedTuple):
    solid: Manifold
    comes_from: Point  # where it is before it goes in, from where it sits
    goes_into: tuple[str, ...]  # the pieces that are together by then


def all_parts(plan: Plan) -> dict[str, Part]:
    parts = {
        "circuit board": Part(union(on_the_circuit_board(plan).values()), _FROM_ABOVE, ("base",)),
        "ring": Part(ring(plan), _FROM_ABOVE, ("crown",)),
        "button": Part(button(plan), _FROM_ABOVE, ("crown", "diffuser")),
        "dial": Part(dial(plan), _FROM_BELOW, ("crown",)),
        "knob": Part(knob(plan), _FROM_ABOVE, ("crown", "diffuser")),
        "speaker": Part(speaker(plan), _FROM_BELOW, ("walls",)),
        "feet": Part(feet(plan), _FROM_BELOW, ("base",)),
        "USB plug": Part(usb_plug(plan), (0, 80, 0), ("base", "walls")),
    }
    if plan.sizes.screen:
        parts["screen"] = Part(screen(plan), _FROM_ABOVE, ("crown",))
        parts["pane"] = Part(pane(plan), _FROM_ABOVE, ("crown",))
    return parts


def place_of(part: str) -> Span:
    """The circuit board lies with its USB end at the back."""
    across, down = PLACES[part]
    return -across, down


def on_the_circuit_board(plan: Plan) -> dict[str, Manifold]:
    sizes, top = plan.sizes, plan.card_z[1]
    side = sizes.amplifier.side
    amplifier = slab(side, side, (top + 11, top + 12.6)).translate((PITCH / 2 - side / 2, 0, 0))
    terminal = box((2 - side, 9 - side), (-4, 4), (top + 12, top + sizes.amplifier.height))
    shapes = {
        "shifter": slab(8, 19.5, (top, top + 4.5)),
        "tilt": cylinder(sizes.tilt.diameter / 2, (top, top + sizes.tilt.length)),
        "piezo": cylinder(sizes.piezo.diameter / 2, (top, top + sizes.piezo.height)),
        "C1": cylinder(sizes.capacitor.diameter / 2, (top, top + sizes.capacitor.length)),
        "F1": slab(7, 3, (top, top + 11)),
        "amplifier": amplifier + terminal + slab(PITCH, 7 * PITCH, (top, top + 11)),
    }
    for name, wires in PLUGS.items():
        shapes[name] = slab(5.8, PITCH * (wires + 0.9), (top, top + PLUG_HEIGHT))
    placed = {name: at(shapes[name], place_of(name)) for name in shapes}
    card = slab(sizes.circuit_board.length, sizes.circuit_board.width, plan.card_z)
    holes = in_the_holes(cylinder(HOLE_WIDTH / 2, (0, top + 1)))
    return placed | {"card": card - holes, "board": _board(plan)}


def in_the_holes(solid: Manifold) -> Manifold:
    return union(at(solid, (-across, down)) for across, down in HOLES)


def usb_end(plan: Plan) -> Point:
    """The middle of that end of the ESP32's upper face."""
    (across, down), every = LAST_PINS, plan.sizes.boards
    return -across, down + 2.5, plan.card_z[1] + every.raised + every.thickness


def _board(plan: Plan) -> Manifold:
    size, every, (x, end, top) = plan.sizes.board, plan.sizes.boards, usb_end(plan)
    y, z = (end - size.length, end), (top - every.thickness, top + every.parts)
    rows = (size.width - PITCH) / 2
    sockets = [box(about(x + to, PITCH), y, (plan.card_z[1], top)) for to in (-rows, rows)]
    return union([box(about(x, size.width), y, z), *sockets])


def usb_plug(plan: Plan) -> Manifold:
    every, (x, end, top) = plan.sizes.boards, usb_end(plan)
    across = about(x + plan.sizes.board.socket_offset, every.plug_width)
    return box(across, (end + 0.5, end + 26), about(top + every.parts / 2, every.plug_height))


def speaker(plan: Plan) -> Manifold:
    """Upright, behind the gate."""
    size = plan.sizes.speaker
    disc = cylinder(size.diameter / 2, (0, size.depth)).rotate((-90, 0, 0))
    return disc.translate((0, plan.gap - plan.inside, plan.base_top + size.diameter / 2))


def feet(plan: Plan) -> Manifold:
    size = plan.sizes.foot
    foot = cylinder(size.diameter / 2, (-size.height, 0))
    return around(foot, (plan.outside - size.diameter / 2) * OCTAGON, CORNERS[::2])


def dial(plan: Plan) -> Manifold:
    """Under the deck, with its pins towards the front."""
    size, top = plan.sizes.dial, plan.walls_top
    under = top - size.body_depth
    card = box(about(0, size.width), (9 - size.length, 9), (under - 2, under))
    pins = box((-6.5, 6.5), (1 - size.length, 10 - size.length), (under - 2, under + 2))
    shaft = cylinder(size.thread / 2, (top, top + size.shaft))
    return at(union([slab(size.body, size.body, (under, top)), card, pins, shaft]), plan.dial_at)


def knob(plan: Plan) -> Manifold:
    cap = cylinder(plan.sizes.dial.knob / 2, (plan.walls_top + 7.5, plan.knob_top))
    return at(cap, plan.dial_at) - dial(plan)


def screen(plan: Plan) -> Manifold:
    """Face up, with its pins at the back."""
    size, foot = plan.sizes.screen, plan.plinth_top
    pins = box((-5.5, 5.5), (size.height / 2 - 3.5, size.height / 2 - 0.5), (foot - PINS, foot))
    return at(slab(size.width, size.height, (foot, plan.pane_z - plan.gap)) + pins, plan.screen_at)


def pane_size(plan: Plan) -> Span:
    """Wider than the screen's frame, so that what seeps round it drips outside."""
    size, more = plan.sizes.screen, 2 * (plan.gap + plan.wall) + 1.5
    return round(size.width + more), round(size.height + more)


def pane(plan: Plan) -> Manifold:
    z = (plan.pane_z, plan.pane_z + plan.sizes.screens.pane)
    return at(slab(*pane_size(plan), z), plan.screen_at)


def led_angles(plan: Plan) -> list[float]:
    return [360 * led / plan.sizes.ring.leds for led in range(plan.sizes.ring.leds)]


def ring(plan: Plan) -> Manifold:
    size, top = plan.sizes.led, plan.ring_z + plan.sizes.led.board
    led = slab(size.size, size.size, (top, plan.led_top))
    leds = around(led, sum(plan.ring_radii) / 2, led_angles(plan))
    return at(annulus(plan.ring_radii, (plan.ring_z, top)) + leds, plan.ring_at)


def button(plan: Plan) -> Manifold:
    size, panel = plan.sizes.button, plan.plinth_top
    barrel = cylinder(size.hole / 2 - 0.1, (panel - size.below, panel))
    flange = cylinder(size.flange / 2, (panel, panel + size.above / 2))
    cap = cylinder(size.hole / 2 - 2.5, (panel, panel + size.above))
    return at(barrel + flange + cap, plan.button_at)
