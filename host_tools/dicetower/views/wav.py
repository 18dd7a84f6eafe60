"""The beeper's pin, or the speaker, as a sound file."""

import wave
from itertools import pairwise
from pathlib import Path

from dicetower.sim.frames import Sound, Tone
from tower.outputs.sound import amplifier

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
    """Return what the speaker played, with silence where it had nothing."""
    rate = _rate(sounds)
    samples = bytearray((end_us - start_us) * rate // 1_000_000 * 2)
    size = len(samples)
    for sound in sounds:
        if sound.rate == rate and (at := (sound.us - start_us) * rate // 1_000_000 * 2) >= 0:
            samples[at : at + len(sound.data)] = sound.data
    return bytes(samples[:size])


def save_speech(sounds: list[Sound], start_us: int, end_us: int, path: Path) -> None:
    with path.open("wb") as file, wave.open(file, "wb") as sound:
        sound.setparams((1, 2, _rate(sounds), 0, "NONE", ""))
        sound.writeframes(speech(sounds, start_us, end_us))


def _rate(sounds: list[Sound]) -> int:
    return sounds[-1].rate if sounds else amplifier.RATE


def _at(us: int) -> int:
    return us * RATE // 1_000_000
