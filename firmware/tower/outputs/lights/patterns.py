"""Scenes that show no seats: the dice, numbers, and patterns for the whole ring."""

from collections.abc import Sequence

from tower.outputs.lights import marks
from tower.outputs.lights.marks import Colour, Mark, Rhythm, Scene
from tower.story import beats, storyboard

_NEVER = 1 << 20  # a period after which nothing is still showing


def bands(leds: int, count: int) -> list[range]:
    """Return the ring cut into nearly equal spans."""
    return [range(at * leds // count, (at + 1) * leds // count) for at in range(count)]


def tumble(leds: int) -> Scene:
    """Spin, calmly, since a flash between the last sip and the dice would be one too many."""
    lap = storyboard.TUMBLE_MS
    return [
        Mark([band], marks.CALM_WHITE, Rhythm(marks.flare, at * lap // 8, lap * 3 // 8, lap))
        for at, band in enumerate(bands(leds, 8))
    ]


def fumble(leds: int) -> Scene:
    """Have the two dice fly apart, and go out."""
    every, scene = bands(leds, 12), []
    for away in range(6):
        flare = Rhythm(marks.flare, start=away * 110, length=260, period=_NEVER)
        scene.append(Mark([every[5 - away]], marks.AZURE, flare))
        scene.append(Mark([every[6 + away]], marks.WHITE, flare))
    return scene


def race(leds: int) -> Scene:
    return [Mark([range(leds)], marks.GREEN)]


def special(leds: int) -> Scene:
    """Move four violet lights on round, once."""
    every = bands(leds, 12)
    return [
        Mark(every[at::3], marks.VIOLET, Rhythm(marks.flare, at * 220, 440, _NEVER))
        for at in range(3)
    ]


def undo(leds: int) -> Scene:
    """Unwind a white ring, anticlockwise."""
    return [
        Mark(
            [band],
            marks.CALM_WHITE,
            Rhythm(marks.during, length=(12 - at) * storyboard.CUE_MS // 12),
        )
        for at, band in enumerate(bands(leds, 12))
    ]


def spill(leds: int) -> Scene:
    """Twinkle in white."""
    return [
        Mark([band[:1]], marks.WHITE, Rhythm(marks.flare, at * 5 % 12 * 70, 300, 840))
        for at, band in enumerate(bands(leds, 12))
    ]


def fault(leds: int) -> Scene:
    return [Mark(bands(leds, min(16, leds // 2 * 2))[::2], marks.BLUE)]


def stopped(leds: int) -> Scene:
    return [Mark([band[: max(2, len(band) * 3 // 4)] for band in bands(leds, 4)], marks.BLUE)]


def dice(leds: int, faces: Sequence[int], centres: Sequence[int], ms: int) -> Scene:
    """Show each die's pips round its centre, one after the other if they would run together."""
    step = max(2, leds // 36)
    if len(faces) == 1:
        first = centres[0] - (faces[0] - 1) * step // 2
        return [Mark([range(first, first + faces[0] * step, step)], marks.AZURE)]
    apart = min((centres[0] - centres[1]) % leds, (centres[1] - centres[0]) % leds)
    in_turn = leds < beats.SMALL_RING or apart < (sum(faces) + 3) * step // 2
    first, second = [centres[at] - (faces[at] - 1) * step // 2 for at in (0, 1)]
    pips = range(first, first + faces[0] * step, step)
    taken = {led % leds for led in pips}
    while any((second + pip * step) % leds in taken for pip in range(faces[1])):
        second += 1  # an LED belongs to one mark only
    early = Rhythm(marks.during, length=ms // 2 - 100) if in_turn else None
    late = Rhythm(marks.during, start=ms // 2, length=_NEVER) if in_turn else None
    return [
        Mark([pips], marks.AZURE, early),
        Mark([range(second, second + faces[1] * step, step)], marks.WHITE, late),
    ]


def number(leds: int, count: int, colour: Colour, rhythm: Rhythm | None) -> Scene:
    """Show pips to count, clockwise from a steady white bar.

    If they would not fit on the ring, the bar has one more LED for each ten.
    """
    tens, count = divmod(count, 10) if count >= leds else (0, count)
    longer = leds // 30  # than one LED, for the bar
    step = 1 if tens else max(1, min(max(2, leds // 20), (leds - longer) // (count + 1)))
    return [
        Mark([range(-1 - tens, -1)], marks.WHITE, Rhythm(marks.settle)),
        Mark([range(-step - longer, 1 - step)], marks.WHITE),
        Mark([range(0, count * step, step)], colour, rhythm),
    ]
