"""Decides when the game is saved, and what is done when that fails."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from tower.play.session import Session
from tower.saving import format
from tower.saving.store import Store
from tower.story.facts import FaultName

Notice: TypeAlias = Callable[[str, str], None]  # prints a topic and a line on the serial port

# A save can stall everything. It waits until a roll's dice are on the screen, while the button
# is still deaf, and a little longer for a dial that is being turned.
_AFTER_MS = 520
_BY_MS = 720


class Saver:
    """Saves a session soon after each change. `stamp` says which settings it is under."""

    def __init__(self, session: Session, store: Store, notice: Notice, stamp: bytes) -> None:
        self._session, self._store, self._notice, self._stamp = session, store, notice, stamp
        self._saved_changes = self._changes()
        self._dirty_ms = 0
        self._failing = False

    def is_dirty(self) -> bool:
        """Whether the session has changed since it was last saved."""
        return self._changes() != self._saved_changes

    def update(self, ms: int) -> None:
        self._dirty_ms = self._dirty_ms + ms if self.is_dirty() else 0

    def is_due(self, dial_is_quiet: bool, timing: Literal["now", "later"] | None) -> bool:
        """Whether to save now. The `timing` that a part asks for comes before the clock."""
        if timing:
            return timing == "now" and self.is_dirty()
        return self._dirty_ms >= (_AFTER_MS if dial_is_quiet else _BY_MS)

    def save(self) -> FaultName | None:
        """Save now. Returns the fault to show if that fails, unless the last save failed too."""
        self._saved_changes, self._dirty_ms = self._changes(), 0
        failed_before, self._failing = self._failing, False
        try:
            self._store.save(format.encode(self._session, self._stamp))
        except OSError as error:
            self._failing = True
            if not failed_before:
                self._notice("fault", "cannot save (%s); playing on" % error)
                return "flash"
        return None

    def _changes(self) -> int:
        return self._session.revision + self._session.preferences.changes
