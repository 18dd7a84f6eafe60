"""When the game is saved, and what is done when that, or going on from it, fails."""

from threeman import Game
from tower import const
from tower.saving import format

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from tower.play.session import Session
    from tower.saving.store import Store

# A save can stall everything. It waits until a roll's dice are on the screen, while the button
# is still deaf, and a little longer for a dial that is being turned.
_AFTER_MS = const(520)
_BY_MS = const(720)


class Keeper:
    """`resume` and `save` return the name of a fault to show, or nothing."""

    def __init__(
        self, session: "Session", store: "Store", notice: "Callable[[str, str], None]"
    ) -> None:
        self._session, self._store, self._notice = session, store, notice
        self._unsaved_ms = 0
        self._failing = False

    def resume(self) -> str:
        from tower.startup import resume

        session, settings = self._session, self._session.settings
        self._settings, fault = resume.settings_field(settings), ""
        try:
            data = self._store.load()
            if data is not None:
                saved = resume.decode(data, settings.beeper.volume)
                if settings.unreadable:  # the defaults are not a change that anybody made
                    self._settings = saved["settings"]
                if not resume.resume(session, saved, self._settings):
                    self._notice("game", "new, as the saved one does not fit the new settings")
        except (ValueError, OSError) as error:
            fault = self._set_aside("unreadable" if isinstance(error, OSError) else str(error))
        session.unsaved = False
        return fault or "settings" * bool(settings.unreadable)

    def elapse(self, ms: int) -> None:
        self._unsaved_ms = self._unsaved_ms + ms if self._session.unsaved else 0

    def is_due(self, dial_is_quiet: bool, wish: int) -> bool:
        """`wish` is the parts': 1 for at once, 2 for not now."""
        if wish:
            return wish == 1 and self._session.unsaved
        return self._unsaved_ms >= (_AFTER_MS if dial_is_quiet else _BY_MS)

    def save(self) -> str:
        self._session.unsaved, self._unsaved_ms = False, 0
        failed_before, self._failing = self._failing, False
        try:
            self._store.save(format.encode(self._session, self._settings))
        except OSError as error:
            self._failing = True
            if not failed_before:
                self._notice("fault", "cannot save (%s); playing on" % error)
                return "flash"
        return ""

    def _set_aside(self, why: str) -> str:
        session, settings = self._session, self._session.settings
        try:
            fate = "kept as " + self._store.set_aside()
        except OSError:
            fate = "left in place"
        self._notice("fault", "the saved game is %s; %s; starting a new one" % (why, fate))
        session.choices.made.clear()
        session.start(Game(settings.rules_for(settings.rule_set), settings.game.seats), False)
        return "save"
