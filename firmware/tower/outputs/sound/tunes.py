"""A few short notes for some beats, and silence for the rest. A note is (start ms, ms, Hz)."""

from collections.abc import Sequence
from typing import TypeAlias

from tower.story import beats, storyboard
from tower.story.beats import Beat

Notes: TypeAlias = Sequence[tuple[int, int, int]]

_TUNES = {
    beats.TUMBLE: ((0, 14, 700), (60, 12, 1100), (130, 12, 850), (230, 14, 600)),
    beats.FUMBLE: ((0, 20, 600), (200, 20, 450), (340, 20, 330)),
    beats.RACE: ((0, 120, 3520), (120, 200, 4186)),
    beats.CROWN: ((0, 110, 1047), (130, 110, 1319), (260, 110, 1568), (390, 260, 2093)),
}


def tune(beat: Beat) -> Notes:
    if beat.kind == beats.DRINKERS:  # a blip a sip, or else a gulp
        starts = range(
            beats.LEAD_MS, storyboard.pulses(beat.result) * beats.PULSE_MS, beats.PULSE_MS
        )
        blips = [(start, 70, 1760) for start in starts]
        return blips or ((0, 130, 1568), (130, 130, 1319), (260, 240, 1047))
    if beat.clicked:
        is_a_volume = beat.choice and "volume" in beat.choice.trying
        return ((0, 120, 1760),) if is_a_volume else ((0, 8, 2400),)
    return _TUNES.get(beat.kind, ())
