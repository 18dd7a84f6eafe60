"""The virtual tower's ring and dice, as text."""

from rich.color import Color
from rich.style import Style
from rich.text import Text

from dicetower.portable import letters
from dicetower.sim.frames import Colour
from dicetower.text import plain
from dicetower.views.light import DARK, round_the_ring

COLUMNS, ROWS = 47, 21
_RING_ROWS, _SEAT_ROWS = 8, 10  # radii; a cell is twice as high as it is wide
_PIPS = {0: "", 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}

Cells = dict[tuple[int, int], tuple[str, Style | str]]


def ring(
    colours: list[Colour],
    places: list[int],
    aim: int,
    hats: list[int],
    dice: list[int],
    names: list[str],
) -> Text:
    cells: Cells = {}
    # Where LEDs share a cell, the brightest is drawn last.
    for index, colour in sorted(enumerate(colours), key=lambda led: (led[1] != DARK, sum(led[1]))):
        glyph, colour = ("·", (70, 70, 80)) if colour == DARK else ("●", colour)
        style = Style(color=Color.from_rgb(*colour))
        cells[_cell(index / len(colours), _RING_ROWS)] = glyph, style
    for seat, led in enumerate(places, 1):
        row, column = _cell((led + aim) / len(colours), _SEAT_ROWS)
        label = _label(names[seat - 1] if names else "", len(places)) or str(seat)
        column = max(0, min(column - len(label) // 2, COLUMNS - len(label)))
        _write(cells, row, column, label, "bold black on #ffbb33" if seat in hats else "bold")
    for at, face in enumerate(dice):
        _die(cells, COLUMNS // 2 - 5 * len(dice) + 1 + 10 * at, face)
    text = Text(no_wrap=True)
    for row in range(ROWS):
        for column in range(COLUMNS):
            text.append(*cells.get((row, column), (" ", "")))
        if row < ROWS - 1:
            text.append("\n")
    return text


def _label(name: str, seats: int) -> str:
    """Return as much of a name as there is room for, in letters that are one cell wide."""
    if letters.lacking(name):
        return ""
    return plain(letters.shown(name)).strip()[: 6 if seats <= 10 else 3]


def _cell(turns: float, radius: int) -> tuple[int, int]:
    x, y = round_the_ring(turns, radius)
    return ROWS // 2 + round(y), COLUMNS // 2 + round(2 * x)


def _write(cells: Cells, row: int, column: int, text: str, style: str) -> None:
    for at, char in enumerate(text):
        cells[row, column + at] = char, style


def _die(cells: Cells, column: int, face: int) -> None:
    pips = ["o" if str(place) in _PIPS[face] else " " for place in range(9)]
    rows = [f"│ {' '.join(pips[start : start + 3])} │" for start in (0, 3, 6)]
    for at, line in enumerate(["╭───────╮", *rows, "╰───────╯"]):
        _write(cells, ROWS // 2 - 2 + at, column, line, "bold")
