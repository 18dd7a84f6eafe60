"""Sets the outputs' levels: as the table prefers, as the dial is trying, and dimmer when idle."""

from tower.outputs.part import Levels, Power
from tower.settings.preferences import PREFERENCES, Preferences
from tower.story.beats import Beat, Offer, Preview

_DIM_MS = 600_000
_SLEEP_MS = 1_800_000


class Dimmer:
    """Works out the levels.

    `changed` is whether the levels are other than when they were last asked for.
    """

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._changes = preferences.changes
        self._power: Power = "awake"
        self._levels = self._work_out()  # kept ready, for the answer to a press
        self._idle_ms = 0
        self.changed = False

    def update(self, ms: int, is_idle: bool) -> None:
        self._idle_ms = idle_ms = min(self._idle_ms + ms, _SLEEP_MS) if is_idle else 0
        power: Power = "awake"
        if idle_ms >= _DIM_MS:
            power = "dimmed" if idle_ms < _SLEEP_MS else "asleep"
        if power != self._power or self._changes != self._preferences.changes:
            self._power, self._changes, self.changed = power, self._preferences.changes, True
            self._levels = self._work_out()

    def levels_for(self, beat: Beat) -> Levels:
        self.changed = False
        return self._work_out(beat.preview) if isinstance(beat, Offer) else self._levels

    def _work_out(self, preview: Preview | None = None) -> Levels:
        now = {name: self._preferences[name] for name in PREFERENCES}
        if preview and preview.preference:
            now[preview.preference] = preview.value
        return Levels(now["brightness"], now["volume"], now["voice"], now["aim"], self._power)
