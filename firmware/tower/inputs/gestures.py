"""Reads the button, the tilt switch and the dial, and names the gesture that they make."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, TypeAlias

from tower.inputs.dial import Dial
from tower.inputs.switches import Button, Tilt
from tower.settings.model import Settings

if TYPE_CHECKING:
    from tower.hardware import Board

Gesture: TypeAlias = Literal[
    "press",  # of the big button, or a short tip of the tower
    "turn",  # of the dial
    "jogged",  # the last turn was only a finger on its way to a push, and is taken back
    "push",  # of the dial
    "hold",  # a long push
    "tipped",  # the tower has been lying down for a while
    "upright",  # and has been stood up again
    "tap",  # of BOOT, where that is the button
    "held",  # BOOT has been down for a while
    "let_go",  # and has been let go
]

_TIP_MS = 235  # a quarter of a second, less the contact's bounce
_BOOT_TAP_MS = 50  # longer than the pulse that opening a serial port can give
_JOG_MS = 80  # a click this close to a push was the push turning the dial
_QUIET_MS = 250


def big_button(board: Board, settings: Settings) -> Button:
    return Button(board.button, int(settings.button.rests == "closed"))


class GestureReader:
    """Gives each gesture to `report`, with a turn's clicks. Clockwise is positive."""

    def __init__(
        self, board: Board, settings: Settings, report: Callable[[Gesture, int], None]
    ) -> None:
        self._report = report
        self._button = big_button(board, settings)
        self._push = Button(board.dial_push, 0)
        self._by_boot = settings.by_boot
        if not self._by_boot:
            board.on_edge(board.button, self._button.latch)
        board.on_edge(board.dial_push, self._push.latch)
        self._tilt = Tilt(board.tilt, int(settings.tilt.upright == "closed"))
        self._tip_rolls = settings.tilt.does in ("roll", "both")
        self._tip_spills = settings.tilt.does in ("spill", "both")
        self.dial = Dial(board, settings.dial.transitions)
        self._sense = -1 if settings.dial.reverse else 1
        self._taken = 0  # of the dial's count
        self._since_click_ms = self._since_push_ms = _JOG_MS

    def is_unsure(self) -> bool:
        """Whether a contact has just moved, and should be read again soon."""
        return self._button.is_unsure() or self._push.is_unsure()

    def is_quiet(self) -> bool:
        """Whether nobody has touched the dial for a moment."""
        return self.dial.still_ms >= _QUIET_MS and self._since_push_ms >= _JOG_MS

    def poll(self, ms: int) -> None:
        """Read every input, `ms` after the last time."""
        button = self._button.poll(ms)
        if self._by_boot:  # the serial port can pull its pin too, for an instant or for long
            if button == "short" and self._button.held_ms >= _BOOT_TAP_MS:
                self._report("tap", 0)
            elif button in ("long", "over"):
                self._report("held" if button == "long" else "let_go", 0)
        elif button == "on":
            self._report("press", 0)
        self._poll_tilt(ms)
        self._poll_push(ms)
        self._poll_turn(ms)

    def _poll_tilt(self, ms: int) -> None:
        tilt = self._tilt.poll(ms)
        if tilt == "short" and self._tip_rolls and self._tilt.held_ms >= _TIP_MS:
            self._report("press", 0)
        elif tilt in ("long", "over") and self._tip_spills:
            self._report("tipped" if tilt == "long" else "upright", 0)

    def _poll_push(self, ms: int) -> None:
        push = self._push.poll(ms)
        self._since_click_ms = min(self._since_click_ms + ms, _JOG_MS)
        self._since_push_ms = 0 if self._push.on else min(self._since_push_ms + ms, _JOG_MS)
        if push == "on" and self._since_click_ms < _JOG_MS:
            self._since_click_ms = _JOG_MS
            self._report("jogged", 0)
        elif push in ("short", "long"):
            self._report("push" if push == "short" else "hold", 0)

    def _poll_turn(self, ms: int) -> None:
        self.dial.poll(ms)
        count = self.dial.count
        clicks, self._taken = (count - self._taken + 128 & 255) - 128, count
        if clicks and self._since_push_ms >= _JOG_MS:
            self._since_click_ms = 0
            self._report("turn", clicks * self._sense)
