"""One pass of play: read the inputs, and then do the one thing that is most pressing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tower.controls.controls import Controls
from tower.inputs.gestures import Reader
from tower.outputs.dimmer import Dimmer
from tower.outputs.hub import Outputs
from tower.play.dice import Dice
from tower.play.door import Door
from tower.play.session import Session
from tower.saving.saver import Saver
from tower.saving.store import Store
from tower.settings.model import Settings
from tower.story import beats

if TYPE_CHECKING:
    from tower.hardware import Board


POLL_MS = 1
_MOST_RECHECKS = 30  # passes, about 12 ms, for which a bouncing contact may hold everything up
# Garbage is counted in pieces of work. Putting a page on the screen takes about 20.
_GARBAGE_TO_COLLECT = 20
_GARBAGE_OF_A_BEAT = 5
_JUST_CLICKED_MS = 15


class Loop:
    """A pass does one slow thing at most, so that the button is never long unread."""

    def __init__(self, board: Board, settings: Settings, outputs: Outputs, store: Store) -> None:
        from tower.saving import resume

        self._board, self._outputs, self._store = board, outputs, store
        self._log = log = outputs.log
        session = Session(settings, Dice(board.random_byte), log.result)
        stamp, fault = resume.from_the_flash(session, board, store, outputs.words, log.notice)
        resume.tell_the_table(session, outputs.words, log.notice)
        self.saver = Saver(session, store, log.notice, stamp)
        self.door = door = Door(session, outputs.has_words)
        self._fault = fault  # yet to be shown
        if session.unsaved:
            self._fault = self.saver.save() or fault
        self._controls: Controls | None = Controls(door)
        self._dimmer = Dimmer(door.choices)
        self._reader = Reader(board, settings, self.hear)
        self._gestures: list[tuple[int, int]] = []
        self._garbage = 0  # since the last collection
        self._rechecks = self._held_over_ms = 0  # of passes that only read a contact again
        self._show_fault()

    def step(self, ms: int) -> int:
        """One pass, `ms` after the last. Returns how long to pause before the next."""
        teller, outputs = self.door.teller, self._outputs
        self._reader.poll(ms)
        self._rechecks = self._rechecks + 1 if self._reader.unsure() and not self._gestures else 0
        if 0 < self._rechecks < _MOST_RECHECKS:
            self._held_over_ms += ms
            return 0
        ms, self._held_over_ms = ms + self._held_over_ms, 0
        self._elapse(ms)
        if self._gestures and self._controls and not self.door.work:
            self._controls.handle(*self._gestures.pop(0))
            if teller.beat.kind == beats.TUMBLE:  # its scene is ready, so it need not wait a pass
                self._show()
        elif teller.beat is not outputs.beat or self._dimmer.changed:
            self._show()
        elif not (outputs.draw_if_due(teller.age_ms) or self._catch_up()):
            return POLL_MS
        return 0

    def use_controls(self, used: bool) -> None:
        """Without them, as under a touch screen, no pointer walks and no menu opens."""
        self._gestures = []
        self._controls = Controls(self.door) if used else None
        self.door.by_touch = not used
        if not used:
            self.door.teller.is_slow = False  # the dice are read from the screen
            self.door.offer(None, None)

    def _show(self) -> None:
        teller = self.door.teller
        self._garbage += _GARBAGE_OF_A_BEAT
        self._outputs.show(teller.beat, teller.age_ms, self._dimmer.look(teller.beat))

    def hear(self, gesture: int, clicks: int) -> None:
        if self._controls:
            self._gestures.append((gesture, clicks))

    def _elapse(self, ms: int) -> None:
        door = self.door
        self._outputs.elapse(ms, door.teller.age_ms)
        self.saver.elapse(ms)
        if self._gestures or not door.teller.resting():
            self._dimmer.idle_ms = 0
        self._dimmer.elapse(ms)
        if self._gestures:
            ms = 0  # the story and the pointer wait, so a gesture acts on what its maker saw
        door.elapse(ms)
        if self._controls:
            self._controls.elapse(ms)

    def _catch_up(self) -> bool:
        """Do one job that is waiting. False if none is."""
        outputs, quiet = self._outputs, self._reader.quiet()
        if self.door.work and not self._log.is_full():
            self.door.go_on()
        elif self.saver.is_due(quiet, outputs.save_timing()):
            outputs.hush()
            self._reader.dial.expect_stall(merging=True)
            self._fault, self._garbage = self.saver.save() or self._fault, _GARBAGE_TO_COLLECT
        elif (self._fault or outputs.faults) and not self.door.work:
            self._show_fault()
        elif self._garbage >= _GARBAGE_OF_A_BEAT and self._is_between_clicks():
            self._collect()
        elif outputs.catch_up():
            self._garbage += 1
        elif self._garbage >= _GARBAGE_TO_COLLECT and quiet:
            self._collect()
        else:
            return False
        return True

    def _is_between_clicks(self) -> bool:
        """A collection that came by itself in mid-click could lose that click."""
        teller = self.door.teller
        return teller.beat.clicked and teller.age_ms < _JUST_CLICKED_MS

    def _show_fault(self) -> None:
        if self._outputs.faults and not self._fault:
            self._fault, traceback = self._outputs.faults.pop()
            if traceback:
                self._store.note(traceback)
        if self._fault:
            self.door.announce(self._fault)
            self._fault = ""

    def _collect(self) -> None:
        """Now, so that it does not come by itself between a press and its answer."""
        self._garbage = 0
        self._reader.dial.expect_stall(merging=False)
        self._board.collect()
