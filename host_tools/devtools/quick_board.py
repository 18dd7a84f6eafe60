"""The whole firmware in this process, on a board whose parts take anything and cost no time."""

import io
import json
import random
import traceback
from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

from dicetower.sim.chip import framebuf
from tower.app import App
from tower.play.door import Door

_PASS_MS = 40


class _Part:
    """Every pin, the bus and the speaker."""

    def __init__(self, level: int = 1) -> None:
        self.level = level

    def value(self) -> int:
        return self.level

    def write(self, *_: object) -> int:
        return 1

    writeto = readfrom_into = freq = duty_u16 = write


class QuickBoard:
    """What `tower.hardware.Board` is to the firmware. `printed` has the serial port."""

    framebuf, chip, hung = framebuf, "", False

    def __init__(self, files: Mapping[str, bytes], chance: random.Random) -> None:
        self.flash, self.printed, self.chance = dict(files), "", chance
        self.button = self.dial_a = self.dial_b = self.dial_push = self.bus = _Part()
        self.tilt = _Part(0)
        self.app: Any = App(self)  # type: ignore[arg-type]
        while not self.app.loop:
            self.app.step(1)

    @property
    def door(self) -> Door:
        door: Door = self.app.loop.door
        return door

    def run(self, ms: int) -> None:
        """Each step of time is followed by all the work that it brings."""
        for _ in range(ms // _PASS_MS + 1):
            pause = self.app.step(_PASS_MS)
            while not pause:
                pause = self.app.step(0)

    def print_all(self) -> None:
        """Until the serial port has had nothing more for a while."""
        before = None
        while before != self.printed:
            before = self.printed
            self.run(_PASS_MS)

    def open_ring(self, pin: int, leds: int, channels: int) -> None:
        self.pixels = SimpleNamespace(buf=bytearray(leds * channels), write=int)

    def open_speaker(self, *_: object) -> _Part:
        return _Part()

    def bus_is_free(self) -> bool:
        return True

    def random_byte(self) -> int:
        return self.chance.randrange(256)

    def send(self, text: str, end: str = "\n") -> None:
        self.printed += text + end

    def traceback(self, error: Exception) -> str:
        return "".join(traceback.format_exception(error))

    def open(self, name: str) -> io.BytesIO:
        return io.BytesIO(self.flash[name])

    def size(self, name: str) -> int | None:
        return len(self.flash[name]) if name in self.flash else None

    def read(self, name: str, most: int) -> bytes | None:
        return self.flash.get(name)

    def read_json(self, name: str) -> Any:
        return json.loads(self.flash[name]) if name in self.flash else None

    def write(self, name: str, data: bytes) -> None:
        self.flash[name] = data

    def remove(self, name: str) -> None:
        del self.flash[name]

    def free(self) -> int:
        return 1 << 29

    def nothing(self, *_: object) -> None:
        """For what has no meaning here."""

    overwrite, open_beeper = write, open_speaker
    open_switches = open_bus = on_edge = check_handlers = start_watchdog = nothing
    make_folder = collect = collect_every = unload = nothing
