"""A few short notes for some beats, and silence for the rest."""

from collections.abc import Sequence
from typing import NamedTuple

from tower.story import beats, storyboard
from tower.story.beats import Beat, Kind, Offer


class Note(NamedTuple):
    start_ms: int  # into the beat
    ms: int
    hz: int


_TUNES: dict[Kind, Sequence[Note]] = {
    "tumble": (Note(0, 14, 700), Note(60, 12, 1100), Note(130, 12, 850), Note(230, 14, 600)),
    "fumble": (Note(0, 20, 600), Note(200, 20, 450), Note(340, 20, 330)),
    "race": (Note(0, 120, 3520), Note(120, 200, 4186)),
    "crown": (Note(0, 110, 1047), Note(130, 110, 1319), Note(260, 110, 1568), Note(390, 260, 2093)),
}


def tune(beat: Beat) -> Sequence[Note]:
    """Return the notes for a beat, in order."""
    if beat.kind == "drinkers":  # a blip a sip, or else a gulp
        end_ms = storyboard.pulses(beat.result) * beats.PULSE_MS
        blips = [Note(start, 70, 1760) for start in range(beats.LEAD_MS, end_ms, beats.PULSE_MS)]
        return blips or (Note(0, 130, 1568), Note(130, 130, 1319), Note(260, 240, 1047))
    if beats.was_clicked(beat):
        is_a_volume = isinstance(beat, Offer) and beat.preview.preference == "volume"
        return [Note(0, 120, 1760) if is_a_volume else Note(0, 8, 2400)]
    return _TUNES.get(beat.kind, ())
