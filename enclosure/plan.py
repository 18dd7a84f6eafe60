"""The tower's own dimensions, worked out from its parts', and what makes them impossible."""

import math
from collections.abc import Iterator

from dicetower.errors import Mistake
from enclosure.shapes import OCTAGON
from enclosure.sizes import Sizes

BED = 180  # every piece fits a cube this large
SCREW, PILOT, SCREW_HEAD, SCREW_LENGTH = 3.4, 2.6, 6.4, 30  # M3, countersunk
# Clockwise from seat 1, in degrees. The corners are at 22.5 and every 45 on.
SCREW_CORNERS, WIRE_CORNER, DIAL_FACE, PIEZO_FACE, CLEAT_FACE = (67.5, 247.5), 292.5, 270, 45, 225

Limit = tuple[str, float, float, str]  # a size, its least and most, and why


class Plan:
    def __init__(self, sizes: Sizes) -> None:
        self.sizes = sizes
        self.wall: float = sizes.print.wall
        self.gap: float = sizes.print.gap
        self._plan_the_walls()
        self._plan_the_crown()
        if faults := list(self._faults()):
            raise Mistake(*faults)

    def _plan_the_walls(self) -> None:
        sizes, wall, gap = self.sizes, self.wall, self.gap
        self.door_width: float = sizes.widest_screen + 2 * (gap + wall)
        self.door_depth: float = wall + sizes.screens.glass + sizes.screens.board + gap + 2.6
        # From the middle to a face. The door just fills the one at the front.
        self.inside = max(48.0, (self.door_width / 2 + gap) / math.tan(math.pi / 8))
        self.outside = self.inside + wall + 0.8  # the mortar lines are cut into that
        self.column_radius = self.inside * OCTAGON - 3

        tallest = max(sizes.tilt.length + 4, sizes.capacitor.length + 2, sizes.shifter.height)
        self.base_top: float = max(20, tallest, sizes.piezo.diameter) + 3
        self.floor_top = self.base_top + wall + 0.8
        self.walls_top: float = self.floor_top + sizes.print.height
        self.screen_foot = self.floor_top + 22
        self.dial_z = self.floor_top + 42

    def _plan_the_crown(self) -> None:
        sizes, wall, gap = self.sizes, self.wall, self.gap
        self.ring_radii: tuple[float, float] = (sizes.ring.inside / 2, sizes.ring.outside / 2)
        self.diffuser_radii = (self.ring_radii[0] - gap - wall, self.ring_radii[1] + gap + wall)
        self.crown_radius = max(self.diffuser_radii[1] + 4.6, self.outside * OCTAGON + 9)
        self.deck_top = self.walls_top + 4  # at the button, whose panel may be 2 to 4 thick
        self.ring_z = self.walls_top + 13
        self.led_top: float = self.ring_z + sizes.led.board + sizes.led.height
        self.diffuser_z = (self.ring_z - 3, self.led_top + 2.5 + wall)
        over_a_corbel = self.diffuser_radii[0] - 3.6
        clear = over_a_corbel > self.outside * OCTAGON + 2
        self.lug_radius = over_a_corbel if clear else self.column_radius

    def _faults(self) -> Iterator[str]:
        sizes = self.sizes
        for name, least, most, why in (*self._limits_above(), *self._limits_below()):
            section, key = name.split(".")
            part = getattr(sizes, section)
            if part and not least <= getattr(part, key) <= most:
                allowed = (
                    f"at most {most:.1f}" if getattr(part, key) > most else f"at least {least:.1f}"
                )
                yield f"{name} is {getattr(part, key)}, and must be {allowed}, {why}"
        if (
            abs(self.lug_radius - sum(self.ring_radii) / 2)
            < self.diffuser_radii[1] - sum(self.ring_radii) / 2 + 3
        ):
            yield "ring.inside and ring.outside put the ring right over the walls and their screws"

    def _limits_above(self) -> list[Limit]:
        ring, button, led = self.sizes.ring, self.sizes.button, self.sizes.led
        pitch = math.pi * sum(self.ring_radii) / ring.leds
        return [
            ("print.wall", 1.6, 2.4, "to be strong and still fit"),
            ("print.gap", 0.1, 0.8, "for parts to go in and be held"),
            ("ring.outside", ring.inside + 12.4, BED - 14, "for ring.inside and the printer's bed"),
            ("led.size", 0, pitch - self.wall - 0.6, "to leave walls between ring.leds"),
            (
                "button.flange",
                button.hole + 1,
                2 * self.diffuser_radii[0] - 6,
                "for button.hole and ring.inside",
            ),
            ("button.above", 0, self.diffuser_z[1] - self.deck_top, "not to hide the ring"),
            ("led.height", 1, led.size, "for the diffuser to sit between the LEDs"),
        ]

    def _limits_below(self) -> list[Limit]:
        sizes = self.sizes
        beside_the_socket = sizes.board.width / 2 - 1.2 - abs(sizes.board.socket_offset)
        headroom = sizes.button.below + sizes.boards.pins + 20
        in_the_base = "to fit the base"
        return [
            ("print.height", headroom, BED, "for button.below, boards.pins and the printer's bed"),
            ("board.length", 15, 66, in_the_base),
            ("board.width", 16, 32, in_the_base),
            (
                "boards.plug_width",
                0,
                2 * beside_the_socket,
                "for board.width and board.socket_offset",
            ),
            ("screen.width", 20, 40, "to fit the door"),
            ("screen.height", 20, 38, "to fit the door"),
            ("screen.picture_width", 0, sizes.widest_screen - 5, "to be seen through the gate"),
            ("dial.width", 0, 30, "to fit its wall"),
            ("dial.length", 0, 36, "to fit its wall"),
            ("piezo.diameter", 6, 15, in_the_base),
            ("piezo.height", 0, 11, in_the_base),
            ("tilt.diameter", 4, 8, in_the_base),
            ("tilt.length", 0, 18, in_the_base),
            ("capacitor.diameter", 5, 11, in_the_base),
            ("capacitor.length", 0, 20, in_the_base),
            ("shifter.length", 10, 26, in_the_base),
            ("shifter.width", 6, 14, in_the_base),
            ("shifter.height", 0, 20, in_the_base),
        ]
