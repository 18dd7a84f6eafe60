"""Hands each beat to the ring, the serial port and whichever optional parts are there."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from tower.outputs.lights.ring import Ring
from tower.outputs.lights.scenes import Scenes
from tower.outputs.part import Levels, Part, SaveTiming
from tower.outputs.serial import SerialLog
from tower.settings.default_pins import PinName
from tower.settings.model import Settings
from tower.story.beats import Beat
from tower.story.facts import FaultName, PartName
from tower.words.catalogue import FILE, Catalogue

if TYPE_CHECKING:
    from tower.hardware import Board


FRAME_MS = 20
_MOST_FAILURES = 3
_SCREEN_BYTES = 1024

# For each optional part, the pin that shows it is there.
_PARTS: tuple[tuple[PartName, PinName], ...] = (
    ("beeper", "beeper"),
    ("speaker", "speaker_data"),
    ("screen", "screen_sda"),
)


class Outputs:
    """All the outputs. None can harm the game by failing.

    A part that keeps raising is switched off. `faults` has each fault that the table has yet to be
    shown, with its traceback.
    """

    def __init__(self, board: Board, settings: Settings) -> None:
        self.beat: Beat | None = None
        # Taken now, since the heap may have no piece so large once the screen's code is loaded.
        self._pixels = bytearray(_SCREEN_BYTES if "screen_sda" in settings.pins else 0)
        self.words = Catalogue(board.open(FILE), settings.names)
        self.serial = SerialLog(board, self.words)
        self.faults: list[tuple[FaultName, str]] = []
        self._board = board
        self._ring = Ring(board.pixels, settings.ring)
        self._scenes = Scenes(self._ring)
        self._frame_in_ms = 0
        self._drew = False
        self._parts: dict[Part, PartName] = {}
        self._failures: list[Part] = []
        self._noted: list[str] = []
        self._settings = settings
        self._unstarted = [name for name, pin in _PARTS if pin in settings.pins]

    def start_parts(self) -> None:
        """Start the optional parts, once the code for starting up has made room for theirs."""
        while self._unstarted:
            name = self._unstarted.pop(0)
            try:
                self._parts[self._start(name, self._settings)] = name
            except Exception as error:
                self._lose(name, error, self._board.traceback(error))

    def update(self, ms: int, age_ms: int) -> None:
        self._frame_in_ms -= ms
        self.serial.update(ms)
        for part in self._parts:
            try:
                part.update(ms, age_ms)
            except Exception as error:
                self._failed(part, error)

    def show(self, beat: Beat, age_ms: int, levels: Levels) -> None:
        """Show a beat on the ring at once. The other outputs catch up in later passes."""
        self.beat = beat
        try:
            self._ring.show(self._scenes.of(beat, levels.aim), levels)
        except Exception as error:
            self._cannot_draw(error)
        self._frame_in_ms = 0
        self._draw(age_ms)
        self._tell_parts(lambda part: part.show(beat, levels))
        self._tell_parts(lambda part: part.update(0, age_ms))
        self.serial.show(beat)

    def draw_if_due(self, age_ms: int) -> bool:
        """Draw a frame if one is due, but never twice running, which could starve other work."""
        drew, self._drew = self._drew, False
        if self._frame_in_ms <= 0 and not drew:
            self._draw(age_ms)
        return self._drew

    def do_one_job(self) -> bool:
        """Do one piece of a part's or the serial port's work. Returns False if there is none."""
        for part in self._parts:
            try:
                if part.do_one_job():
                    return True
            except Exception as error:
                self._failed(part, error)
        try:
            return self.serial.do_one_job()
        except Exception as error:
            self.serial.skip()
            self._note_once("words", error)
            return True

    def has_words(self) -> bool:
        return any(part.has_words() for part in self._parts)

    def save_timing(self) -> SaveTiming:
        timing = None
        for part in self._parts:
            timing = timing or part.save_timing()
        return timing

    def take_fault(self) -> tuple[FaultName, str]:
        return self.faults.pop()

    def expect_stall(self) -> None:
        self._tell_parts(lambda part: part.expect_stall())

    def reset(self) -> None:
        """Fall silent after a crash, and let go of what may have caused it."""
        self.beat = None
        self.serial.reset()
        self._tell_parts(lambda part: part.reset())

    def switch_off(self) -> None:
        self._tell_parts(lambda part: part.switch_off())
        self._board.darken()

    def _start(self, name: PartName, settings: Settings) -> Part:
        """Load a part's code, which only a tower that has the part does, and start it."""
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
        """Leave this beat dark. The game is not at fault, so it goes on untouched."""
        self._ring.clear()
        self._note_once("lights", error)

    def _note_once(self, name: str, error: Exception) -> None:
        traceback = self._board.traceback(error)
        if name not in self._noted:
            self._noted.append(name)
            self.serial.notice("fault", "the %s failed (%r); playing on" % (name, error))
            self.faults.append(("crash", traceback))

    def _tell_parts(self, tell: Callable[[Part], None]) -> None:
        for part in self._parts:
            try:
                tell(part)
            except Exception as error:
                self._failed(part, error)

    def _failed(self, part: Part, error: Exception) -> None:
        traceback = self._board.traceback(error)
        self._failures.append(part)
        if self._failures.count(part) == _MOST_FAILURES:
            self._failures = [other for other in self._failures if other is not part]
            self._parts = dict(self._parts)  # a loop is going through the old one
            self._lose(self._parts.pop(part), error, traceback)
            try:
                part.switch_off()
            except Exception:
                pass  # as was likely, since it is broken

    def _report(self, text: str, fault: FaultName | None) -> None:
        self.serial.notice("fault", text)
        if fault:
            self.faults.append((fault, ""))

    def _lose(self, name: PartName, error: Exception, traceback: str) -> None:
        self.serial.notice(
            "fault", "the %s keeps failing (%r); playing on without it" % (name, error)
        )
        self.faults.append((name, traceback))
