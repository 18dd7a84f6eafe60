"""A speaker, which plays the beeper's tunes and calls the game, a block in each pass."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from tower.outputs.part import Levels, Part, Report, SaveTiming
from tower.outputs.sound.amplifier import BLOCK, RATE, Amplifier
from tower.outputs.sound.clips import STORED_BLOCK, Clip, Clips
from tower.outputs.sound.playlist import Sound, playlist
from tower.outputs.sound.tunes import Note, tune
from tower.outputs.sound.voice import Call, Caller
from tower.settings.model import Settings
from tower.settings.preferences import BRIEF
from tower.story import beats
from tower.story.beats import Beat, Event, Offer
from tower.story.facts import Table
from tower.story.phrases import phrase
from tower.words import prompts
from tower.words.catalogue import Catalogue

if TYPE_CHECKING:
    from tower.hardware import Board


_SINE = b"\xff\x8b\x83\x8b\xff\x0b\x03\x0b"  # in mu-law, whose zero is 0xFF
_PAUSE_MS = 64
_SOUNDS_AHEAD = 16  # no more are found until some have been played, since each takes memory


class Speaker(Part):
    """Plays a beat's tune, and then its words as soon as the ring has come to them."""

    _beat: Beat | None
    _table: Table | None  # the one whose story is in the playlist
    _notes: Sequence[Note]
    _playlist: list[Sound]
    _at: int  # the next of it to play
    _writing: Iterator[list[Sound]] | None  # the rest of the playlist

    def __init__(self, board: Board, settings: Settings, words: Catalogue, report: Report) -> None:
        self._words, self._report = words, report
        self._clips = Clips(board, settings.voice_stamp, bool(settings.name_ids))
        self._caller = Caller()
        self._has_complained = False
        if self._clips.trouble:
            self._complain(self._clips.trouble)
        self._coded = bytearray(STORED_BLOCK)
        self._amplifier = Amplifier(board, settings, self._coded)
        self._note = 0  # the next one of the tune
        self._phase = self._pitch = 0  # of a note, in 65,536ths of a cycle
        self._clip: Clip | None = None  # that is playing
        self._speaks = False
        self.reset()

    def show(self, beat: Beat, levels: Levels) -> None:
        if levels.volume != self._amplifier.volume:
            self._amplifier.set_volume(levels.volume)
        self._speaks = bool(levels.voice and levels.volume)
        if beat is self._beat:
            return
        self._beat, self._notes, self._note = beat, tune(beat), 0
        table, may_speak = beats.table_of(beat), bool(prompts.revealed(beat))
        is_replay = isinstance(beat, Event) and beat.starts_replay
        is_new = table is not self._table or is_replay
        if is_new or beats.was_clicked(beat) or isinstance(beat, Offer):
            self._cut()
        calls: Iterable[Call] = ()
        if isinstance(beat, Offer):
            if (name_id := beat.preview.name_id) is not None:
                name = phrase("status.name" if name_id else "status.no_name", n=name_id)
                calls, may_speak = [Call(name, name_id)], True
        elif table and is_new:
            calls = self._caller.calls(table, is_replay, levels.voice == BRIEF)
        if calls and levels.voice:
            self._writing = playlist(calls, self._words, self._clips)
        self._table, self._may_speak = table, may_speak

    def do_one_job(self) -> bool:
        """Add a sentence to the playlist. That is done while the dice show, ready for a race."""
        if not self._writing or len(self._playlist) - self._at > _SOUNDS_AHEAD:
            return False
        if self._at:  # let go of what has been said, and so of each name's open file
            self._playlist, self._at = self._playlist[self._at - 1 :], 1
        for sounds in self._writing:
            self._playlist += sounds
            return True
        self._writing = None
        return True

    def update(self, ms: int, age_ms: int) -> None:
        amplifier = self._amplifier
        amplifier.update(ms)
        if amplifier.wants_a_block() and self._fill(age_ms):
            amplifier.take_block()
        amplifier.send()

    def has_words(self) -> bool:
        return self._speaks

    def save_timing(self) -> SaveTiming:
        """Ask for a save before the first word, since a long one outlasts what is queued."""
        if (
            self._may_speak
            and self._amplifier.volume
            and (self._writing or self._at < len(self._playlist))
        ):
            return "later" if self._at else "now"
        return "later" if self._blocks else None

    def switch_off(self) -> None:
        self._amplifier.switch_off()

    def expect_stall(self) -> None:
        self._amplifier.expect_stall()

    def reset(self) -> None:
        self._beat = self._table = None
        self._notes = ()
        self._cut()

    def _cut(self) -> None:
        """Stop speaking, and forget what was still to be said."""
        self._writing, self._playlist = None, []
        self._at = 0
        self._blocks = self._tone_left = 0  # what is left of a clip; and of a tone, in samples
        self._may_speak = False  # the ring has come to the words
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
        clip = self._clip
        if clip and clip.pack.read_block(clip.end - self._blocks, self._coded):
            self._blocks -= 1
            return True
        self._blocks = 0
        self._complain("damaged")
        return False

    def _complain(self, trouble: str) -> None:
        if not self._has_complained:
            self._has_complained = True
            self._report("the voice pack is %s; flash again" % trouble, "voice")

    def _start_next(self, age_ms: int) -> None:
        if self._may_speak and self._at < len(self._playlist):
            sound, self._at, self._notes = self._playlist[self._at], self._at + 1, ()
            if sound == "chime":
                self._start_tone(200, 1319)
            elif sound == "pause":
                self._start_tone(_PAUSE_MS, 0)
            else:
                self._clip, self._blocks = sound, sound.end - sound.first
        elif self._note < len(self._notes) and not (self._may_speak and self._writing):
            note = self._notes[self._note]
            if age_ms >= note.start_ms:
                self._note += 1
                if age_ms < note.start_ms + note.ms + _PAUSE_MS:
                    self._start_tone(note.ms, note.hz if note.hz < RATE // 3 else note.hz // 2)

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
