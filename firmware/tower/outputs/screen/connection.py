"""Looks for a screen, and keeps play going while it comes, goes or holds the bus."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tower.outputs.part import Levels, Part, Report
from tower.settings.model import Settings
from tower.story import beats
from tower.story.beats import Beat
from tower.words.catalogue import Catalogue

if TYPE_CHECKING:
    from tower.hardware import Board
    from tower.outputs.screen.display import Display


ADDRESSES = (0x3C, 0x3D)
_CHECK_MS = 1500
_IS_OFF = 0x40  # in the status byte


def kind_of(status: int) -> str:
    """Return the controller that a status byte suggests. The settings can overrule this."""
    return "sh1106" if status & 0x0F == 8 else "ssd1306"


def start(
    board: Board, settings: Settings, words: Catalogue, report: Report, pixels: bytearray
) -> Part:
    """Open the bus. A screen that is there already has its code loaded now, before play."""
    board.open_bus(settings.pins["screen_sda"], settings.pins["screen_scl"])
    connection = Connection(board, settings, words, report, pixels)
    connection.do_one_job()
    return connection


class Connection(Part):
    """Passes beats on to the display, for as long as a screen answers."""

    def __init__(
        self,
        board: Board,
        settings: Settings,
        words: Catalogue,
        report: Report,
        pixels: bytearray,
    ) -> None:
        self._board = board
        self._settings, self._words = settings, words
        self._report, self._pixels = report, pixels
        self._display: Display | None = None
        self._shown: tuple[Beat, Levels] | None = None
        self._status = bytearray(1)
        self._address = 0  # while it answers
        self._check_in_ms = 0
        self._has_been_on = self._complained = False

    def show(self, beat: Beat, levels: Levels) -> None:
        self._shown = (beat, levels)
        if self._display:
            self._display.show(beat, levels)
        elif not (beat.ms or beats.was_clicked(beat)):
            self._check_in_ms = 0  # only now: looking for one that is not there allocates

    def update(self, ms: int, age_ms: int) -> None:
        if self._display:
            self._check_in_ms -= ms
            self._display.update(ms)

    def has_words(self) -> bool:
        return bool(self._address)

    def do_one_job(self) -> bool:
        due = self._check_in_ms <= 0 or (self._address and self._display and self._display.is_due())
        if due:
            self._try_to_work()
        return bool(due)

    def _try_to_work(self) -> None:
        try:
            if self._check_in_ms <= 0:
                self._check_in_ms = _CHECK_MS
                self._check()
            elif self._display:
                self._display.do_one_job()
        except OSError:
            if self._address:
                self._address = self._check_in_ms = 0  # look again at once: it may be a hiccup
            if not self._complained:
                self._complained = True
                why = "does not answer" if self._board.bus_is_free() else "holds its bus"
                self._report("the screen %s; playing on" % why, None)

    def switch_off(self) -> None:
        try:
            if self._address and self._display:
                self._display.oled.switch_off()
        except OSError:
            pass  # a screen that has gone is off already

    def _check(self) -> None:
        if not self._address:
            self._search()
        elif not self._read_status(self._address) & _IS_OFF:
            self._has_been_on, self._complained = True, False
        elif self._has_been_on:  # some clones always say that they are off
            self._set_up(self._address)  # it has lost power since the last check

    def _search(self) -> None:
        if not self._board.bus_is_free():
            self._board.free_bus()
        self._claim_bus()
        for address in ADDRESSES:
            try:
                self._read_status(address)
            except OSError:
                continue  # having no screen is no fault
            return self._set_up(address)
        return None

    def _set_up(self, address: int) -> None:
        from tower.outputs.screen import canvas, display

        if not self._display:
            surface = canvas.Canvas(
                self._board.framebuf, self._board.open(canvas.FILE), self._pixels
            )
            self._display = display.Display(self._settings, self._words, surface, self._send)
        screen = self._settings.screen
        kind = kind_of(self._status[0]) if screen.kind == "auto" else screen.kind
        self._address = address
        self._display.oled.start(kind, screen.rows, screen.mirror)
        if self._shown:
            beat, levels = self._shown
            self._display.show(beat, levels)
        self._check_in_ms = _CHECK_MS

    def _read_status(self, address: int) -> int:
        self._claim_bus()
        self._board.bus.readfrom_into(address, self._status)
        return self._status[0]

    def _send(self, data: bytes | bytearray) -> None:
        self._claim_bus()
        self._board.bus.writeto(self._address, data)

    def _claim_bus(self) -> None:
        if not self._board.bus_is_free():
            raise OSError
