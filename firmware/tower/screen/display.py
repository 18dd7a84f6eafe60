"""Puts the current beat on the screen, a little in each pass, and pages what does not fit."""

from tower import beats
from tower.screen import layout
from tower.screen.canvas import Canvas
from tower.screen.oled import Oled
from tower.words import prompts
from tower.work import advance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Iterator

    from tower.beats import Beat, Comfort
    from tower.settings import Settings

_SHEET_MS = 2200


class Display:
    def __init__(self, settings: "Settings", send: "Callable[[bytes | bytearray], None]") -> None:
        self._settings = settings
        self._canvas = Canvas()
        self.oled = Oled(self._canvas.pages, send)
        self._work: Iterator[None] | None = None
        self._dice = layout.NO_DICE
        self._sentences: list[str] = []
        self._sheets: list[list[str]] = [[]]
        self._action = ""
        self._at = self._sheet_ms = 0
        self._drawn = False  # the canvas holds all that the fields above say
        self._turned = settings.screen.faces == "back"

    def show(self, beat: "Beat", comfort: "Comfort") -> None:
        self._work = self._compose(beat, comfort)

    def elapse(self, ms: int) -> None:
        if len(self._sheets) > 1 and self._sheet_ms < _SHEET_MS:
            self._sheet_ms += ms

    def due(self) -> bool:
        return bool(self._work) or self._sheet_ms >= _SHEET_MS

    def work(self) -> None:
        if not self._work:
            self._at, self._sheet_ms = (self._at + 1) % len(self._sheets), 0
            self._drawn, self._work = False, self._paint()
        self._work = advance(self._work)

    def _compose(self, beat: "Beat", comfort: "Comfort") -> "Iterator[None]":
        contrast = 1 if comfort.idle else 55 + 2 * comfort.brightness
        self.oled.set_look(contrast, self._is_turned(beat, comfort))
        awake = comfort.idle != beats.ASLEEP
        dice = layout.dice_of(beat) if awake else layout.NO_DICE
        reasons = [reason.text for reason in prompts.story(beat)]
        sentences = reasons + prompts.situation(beat) if awake else []
        action = prompts.action(beat) if awake else ""
        yield
        if (dice, sentences) != (self._dice, self._sentences):
            sheets: list[list[str]] = [[]]
            for sentence in sentences:
                lines = layout.wrap(layout.plain(sentence, self._settings.letters))
                layout.add_to_sheets(sheets, lines, bool(dice.faces))
                yield
            # After an answer, what is new comes last.
            answered = dice == self._dice and sentences[:1] == self._sentences[:1]
            self._dice, self._sentences, self._sheets = dice, sentences, sheets
            self._at, self._sheet_ms, self._drawn = len(sheets) - 1 if answered else 0, 0, False
        if action != self._action:
            self._action, self._drawn = action, False
        yield from self._paint()

    def _paint(self) -> "Iterator[None]":
        if not self._action:
            self._canvas.clear()
        elif not self._drawn:
            yield from layout.draw(self._canvas, self._dice, self._sheets, self._at, self._action)
            self._drawn = True
            yield
        while self.oled.send_next():
            yield

    def _is_turned(self, beat: "Beat", comfort: "Comfort") -> bool:
        """A screen that lies flat turns to a roller on the far side, once a story is told."""
        if self._settings.screen.faces == "roller" and beat.table and not beat.ms:
            leds, table = self._settings.ring.leds, beat.table
            degrees = 360 * comfort.aim // leds + 360 * (table.chooser - 1) // table.seats
            self._turned = 90 < degrees % 360 < 270
        return bool(self._turned)
