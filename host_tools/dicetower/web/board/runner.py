"""Runs the firmware for as long as the page says, and reports what its hardware has done."""

import binascii
from typing import Any, TypedDict

from tower.hardware import Board
from tower.settings import schema
from tower.settings.default_pins import PinName
from tower.settings.model import FILE
from tower.touchscreen import Touchscreen

from .parts import I2C, Pin, Time, set_contact

_MOST_IDLE_PASSES = 16  # for one frame of the display


class Output(TypedDict, total=False):
    """What the hardware has done since it was last asked. Bytes are in hexadecimal."""

    ms: int  # the tower's clock
    frame: str
    picture: str
    contrast: int
    tones: list[tuple[int, int, int]]  # each has its time, pitch and duty


class Runner:
    """One start of the firmware, with the pins that the builder's controls work."""

    def __init__(self) -> None:
        self._board: Any = Board()  # whose parts are the stand-ins
        self._settings = settings = schema.read(self._board.read_json(FILE))
        self._resting_closed: dict[PinName, bool] = {
            "button": settings.button.rests == "closed",
            "tilt": settings.tilt.upright == "closed",
        }
        for part in self._resting_closed:
            self.work(part, False)
        self.touchscreen = Touchscreen(self._board)
        self.app = self.touchscreen.app
        self._pause_ms, self._until_ms = 0, Time.now
        self._frame = b""
        while not self.app.loop:
            self.run(1)

    def work(self, part: PinName, on: bool) -> None:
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

    def run(self, ms: int) -> None:
        self._until_ms += ms
        while self.app.running and Time.now + self._pause_ms <= self._until_ms:
            self._pause_ms = self.app.step(self._board.sleep(self._pause_ms))
            if self._pause_ms:  # a device that is falling behind makes fewer idle passes
                self._pause_ms = max(self._pause_ms, ms // _MOST_IDLE_PASSES)

    def output(self) -> Output:
        board = self._board
        found: Output = {"ms": Time.now}
        if board.pixels.shown != self._frame:
            self._frame = bytes(board.pixels.shown)
            found["frame"] = binascii.hexlify(self._frame).decode()
        if I2C.written:
            I2C.written = False
            found["picture"] = binascii.hexlify(b"".join(I2C.screen.picture())).decode()
            found["contrast"] = I2C.screen.contrast
        if tones := board.beeper.take_tones():
            found["tones"] = tones
        return found
