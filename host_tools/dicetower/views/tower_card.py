"""The printable card for a tower's settings."""

import functools

from dicetower.portable import card
from dicetower.settings.config import Config
from dicetower.sim.frames import Frame
from dicetower.views import legend
from dicetower.views.light import DARK, on_screen, round_the_ring

_LIGHTS = ("dice", "dice_in_turn", "race", "choose", "walk")


def page(config: Config) -> str:
    settings, words = config.settings, config.words
    controls = list(legend.controls(settings, words).items())
    shown = [ring for ring in rings(settings.ring.leds) if ring[0] in _LIGHTS]
    reader: card.Reader = "boot" if config.by_boot else "card"
    spills = not config.by_boot or settings.game.fumble > 0
    return card.page(config.rules, settings.has_house, words, controls, shown, reader, spills)


@functools.cache
def rings(leds: int) -> list[tuple[str, str]]:
    return [(key, _ring(frame, leds)) for key, frame in legend.lights(leds).items()]


def _ring(frame: Frame, leds: int) -> str:
    colours, dots = on_screen(frame, legend.RING._replace(leds=leds)), []
    radius = max(2, min(7, 240 // leds))
    for index, colour in enumerate(colours):
        x, y = round_the_ring(index / len(colours), 40)
        if colour != DARK:
            fill = bytes(colour).hex()
            dots.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" fill="#{fill}"/>')
    return f'<svg viewBox="-50 -50 100 100"><circle r="50" fill="#111"/>{"".join(dots)}</svg>'
