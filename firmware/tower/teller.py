"""Which beat it is now: a story's beats go by in time, and then the tower rests."""

from tower import beats, story
from tower.beats import Beat

_SEEN_AT_A_GLANCE = (beats.DRINKERS, beats.CROWN, beats.SPECIAL, beats.UNDO, beats.SEATED)


class Teller:
    def __init__(self, rest: Beat) -> None:
        self._rest = self.beat = rest
        self._coming: list[Beat] = []
        self._held = False  # the engine has yet to say what follows this beat
        self.age_ms = 0

    def elapse(self, ms: int) -> None:
        self.age_ms = self.age_ms + ms & 0xFFFFFFF  # stays a small integer, however long it rests
        if 0 < self.beat.ms <= self.age_ms and not self._held:
            self._next()

    def resting(self) -> bool:
        return not self.beat.ms

    def busy(self) -> bool:
        """Whether cutting to the resting beat now would lose something unseen."""
        return bool(self._coming) or not (self.resting() or self.beat.kind in _SEEN_AT_A_GLANCE)

    def has_news(self) -> bool:
        return any(beat.kind in story.NEWS for beat in self._coming)

    def open_with(self, beat: Beat) -> None:
        """Show a beat at once, and stay on it until `tell` says what follows."""
        self._coming, self._held = [], True
        self._cut(beat)

    def tell(self, told: list[Beat]) -> None:
        self._coming = told
        if not self._held:
            self._next()
        self._held = False

    def add(self, beat: Beat) -> None:
        """One more beat, before the tower next rests."""
        self._coming.append(beat)
        if self.resting():
            self._next()

    def jump(self) -> None:
        """Go straight to the next news, or else to the rest."""
        while self._coming and self._coming[0].kind not in story.NEWS:
            del self._coming[0]
        self._next()

    def rest_on(self, beat: Beat) -> None:
        """What to show whenever no story is being told. It takes over the last one's rhythm."""
        self._rest = beat
        if self.resting():
            self.beat = beat

    def interrupt(self, beat: Beat) -> None:
        """Show a resting beat now, and from its start, unless a story is still to be seen."""
        if not self.busy():
            self._cut(beat)

    def _next(self) -> None:
        self._cut(self._coming.pop(0) if self._coming else self._rest)

    def _cut(self, beat: Beat) -> None:
        self.beat, self.age_ms = beat, 0
