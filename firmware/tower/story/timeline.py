"""Which beat it is now: a story's beats go by in time, and then the tower rests."""

from collections.abc import Callable

from tower.story import beats, storyboard
from tower.story.beats import Beat, Choice, Pointer, Result, Table

_SEEN_AT_A_GLANCE = (beats.DRINKERS, beats.CROWN, beats.SPECIAL, beats.UNDO, beats.SEATED)


class Teller:
    def __init__(self, table: Table, is_slow: bool, has_words: Callable[[], bool]) -> None:
        self._rest = self.beat = storyboard.at_rest(table, None, None)
        self._coming: list[Beat] = []
        self._held = False  # the engine has yet to say what follows this beat
        self.age_ms = 0
        self.is_slow, self._has_words = is_slow, has_words  # a small ring is slow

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
        """It is asked between a press and its answer, so it makes no generator."""
        for beat in self._coming:  # noqa: SIM110
            if beat.kind in storyboard.NEWS:
                return True
        return False

    def shows_dice(self) -> bool:
        return self.beat.kind in beats.OF_THE_DICE

    def open_with(self, kind: str) -> bool:
        """Show an intent's opening beat, if it has one, and stay on that until told more."""
        beat = storyboard.opening(kind, self._rest)
        if beat:
            self._coming, self._held = [], True
            self._cut(beat)
        return bool(beat)

    def tell(self, results: list[tuple[Result, Table]]) -> None:
        """Each result comes with the table as it left it."""
        self._tell(
            [beat for result, table in results for beat in self._story(result, table, False)]
        )

    def retell(self, table: Table, only: str = "") -> None:
        """All that stands of the last roll, or `only` its beats of one kind."""
        told = [beat for result in table.results for beat in self._story(result, table, True)]
        self._tell([beat for beat in told if only in ("", beat.kind)])

    def add_fault(self, fault: str) -> None:
        """It is shown before the tower next rests."""
        self._coming.append(Beat(beats.FAULT, storyboard.FAULT_MS, fault=fault))
        if self.resting():
            self._next()

    def jump(self) -> None:
        """Go straight to the next news, or else to the rest."""
        while self._coming and self._coming[0].kind not in storyboard.NEWS:
            del self._coming[0]
        self._next()

    def rest_on(
        self, table: Table, choice: Choice | None = None, pointer: Pointer | None = None
    ) -> None:
        """What to show whenever no story is being told. It takes over the last one's rhythm."""
        self._rest = storyboard.at_rest(table, choice, pointer)
        if self.resting():
            self.beat = self._rest

    def interrupt(self, clicked: bool) -> None:
        """Show the resting beat now, and from its start, unless a story is still to be seen."""
        rest = self._rest
        if not self.busy():
            self._cut(storyboard.at_rest(rest.table, rest.choice, rest.pointer, clicked))

    def _story(self, result: Result, table: Table, again: bool) -> list[Beat]:
        return storyboard.tell(
            result, table, again, self.is_slow, self.is_slow and not self._has_words()
        )

    def _tell(self, told: list[Beat]) -> None:
        self._coming = told
        if not self._held:
            self._next()
        self._held = False

    def _next(self) -> None:
        self._cut(self._coming.pop(0) if self._coming else self._rest)

    def _cut(self, beat: Beat) -> None:
        self.beat, self.age_ms = beat, 0
