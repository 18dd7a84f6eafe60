"""Hands each beat to the ring, the serial port, the screen and the beeper, whichever are there."""

from tower.lights.ring import Ring
from tower.lights.scenes import Scenes
from tower.log import Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tower.beats import Beat, Comfort
    from tower.hardware import Board
    from tower.screen.link import Link
    from tower.settings import Settings
    from tower.sound import Sound

FRAME_MS = 20


class Outputs:
    def __init__(self, board: "Board", settings: "Settings") -> None:
        self.beat: Beat | None = None
        self.log = Log(board)
        self._ring = Ring(board.pixels, settings.ring)
        self._scenes = Scenes(self._ring)
        self._frame_in_ms = 0
        self._drew = False
        self._screen: Link | None = None
        self._sound: Sound | None = None
        if board.bus:
            from tower.screen import link

            self._screen = link.Link(board, settings, self.log.notice)
        if board.beeper:
            from tower import sound

            self._sound = sound.Sound(board.beeper)

    def elapse(self, ms: int, age_ms: int) -> None:
        self._frame_in_ms -= ms
        self.log.elapse(ms)
        if self._screen:
            self._screen.elapse(ms)
        if self._sound:
            self._sound.play(age_ms)

    def show(self, beat: "Beat", age_ms: int, comfort: "Comfort") -> None:
        """The ring changes at once. The rest only take note, and catch up in later passes."""
        self.beat = beat
        self._ring.show(self._scenes.of(beat, comfort.aim), comfort)
        self._frame_in_ms = 0
        self._draw(age_ms)
        if self._sound:
            self._sound.show(beat, comfort.volume)
        if self._screen:
            self._screen.show(beat, comfort)
        self.log.show(beat)

    def draw_if_due(self, age_ms: int) -> bool:
        """Never twice running, so that slow frames cannot starve other work."""
        drew, self._drew = self._drew, False
        if self._frame_in_ms <= 0 and not drew:
            self._draw(age_ms)
        return self._drew

    def catch_up(self) -> bool:
        """Do one piece of the screen's or the serial port's work. False if there is none."""
        return bool(self._screen and self._screen.work()) or self.log.work()

    def hush(self) -> None:
        if self._sound:
            self._sound.hush()

    def switch_off(self) -> None:
        self.hush()
        self._ring.darken()
        if self._screen:
            self._screen.switch_off()

    def _draw(self, age_ms: int) -> None:
        self._frame_in_ms = max(self._frame_in_ms + FRAME_MS, FRAME_MS // 2)
        self._drew = True
        self._ring.draw(age_ms)
