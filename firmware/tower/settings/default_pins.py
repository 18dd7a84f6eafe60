"""The name of each pin, and its number on a tower that has no settings."""

from typing import Literal, TypeAlias, get_args

BasicPin: TypeAlias = Literal["ring", "button", "tilt", "dial_a", "dial_b", "dial_push"]
OptionalPin: TypeAlias = Literal["screen_sda", "screen_scl", "beeper"]
SpeakerPin: TypeAlias = Literal["speaker_bclk", "speaker_lrc", "speaker_data"]
PinName: TypeAlias = BasicPin | OptionalPin | SpeakerPin
Pins: TypeAlias = dict[PinName, int]

PARTS: tuple[BasicPin, ...] = get_args(BasicPin)
OPTIONAL_PARTS: tuple[OptionalPin, ...] = get_args(OptionalPin)
SPEAKER: tuple[SpeakerPin, ...] = get_args(SpeakerPin)  # never there without settings

# For each chip, a column for each of PARTS and OPTIONAL_PARTS. A test holds them to boards/.
_USUAL = (
    ("ESP32S3", (4, 5, 6, 15, 16, 7, 8, 9, 17)),
    ("ESP32C3", (10, 7, 6, 0, 1, 3, 8, 9, 4)),
    ("", (13, 25, 26, 32, 33, 27, 21, 22, 18)),
)


def usual_pins(chip: str) -> Pins:
    """Return the pins of the reference build for a chip, by the name that MicroPython gives it."""
    pins = [pins for name, pins in _USUAL if name in chip.replace("-", "")][0]
    return dict(zip(PARTS + OPTIONAL_PARTS, pins))
