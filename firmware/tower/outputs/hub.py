"""Hands each beat to the ring, the serial port and whichever optional parts are there."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from tower.outputs.lights.ring import Ring
from tower.outputs.lights.scenes import Scenes
from tower.outputs.part import Part
from tower.outputs.serial import Log
from tower.settings.model import Settings
from tower.story.beats import Beat, Look
from tower.words.catalogue import FILE, Catalogue

if TYPE_CHECKING:
    from tower.hardware import Board


FRAME_MS = 20
_MOST_FAILURES = 3
_SCREEN_BYTES = 1024

# For each optional part, the pin that shows it is there.
_PARTS = (("beeper", "beeper"), ("speaker", "speaker_data"), ("screen", "screen_sda"))


class Outputs:
    """A part that keeps raising is switched off, and goes into `faults` with its traceback."""

    def __init__(self, board: Board, settings: Settings) -> None:
        self.beat: Beat | None = None
        # Taken now, since the heap may have no piece so large once the screen's code is loaded.
        self._pixels = bytearray(_SCREEN_BYTES if "screen_sda" in settings.pins else 0)
        self.words = Catalogue(board.open(FILE), settings.names)
        self.log = Log(board, self.words)
        self.faults: list[tuple[str, str]] = []
        self._board = board
        self._ring = Ring(board.pixels, settings.ring)
        self._scenes = Scenes(self._ring)
        self._frame_in_ms = 0
        self._drew = False
        self._parts: dict[Part, str] = {}
        self._failures: list[Part] = []
        self._noted: list[str] = []
        self._settings = settings
        self._unstarted = [name for name, pin in _PARTS if pin in settings.pins]

    def start_parts(self) -> None:
        """As late as can be, when the code for starting up has made room for theirs."""
        while self._unstarted:
            name = self._unstarted.pop(0)
            try:
                self._parts[self._start(name, self._settings)] = name
            except Exception as error:
                self._lose(name, error)

    def elapse(self, ms: int, age_ms: int) -> None:
        self._frame_in_ms -= ms
        self.log.elapse(ms)
        for part in self._parts:
            try:
                part.elapse(ms, age_ms)
            except Exception as error:
                self._failed(part, error)

    def show(self, beat: Beat, age_ms: int, look: Look) -> None:
        """The ring changes at once. The rest only take note, and catch up in later passes."""
        self.beat = beat
        try:
            self._ring.show(self._scenes.of(beat, look.aim), look)
        except Exception as error:
            self._cannot_draw(error)
        self._frame_in_ms = 0
        self._draw(age_ms)
        self._tell_parts(lambda part: part.show(beat, look))
        self._tell_parts(lambda part: part.elapse(0, age_ms))
        self.log.show(beat)

    def draw_if_due(self, age_ms: int) -> bool:
        """Never twice running, so that slow frames cannot starve other work."""
        drew, self._drew = self._drew, False
        if self._frame_in_ms <= 0 and not drew:
            self._draw(age_ms)
        return self._drew

    def catch_up(self) -> bool:
        """Do one piece of a part's or the serial port's work. False if there is none."""
        for part in self._parts:
            try:
                if part.work():
                    return True
            except Exception as error:
                self._failed(part, error)
        try:
            return self.log.work()
        except Exception as error:
            self.log.skip()
            self._note_once("words", error)
            return True

    def has_words(self) -> bool:
        return any(part.has_words() for part in self._parts)

    def save_timing(self) -> int:
        timing = 0
        for part in self._parts:
            timing = max(timing, part.save_timing())
        return timing

    def hush(self) -> None:
        self._tell_parts(lambda part: part.hush())

    def forget(self) -> None:
        """After a crash: fall silent, and let go of what may have caused it."""
        self.beat = None
        self.log.forget()
        self._tell_parts(lambda part: part.forget())

    def switch_off(self) -> None:
        self._tell_parts(lambda part: part.switch_off())
        self._board.darken()

    def _start(self, name: str, settings: Settings) -> Part:
        """A part's code is loaded only if the part is fitted."""
        if name == "beeper":
            from tower.outputs.sound.beeper import Beeper

            return Beeper(self._board.open_beeper(settings.pins["beeper"]))
        if name == "speaker":
            from tower.outputs.sound.speaker import Speaker

            return Speaker(self._board, settings, self.words, self._report)
        from tower.outputs.screen import connection

        return connection.start(self._board, settings, self.words, self._report, self._pixels)

    def _draw(self, age_ms: int) -> None:
        self._frame_in_ms = max(self._frame_in_ms + FRAME_MS, FRAME_MS // 2)
        self._drew = True
        try:
            self._ring.draw(age_ms)
        except Exception as error:
            self._cannot_draw(error)

    def _cannot_draw(self, error: Exception) -> None:
        """That beat stays dark. The game is not at fault, so it goes on untouched."""
        self._ring.clear()
        self._note_once("lights", error)

    def _note_once(self, name: str, error: Exception) -> None:
        self._board.collect()  # it may have been a MemoryError
        if name not in self._noted:
            self._noted.append(name)
            self.log.notice("fault", "the %s failed (%r); playing on" % (name, error))
            self.faults.append(("crash", self._board.traceback(error)))

    def _tell_parts(self, tell: Callable[[Part], None]) -> None:
        for part in self._parts:
            try:
                tell(part)
            except Exception as error:
                self._failed(part, error)

    def _failed(self, part: Part, error: Exception) -> None:
        self._board.collect()  # it may have been a MemoryError
        self._failures.append(part)
        if self._failures.count(part) == _MOST_FAILURES:
            self._failures = [other for other in self._failures if other is not part]
            self._parts = dict(self._parts)  # a loop is going through the old one
            self._lose(self._parts.pop(part), error)
            try:
                part.switch_off()
            except Exception:
                pass  # as was likely, since it is broken

    def _report(self, text: str, fault: str) -> None:
        self.log.notice("fault", text)
        if fault:
            self.faults.append((fault, ""))

    def _lose(self, name: str, error: Exception) -> None:
        self.log.notice("fault", "the %s keeps failing (%r); playing on without it" % (name, error))
        self.faults.append((name, self._board.traceback(error)))
