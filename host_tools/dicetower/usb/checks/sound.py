"""The beeper or the speaker. Neither can be detected, so the builder says which there is."""

import math
import struct

from dicetower.usb.checks.visit import Visit
from tower.settings.default_pins import SPEAKER
from tower.settings.schema import SPEAKER_RATES

_NOTES = "How many different notes did you hear?"
_LRC = (
    "Is the amplifier's LRC wire firmly on {}? Without it, the amplifier can burn the speaker out."
)


def check(visit: Visit) -> None:
    kind = visit.ask("What does the tower have for sound?", ("beeper", "speaker", "neither"))
    if kind == "speaker":
        return _check_speaker(visit)
    if visit.config.settings.speaker.fitted:
        visit.found["speaker"] = {"fitted": False}
    if kind == "beeper":
        _check_beeper(visit)


def _check_beeper(visit: Visit) -> None:
    if not visit.fit("beeper", ("beeper",)):
        return
    visit.link.run(f"beep({visit.pins['beeper']})")
    heard = visit.ask(_NOTES, range(3))
    if heard == 2:
        visit.locate("beeper", visit.pins["beeper"])
    elif heard:
        visit.fault("beeper", "has one pitch", "It is an active buzzer; use a passive piezo")
    else:
        visit.fault("beeper", "is silent", "Check that wire, and its wire to ground")


def _check_speaker(visit: Visit) -> None:
    """Check the speaker.

    It is switched on only once it has been heard, since a loose wire can harm it.
    """
    if not visit.fit("speaker", SPEAKER):
        return
    if not visit.yes(_LRC.format(visit.name(visit.pins["speaker_lrc"]))):
        return visit.fault("speaker_lrc", "was not tried", "Mend that wire, and run this again")
    pins = [visit.pins[part] for part in SPEAKER]
    for rate in SPEAKER_RATES:
        visit.say(f"Playing at {rate // 1000} kHz.")
        visit.link.run(f"play(*{pins}, {rate}, {[_wave(16), _wave(8)]})")
        if visit.ask(_NOTES, range(3)) == 2:
            visit.found["speaker"] = {"fitted": True, "rate": rate}
            return visit.locate("speaker_data", visit.pins["speaker_data"])
    cure = "Check the amplifier's 5 V, ground, BCLK, LRC and DIN, and the speaker's two wires"
    visit.fault("speaker_data", "did not play its two notes", cure)


def _wave(period: int) -> bytes:
    """Return a sine, with every sample twice."""
    levels = [round(7000 * math.sin(at * math.tau / period)) for at in range(period)]
    return b"".join(struct.pack("<2h", level, level) for level in levels)
