"""A speaker, which plays the beeper's tunes and calls the game, a block in each pass."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from tower.outputs.part import Part, Report
from tower.outputs.sound.amplifier import BLOCK, RATE, Amplifier
from tower.outputs.sound.clips import STORED_BLOCK, Clips
from tower.outputs.sound.playlist import CHIME, PAUSE, script
from tower.outputs.sound.tunes import Notes, tune
from tower.outputs.sound.voice import Call, Caller
from tower.settings.model import BRIEF, Settings
from tower.story.beats import SAVE_LATER, SAVE_NOW, Beat, Look
from tower.words import prompts
from tower.words.catalogue import Catalogue

if TYPE_CHECKING:
    from tower.hardware import Board


_SINE = b"\xff\x8b\x83\x8b\xff\x0b\x03\x0b"  # in mu-law, whose zero is 0xFF
_PAUSE_MS = 64


class Speaker(Part):
    def __init__(self, board: Board, settings: Settings, words: Catalogue, report: Report) -> None:
        self._words, self._report = words, report
        self._clips = Clips(board, settings.speech, settings.name_count > 0)
        self._caller = Caller()
        if self._clips.trouble:
            self._complain()
        self._coded = bytearray(STORED_BLOCK)
        self._amplifier = Amplifier(board, settings, self._coded)
        self._beat: Any = None
        self._table: Any = None  # the one whose story is in the script
        self._notes: Notes = ()
        self._note = 0
        self._phase = self._pitch = 0  # of a note, in 65,536ths of a cycle
        self._writing: Iterator[list[Any]] | None = None  # the rest of the script
        self._script: list[Any] = []
        self._playing: Any = None  # the pack that has the clip
        self._end = 0  # the block there at which it ends
        self._at = self._blocks = self._tone_left = 0  # in the script; left of a clip; samples
        self._speaks = False
        self._cue = False  # the ring has come to the words

    def show(self, beat: Beat, look: Look) -> None:
        if look.volume != self._amplifier.volume:
            self._amplifier.set_volume(look.volume)
        self._speaks = bool(look.voice and look.volume)
        if beat is self._beat:
            return
        self._beat, self._notes, self._note = beat, tune(beat), 0
        table, tells = beat.table, prompts.tells_all(beat)
        if beat.clicked or beat.choice or table is not self._table or beat.again:
            self._cut()
        calls: Iterable[Call] | None = None
        if beat.choice and beat.choice.player is not None:
            player, tells = beat.choice.player, True
            calls = [
                (("status.name" if player else "status.no_name", {"n": player}), player, False)
            ]
        elif table and not beat.choice and (table is not self._table or beat.again):
            calls = self._caller.calls(table, beat.again, look.voice == BRIEF)
        if calls and look.voice:
            self._writing = script(calls, self._words, self._clips)
        self._table, self._cue = table, tells

    def work(self) -> bool:
        """The script is written while the dice are up, so that a race's call is ready."""
        if not self._writing:
            return False
        for clips in self._writing:
            self._script += clips
            return True
        self._writing = None
        return True

    def elapse(self, ms: int, age_ms: int) -> None:
        amplifier = self._amplifier
        amplifier.elapse(ms)
        if amplifier.wants_a_block() and self._fill(age_ms):
            amplifier.take_block()
        amplifier.send()

    def has_words(self) -> bool:
        return self._speaks

    def save_timing(self) -> int:
        """A long save outlasts what is queued, so it comes before the first word."""
        if self._cue and self._amplifier.volume and (self._writing or self._at < len(self._script)):
            return SAVE_LATER if self._at else SAVE_NOW
        return SAVE_LATER if self._blocks else 0

    def switch_off(self) -> None:
        self._amplifier.switch_off()

    def hush(self) -> None:
        self._amplifier.expect_stall()

    def forget(self) -> None:
        self._beat = self._table = None
        self._notes = ()
        self._cut()

    def _cut(self) -> None:
        self._writing, self._script = None, []
        self._at = self._blocks = self._tone_left = 0
        self._cue = False
        self._amplifier.drop_block()

    def _fill(self, age_ms: int) -> bool:
        """Put the next block in `_coded`, if there is one. Words come before notes."""
        if not (self._blocks or self._tone_left):
            self._start_next(age_ms)
        if self._blocks:
            return self._fill_with_speech()
        if self._tone_left:
            self._fill_with_tone()
            return True
        return False

    def _fill_with_speech(self) -> bool:
        if self._playing.read_block(self._end - self._blocks, self._coded):
            self._blocks -= 1
            return True
        self._blocks = 0
        if not self._clips.trouble:
            self._clips.trouble = "damaged"
            self._complain()
        return False

    def _complain(self) -> None:
        self._report("the voice pack is %s; flash again" % self._clips.trouble, "voice")

    def _start_next(self, age_ms: int) -> None:
        if self._cue and self._at < len(self._script):
            clip, self._at, self._notes = self._script[self._at], self._at + 1, ()
            if clip == CHIME:
                self._start_tone(200, 1319)
            elif clip == PAUSE:
                self._start_tone(_PAUSE_MS, 0)
            else:
                self._playing, first, self._end = clip
                self._blocks = self._end - first
        elif self._note < len(self._notes) and not (self._cue and self._writing):
            start_ms, ms, hz = self._notes[self._note]
            if age_ms >= start_ms:
                self._note += 1
                if age_ms < start_ms + ms + _PAUSE_MS:
                    self._start_tone(ms, hz if hz < RATE // 3 else hz // 2)

    def _start_tone(self, ms: int, hz: int) -> None:
        self._tone_left, self._phase, self._pitch = ms * RATE // 1000, 0, hz * 65536 // RATE

    def _fill_with_tone(self) -> None:
        count = min(self._tone_left, BLOCK)
        coded, phase, pitch = self._coded, self._phase, self._pitch
        self._amplifier.clear_block()
        for at in range(count if pitch else 0):
            coded[at] = _SINE[phase >> 13 & 7]
            phase += pitch
        self._tone_left, self._phase = self._tone_left - count, phase & 0xFFFF
