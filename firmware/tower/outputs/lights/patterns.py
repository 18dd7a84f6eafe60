"""Scenes that show no seats: the dice, numbers, and patterns for the whole ring."""

from collections.abc import Sequence

from tower.outputs.lights import marks
from tower.outputs.lights.marks import Colour, Scene, mark
from tower.story import beats, storyboard

_NEVER = 1 << 20  # a period after which nothing is still showing


def bands(leds: int, count: int) -> list[range]:
    """The ring cut into nearly equal spans."""
    return [range(at * leds // count, (at + 1) * leds // count) for at in range(count)]


def tumble(leds: int) -> Scene:
    """Calm, or it would be one flash too many between the last sip and the dice."""
    lap = storyboard.TUMBLE_MS
    return [
        mark([band], marks.CALM_WHITE, marks.flare, (at * lap // 8, lap * 3 // 8, lap))
        for at, band in enumerate(bands(leds, 8))
    ]


def fumble(leds: int) -> Scene:
    """The two dice fly apart, and are gone."""
    every, scene = bands(leds, 12), []
    for away in range(6):
        times = (away * 110, 260, _NEVER)
        scene.append(mark([every[5 - away]], marks.AZURE, marks.flare, times))
        scene.append(mark([every[6 + away]], marks.VIOLET, marks.flare, times))
    return scene


def race(leds: int) -> Scene:
    return [mark([range(leds)], marks.GREEN)]


def special(leds: int) -> Scene:
    """Four violet lights move on round, once."""
    every = bands(leds, 12)
    return [
        mark(every[at::3], marks.VIOLET, marks.flare, (at * 220, 440, _NEVER)) for at in range(3)
    ]


def undo(leds: int) -> Scene:
    """White unwinds, anticlockwise."""
    return [
        mark([band], marks.CALM_WHITE, marks.during, (0, (12 - at) * storyboard.CUE_MS // 12))
        for at, band in enumerate(bands(leds, 12))
    ]


def spill(leds: int) -> Scene:
    """White twinkles."""
    return [
        mark([band[:1]], marks.WHITE, marks.flare, (at * 5 % 12 * 70, 300, 840))
        for at, band in enumerate(bands(leds, 12))
    ]


def fault(leds: int) -> Scene:
    return [mark(bands(leds, min(16, leds // 2 * 2))[::2], marks.BLUE)]


def stopped(leds: int) -> Scene:
    return [mark([band[: max(2, len(band) * 3 // 4)] for band in bands(leds, 4)], marks.BLUE)]


def dice(leds: int, faces: Sequence[int], centres: Sequence[int], ms: int) -> Scene:
    """Each die's pips round its centre; one after the other if they would run together."""
    step = max(2, leds // 36)
    if len(faces) == 1:
        first = centres[0] - (faces[0] - 1) * step // 2
        return [mark([range(first, first + faces[0] * step, step)], marks.AZURE)]
    apart = min((centres[0] - centres[1]) % leds, (centres[1] - centres[0]) % leds)
    in_turn = leds < beats.SMALL_RING or apart < (sum(faces) + 3) * step // 2
    first, second = [centres[at] - (faces[at] - 1) * step // 2 for at in (0, 1)]
    pips = range(first, first + faces[0] * step, step)
    taken = {led % leds for led in pips}
    while any((second + pip * step) % leds in taken for pip in range(faces[1])):
        second += 1  # an LED belongs to one mark only
    wave = marks.during if in_turn else None
    return [
        mark([pips], marks.AZURE, wave, (0, ms // 2 - 100)),
        mark(
            [range(second, second + faces[1] * step, step)], marks.VIOLET, wave, (ms // 2, _NEVER)
        ),
    ]


def number(leds: int, count: int, colour: Colour, wave: marks.Wave | None) -> Scene:
    """Pips to count, clockwise from a steady white bar."""
    step = 1 if leds < min(24, 2 * count + 2) else max(2, leds // 20)
    bar = range(-step - leds // 30, 1 - step)
    return [
        mark([bar], marks.WHITE),
        mark([range(0, min(count * step, leds), step)], colour, wave, marks.LOW),
    ]
