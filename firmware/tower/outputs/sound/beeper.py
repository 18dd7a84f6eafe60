"""A piezo on a PWM pin."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tower.outputs.part import Levels, Part
from tower.outputs.sound.tunes import Note, tune
from tower.story.beats import Beat

if TYPE_CHECKING:
    from machine import PWM


class Beeper(Part):
    """Plays each beat's tune."""

    def __init__(self, beeper: PWM) -> None:
        self._beeper = beeper
        self._notes: Sequence[Note] = ()
        self._at = self._hz = self._duty = 0

    def show(self, beat: Beat, levels: Levels) -> None:
        self.expect_stall()
        volume = levels.volume
        self._notes, self._at = tune(beat) if volume else (), 0
        # A piezo is loudest at half duty, and the ear hears ratios.
        self._duty = max(64, 32768 * volume * volume // 10_000)

    def update(self, ms: int, age_ms: int) -> None:
        while self._at < len(self._notes):
            note = self._notes[self._at]
            if age_ms < note.start_ms + note.ms:
                return self._sound(note.hz if age_ms >= note.start_ms else 0)
            self._at += 1
        return self._sound(0)

    def expect_stall(self) -> None:
        """Stop the note, which the hardware would hold through any stall."""
        self._hz = 0
        self._beeper.duty_u16(0)

    def _sound(self, hz: int) -> None:
        if hz and hz != self._hz:
            self._hz = hz
            self._beeper.freq(hz)
            self._beeper.duty_u16(self._duty)
        elif self._hz and not hz:
            self.expect_stall()
