"""Runs the firmware for as long as the page says, and reports what has changed as JSON."""

import binascii
import json

from tower import beats
from tower.app import App
from tower.hardware import Board
from tower.settings import FILE
from tower.startup import schema

from . import watch  # type: ignore[attr-defined]
from .parts import I2C, Pin, Time, set_contact
from .taps import Taps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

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
        self._taps: Taps | None = None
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

    def tap(self, name: str, value: "Any" = None) -> None:
        if self._taps:
            self._taps.tap(name, value)
            self._beat = None

    def run(self, ms: int) -> None:
        self._until_ms += ms
        while self.app.running and Time.now + self._pause_ms <= self._until_ms:
            loop = self.app.loop
            if loop and not (self._taps and self._taps.door is loop.door):
                self._taps = Taps(loop.door)
            if loop and self._taps:
                self._taps.work()
            self._pause_ms = self.app.step(self.board.sleep(self._pause_ms))

    def changes(self) -> str:
        board = self.board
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
        if self._taps and self.app.outputs.beat is not self._beat:
            self._beat = self.app.outputs.beat
            found["view"] = self._view(self._taps)
        return json.dumps(found)

    def _view(self, taps: Taps) -> "dict[str, Any]":
        door, rule_sets = taps.door, taps.door.options("rules")
        view, text = watch.view(self._beat or door.teller.beat), self.app.outputs.words.text
        return dict(
            view,
            reasons=[[text(said), seats] for said, seats in view["reasons"]],
            situation=[text(said) for said in view["situation"]],
            action=text(("next." + view["action"], {})),
            aim=door.choices["aim"],
            offered=[] if door.teller.beat.kind in _UNTOLD else taps.seats_on_offer(),
            can_undo=bool(door.options("undo")),
            can_reseat=bool(door.options("join") or door.options("leave")),
            seat_counts=list(range(2, door.settings.max_seats + 1)),
            seat_count=door.table.seats,
            rule_sets=rule_sets,
            rule_set=rule_sets.index(door.table.rule_set),
            sound=door.choices["volume"] > 0,
        )
