"""A piezo on a PWM pin."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tower.outputs.part import Part
from tower.outputs.sound.tunes import Notes, tune
from tower.story.beats import Beat, Look

if TYPE_CHECKING:
    from machine import PWM


class Beeper(Part):
    def __init__(self, beeper: PWM) -> None:
        self._beeper = beeper
        self._notes: Notes = ()
        self._at = self._hz = self._duty = 0

    def show(self, beat: Beat, look: Look) -> None:
        self.hush()
        volume = look.volume
        self._notes, self._at = tune(beat) if volume else (), 0
        # A piezo is loudest at half duty, and the ear hears ratios.
        self._duty = max(64, 32768 * volume * volume // 10_000)

    def elapse(self, ms: int, age_ms: int) -> None:
        while self._at < len(self._notes):
            start_ms, length_ms, hz = self._notes[self._at]
            if age_ms < start_ms + length_ms:
                return self._sound(hz if age_ms >= start_ms else 0)
            self._at += 1
        return self._sound(0)

    def hush(self) -> None:
        """Stop the note, which the hardware would hold through any stall."""
        self._hz = 0
        self._beeper.duty_u16(0)

    def _sound(self, hz: int) -> None:
        if hz and hz != self._hz:
            self._hz = hz
            self._beeper.freq(hz)
            self._beeper.duty_u16(self._duty)
        elif self._hz and not hz:
            self.hush()
