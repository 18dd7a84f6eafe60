"""When the game is saved, and what is done when that fails."""

from collections.abc import Callable

from tower.play.session import Session
from tower.saving import format
from tower.saving.store import Store
from tower.story.beats import SAVE_NOW

# A save can stall everything. It waits until a roll's dice are on the screen, while the button
# is still deaf, and a little longer for a dial that is being turned.
_AFTER_MS = 520
_BY_MS = 720


class Saver:
    """`stamp` goes into each save, to say which settings it was made under."""

    def __init__(
        self,
        session: Session,
        store: Store,
        notice: Callable[[str, str], None],
        stamp: bytes,
    ) -> None:
        self._session, self._store, self._notice = session, store, notice
        self._stamp = stamp
        self._unsaved_ms = 0
        self._failing = False

    def elapse(self, ms: int) -> None:
        self._unsaved_ms = self._unsaved_ms + ms if self._session.unsaved else 0

    def is_due(self, dial_is_quiet: bool, timing: int) -> bool:
        """The `timing` that a part asks for comes before the clock."""
        if timing:
            return timing == SAVE_NOW and self._session.unsaved
        return self._unsaved_ms >= (_AFTER_MS if dial_is_quiet else _BY_MS)

    def save(self) -> str:
        """Returns the name of a fault to show, or nothing."""
        session = self._session
        session.unsaved, self._unsaved_ms = False, 0
        failed_before, self._failing = self._failing, False
        try:
            self._store.save(format.encoded(session, self._stamp))
        except OSError as error:
            self._failing = True
            if not failed_before:
                self._notice("fault", "cannot save (%s); playing on" % error)
                return "flash"
        return ""
