"""The wires from each part to the circuit board: their way, their thickness and their length."""

import math
from itertools import pairwise
from typing import NamedTuple

from manifold3d import Manifold

from enclosure import parts
from enclosure.plan import Plan
from enclosure.shapes import Point, Span, tube
from pcb.layout import PLUGS

_BUNDLE = {2: 2, 3: 2.16, 4: 2.42, 5: 2.71}  # the circle round so many wires, in their diameters
_FOR_JOINTS = 30
_LYING_OFF = 25  # between the base and the opened tower


class Lead(NamedTuple):
    wires: int
    thickness: float
    way: list[Point]  # from its part to its plug

    @property
    def solid(self) -> Manifold:
        return tube(self.way, self.thickness)

    def centimetres(self, plan: Plan) -> int:
        """Enough for the tower to lie open beside its base, with all still plugged in."""
        *inside, plug = self.way
        mouth = inside[-1][2] - plan.base_top
        opened = [laid_open(plan, (*inside[-1][:2], plan.base_top)), plug]
        return math.ceil((_along(inside) + mouth + _along(opened) + _FOR_JOINTS) / 10)


def open_offset(plan: Plan) -> Point:
    """Where the tower goes, once it has been tipped forward onto its gate."""
    return 0, plan.base_top - plan.outside - _LYING_OFF, plan.crown_radius


def laid_open(plan: Plan, point: Point) -> Point:
    (x, y, z), (_, back, up) = point, open_offset(plan)
    return x, back - z, up + y


def all_leads(plan: Plan) -> dict[str, Lead]:
    """Each crosses to its plug at a height of its own."""
    sizes, top = plan.sizes, plan.walls_top
    (dial_x, dial_y), (screen_x, screen_y) = plan.dial_at, plan.screen_at
    from_dial = (dial_x, dial_y - 1.1 - sizes.dial.length, top - sizes.dial.body_depth)
    under_button = plan.plinth_top - sizes.button.below - 2
    ways = {
        "dial": [from_dial, *_down_to(plan, "dial", from_dial[:2], top - 14)],
        "button": _down_to(plan, "button", plan.button_at, under_button),
    }
    if sizes.screen:
        pins = (screen_x, screen_y + sizes.screen.height / 2 - 2)
        ways["screen"] = [(*pins, plan.plinth_top - parts.PINS - 2)]
        ways["screen"] += _down_to(plan, "screen", pins, top - 22)
    leads = {name: _thin(plan, PLUGS[name], way) for name, way in ways.items()}
    return leads | {"ring": _ring(plan), "speaker": _speaker(plan)}


def ring_thickness(plan: Plan) -> float:
    power: float = plan.sizes.wire.power
    return _BUNDLE[3] * power


def duct_y(plan: Plan) -> Span:
    """Where the ring's wires leave it, and where they drop inside the walls."""
    half = ring_thickness(plan) / 2 + plan.gap
    start = plan.ring_at[1] - plan.ring_radii[1] + plan.wall + half
    return start, half + plan.gap - plan.inside if plan.is_wide else start


def _ring(plan: Plan) -> Lead:
    thickness, (start, end), top = ring_thickness(plan), duct_y(plan), plan.walls_top
    level = top + thickness / 2 + plan.gap
    way = [(0.0, start, plan.ring_z - thickness / 2), (0, start, level), (0, end, level)]
    radius, turns = plan.inside - 5, [math.radians(degrees) for degrees in range(15, 91, 15)]
    way += [(0, end, top - 6)]
    way += [(-radius * math.sin(turn), -radius * math.cos(turn), top - 8) for turn in turns]
    return Lead(3, thickness, way + _down_to(plan, "ring", way[-1][:2], top - 8, thickness)[1:])


def _speaker(plan: Plan) -> Lead:
    size, (x, y) = plan.sizes.speaker, parts.place_of("amplifier")
    back, middle = size.depth + 2 - plan.inside, plan.base_top + size.diameter / 2
    beside = x + 12 - plan.sizes.amplifier.side
    level = plan.card_z[1] + max(18, plan.sizes.capacitor.length + 3)
    way = [(0, back, middle), (-10, back + 5, level), (beside, -20, level), (beside, y, level)]
    return _thin(plan, 2, way)


def _thin(plan: Plan, wires: int, way: list[Point]) -> Lead:
    return Lead(wires, _BUNDLE[wires] * plan.sizes.wire.signal, way)


def _down_to(plan: Plan, plug: str, start: Span, level: float, thickness: float = 4) -> list[Point]:
    over = parts.place_of(plug)
    end = plan.card_z[1] + parts.PLUG_HEIGHT + thickness / 2
    return [(*start, level), (*over, level), (*over, end)]


def _along(points: list[Point]) -> float:
    return sum(math.dist(a, b) for a, b in pairwise(points))
