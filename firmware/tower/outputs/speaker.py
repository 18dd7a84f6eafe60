"""An I2S amplifier, which plays the beeper's tunes and calls the game.

Each pass offers it one block, and it takes that only if it has room, so nothing ever waits.
"""

from tower import const
from tower.beats import NO_STALL, STALL_NOW
from tower.outputs import prompts, voice
from tower.outputs.part import Part
from tower.outputs.tunes import tune
from tower.outputs.voice import BLOCK, CHIME, PAUSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from tower.beats import Beat, Look
    from tower.hardware import Board
    from tower.outputs.catalogue import Catalogue
    from tower.outputs.part import Notice
    from tower.outputs.tunes import Notes
    from tower.settings import Settings

RATE = 8000
LOUDEST = 45  # per cent of the amplifier's range: what USB can feed. wiring.md has the sum
_SINE = b"\xff\x8b\x83\x8b\xff\x0b\x03\x0b"  # in mu-law, whose zero is 0xFF
_PAUSE_MS = const(64)


def start(board: "Board", settings: "Settings", words: "Catalogue", notice: "Notice") -> Part:
    pack = voice.Pack(board.size(voice.FILE) and board.open(voice.FILE), settings.speech)
    if pack.trouble:
        notice("fault", "the voice pack is %s; flash again" % pack.trouble)
    speaker = Speaker(board.open_speaker(settings.pins, RATE), board.framebuf, words, pack)
    speaker.fault = "voice" * bool(pack.trouble)
    return speaker


class Speaker(Part):
    def __init__(self, i2s: "Any", framebuf: "Any", words: "Catalogue", pack: voice.Pack) -> None:
        self._i2s, self._words, self._pack = i2s, words, pack
        # Drawing one picture onto another through a palette decodes a block, in C.
        self._coded, self._samples, self._levels = (bytearray(n * BLOCK) for n in (1, 2, 2))
        self._source = framebuf.FrameBuffer(self._coded, BLOCK, 1, framebuf.GS8)
        self._target = framebuf.FrameBuffer(self._samples, BLOCK, 1, framebuf.RGB565)
        self._palette = framebuf.FrameBuffer(self._levels, 256, 1, framebuf.RGB565)
        self._beat: Any = None
        self._table: Any = None  # the one whose story is in the script
        self._notes: Notes = ()
        self._note = self._volume = 0
        self._phase = self._pitch = 0  # of a note, in 65,536ths of a cycle
        self._writing: Iterator[bytes] | None = None  # the rest of the script
        self._script = b""
        self._at = self._blocks = self._tone_left = 0  # in the script; left of a clip; samples
        self._ready = self._cue = False  # a block is decoded; the ring has come to the words

    def show(self, beat: "Beat", look: "Look") -> None:
        if look.volume != self._volume:
            self._set_volume(look.volume)
        if beat is self._beat:
            return
        self._beat, self._notes, self._note = beat, tune(beat), 0
        table, tells = beat.table, prompts.tells_all(beat)
        if beat.clicked or beat.choice or table is not self._table or beat.again:
            self._cut()
        if table and not beat.choice and (table is not self._table or beat.again) and look.voice:
            again = beat.again or table.headline == "undone"
            if again or not table.headline:
                self._writing = voice.script(table, again, self._words, self._pack)
        self._table, self._cue = table, tells

    def work(self) -> bool:
        """The script is written while the dice are up, so that a race's call is ready."""
        if not self._writing:
            return False
        clips = next(self._writing, b"")
        self._script, self._writing = self._script + clips, self._writing if clips else None
        return True

    def elapse(self, ms: int, age_ms: int) -> None:
        if not self._ready:
            self._ready = self._volume > 0 and self._fill(age_ms)
            if self._ready:
                self._target.blit(self._source, 0, 0, -1, self._palette)
        if self._ready and self._i2s.write(self._samples):
            self._ready = False

    def stall_wish(self) -> int:
        """A long save outlasts what is queued, so it comes before the first word."""
        if self._cue and self._volume and (self._writing or self._at < len(self._script)):
            return NO_STALL if self._at else STALL_NOW
        return NO_STALL if self._blocks else 0

    def switch_off(self) -> None:
        self._i2s.deinit()

    def forget(self) -> None:
        self._beat = self._table = None
        self._notes = ()
        self._cut()

    def _cut(self) -> None:
        self._writing, self._script = None, b""
        self._at = self._blocks = self._tone_left = 0
        self._ready = self._cue = False

    def _fill(self, age_ms: int) -> bool:
        """Put the next block in `_coded`, if there is one. Words come before notes."""
        if not (self._blocks or self._tone_left):
            self._start_next(age_ms)
        if self._blocks:
            self._blocks -= 1
            self._pack.file.readinto(self._coded)
        elif self._tone_left:
            self._fill_with_tone()
        else:
            return False
        return True

    def _start_next(self, age_ms: int) -> None:
        if self._cue and self._at < len(self._script):
            clip, self._at, self._notes = self._script[self._at], self._at + 1, ()
            if clip < PAUSE:
                self._blocks = self._pack.start(clip + 1) - self._pack.start(clip)
                self._pack.file.seek(self._pack.start(clip) * BLOCK)
            else:
                self._start_tone(200 if clip == CHIME else _PAUSE_MS, 1319 * (clip == CHIME))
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
        self._source.fill(0xFF)
        for at in range(count if pitch else 0):
            coded[at] = _SINE[phase >> 13 & 7]
            phase += pitch
        self._tone_left, self._phase = self._tone_left - count, phase & 0xFFFF

    def _set_volume(self, volume: int) -> None:
        self._volume, gain = volume, volume * LOUDEST // 10
        for code in range(128):
            size = (((~code & 15) << 3) + 132 << (~code >> 4 & 7)) - 132
            self._palette.pixel(code, 0, -(size * gain // 1000) & 0xFFFF)
            self._palette.pixel(code + 128, 0, size * gain // 1000)
