"""Power, resets and booting: the chip's life from the host's first line to its last."""

import binascii
import builtins
import gc
import io
import json
import os
import sys
from typing import Any

from . import modules, watch
from .clock import HARD, POWER_ON, SOFT, Clock, Reset
from .filesystem import Folder, Image
from .gpio import Pin, Wires
from .heap import Heap
from .i2c import I2C, Bus
from .i2s import I2S
from .meter import HANDLER_US, LOOKUP_US, Meter
from .repl import Repl
from .uart import Uart

BOOT_US = 300_000  # the port is deaf for this long after a hard reset

real_open = open


class Chip:
    def __init__(self, spec: dict[str, Any]) -> None:
        self.spec = spec
        self.clock = modules.WDT.clock = clock = Clock(HANDLER_US * (spec["cost"] != "none"))
        self.meter = meter = Meter(clock, spec["cost"])
        self.wires = Pin.wires = I2S.wires = Wires(meter, spec)
        self.bus = I2C.bus = Bus(self.wires)
        self.uart = Uart(meter)
        self.flash = Image(meter, spec) if spec["image"] else Folder(meter, spec)
        self.time = modules.Time(meter, spec["first_tick"], spec["least_sleep_ms"])
        self.machine = modules.Machine(meter, spec["fastest_mhz"])
        self.repl = Repl(self.uart, "MicroPython v%s; %s" % (spec["version"], spec["machine"]))
        self.powered = False
        clock.commands.update(power=self._power, reset=self.machine.reset, exec=self._exec)
        clock.commands.update(watch=self._watch, weigh=self._weigh)
        self.heap = Heap(spec["heap_kb"]) if spec["image"] else None
        self._forget_probes()
        self._install_stand_ins()
        self._stock = set(sys.modules)

    def live(self) -> None:
        reset = Reset(POWER_ON)
        while reset.cause:
            try:
                self._boot(reset.cause, reset.after_us)
            except Reset as raised:
                reset = Reset(raised.cause, raised.after_us)  # its traceback holds the old program
            except SystemExit:
                reset = Reset(SOFT)

    def _weigh(self) -> None:
        """Reply with the live heap.

        It is no probe, as compiling one takes a large piece of the heap.
        """
        self.meter.sweep()
        self._reply(self.heap and self.heap.mem_alloc())

    def _watch(self, wanted: str) -> None:
        loop = getattr(self.repl.names.get("app"), "loop", None)
        if loop:
            beat = loop.door.timeline.beat
            found = dict(watch.view(beat), aim=loop.door.preferences["aim"])
            if wanted == "words" and "tower.story.beats" in sys.modules:
                try:
                    found.update(watch.words(beat))
                except Exception as error:  # the firmware's, which must not stop the chip
                    self.uart.print_exception(error, io.StringIO())
            self._reply(found)

    def _install_stand_ins(self) -> None:
        stand_ins: dict[str, Any] = {
            "machine": self.machine,
            "time": self.time,
            "select": modules.make_select(),
            "gc": modules.make_gc(self.meter, self.heap),
            "os": modules.Os(self.meter, self.spec["seed"]),
            "sys": modules.make_sys(self.uart, self.spec),
        }
        if sys.implementation.name != "micropython":
            from . import framebuf

            stand_ins["framebuf"] = framebuf
        elif self.spec["cost"] == "python":
            stand_ins["framebuf"] = modules.make_framebuf(__import__("framebuf"), self.meter)
        sys.modules.update(stand_ins)
        for name, function in (("print", self.uart.print), ("open", self._open)):
            setattr(builtins, name, function)

    def _boot(self, cause: int, asleep_us: int) -> None:
        if cause != SOFT:
            self.clock.clear()
            self.bus.reset()
            self.meter.mhz = 160
        if cause == POWER_ON:
            modules.RTC.kept = b""
        self.meter.restart()
        self.uart.program_running = False
        self.wires.pins.clear()
        self.wires.sound(0, 0)
        self.clock.emit("hush")
        self.repl.names = {"__name__": "__main__"}
        self._forget_probes()
        for name in set(sys.modules) - self._stock:
            del sys.modules[name]
        self.flash.mount()
        if cause == SOFT:
            self.uart.write("MPY: soft reboot\n")
        else:
            self._start_up(asleep_us)
        gc.collect()
        self.machine.cause = self.spec["power_on_cause"] if cause == POWER_ON else cause
        self.clock.emit("boot %d" % cause)
        self.meter.restart()
        self.meter.threshold(-1)
        # It is written in Python, so a file of its name hides it.
        if "neopixel.py" not in os.listdir():
            sys.modules["neopixel"] = modules.make_neopixel()  # type: ignore[assignment]
        if self._run("boot.py") and not self.repl.raw:
            self._run("main.py")
        self.repl.serve()

    def _start_up(self, asleep_us: int) -> None:
        self.clock.emit("down")
        self.clock.advance(asleep_us, True)
        while not self.powered:
            self.clock.advance(1000, True)
        self.flash.mount()
        self.time.booted_at = self.clock.now
        self.clock.advance(BOOT_US, True)
        self.uart.received, self.repl.raw = bytearray(), False
        for pin in self.spec["high_at_boot"]:
            if pin in self.wires.closed:
                self.wires.trap("GPIO%d was low at boot; the chip did not start" % pin, HARD)

    def _run(self, name: str) -> bool:
        try:
            with real_open(name, "rb") as file:
                source = file.read()
        except OSError:
            return True
        ended = self.repl.execute(source, name, from_file=True)
        if not ended:
            self.clock.emit("died " + name)
        return ended

    def _open(self, name: str, mode: str = "r") -> Any:
        self.meter.reading_us += LOOKUP_US
        if "r" not in mode:
            self.meter.owed_us += self.flash.write_us
        return real_open(name, mode)

    def _power(self, state: str) -> None:
        self.powered = state == "on"
        if not self.powered:
            self.wires.darken()
            self.bus.lose_power()
            raise Reset(POWER_ON)

    def _forget_probes(self) -> None:
        """Forget the probes' names, which would keep the last program in the heap."""
        self._probe: dict[str, Any] = {"chip": self, "open": real_open, "reply": self._reply}

    def _exec(self, code: str) -> None:
        """Run a probe of the host's, which is outside the program and takes no time."""
        owed = self.meter.owed_us, self.meter.reading_us
        try:
            exec(binascii.unhexlify(code).decode(), self._probe)
        except Exception as error:
            self.clock.emit("trap the probe failed: %r" % error)
        self.meter.owed_us, self.meter.reading_us = owed
        self.meter.leave()

    def _reply(self, value: object) -> None:
        self.clock.emit("reply " + json.dumps(value))


def main() -> None:
    Chip(json.loads(sys.stdin.readline())).live()
