"""Knows which beat it is now. A story's beats go by in time, and then the tower is idle."""

from tower.story import storyboard
from tower.story.beats import Beat, Fault, Idle, Kind, Offer, Pointer, Preview
from tower.story.facts import FaultName, Table

_SEEN_AT_A_GLANCE: tuple[Kind, ...] = ("drinkers", "crown", "special", "undo", "seated")


class Timeline:
    """The beats in their order. `beat` has been showing for `age_ms`. Only the door changes it."""

    def __init__(self, table: Table) -> None:
        self._waiting = _waiting_beat(table)  # what shows when no story does
        self.beat: Beat = self._waiting
        self._queue: list[Beat] = []
        self._held = False  # the engine has yet to say what follows this beat
        self.age_ms = 0

    def update(self, ms: int) -> None:
        self.age_ms = self.age_ms + ms & 0xFFFFFFF  # stays a small integer, however long it idles
        if 0 < self.beat.ms <= self.age_ms and not self._held:
            self._next()

    def is_idle(self) -> bool:
        return not self.beat.ms

    def is_busy(self) -> bool:
        """Whether cutting the story short now would lose something that nobody has seen."""
        return bool(self._queue) or not (self.is_idle() or self.beat.kind in _SEEN_AT_A_GLANCE)

    def has_news(self) -> bool:
        """Whether a beat that may not be skipped is still to come."""
        for beat in self._queue:  # noqa: SIM110 (a generator would slow the answer to a press)
            if beat.kind in storyboard.NEWS:
                return True
        return False

    def open_with(self, kind: storyboard.Opening) -> bool:
        """Show an opening beat until `play` says what follows. False if there is none to show."""
        beat = storyboard.opening(kind, self._waiting)
        if beat:
            self._queue, self._held = [], True
            self._cut_to(beat)
        return bool(beat)

    def play(self, story: list[Beat]) -> None:
        """Show these beats in place of any others, after the opening beat if one is showing."""
        self._queue = story
        if not self._held:
            self._next()
        self._held = False

    def add_fault(self, name: FaultName) -> None:
        """Show a fault before the tower is next idle."""
        self._queue.append(Fault(name, storyboard.FAULT_MS))
        if self.is_idle():
            self._next()

    def skip_ahead(self) -> None:
        """Go straight to the next news, or else to the end of the story."""
        while self._queue and self._queue[0].kind not in storyboard.NEWS:
            del self._queue[0]
        self._next()

    def wait_with(
        self, table: Table, preview: Preview | None = None, pointer: Pointer | None = None
    ) -> None:
        """Set what shows when no story does. If that is now, it keeps the last beat's rhythm."""
        self._waiting = _waiting_beat(table, preview, pointer)
        if self.is_idle():
            self.beat = self._waiting

    def interrupt(self, clicked: bool) -> None:
        """Show the waiting beat now and from its start, unless a story has yet to be seen."""
        old = self._waiting
        if self.is_busy():
            return
        if isinstance(old, Offer):
            self._cut_to(Offer(old.kind, old.table, old.preview, clicked))
        else:
            self._cut_to(Idle(old.kind, old.table, old.pointer, clicked))

    def _next(self) -> None:
        self._cut_to(self._queue.pop(0) if self._queue else self._waiting)

    def _cut_to(self, beat: Beat) -> None:
        self.beat, self.age_ms = beat, 0


def _waiting_beat(
    table: Table, preview: Preview | None = None, pointer: Pointer | None = None
) -> Idle | Offer:
    if preview:
        return Offer("choice", table, preview)
    return Idle("question" if table.choices else "table", table, pointer)
