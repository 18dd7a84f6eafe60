"""One printable page to lie next to the tower. Its top half is all that a guest needs."""

from html import escape
from typing import Literal, TypeAlias

from dicetower.portable import rulebook
from dicetower.portable.words import Words
from threeman import Rules, lines
from threeman.effects import WHOLE_DRINKS

Rows: TypeAlias = list[tuple[str, str]]
# Who reads it: somebody with the page, with the page and real dice, with a dial, or with only BOOT.
Reader: TypeAlias = Literal["page", "real_dice", "card", "boot"]

_INTROS = {
    "page": "page.card_intro",
    "real_dice": "page.card_intro_real",
    "card": "card.intro",
    "boot": "card.intro_boot",
}
_PAGE = """<!DOCTYPE html>
<html lang="{code}"><head><meta charset="utf-8"><title>{game}: {title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>{style}</style></head>
<body><div class="card"><h1>{game} <small>{title}</small></h1>
<div class="colours">{colours}</div>
<p>{intro}</p>
<table class="rolls">{table}</table><p>{turns}</p>
<h2>{controls}</h2>{how}<div class="lights">{rings}</div>
<h2>{more}</h2><div class="notes">{paragraphs}</div>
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
p { margin: .35em 0; break-inside: avoid }
table { border-collapse: collapse; width: 100% }
th, td { text-align: left; padding: .17em .6em .17em 0; border-bottom: 1px solid #ccc }
th { white-space: nowrap; width: 1% }
td { overflow-wrap: anywhere }
.colours { display: grid; grid-template-columns: repeat(4, 1fr); gap: .4em; margin: .5em 0 }
.colours b { padding: .7em .2em; border: .12em solid #111; border-radius: .5em; font-size: 1.15em;
             display: grid; place-items: center; text-align: center }
.rolls td { font-size: 1.15em }
.dice { white-space: nowrap; width: 1%; line-height: 0 }
.dice svg { height: 1.3em; margin-right: .35em }
.notes { columns: 2; column-gap: 2em } .notes p { margin-top: 0 }
.lights { display: grid; grid-template-columns: repeat(4, 1fr); gap: .4em .7em; margin: .5em 0 }
.lights div { display: flex; gap: .5em; align-items: center; font-size: .85em }
.lights b { display: block }
.lights svg { flex: none; width: 4.2em }
@media screen and (max-width: 150mm) {
  .card { font-size: 11pt !important } .notes { columns: 1 } th { white-space: normal }
  .lights, .colours { grid-template-columns: 1fr 1fr }
  .dice { white-space: normal; min-width: 6.2em } .dice svg { margin: .1em .3em .1em 0 }
  .rolls td { font-size: 1em }
}
"""
_COLOURS = (
    ("red", "#d81e1e;color:#fff"),
    ("gold", "#ffc233"),
    ("white", "#fff"),
    ("green", "#4cd964"),
)
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")  # of a face's nine places


def page(
    rules: Rules,
    house: bool,
    words: Words,
    controls: Rows,
    rings: Rows,
    reader: Reader,
    spills: bool = True,
) -> str:
    """Return the card as HTML. `rings` has the name of each kind of light, and its picture."""
    keys, rolls = rulebook.keys(rules), rulebook.lines(rules, words)
    if _some_roll_does_nothing(rules):
        keys.append("miss")
        rolls.append((words.say("card.key.miss"), words.say("card.nothing")))
    (_, turns), *notes = rulebook.paragraphs(rules, words, spills)
    if reader != "boot":  # whose menu has neither a foul nor the hat
        notes.append(rulebook.calls(rules, words, reader != "card"))
    colours = [(style, escape(words.say("card.colour." + name))) for name, style in _COLOURS]
    return _PAGE.format(
        code=escape(words.say("about.code")),
        style=_STYLE + ".card { font-size: %.1fpt }" % _type_size(rolls, controls, notes),
        title=escape(rulebook.title(rules, house, words)),
        colours="".join('<b style="background:%s">%s</b>' % each for each in colours),
        intro=escape(words.say(_INTROS[reader])),
        table="".join(_roll(rules, key, row) for key, row in zip(keys, rolls)),
        turns=escape(" ".join(_basics(rules, words) + [turns])),
        how=_table(controls),
        rings=_lights(rings, words),
        paragraphs="".join("<p><b>%s.</b> %s</p>" % (escape(a), escape(b)) for a, b in notes),
        **{key: escape(words.say("card." + key)) for key in ("game", "controls", "more")},
    )


