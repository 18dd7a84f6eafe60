"""The tower's own dimensions, worked out from its parts', and what makes them impossible.

Seat 1 is at the front, which is towards -y. Angles go clockwise from there, in degrees.
"""

import math
from collections.abc import Iterator

from dicetower.errors import Mistake
from dicetower.views import top_layout
from enclosure.shapes import OCTAGON, Span
from enclosure.sizes import Sizes

SCREW, PILOT, SCREW_HEAD, SCREW_LENGTH = 3.4, 2.6, 6.4, 12  # M3, countersunk
CORNERS = [22.5 + 45 * corner for corner in range(8)]
# The crown's three screws are uneven, so that it goes on only one way round.
BASE_SCREWS, CROWN_SCREWS = (90, 270), (67.5, 202.5, 292.5)
MORTAR = 0.4  # the depth of the lines between the stones
_WIDE_RING, _NARROW_RING = (
    122,
    90,
)  # the least inside of one kind, and the most outside of the other

Limit = tuple[str, float, float, str]  # a size, its least and most, and why


class Plan:
    def __init__(self, sizes: Sizes) -> None:
        self.sizes = sizes
        self.wall: float = sizes.print.wall
        self.gap: float = sizes.print.gap
        self.ring_radii: Span = (sizes.ring.inside / 2, sizes.ring.outside / 2)
        room = self.gap + self.wall
        self.diffuser_radii = (self.ring_radii[0] - room, self.ring_radii[1] + room)
        self.is_wide: bool = sizes.ring.inside >= _WIDE_RING  # it goes round all three controls
        self._plan_the_heights()
        self._plan_the_top()
        if faults := list(self._faults()):
            raise Mistake(*faults)

    def _plan_the_heights(self) -> None:
        sizes, wall = self.sizes, self.wall
        self.card_z = (
            wall + sizes.circuit_board.solder,
            wall + sizes.circuit_board.solder + sizes.circuit_board.thickness,
        )
        self.base_top: float = self.card_z[1] + self.gap
        self.walls_top: float = self.base_top + sizes.print.height
        self.deck_top = self.walls_top + 2.4  # in the middle; it falls away to the eaves
        self.plinth_top = self.walls_top + 4  # round each hole. A button's panel may be 2 to 4
        self.knob_top: float = self.walls_top + sizes.dial.shaft + 1.5
        highest = max(self.knob_top, self.plinth_top + sizes.button.above) + 0.5
        self.led_top: float = highest - wall - 2.5
        self.ring_z: float = self.led_top - sizes.led.height - sizes.led.board
        self.diffuser_z = (self.ring_z - 1, highest)
        self.pane_z: float = self.plinth_top + sizes.screens.glass + sizes.screens.board + self.gap

    def _plan_the_top(self) -> None:
        """A narrow ring has room only for the button, and makes way for the screen behind it."""
        sizes, reach = self.sizes, self.diffuser_radii[1]
        board = sizes.circuit_board
        self.inside: float = (board.length + board.width) / 2 / math.sqrt(2) + 2 * self.gap
        self.ring_at: Span = (0, 0)
        self.button_at, self.dial_at, self.screen_at = (
            top_layout.BUTTON,
            top_layout.DIAL,
            top_layout.SCREEN,
        )
        if not self.is_wide:
            hood = (sizes.screen.height / 2 if sizes.screen else 14) + 2 * self.wall + 3
            self.inside = max(self.inside, 57, reach + hood + 1)
            self.ring_at = self.button_at = (0, reach + 1 - self.inside)
            self.screen_at = (0, self.ring_at[1] + reach + hood)
            self.dial_at = (self.inside - 17, 12)
        self.outside = self.inside + self.wall + MORTAR
        self.eaves = self.outside + 5.2
        self.screw_radius = self.outside * OCTAGON + 5
        self.parapet_radius = self.ring_radii[1] if self.is_wide else self.screw_radius + 7
        self.crown_radius = self.parapet_radius + self.gap + 2 * self.wall + 0.6
        self.lug_radius = self.diffuser_radii[0] - 3.6 if self.is_wide else reach + 3.6
        self.lug_angles = (157.5, 337.5) if self.is_wide else (90, 270)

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
        if not self.is_wide and sizes.ring.outside > _NARROW_RING:
            yield "ring.inside and ring.outside put the ring right over the walls and their screws"

    def _limits_above(self) -> list[Limit]:
        ring, button, led = self.sizes.ring, self.sizes.button, self.sizes.led
        pitch = math.pi * sum(self.ring_radii) / ring.leds
        across = max(2 * self.crown_radius, self.sizes.print.height)
        on_the_deck = "to fit the deck"
        return [
            ("print.wall", 1.6, 2.4, "to be strong and still fit"),
            ("print.gap", 0.1, 0.8, "for parts to go in and be held"),
            ("print.bed", across, math.inf, f"for a ring.outside of {ring.outside}"),
            ("ring.outside", ring.inside + 12.4, math.inf, "for ring.inside"),
            ("led.size", 0, pitch - self.wall - 0.6, "to leave walls between ring.leds"),
            ("led.height", 1, led.size, "for the diffuser to sit between the LEDs"),
            ("button.flange", button.hole + 1, min(40, ring.inside - 10), on_the_deck),
            ("screen.width", 20, 40, on_the_deck),
            ("screen.height", 20, 38, on_the_deck),
            ("dial.width", 0, 30, on_the_deck),
            ("dial.length", 0, 36, on_the_deck),
            ("dial.knob", self.sizes.dial.thread, 22, on_the_deck),
        ]

    def _limits_below(self) -> list[Limit]:
        sizes = self.sizes
        headroom = max(sizes.button.below + 22, sizes.speaker.diameter + 14)
        inside = "to fit inside"
        return [
            ("print.height", headroom, math.inf, "for button.below and the speaker"),
            ("circuit_board.length", 80, 86, "to hold the parts, and fit inside"),
            ("circuit_board.width", 60, 68, "to hold the parts, and fit inside"),
            ("board.length", 15, 66, inside),
            ("board.width", 16, 32, inside),
            ("boards.plug_width", 0, 16, "to pass the doorway"),
            ("speaker.diameter", 20, 41, inside),
            ("speaker.depth", 2, 12, inside),
            ("piezo.diameter", 6, 15, inside),
            ("piezo.height", 0, 11, inside),
            ("tilt.diameter", 4, 8, inside),
            ("tilt.length", 0, 18, inside),
            ("capacitor.diameter", 5, 11, inside),
            ("capacitor.length", 0, 20, inside),
            ("wire.power", 0, 2.4, "to pass the duct"),
        ]
