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
from tower.loop import Loop
from tower.play.door import Door
from tower.play.touch import TouchDoor
from tower.touchscreen import Touchscreen

_PASS_MS = 40


class _Part:
    """Stands in for every pin, the bus and the speaker."""

    def __init__(self, level: int = 1) -> None:
        self.level = level

    def value(self) -> int:
        return self.level

    def write(self, *_: object) -> int:
        return 1

    writeto = readfrom_into = freq = duty_u16 = write


class QuickBoard:
    """A running tower, which stands in for its own `Board`. `printed` has the serial port."""

    framebuf, chip, hung = framebuf, "", False

    def __init__(self, files: Mapping[str, bytes], chance: random.Random) -> None:
        self.flash, self.printed, self.chance = dict(files), "", chance
        self.button = self.dial_a = self.dial_b = self.dial_push = self.bus = _Part()
        self.tilt = _Part(0)
        self.app = self._start()
        while not self.app.loop:
            self.app.step(1)

    def _start(self: Any) -> App:
        return App(self)

    @property
    def loop(self) -> Loop:
        assert self.app.loop, f"the tower has crashed: {self.printed[-300:]}"
        return self.app.loop

    @property
    def door(self) -> Door:
        return self.loop.door

    def run(self, ms: int) -> None:
        """Let time pass in steps, each followed by all the work that it brings."""
        for _ in range(ms // _PASS_MS + 1):
            pause = self.app.step(_PASS_MS)
            while not pause:
                pause = self.app.step(0)

    def print_all(self) -> None:
        """Run until the serial port has had nothing more for a while."""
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
        if name not in self.flash:
            raise FileNotFoundError(name)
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

    def free_heap(self) -> int:
        return 1 << 29

    def nothing(self, *_: object) -> None:
        """Stand in for whatever has no meaning here."""

    overwrite, open_beeper = write, open_speaker
    open_switches = open_bus = on_edge = check_handlers = start_watchdog = nothing
    make_folder = collect = collect_every = unload = nothing


class TouchBoard(QuickBoard):
    """A running tower whose door also takes what only a touch screen can ask."""

    touchscreen: Touchscreen

    def _start(self: Any) -> App:
        self.touchscreen = touchscreen = Touchscreen(self)
        return touchscreen.app

    @property
    def door(self) -> TouchDoor:
        return self.touchscreen.door
