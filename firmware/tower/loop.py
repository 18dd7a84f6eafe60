"""One pass of play: read the inputs, and then do the one thing that is most pressing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tower.controls.controls import Controls
from tower.inputs.gestures import Gesture, GestureReader
from tower.outputs.dimmer import Dimmer
from tower.outputs.hub import Outputs
from tower.play.door import Door
from tower.saving.saver import Saver
from tower.saving.store import Store
from tower.story import beats
from tower.story.facts import FaultName

if TYPE_CHECKING:
    from tower.hardware import Board

POLL_MS = 1
_MOST_RECHECKS = 30  # passes, about 12 ms, for which a bouncing contact may hold everything up
# Garbage is counted in pieces of work. Putting a page on the screen takes about 20.
_GARBAGE_TO_COLLECT = 20
_GARBAGE_OF_A_BEAT = 5
_MOST_GARBAGE = 60  # so much is collected at once, whatever else is waiting
_JUST_CLICKED_MS = 15
_CLOSE_BYTES = 5000


def controls_for(door: Door) -> Controls:
    if not door.settings.by_boot:
        return Controls(door)
    from tower.controls.boot import BootControls

    return BootControls(door)


class Loop:
    """Runs a game. A pass does one slow thing at most, so that the button is never long unread."""

    def __init__(
        self,
        board: Board,
        outputs: Outputs,
        store: Store,
        door: Door,
        saver: Saver,
        fault: FaultName | None,
    ) -> None:
        """Get ready to play.

        `fault` is one that starting up has found, and that has yet to be shown.
        """
        self._board, self._outputs, self._store = board, outputs, store
        self.door, self._saver, self._fault = door, saver, fault
        self._controls = controls_for(door)
        self._dimmer = Dimmer(door.preferences)
        self._reader = GestureReader(board, door.settings, self.queue_gesture)
        self._gestures: list[tuple[Gesture, int]] = []
        self._garbage = 0  # since the last collection
        self._most_garbage, self._collects_as_it_goes = _MOST_GARBAGE, False
        self._rechecks = self._held_over_ms = 0  # of passes that only read a contact again
        self._show_fault()

    def step(self, ms: int) -> int:
        """Run one pass, `ms` after the last. Returns how long to pause before the next."""
        timeline, outputs = self.door.timeline, self._outputs
        self._reader.poll(ms)
        is_unsure = self._reader.is_unsure() and not self._gestures
        self._rechecks = self._rechecks + 1 if is_unsure else 0
        if 0 < self._rechecks < _MOST_RECHECKS:
            self._held_over_ms += ms
            return 0
        ms, self._held_over_ms = ms + self._held_over_ms, 0
        self._update(ms)
        if self._gestures and not self.door.task:
            gesture, clicks = self._gestures.pop(0)
            if gesture != "press":  # which must be answered first
                self._keep_the_heap_close(gesture == "push")
            self._controls.handle(gesture, clicks)
            if timeline.beat.kind == "tumble":  # its scene is ready, so it need not wait a pass
                self._show()
        elif timeline.beat is not outputs.beat or self._dimmer.changed:
            self._keep_the_heap_close()
            self._show()
        elif not (outputs.draw_if_due(timeline.age_ms) or self._do_one_job()):
            return POLL_MS
        if self._collects_as_it_goes:
            self._collects_as_it_goes = False
            self._board.collect_every(-1)
        return 0

    def collect_after(self, pieces: int) -> None:
        """Collect after so few pieces of work, so that a nearly full heap never runs out in one."""
        self._most_garbage = pieces

    def queue_gesture(self, gesture: Gesture, clicks: int) -> None:
        self._gestures.append((gesture, clicks))

    def _keep_the_heap_close(self, is_a_push: bool = False) -> None:
        """In a nearly full heap, have this pass collect as it goes, if that can cost no click."""
        if self._most_garbage < _MOST_GARBAGE and (is_a_push or self._reader.is_quiet()):
            self._reader.dial.expect_stall(merging=False)
            self._board.collect_every(_CLOSE_BYTES)
            self._collects_as_it_goes = True

    def _show(self) -> None:
        timeline = self.door.timeline
        self._garbage += _GARBAGE_OF_A_BEAT
        self._outputs.show(timeline.beat, timeline.age_ms, self._dimmer.levels_for(timeline.beat))

    def _update(self, ms: int) -> None:
        door = self.door
        self._outputs.update(ms, door.timeline.age_ms)
        self._saver.update(ms)
        self._dimmer.update(ms, not self._gestures and door.timeline.is_idle())
        if self._gestures:
            ms = 0  # the story and the pointer wait, so a gesture acts on what its maker saw
        door.update(ms)
        self._controls.update(ms)

    def _do_one_job(self) -> bool:
        """Do the most pressing job that is waiting. Returns False if none is."""
        outputs, is_quiet = self._outputs, self._reader.is_quiet()
        if self._garbage >= self._most_garbage:
            self._collect()
        elif self.door.task and not outputs.serial.is_full():
            self._garbage += _GARBAGE_OF_A_BEAT
            self._keep_the_heap_close()
            self.door.continue_task()
        elif self._saver.is_due(is_quiet, outputs.save_timing()):
            outputs.expect_stall()
            self._reader.dial.expect_stall(merging=True)
            self._fault, self._garbage = self._saver.save() or self._fault, _GARBAGE_TO_COLLECT
        elif (self._fault or outputs.faults) and not self.door.task:
            self._show_fault()
        elif self._garbage >= _GARBAGE_OF_A_BEAT and self._is_between_clicks():
            self._collect()  # one that came by itself in mid-click could lose that click
        elif outputs.do_one_job():
            self._garbage += 1
        elif self._garbage >= _GARBAGE_TO_COLLECT and is_quiet:
            self._collect()
        else:
            return False
        return True

    def _is_between_clicks(self) -> bool:
        timeline = self.door.timeline
        return beats.was_clicked(timeline.beat) and timeline.age_ms < _JUST_CLICKED_MS

    def _show_fault(self) -> None:
        if self._outputs.faults and not self._fault:
            self._fault, traceback = self._outputs.take_fault()
            if traceback:
                self._store.add_to_log(traceback)
        if self._fault:
            self.door.announce(self._fault)
            self._fault = None

    def _collect(self) -> None:
        """Collect garbage now, so that it does not come between a press and its answer."""
        self._garbage = 0
        self._reader.dial.expect_stall(merging=False)
        self._board.collect()
