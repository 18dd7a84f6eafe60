"""One printable page to lie next to the tower."""

from collections.abc import Iterable
from html import escape

from dicetower.settings.config import Config
from dicetower.views import legend, rulebook
from dicetower.views.light import DARK, on_screen, round_the_ring

# 186 by 255 mm is what A4 and Letter have in common, less the margins.
_STYLE = """
@page { margin: 12mm }
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { font-family: system-ui, sans-serif; line-height: 1.27; color: #111; background: #fff;
       max-width: 186mm; margin: 0 auto }
h1 { font-size: 2.1em; margin: 0 } h1 small { font-size: .6em; font-weight: 400 }
h2 { font-size: 1.15em; margin: .9em 0 .3em; border-bottom: .12em solid #111 }
p { margin: 0 0 .35em; break-inside: avoid }
table { border-collapse: collapse; width: 100% }
th, td { text-align: left; vertical-align: top; padding: .17em .6em .17em 0;
         border-bottom: 1px solid #ccc }
th { white-space: nowrap; width: 1% }
.notes { columns: 2; column-gap: 2em; margin-top: .7em }
.lights { display: grid; grid-template-columns: repeat(4, 1fr); gap: .4em .7em; margin: .5em 0 }
.lights div { display: flex; gap: .5em; align-items: center; font-size: .85em }
.lights b { display: block }
svg { flex: none; width: 4.2em }
@media screen and (max-width: 150mm) {
  body { font-size: 11pt !important } .notes { columns: 1 } th { white-space: normal }
  .lights { grid-template-columns: 1fr 1fr }
}
.key { font-size: 1.25em; font-weight: 700 }
td { overflow-wrap: anywhere }
"""


def page(config: Config) -> str:
    rules, words = config.rules, config.words
    title = escape(rulebook.title(rules, config.settings.has_house, words))
    rolls = rulebook.lines(rules, words)
    notes = [*rulebook.paragraphs(rules, words), rulebook.calls(rules, words)]
    keys = ("game", "colours", "intro", "rolls", "controls", "lights")
    said = {key: escape(words.say("card." + key)) for key in keys}
    paragraphs = "".join(f"<p><b>{escape(name)}.</b> {escape(text)}</p>" for name, text in notes)
    return f"""<!DOCTYPE html>
<html lang="{escape(words.say("about.code"))}">
<head><meta charset="utf-8"><title>{said["game"]}: {title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>{_STYLE}body {{ font-size: {_type_size(rolls, notes):.1f}pt }}</style></head>
<body><h1>{said["game"]} <small>{title}</small></h1>
<p class="key">{said["colours"]}</p>
<p>{said["intro"]}</p>
<h2>{said["rolls"]}</h2>{_table(rolls)}<div class="notes">{paragraphs}</div>
<h2>{said["controls"]}</h2>{_table(legend.controls(config.settings, words).items())}
<h2>{said["lights"]}</h2><div class="lights">{_lights(legend.lights(words))}</div>
</body></html>
"""


def _type_size(rolls: list[tuple[str, str]], notes: list[tuple[str, str]]) -> float:
    """The largest size at which a generous estimate of the text's height fits the page."""
    for tenths in range(110, 30, -2):
        points = tenths / 10
        across = 527 / (points * 0.6)  # characters in a line
        table = sum(0.4 + 1.27 * (1 + len(text) // (across - 15)) for _, text in rolls)
        wrapped = sum(0.35 + 1.27 * (1 + len(a + b) // (across / 2 - 4)) for a, b in notes)
        if (51 + table + wrapped / 2) * points < 705:
            break
    return points


def _table(rows: Iterable[tuple[str, str]]) -> str:
    cells = (f"<tr><th>{escape(name)}</th><td>{escape(text)}</td></tr>" for name, text in rows)
    return f"<table>{''.join(cells)}</table>"


def _lights(lights: list[legend.Light]) -> str:
    return "".join(
        f"<div>{_ring(light)}<span><b>{escape(light.name)}</b>{escape(light.meaning)}</span></div>"
        for light in lights
    )


def _ring(light: legend.Light) -> str:
    colours = on_screen(light.frame, legend.RING)
    dots = []
    for index, (red, green, blue) in enumerate(colours):
        x, y = round_the_ring(index / len(colours), 40)
        if (red, green, blue) != DARK:
            dots.append(
                f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="rgb({red},{green},{blue})"/>'
            )
    return f'<svg viewBox="-50 -50 100 100"><circle r="50" fill="#111"/>{"".join(dots)}</svg>'