def _some_roll_does_nothing(rules: Rules) -> bool:
    throws = [(a, b) for a in range(1, 7) for b in range(a, 7)]
    return "miss" not in rules.rolls and not all(lines.matches(rules.rolls, *t) for t in throws)


def _basics(rules: Rules, words: Words) -> list[str]:
    """Return what a guest must know first: who wears the hat, and how sips are given."""
    keys = [] if rules.options["election"] == "none" else ["card.wearer"]
    given = [m.value for key in rules.rolls for m in rules.line(key) if m.name == "give"]
    if any(amount not in WHOLE_DRINKS for amount in given):
        keys.append("card.split")
    return [words.say(key) for key in keys]


def _type_size(rolls: Rows, controls: Rows, notes: Rows) -> float:
    """Return the largest size at which a generous estimate of the text's height fits the page."""
    for tenths in range(130, 30, -2):
        points = tenths / 10
        across = 527 / (points * 0.58)  # characters in a line
        table = sum(0.7 + 1.5 * (1 + len(text) // (across / 1.15 - 50)) for _, text in rolls)
        how = sum(0.4 + 1.27 * (1 + len(text) // (across - 22)) for _, text in controls)
        wrapped = sum(0.35 + 1.27 * (1 + len(a + b) // (across / 2 - 4)) for a, b in notes)
        if (30 + table + how + wrapped / 2) * points < 705:
            break
    return points


def _roll(rules: Rules, key: str, row: tuple[str, str]) -> str:
    pictures = "".join(_pair(a, b) for a, b in _throws(rules, key))
    return '<tr><td class="dice">%s</td><th>%s</th><td>%s</td></tr>' % (
        pictures,
        escape(row[0]),
        escape(row[1]),
    )


def _throws(rules: Rules, key: str) -> list[tuple[int, int]]:
    """Return the throws that picture a key. A face of 0 is any face."""
    kind, _, number = key.partition(" ")
    if "-" in key:
        return [(int(key[0]), int(key[2]))]
    if kind == "total":
        return [(a, int(number) - a) for a in range(1, 7) if a <= int(number) - a <= 6]
    if kind == "double":
        return [(a, a) for a in range(1, 7) if "%d-%d" % (a, a) not in rules.rolls]
    return [(int(number), 0)] if number.isdigit() else []


def _pair(a: int, b: int) -> str:
    shapes = ""
    for left, face in ((1, a), (23, b)):
        line = '"#111"' if face else '"#999" stroke-dasharray="3 2"'
        shapes += (
            f'<rect x="{left}" y="1" width="20" height="20" rx="4" fill="#fff" stroke={line}/>'
        )
        for place in map(int, _PIPS[face]):
            x, y = left + 5 + place % 3 * 5, 6 + place // 3 * 5
            shapes += f'<circle cx="{x}" cy="{y}" r="2"/>'
    return '<svg viewBox="0 0 44 22" aria-hidden="true">%s</svg>' % shapes


def _table(rows: Rows) -> str:
    cells = ("<tr><th>%s</th><td>%s</td></tr>" % (escape(a), escape(b)) for a, b in rows)
    return "<table>%s</table>" % "".join(cells)


def _lights(rings: Rows, words: Words) -> str:
    return "".join(
        "<div>%s<span><b>%s</b>%s</span></div>"
        % (svg, escape(words.say("card.light." + key)), escape(words.say("card.means." + key)))
        for key, svg in rings
    )
