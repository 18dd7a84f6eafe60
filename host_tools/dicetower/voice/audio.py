"""From Piper's sound file to a clip: slower sampled, cut to the words, evened out, and coded."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tower.outputs.sound.amplifier import RATE

_LOWEST_HZ = 200  # a small speaker cannot play less, so that would only use up its power
_QUIET = 0.02  # of the loudest 10 ms
_HISS = 0.006  # too faint to hear beside the rest, and it does not compress
_LEVEL = 0.28  # root mean square

Sound = NDArray[np.float64]


def as_clip(path: Path, after_a_word: bool = False) -> bytes:
    """Turn a recording into a clip.

    With `after_a_word`, it starts at the pause that follows a short first word.
    """
    with wave.open(str(path)) as file:
        sound = np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(float)
        sound = _trimmed(_resampled(sound, file.getframerate()))
    if after_a_word:
        sound = _trimmed(sound[_first_pause(sound) :])
    sound = np.tanh(sound * _LEVEL / (np.sqrt(np.mean(sound**2)) or 1))
    sound[np.abs(sound) < _HISS] = 0
    size = np.minimum(np.abs(sound) * 32767, 32635).astype(int) + 132
    exponent = np.log2(size).astype(int) - 7
    codes = (sound < 0) << 7 | exponent << 4 | size >> exponent + 3 & 15
    return bytes((~codes & 255).astype(np.uint8))


def _resampled(sound: Sound, rate: int) -> Sound:
    length = len(sound) * RATE // rate
    spectrum = np.fft.rfft(sound)[: length // 2 + 1]
    hz = np.arange(len(spectrum)) * RATE / length
    return np.fft.irfft(spectrum * np.minimum(1, hz / _LOWEST_HZ) ** 2, length)


def _first_pause(sound: Sound) -> int:
    window, start = RATE // 25, RATE // 4
    loudness = np.convolve(sound**2, np.ones(window), "same")
    return start + int(
        np.argmin(loudness[start : max(start + 1, min(RATE * 3 // 4, len(sound) - start))])
    )


def _trimmed(sound: Sound) -> Sound:
    window = RATE // 100
    loudness = np.sqrt(np.convolve(sound**2, np.ones(window), "same"))
    loud = np.flatnonzero(loudness >= _QUIET * loudness.max())
    return sound[max(0, loud[0] - window) : loud[-1] + window]
