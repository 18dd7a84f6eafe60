"""How the tower looks: as the table has chosen, or as the dial is trying, and dimmer when idle."""

from tower.settings.model import LOOKS, Choices
from tower.story.beats import ASLEEP, AWAKE, DIMMED, Beat, Look

_DIM_MS = 600_000
_SLEEP_MS = 1_800_000


class Dimmer:
    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        self._changes = choices.changes
        self._idle = AWAKE
        self._chosen = self._with({})  # kept ready, for the answer to a press
        self.idle_ms = 0
        self.changed = False  # since `look` was last asked

    def elapse(self, ms: int) -> None:
        self.idle_ms = min(self.idle_ms + ms, _SLEEP_MS)
        idle = AWAKE if self.idle_ms < _DIM_MS else DIMMED if self.idle_ms < _SLEEP_MS else ASLEEP
        if idle != self._idle or self._changes != self._choices.changes:
            self._idle, self._changes, self.changed = idle, self._choices.changes, True
            self._chosen = self._with({})

    def look(self, beat: Beat) -> Look:
        self.changed = False
        return self._with(beat.choice.trying) if beat.choice else self._chosen

    def _with(self, trying: dict[str, int]) -> Look:
        chosen = [trying.get(name, self._choices[name]) for name in LOOKS]
        return Look(*(chosen + [self._idle]))
