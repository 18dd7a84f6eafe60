"""Where things go on the screen: dice above, reasons below them, and what to do at the foot."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeAlias

from tower import Task
from tower.outputs.screen.canvas import Canvas
from tower.outputs.screen.oled import WIDTH
from tower.story import beats
from tower.story.beats import Beat, Offer

Measure: TypeAlias = Callable[[str], int]
Sheets: TypeAlias = Iterator[list[str] | None]


class Throw(NamedTuple):
    """The dice to draw."""

    faces: list[int]
    total: str  # "" if they are not added up


NO_DICE = Throw([], "")

_ROWS_BELOW_DICE, _ROWS_ALONE = (24, 37), (4, 19, 34)
_LAST_OF_LATIN_1 = 0xC3  # the highest byte that its letters have in UTF-8
_RULE_Y = 50
_ACTION_Y = 52


def plain(text: str, letters: str) -> str:
    """Return `text` in the letters that the font has. `letters` has the spelling of others."""
    if max(text.encode() or b" ") <= _LAST_OF_LATIN_1:
        return text
    shown = ""
    for at in range(len(text)):
        char = text[at : at + 1]  # MicroPython would keep for good each one that it looped over
        shown += char if char <= "\xff" else _spelling(char, letters)
    return shown


def _spelling(char: str, letters: str) -> str:
    """Return the plain letters that follow `char` in `letters`."""
    start = end = letters.find(char) + 1
    while start and end < len(letters) and letters[end : end + 1] <= "~":
        end += 1
    return letters[start:end]


def wrap(sentence: str, text_width: Measure) -> list[str]:
    """Return lines that fit, broken after a colon if that is enough, and else between words."""
    if text_width(sentence) <= WIDTH:
        return [sentence]
    why, colon, what = sentence.partition(": ")
    if colon and text_width(what) <= WIDTH and text_width(why + ":") <= WIDTH:
        return [why + ":", what]
    lines: list[str] = []
    for word in filter(None, sentence.split(" ")):
        if lines and text_width(lines[-1] + " " + word) <= WIDTH:
            lines[-1] += " " + word
        else:
            lines += _pieces(word, text_width)
    # A number is not left on a line of its own.
    if len(lines) > 1 and len(lines[-1]) < 3 and " " in lines[-2][-10:]:
        lines[-2], _, word = lines[-2].rpartition(" ")
        lines[-1:] = [word + " " + lines[-1]]
    return lines


def _pieces(word: str, text_width: Measure) -> list[str]:
    """Cut a word that is wider than the screen. Only a house's can be, and `check` warns of it."""
    length = len(word)
    while text_width(word[:length]) > WIDTH:
        length -= 1
    return [word[:length]] + (_pieces(word[length:], text_width) if word[length:] else [])


def dice_of(beat: Beat) -> Throw:
    """Return the dice to show, which stay until the next roll. A side game's have no total."""
    if beat.kind == "tumble":
        return Throw([0, 0], "")
    table = beats.table_of(beat)
    if isinstance(beat, Offer) or beat.kind == "election" or not (table and table.results):
        return NO_DICE
    result = table.results[0]
    adds_up = len(result.dice) == 2 and not result.die_holders
    return Throw(result.dice, str(sum(result.dice)) if adds_up else "")


def sheets(sentences: Iterable[str], has_dice: bool, measure: Measure) -> Sheets:
    """Yield the lines of each sheet, which is what the screen shows at once.

    A sentence is split only if it fills a sheet. After the work of each sentence comes a None.
    """
    room = len(_ROWS_BELOW_DICE if has_dice else _ROWS_ALONE)
    sheet: list[str] = []
    for sentence in sentences:
        lines = wrap(sentence, measure)
        yield None
        if len(sheet) + len(lines) > room >= len(lines):
            yield sheet
            sheet = []
        sheet += lines
        while len(sheet) > room:
            yield sheet[:room]
            sheet = sheet[room:]
    yield sheet


def draw(canvas: Canvas, throw: Throw, lines: list[str], at: int, count: int, action: str) -> Task:
    """Draw sheet `at` of `count`, yielding after each thing."""
    dice = throw.faces
    canvas.clear()
    yield from _dice(canvas, throw, 22 if lines else 40)
    if not dice and len(lines) == count == 1 and canvas.width(lines[0]) < WIDTH // 2 - 1:
        yield from canvas.large_text(WIDTH // 2 - canvas.width(lines[0]) - 1, 14, lines[0])
        lines = []
    for line, y in zip(lines, _ROWS_BELOW_DICE if dice else _ROWS_ALONE):
        _centred(canvas, y + (0 if dice else 7 * (len(_ROWS_ALONE) - len(lines))), line)
        yield
    canvas.box(0, _RULE_Y, WIDTH, 1, 1)
    if count > 1:  # the rule thickens under the part that is showing
        canvas.box(at * WIDTH // count, _RULE_Y - 1, max(1, WIDTH // count), 1, 1)
    _centred(canvas, _ACTION_Y, action)


def _dice(canvas: Canvas, throw: Throw, size: int) -> Task:
    dice, total = throw.faces, throw.total
    total_width = 30 if total else 0
    x, y = (WIDTH - len(dice) * (size + 5) - total_width + 3) // 2, (size - 22) // 4
    for face in dice:
        canvas.die(x, y, size, face)
        x += size + 5
        yield
    yield from canvas.large_text(x + 2, y + size // 2 - 9, total)


def _centred(canvas: Canvas, y: int, text: str) -> None:
    canvas.text((WIDTH - canvas.width(text)) // 2, y, text)
