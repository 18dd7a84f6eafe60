"""Puts the current beat on the screen, a little in each pass, and pages what does not fit."""

import binascii
from collections.abc import Callable, Iterator

from tower import Task, advance
from tower.outputs.part import Levels
from tower.outputs.screen import layout
from tower.outputs.screen.canvas import Canvas
from tower.outputs.screen.oled import Oled
from tower.settings.model import Settings
from tower.story import beats
from tower.story.beats import Beat
from tower.story.phrases import Phrase, phrase
from tower.words import prompts
from tower.words.catalogue import Catalogue

_SHEET_MS = 2200


class Display:
    """Draws each beat's words on a canvas, and has the controller show them."""

    def __init__(
        self,
        settings: Settings,
        words: Catalogue,
        canvas: Canvas,
        send: Callable[[bytes | bytearray], None],
    ) -> None:
        self._settings, self._words = settings, words
        self._canvas = canvas
        self.oled = Oled(self._canvas.pixels, send)
        self._task: Task | None = None
        self._dice = layout.NO_DICE
        self._sheets: layout.Sheets = iter([])  # those still to come; only one is kept
        self._sheet: list[str] = []
        self._count = 1
        self._said = (0, "")  # a checksum of all the sheets, and their first line
        self._action = ""
        self._at = self._sheet_ms = 0
        self._drawn = False  # the canvas holds all that the fields above say
        self._turned = settings.screen.faces == "back"

    def show(self, beat: Beat, levels: Levels) -> None:
        self._beat = beat
        if not beats.table_of(beat):  # let go of the last roll, which may be long
            self._sheets, self._count, self._said = iter([]), 1, (-1, "")
        self._task = self._compose(beat, levels)

    def update(self, ms: int) -> None:
        if self._count > 1 and self._sheet_ms < _SHEET_MS:
            self._sheet_ms += ms

    def is_due(self) -> bool:
        return bool(self._task) or self._sheet_ms >= _SHEET_MS

    def do_one_job(self) -> None:
        self._task = advance(self._task or self._turn_the_page())

    def _turn_the_page(self) -> Task:
        yield from self._turn_to((self._at + 1) % self._count)
        yield from self._paint()

    def _compose(self, beat: Beat, levels: Levels) -> Task:
        contrast = 1 if levels.power != "awake" else 55 + 2 * levels.brightness
        self.oled.configure(contrast, self._is_turned(beat, levels))
        if levels.power == "asleep":
            self._action, self._count, self._said = "", 1, (0, "")
        else:
            yield from self._lay_out(beat)
        yield from self._paint()

    def _lay_out(self, beat: Beat) -> Task:
        dice, action = layout.dice_of(beat), prompts.action(beat)
        count, checksum, first, last = 0, 0, "", None
        for sheet in layout.sheets(self._sentences(), bool(dice.faces), self._canvas.width):
            if sheet is not None:
                checksum = binascii.crc32("\n".join(sheet).encode(), checksum)
                count, first, last = count + 1, first or "".join(sheet[:1]), sheet
            yield
        if (dice, (checksum, first)) != (self._dice, self._said):
            answered = (dice, first) == (self._dice, self._said[1])  # so what is new comes last
            self._dice, self._count, self._said = dice, count, (-1, "")  # until it is whole
            at_hand = last if answered or count == 1 else None
            yield from self._turn_to(count - 1 if answered else 0, at_hand)
            self._said = (checksum, first)
        if action != self._action:
            self._action, self._drawn = action, False

    def _turn_to(self, at: int, sheet: list[str] | None = None) -> Task:
        """Turn to the first sheet, to the next, or to one that is at hand."""
        if sheet is None and not at:
            self._sheets = layout.sheets(
                self._sentences(), bool(self._dice.faces), self._canvas.width
            )
        while sheet is None:
            yield
            sheet = next(self._sheets)
        self._sheet, self._at, self._sheet_ms, self._drawn = sheet, at, 0, False

    def _sentences(self) -> Iterator[str]:
        words = self._words
        for reason in prompts.story(self._beat):
            name_id = reason.name_id if self._can_show(reason.name_id) else 0
            yield layout.plain(words.text(reason.phrase, name_id), words.letters)
        for said in prompts.situation(self._beat):
            if said.key.startswith("player.") and not self._can_show(said.values["n"]):
                said = Phrase("status.name", said.values)
            yield layout.plain(words.text(said), words.letters)

    def _can_show(self, name_id: int) -> bool:
        return not (name_id and self._words.entry("unshown.%d" % name_id))

    def _paint(self) -> Task:
        if not self._action:
            self._canvas.clear()
        elif not self._drawn:
            # What a question wants is said only under its reason, which comes last.
            table, is_last = beats.table_of(self._beat), self._at == self._count - 1
            action = self._action if is_last or not (table and table.choices) else "read_on"
            foot = layout.plain(self._words.text(phrase("next." + action)), self._words.letters)
            yield from layout.draw(
                self._canvas, self._dice, self._sheet, self._at, self._count, foot
            )
            self._drawn = True
            yield
        while self.oled.send_next():
            yield

    def _is_turned(self, beat: Beat, levels: Levels) -> bool:
        """Whether to draw upside down, as a screen that lies flat does for a far roller."""
        table = beats.table_of(beat)
        if self._settings.screen.faces == "roller" and table and not beat.ms:
            leds = self._settings.ring.leds
            degrees = 360 * (levels.aim + table.places[table.chooser - 1]) // leds
            self._turned = 90 < degrees % 360 < 270
        return self._turned
