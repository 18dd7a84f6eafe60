"""Runs the firmware for as long as the page says, and reports what has changed as JSON."""

import binascii
import json

from tower import beats
from tower.app import App
from tower.controls import menu
from tower.hardware import Board
from tower.settings import FILE
from tower.startup import schema

from . import shortcuts, watch  # type: ignore[attr-defined]
from .parts import I2C, Pin, Time, set_contact

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from tower.loop import Loop

# Seats are not offered while they would give away what the story has yet to tell.
_UNTOLD = (beats.TUMBLE, beats.DICE, beats.ELECTION, beats.UNDO, beats.FAULT)


class Power:
    def __init__(self) -> None:
        self.board: Any = Board()
        self._settings = settings = schema.read(self.board.read_json(FILE))
        self._resting_closed = {
            "button": settings.button.rests == "closed",
            "tilt": settings.tilt.upright == "closed",
        }
        for part in self._resting_closed:
            self.work(part, False)
        self.app = App(self.board)
        self._pause_ms = self._until_ms = 0
        self._shortcuts: list[Iterator[tuple[int, int]]] = []
        self._frame = b""
        self._beat: Any = None

    def work(self, part: str, on: bool) -> None:
        """Press or tip a switch, or let it go."""
        set_contact(self._settings.pins[part], on != self._resting_closed.get(part, False))

    def turn(self, clicks: int) -> None:
        dial, pins = self._settings.dial, self._settings.pins
        a, b = pins["dial_a"], pins["dial_b"]
        if (clicks < 0) != dial.reverse:
            a, b = b, a
        for _ in range(abs(clicks) * dial.transitions):
            line = a if (a in Pin.closed) == (b in Pin.closed) else b  # the leading line first
            set_contact(line, line not in Pin.closed)

    def shortcut(self, name: str, value: int) -> None:
        if self.app.loop:
            self._shortcuts.append(shortcuts.SHORTCUTS[name](self.app.loop, value))

    def run(self, ms: int) -> None:
        self._until_ms += ms
        while self.app.running and Time.now + self._pause_ms <= self._until_ms:
            loop = self.app.loop
            if self._shortcuts and loop and not loop.working():
                self._next_gesture(loop)
            self._pause_ms = self.app.step(self.board.sleep(self._pause_ms))

    def changes(self) -> str:
        board, loop = self.board, self.app.loop
        found: dict[str, Any] = {"ms": Time.now}
        if board.pixels.shown != self._frame:
            self._frame = bytes(board.pixels.shown)
            found["frame"] = binascii.hexlify(self._frame).decode()
        if I2C.written:
            I2C.written = False
            found["picture"] = binascii.hexlify(b"".join(I2C.screen.picture())).decode()
            found["contrast"] = I2C.screen.contrast
        if board.beeper and board.beeper.tones:
            found["tones"], board.beeper.tones = board.beeper.tones, []
        if loop and self.app.outputs.beat is not self._beat:
            self._beat = self.app.outputs.beat
            found["view"] = self._view(loop)
        return json.dumps(found)

    def _next_gesture(self, loop: "Loop") -> None:
        gesture = next(self._shortcuts[0], None)
        if gesture:
            loop.hear(*gesture)
        else:
            del self._shortcuts[0]

    def _view(self, loop: "Loop") -> "dict[str, Any]":
        session, rules = loop.session, menu.offer(loop.session, "rules")
        return dict(
            watch.view(self._beat),
            aim=session.setting("aim"),
            offered=[] if self._beat.kind in _UNTOLD else shortcuts.seats_on_offer(loop),
            can_undo=session.can_undo(),
            can_reseat=not loop.controls.question and session.game.ask != "side_roll",
            seat_counts=menu.seat_count(session).values,
            seat_count=session.game.seats,
            rule_sets=rules.values,
            rule_set=rules.at,
            sound=session.setting("volume") > 0,
        )
