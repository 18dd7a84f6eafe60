"""One pass of play: read the inputs, and then do the one thing that is most pressing."""

from threeman.const import const
from tower import VERSION, beats, story
from tower.beats import Beat, Comfort
from tower.controls import Controls
from tower.inputs.reader import Reader
from tower.play.dice import Dice
from tower.play.session import Session
from tower.saving.format import Save
from tower.work import advance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from tower.hardware import Board
    from tower.outputs import Outputs
    from tower.saving.store import Store
    from tower.settings import Settings

POLL_MS = 2
_DIM_MS = const(600_000)
_SLEEP_MS = const(1_800_000)
# A save can stall everything. It waits until a roll's dice are on the screen, while the button
# is still deaf, and a little longer for a dial that is being turned.
_SAVE_AFTER_MS = const(520)
_SAVE_BY_MS = const(720)
_MOST_LOOKS = const(30)  # passes, about 12 ms, for which a bouncing contact may hold everything up
_COMFORTS = ("aim", "brightness", "volume")
_LITTER = const(6)  # beats between collections of garbage


class Loop:
    """A pass does one slow thing at most, so that the button is never long unread."""

    def __init__(
        self, board: "Board", settings: "Settings", outputs: "Outputs", store: "Store"
    ) -> None:
        self._board = board
        self._outputs = outputs
        self._store = store
        self._log = outputs.log
        self.session = session = Session(settings, Dice(board.random_byte), outputs.log.result)
        self._save = Save(session)
        fault = self._resume() or ("settings" if settings.unreadable else "")
        session.unsaved = False
        table = session.table()
        running = "dicetower %s, %s, %d seats" % (VERSION, table.rule_set, table.seats)
        self._log.notice("running", running)
        self.controls = Controls(session)
        self._reader = Reader(board, settings, self.hear)
        self._gestures: list[tuple[int, int]] = []
        self._work: Iterator[None] | None = None  # on the gesture in hand
        self._idle_ms = self._unsaved_ms = self._litter = 0
        self._looks = self._held_over_ms = 0  # of passes that only took a second look at a contact
        self._idle = beats.AWAKE
        self._flash_failing = False
        if fault:
            self._show_fault(fault)

    def hear(self, gesture: int, clicks: int) -> None:
        self._gestures.append((gesture, clicks))
        self._idle_ms = 0

    def working(self) -> bool:
        return bool(self._work or self._gestures)

    def step(self, ms: int) -> int:
        """One pass, `ms` after the last. Returns how long to pause before the next."""
        teller, outputs = self.controls.teller, self._outputs
        self._reader.poll(ms)
        self._looks = self._looks + 1 if self._reader.unsure() and not self._gestures else 0
        if 0 < self._looks < _MOST_LOOKS:
            self._held_over_ms += ms
            return 0
        ms, self._held_over_ms = ms + self._held_over_ms, 0
        self._elapse(ms)
        if self._gestures and not self._work:
            self._work = advance(self.controls.handle(*self._gestures.pop(0)))
        elif teller.beat is not outputs.beat:
            self._litter += 1
            outputs.show(teller.beat, teller.age_ms, self._comfort(teller.beat))
        elif not (outputs.draw_if_due(teller.age_ms) or self._catch_up()):
            return POLL_MS
        return 0

    def _elapse(self, ms: int) -> None:
        teller = self.controls.teller
        self._outputs.elapse(ms, teller.age_ms)
        if not self._gestures:  # else they would act on what nobody has seen
            teller.elapse(ms)
            self.controls.tick(ms)
        self._unsaved_ms = self._unsaved_ms + ms if self.session.unsaved else 0
        self._idle_ms = min(self._idle_ms + ms, _SLEEP_MS)
        idle = (self._idle_ms >= _DIM_MS) + (self._idle_ms >= _SLEEP_MS)
        if idle != self._idle:
            self._idle = idle
            teller.touch_up()

    def _catch_up(self) -> bool:
        """Do one job that is waiting. False if none is."""
        if self._work and not self._log.is_full():
            self._work = advance(self._work)
        elif self._unsaved_ms >= (_SAVE_AFTER_MS if self._reader.quiet() else _SAVE_BY_MS):
            self._keep()
        elif self._outputs.lost:
            part, traceback = self._outputs.lost.pop()
            self._store.note(traceback)
            self._show_fault(part)
        elif self._outputs.catch_up():
            pass
        elif self._litter >= _LITTER and self._reader.quiet():
            self._litter = 0
            self._reader.dial.expect_stall(merging=False)
            self._board.collect()
        else:
            return False
        return True

    def _comfort(self, beat: Beat) -> Comfort:
        """What the dial is turned to is tried out at once."""
        setting, choice = self.session.setting, beat.choice
        values = [setting("aim"), setting("brightness"), setting("volume")]
        if choice and choice.topic in _COMFORTS:
            values[_COMFORTS.index(choice.topic)] = choice.value
        return Comfort(values[0], values[1], values[2], self._idle)

    def _resume(self) -> str:
        """Go on from the save, if there is one. Returns the fault if it had to be set aside."""
        session, store = self.session, self._store
        try:
            data = store.load()
            if data is not None and not self._save.resume(data):
                self._log.notice("game", "new, as the saved one does not fit the new settings")
            return ""
        except (ValueError, OSError) as error:
            why = "unreadable" if isinstance(error, OSError) else error
        try:
            fate = "kept as " + store.set_aside()
        except OSError:
            fate = "left in place"
        self._log.notice("fault", "the saved game is %s; %s; starting a new one" % (why, fate))
        session.chosen.clear()
        session.new_game(session.settings.game.seats)
        return "save"

    def _keep(self) -> None:
        self.session.unsaved, self._litter = False, _LITTER
        data = self._save.encode()
        self._outputs.hush()
        self._reader.dial.expect_stall(merging=True)
        try:
            self._store.save(data)
            self._flash_failing = False
        except OSError as error:
            if not self._flash_failing:
                self._flash_failing = True
                self._log.notice("fault", "cannot save (%s); playing on" % error)
                self._show_fault("flash")

    def _show_fault(self, fault: str) -> None:
        self.session.announce(fault)
        self.controls.teller.add(Beat(beats.FAULT, story.FAULT_MS, fault=fault))
