"""One printable page to lie next to the tower."""

from html import escape

from dicetower.portable import rulebook
from dicetower.portable.words import Words
from threeman import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    Rows = list[tuple[str, str]]

_PAGE = """<!DOCTYPE html>
<html lang="{code}"><head><meta charset="utf-8"><title>{game}: {title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>{style}</style></head>
<body><div class="card"><h1>{game} <small>{title}</small></h1>
<p class="key">{colours}</p>
<p>{intro}</p>
<h2>{rolls}</h2>{table}<div class="notes">{paragraphs}</div>{how}
<h2>{lights}</h2><div class="lights">{rings}</div>
</div></body></html>
"""
# 186 by 255 mm is what A4 and Letter have in common, less the margins.
_STYLE = """
@page { margin: 12mm }
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { margin: 0 }
.card { font-family: system-ui, sans-serif; line-height: 1.27; color: #111; background: #fff;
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
  .card { font-size: 11pt !important } .notes { columns: 1 } th { white-space: normal }
  .lights { grid-template-columns: 1fr 1fr }
}
.key { font-size: 1.25em; font-weight: 700 }
td { overflow-wrap: anywhere }
"""


def page(
    rules: Rules, house: bool, words: Words, controls: "Rows", rings: "Rows", by_touch: bool = False
) -> str:
    """`rings` has the name of each kind of light, and its picture."""
    title = escape(rulebook.title(rules, house, words))
    rolls = rulebook.lines(rules, words)
    notes = list(rulebook.paragraphs(rules, words)) + [rulebook.calls(rules, words, by_touch)]
    keys = ("game", "colours", "intro", "rolls", "controls", "lights")
    said = {key: escape(words.say("card." + key)) for key in keys}
    if by_touch:
        said["intro"] = escape(words.say("page.card_intro"))
    paragraphs = "".join("<p><b>%s.</b> %s</p>" % (escape(a), escape(b)) for a, b in notes)
    return _PAGE.format(
        code=escape(words.say("about.code")),
        style=_STYLE + ".card { font-size: %.1fpt }" % _type_size(rolls, notes),
        title=title,
        table=_table(rolls),
        paragraphs=paragraphs,
        how="<h2>%s</h2>%s" % (said["controls"], _table(controls)) if controls else "",
        rings=_lights(rings, words),
        **said,
    )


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


def _table(rows: "Rows") -> str:
    cells = ("<tr><th>%s</th><td>%s</td></tr>" % (escape(a), escape(b)) for a, b in rows)
    return "<table>%s</table>" % "".join(cells)


def _lights(rings: "Rows", words: Words) -> str:
    return "".join(
        "<div>%s<span><b>%s</b>%s</span></div>"
        % (svg, escape(words.say("card.light." + key)), escape(words.say("card.means." + key)))
        for key, svg in rings
    )
