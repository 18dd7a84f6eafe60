"""Which part is on which pin."""

PARTS = ("ring", "button", "tilt", "dial_a", "dial_b", "dial_push")
OPTIONAL_PARTS = ("screen_sda", "screen_scl", "beeper")
SPEAKER = ("speaker_bclk", "speaker_lrc", "speaker_data")  # never there without settings

# For a tower with no settings, a column for each part above. A test holds them to boards/.
_USUAL = (
    ("ESP32S3", (4, 5, 6, 15, 16, 7, 8, 9, 17)),
    ("ESP32C3", (10, 7, 6, 0, 1, 3, 8, 9, 4)),
    ("", (13, 25, 26, 32, 33, 27, 21, 22, 18)),
)


def usual_pins(chip: str) -> dict[str, int]:
    pins = [pins for name, pins in _USUAL if name in chip.replace("-", "")][0]
    return dict(zip(PARTS + OPTIONAL_PARTS, pins))
