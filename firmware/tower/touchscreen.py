"""The firmware for a touch screen, as the page runs it. A tower never loads this.

It is the tower's own firmware, with a door that takes taps, and a saver that never waits.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from tower import startup
from tower.app import App
from tower.controls.controls import Controls
from tower.inputs.gestures import Gesture
from tower.loop import Loop, controls_for
from tower.outputs.hub import Outputs
from tower.play.session import Session
from tower.play.touch import TouchDoor
from tower.saving import undo_file
from tower.saving.saver import Notice, Saver
from tower.saving.store import Store
from tower.settings.model import Settings
from tower.story.facts import FaultName
from tower.words import catalogue

if TYPE_CHECKING:
    from tower.hardware import Board


class Touchscreen:
    """The firmware with a door for taps.

    Its `app` is stepped as a tower's is. `door` is a new object after a crash.
    """

    door: TouchDoor

    def __init__(self, board: Board) -> None:
        self._board = board
        self._has_controls, self._real_dice = True, False
        self.app = App(board, self._start)

    def set_mode(self, has_controls: bool, real_dice: bool) -> None:
        """Say whether the tower's own button and dial work, and whether real dice are thrown."""
        self._has_controls, self._real_dice = has_controls, real_dice
        self._loop.use_controls(has_controls)
        self.door.set_mode(not has_controls, real_dice)

    def reload_words(self) -> None:
        """Read the catalogue again, since its file has been given other names."""
        self.app.outputs.words.load(self._board.open(catalogue.FILE))

    def _start(self, board: Board, settings: Settings, outputs: Outputs, store: Store) -> Loop:
        session, resumed = startup.open_session(board, settings, outputs, store)
        session.restore(session.evening, undo_file.read(board, session.evening), session.unseen)
        saver = _EagerSaver(board, session, store, outputs.serial.notice, resumed.stamp)
        self.door = TouchDoor(
            session,
            outputs.has_words,
            resumed.dropped,
            lambda name: bool(outputs.words.player(name)),
        )
        fault = startup.first_save(saver, resumed)
        self._loop = _TouchLoop(board, outputs, store, self.door, saver, fault)
        self.set_mode(self._has_controls, self._real_dice)
        return self._loop


class _EagerSaver(Saver):
    """Saves at once, since here that stalls nothing, and saves the undo history too."""

    def __init__(
        self, board: Board, session: Session, store: Store, notice: Notice, stamp: bytes
    ) -> None:
        super().__init__(session, store, notice, stamp)
        self._board = board

    def is_due(self, dial_is_quiet: bool, timing: Literal["now", "later"] | None) -> bool:
        return self.is_dirty()

    def save(self) -> FaultName | None:
        undo_file.write(self._board, self._session.steps, self._session.evening)
        return super().save()


class _TouchLoop(Loop):
    def use_controls(self, used: bool) -> None:
        """Switch the button and the dial on or off. Without them, no pointer walks."""
        self._gestures = []
        self._controls = controls_for(self.door) if used else _NoControls(self.door)


class _NoControls(Controls):
    def update(self, ms: int) -> None:
        pass

    def handle(self, gesture: Gesture, clicks: int) -> None:
        pass
