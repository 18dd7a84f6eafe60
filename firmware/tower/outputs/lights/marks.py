"""What scenes are made of.

A scene is a list of marks, later ones on top. A mark is some spans of LEDs, counted clockwise
from seat 1, with a colour and perhaps a wave. A wave turns the beat's age into a share of that
colour, 0 to 255, with small integers only, so that a frame allocates nothing.

A colour is loud (its bytes add up to 255 or so) or calm (under half of that). Beside a
drinker's red, no seat gives as much light. Nothing goes from calm to loud more than three times a
second, so what a spinning dial moves stays calm until it has rested.
"""

from collections import namedtuple
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from tower.story.beats import LEAD_MS, PULSE_MS

Colour: TypeAlias = tuple[int, int, int]
Wave: TypeAlias = Callable[[int, Any], int]
Scene: TypeAlias = list["Mark"]

Mark = namedtuple("Mark", ["spans", "colour", "wave", "argument"])

RED = (255, 0, 0)  # you drink, and nothing else
GOLD, CALM_GOLD = (170, 105, 0), (62, 38, 0)  # you wear the hat
WHITE, CALM_WHITE = (85, 85, 85), (40, 40, 40)
ROLLER = (110, 110, 110)  # your roll, while nobody drinks
GREEN, CALM_GREEN, FAINT_GREEN = (0, 240, 15), (0, 68, 4), (0, 16, 1)  # do something
AZURE, VIOLET = (0, 85, 190), (100, 0, 175)  # the two dice
TITLE = (45, 0, 80)  # a calm violet
BLUE, FAINT_BLUE = (10, 35, 210), (1, 4, 18)  # seats, and the tower's own affairs
POINTER, HAT_POINTER = (0, 55, 135), (120, 70, 0)
DARK = (0, 0, 0)

FULL, LOW = 255, 100
NOT_NOW = -1  # another mark has the LEDs
_SETTLE_MS = 350
_TURN_MS = 1200


def mark(
    spans: Sequence[range], colour: Colour, wave: Wave | None = None, argument: object = 0
) -> Mark:
    return Mark(spans, colour, wave, argument)


def breathe(ms: int, _: int) -> int:
    depth = abs(ms % 2400 - 1200)
    return 55 + depth * depth // 7200


def glow(ms: int, _: int) -> int:
    """A breath that never sinks to grey, nor below the hat."""
    return 140 + (breathe(ms, 0) - 55) * 115 // 200


def pulses(ms: int, count: int) -> int:
    """One pulse a sip. The last one stays lit."""
    return FULL if ms >= count * PULSE_MS or ms % PULSE_MS >= LEAD_MS else 24


def pulses_left(ms: int, count: int) -> int:
    """Steady at first, and then the count, over and over, with a dark gap between."""
    if ms < 2 * _SETTLE_MS:
        return FULL
    ms = (ms - 2 * _SETTLE_MS) % ((count + 2) * PULSE_MS) - 2 * PULSE_MS
    return FULL if ms >= 0 and ms % PULSE_MS < PULSE_MS // 2 else 40


def in_turn(ms: int, turn: tuple[int, int, Wave | None, int]) -> int:
    """For the so-manyth of some marks that share their LEDs, with its own wave and argument."""
    at, count, wave, argument = turn
    if ms // _TURN_MS % count != at:
        return NOT_NOW
    return wave(ms, argument) if wave else FULL


def settle(ms: int, _: int) -> int:
    return LOW if ms < _SETTLE_MS else FULL


def blink(ms: int, at_first: int) -> int:
    if ms < _SETTLE_MS:
        return at_first
    return FULL if (ms - _SETTLE_MS) % 700 < 450 else 50


def during(ms: int, times: tuple[int, int]) -> int:
    return FULL if times[0] <= ms < times[1] else 0


def fade(ms: int, times: tuple[int, int]) -> int:
    """Full until the first time, and nearly dark by the second."""
    start, end = times
    return FULL - 235 * (min(max(ms, start), end) - start) // (end - start)


def flare(ms: int, times: tuple[int, int, int]) -> int:
    """Lights at a start, dies away over a length, and comes again after a period."""
    start, length, period = times
    age = (ms - start) % period
    return FULL - FULL * age // length if age < length else 0


def visit(ms: int, times: tuple[int, int, int]) -> int:
    """Like `flare`, but steady while it lasts and never quite dark."""
    start, length, period = times
    return FULL if (ms - start) % period < length else 12
