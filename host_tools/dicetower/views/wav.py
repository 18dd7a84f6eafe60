"""The beeper's pin, or the speaker, as a sound file."""

import wave
from itertools import pairwise
from pathlib import Path

from dicetower.sim.frames import Sound, Tone
from tower.outputs import speaker

RATE = 22_050
_SILENCE, _LOUDEST = 128, 90


def save_wav(tones: list[Tone], length_us: int, path: Path) -> None:
    samples = bytearray([_SILENCE]) * _at(length_us)
    for tone, following in pairwise([*tones, Tone(length_us)]):
        swing = round(_LOUDEST * min(tone.duty, 65536 - tone.duty) / 32768)
        for at in range(_at(tone.us), min(_at(following.us), len(samples)) if tone.hz else 0):
            samples[at] += swing if at * tone.hz * 2 // RATE % 2 else -swing
    with path.open("wb") as file, wave.open(file, "wb") as sound:
        sound.setparams((1, 1, RATE, 0, "NONE", ""))
        sound.writeframes(samples)


def speech(sounds: list[Sound], start_us: int, end_us: int) -> bytes:
    """What the speaker played, with silence where it had nothing."""
    samples = bytearray((end_us - start_us) * speaker.RATE // 1_000_000 * 2)
    size = len(samples)
    for us, data in sounds:
        if (at := (us - start_us) * speaker.RATE // 1_000_000 * 2) >= 0:
            samples[at : at + len(data)] = data
    return bytes(samples[:size])


def save_speech(sounds: list[Sound], length_us: int, path: Path) -> None:
    with path.open("wb") as file, wave.open(file, "wb") as sound:
        sound.setparams((1, 2, speaker.RATE, 0, "NONE", ""))
        sound.writeframes(speech(sounds, 0, length_us))


def _at(us: int) -> int:
    return us * RATE // 1_000_000
