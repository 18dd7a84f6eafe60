"""What scenes are made of.

A scene is a list of marks, later ones on top. A mark is some spans of LEDs, counted clockwise
from seat 1, with a colour and perhaps a rhythm. A rhythm's wave turns the beat's age into a share
of that colour, 0 to 255, with small integers only, so that a frame allocates nothing.

A colour is loud (its bytes add up to 255 or so) or calm (under half of that). Beside a
drinker's red, no seat gives as much light. Nothing goes from calm to loud more than three times a
second, so what a spinning dial moves stays calm until it has stopped.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from tower.story.beats import LEAD_MS, PULSE_MS

Colour: TypeAlias = tuple[int, int, int]


class Rhythm(NamedTuple):
    """How a mark changes with time. Each wave says which of the numbers it reads."""

    wave: Wave
    start: int = 0  # in ms
    length: int = 0
    period: int = 0
    sips: int = 0
    level: int = 0  # a share of the colour
    turn: int = 0  # if some marks share their LEDs, which one this is,
    turns: int = 0  # and of how many. From `start` on, each turn lasts `period`, or else TURN_MS


class Mark(NamedTuple):
    spans: Sequence[Sequence[int]]
    colour: Colour
    rhythm: Rhythm | None = None


Wave: TypeAlias = Callable[[int, Rhythm], int]
Scene: TypeAlias = list[Mark]

RED = (255, 0, 0)  # you drink, and nothing else
GOLD, CALM_GOLD = (170, 105, 0), (62, 38, 0)  # you wear the hat
WHITE, CALM_WHITE = (85, 85, 85), (40, 40, 40)
ROLLER = (110, 110, 110)  # your roll, while nobody drinks
GREEN, CALM_GREEN, FAINT_GREEN = (0, 240, 15), (0, 68, 4), (0, 16, 1)  # do something
AZURE = (0, 85, 190)  # the first die; the second is white
VIOLET = (100, 0, 175)  # something special
TITLE = (45, 0, 80)  # a calm violet
BLUE, FAINT_BLUE = (10, 35, 210), (1, 4, 18)  # seats, and the tower's own affairs
POINTER, HAT_POINTER = (0, 55, 135), (120, 70, 0)
DARK = (0, 0, 0)

FULL, LOW = 255, 100
TURN_MS = 1200  # for each of some marks that take turns
_SETTLE_MS = 350
STEADY_MS = 2 * _SETTLE_MS  # before the first run of pulses


def has_its_turn(ms: int, rhythm: Rhythm) -> bool:
    return (ms - rhythm.start) // (rhythm.period or TURN_MS) % rhythm.turns == rhythm.turn


def steady(ms: int, _: Rhythm) -> int:
    return FULL


def breathe(ms: int, _: Rhythm) -> int:
    depth = abs(ms % 2400 - 1200)
    return 55 + depth * depth // 7200


def glow(ms: int, rhythm: Rhythm) -> int:
    """Breathe without ever sinking to grey, or below the hat."""
    return 140 + (breathe(ms, rhythm) - 55) * 115 // 200


def pulses(ms: int, rhythm: Rhythm) -> int:
    """Pulse once for each of the `sips`, and stay lit after the last."""
    return FULL if ms >= rhythm.sips * PULSE_MS or ms % PULSE_MS >= LEAD_MS else 24


def pulses_left(ms: int, rhythm: Rhythm) -> int:
    """Stay steady at first, and then pulse in runs of one `period`, each led by a dark gap."""
    if ms < rhythm.start:
        return FULL
    ms = (ms - rhythm.start) % rhythm.period - 2 * PULSE_MS
    return FULL if ms >= 0 and ms % PULSE_MS < PULSE_MS // 2 else 40


def settle(ms: int, _: Rhythm) -> int:
    """Stay calm until the dial has stopped."""
    return LOW if ms < _SETTLE_MS else FULL


def blink(ms: int, rhythm: Rhythm) -> int:
    """Stay at `level` until the dial has stopped, and then blink."""
    if ms < _SETTLE_MS:
        return rhythm.level
    return FULL if (ms - _SETTLE_MS) % 700 < 450 else 50


def during(ms: int, rhythm: Rhythm) -> int:
    """Light at `start`, for `length`."""
    return FULL if 0 <= ms - rhythm.start < rhythm.length else 0


def fade(ms: int, rhythm: Rhythm) -> int:
    """Stay full until `start`, and then go nearly dark over `length`."""
    return FULL - 235 * min(max(ms - rhythm.start, 0), rhythm.length) // rhythm.length


def flare(ms: int, rhythm: Rhythm) -> int:
    """Light at `start`, die away over `length`, and come again after `period`."""
    age, length = (ms - rhythm.start) % rhythm.period, rhythm.length
    return FULL - FULL * age // length if age < length else 0


def visit(ms: int, rhythm: Rhythm) -> int:
    """Light as `flare` does, but steadily, and never go quite dark."""
    return FULL if (ms - rhythm.start) % rhythm.period < rhythm.length else 12
