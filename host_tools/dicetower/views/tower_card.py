"""The printable card for a tower's settings."""

import functools
from typing import Literal

from dicetower.portable import card
from dicetower.settings.config import Config
from dicetower.sim.frames import Frame
from dicetower.views import legend
from dicetower.views.light import DARK, on_screen, round_the_ring


def page(config: Config) -> str:
    settings, words = config.settings, config.words
    controls = list(legend.controls(settings, words).items())
    shown = [ring for ring in rings() if ring[0] in ("dice", "race", "choose", "walk")]
    reader: Literal["boot", "card"] = "boot" if config.by_boot else "card"
    can_tip = not config.by_boot and settings.tilt.does in ("spill", "both")
    spills = can_tip or settings.game.fumble > 0
    return card.page(config.rules, settings.has_house, words, controls, shown, reader, spills)


@functools.cache
def rings() -> list[tuple[str, str]]:
    return [(key, _ring(frame)) for key, frame in legend.lights().items()]


def _ring(frame: Frame) -> str:
    colours, dots = on_screen(frame, legend.RING), []
    for index, colour in enumerate(colours):
        x, y = round_the_ring(index / len(colours), 40)
        if colour != DARK:
            dots.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="#{bytes(colour).hex()}"/>')
    return f'<svg viewBox="-50 -50 100 100"><circle r="50" fill="#111"/>{"".join(dots)}</svg>'
