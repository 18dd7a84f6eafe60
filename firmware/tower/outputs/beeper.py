"""The beeper: a few short notes for some beats, and silence for the rest."""

from collections import namedtuple

from tower import beats, const, story
from tower.outputs.part import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from machine import PWM

    from tower.beats import Beat, Look
    from tower.hardware import Board
    from tower.settings import Settings

Note = namedtuple("Note", ("start_ms", "ms", "hz"))

_RATTLE = (Note(0, 14, 700), Note(60, 12, 1100), Note(130, 12, 850), Note(230, 14, 600))
_TUNES = {
    beats.TUMBLE: _RATTLE,
    beats.FUMBLE: (Note(0, 20, 600), Note(200, 20, 450), Note(340, 20, 330)),
    beats.RACE: (Note(0, 120, 3520), Note(120, 200, 4186)),
    beats.CROWN: (
        Note(0, 110, 1047),
        Note(130, 110, 1319),
        Note(260, 110, 1568),
        Note(390, 260, 2093),
    ),
}
_TICK = (Note(0, 8, 2400),)
_GULP = (Note(0, 130, 1568), Note(130, 130, 1319), Note(260, 240, 1047))
_BLIP_MS = const(70)
_BLIP_HZ = const(1760)


def tune(beat: "Beat") -> "Sequence[Note]":
    if beat.kind == beats.DRINKERS:
        starts = range(beats.LEAD_MS, story.pulses(beat.result) * beats.PULSE_MS, beats.PULSE_MS)
        return [Note(start, _BLIP_MS, _BLIP_HZ) for start in starts] or _GULP
    if beat.clicked:
        return (Note(0, 120, _BLIP_HZ),) if beat.choice and beat.choice.topic == "volume" else _TICK
    return _TUNES.get(beat.kind, ())


def start(board: "Board", settings: "Settings", *_: object) -> Part:
    return Sound(board.open_beeper(settings.pins["beeper"]))


class Sound(Part):
    def __init__(self, beeper: "PWM") -> None:
        self._beeper = beeper
        self._notes: Sequence[Note] = ()
        self._at = self._hz = self._duty = 0

    def show(self, beat: "Beat", look: "Look") -> None:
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
