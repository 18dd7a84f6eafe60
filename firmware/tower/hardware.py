"""The one module that touches the outside: pins, clock, chance, files and the serial port."""

import gc
import io
import json
import os
import sys
import time
from collections.abc import Callable
from typing import Any, BinaryIO, Protocol, TypeAlias

import framebuf
import machine
import neopixel

from tower.settings.default_pins import Pins

Json: TypeAlias = Any  # as it is read, before anything has checked it


class Pixels(Protocol):
    """What the tower uses of a NeoPixel ring."""

    buf: bytearray

    def write(self) -> None: ...


class Framebuf(Protocol):
    """What the tower uses of the module `framebuf`, which the host has a stand-in for."""

    @property
    def FrameBuffer(self) -> Callable[[bytearray, int, int, int], framebuf.FrameBuffer]: ...
    @property
    def MONO_VLSB(self) -> int: ...
    @property
    def GS8(self) -> int: ...
    @property
    def RGB565(self) -> int: ...


_WATCHDOG_MS = 5000
_A_DAY_MS = 86_400_000
_WATCHED = b"dicetower"  # kept in memory that outlasts a reset, while the watchdog runs
_ENOENT = 2
_LAST_BLOCK = 14_336  # `gc.mem_free` counts it, though the heap has yet to take it
_BUS_HZ = 400_000
# The port rounds this down to ticks of 10 ms, of which the first may end at once.
_BUS_TIMEOUT_US = 20_000


class Board:
    """The chip, as the rest of the firmware sees it. A part's pins are opened as it starts."""

    pixels: Pixels  # from `open_ring` on

    def __init__(self, unload: Callable[[], None] = lambda: None, debug: bool = False) -> None:
        """Look at why the chip started. `unload` drops the code that only starting up needs."""
        self.unload, self._is_debug = unload, debug
        self._memory = machine.RTC().memory
        self.framebuf: Framebuf = framebuf
        self.chip: str = sys.implementation._machine
        # Some chips give the watchdog as the cause of a plain power-on, which clears the mark.
        self.hung = machine.reset_cause() == machine.WDT_RESET and self._memory() == _WATCHED
        self._memory(b"")
        self._then = time.ticks_ms()
        self._watchdog: machine.WDT | None = None
        self._raised: BaseException | None = None

    def speed_up(self) -> None:
        try:
            machine.freq(240_000_000)
        except ValueError:
            pass  # a C3 is at its fastest already

    def open_ring(self, pin: int, leds: int, channels: int) -> None:
        self.pixels = neopixel.NeoPixel(machine.Pin(pin, machine.Pin.OUT), leds, bpp=channels)

    def darken(self) -> None:
        """Turn the ring off, if it has been opened."""
        if hasattr(self, "pixels"):
            self.pixels.buf[:] = bytes(len(self.pixels.buf))
            self.pixels.write()

    def open_switches(self, pins: Pins) -> None:
        self.button = _pulled_up(pins["button"])
        self.tilt = _pulled_up(pins["tilt"])
        self.dial_a = _pulled_up(pins["dial_a"])
        self.dial_b = _pulled_up(pins["dial_b"])
        self.dial_push = _pulled_up(pins["dial_push"])

    def open_beeper(self, pin: int) -> machine.PWM:
        self.beeper = machine.PWM(machine.Pin(pin), freq=2000, duty_u16=0)
        return self.beeper

    def open_speaker(self, pins: Pins, rate: int, stereo: bool, queued: int) -> machine.I2S:
        """Open I2S with a queue of so many bytes. A write takes 256 frames whole, or nothing."""
        import select

        sck, ws = machine.Pin(pins["speaker_bclk"]), machine.Pin(pins["speaker_lrc"])
        sd = machine.Pin(pins["speaker_data"])
        mode, format = machine.I2S.TX, machine.I2S.STEREO if stereo else machine.I2S.MONO
        i2s = machine.I2S(
            0, sck=sck, ws=ws, sd=sd, mode=mode, bits=16, format=format, rate=rate, ibuf=queued
        )
        # Once polled, it never blocks. An `irq` would do too, but costs a task, and its calls
        # would share the dial's short queue.
        poller = select.poll()
        poller.register(i2s, select.POLLOUT)
        poller.poll(0)
        return i2s

    def open_bus(self, sda: int, scl: int) -> None:
        self._sda, self._scl = _pulled_up(sda), _pulled_up(scl)
        self._join_bus()

    def bus_is_free(self) -> bool:
        """Whether both lines are high. A transfer while one is held low would block for 70 ms."""
        return bool(self._sda.value() and self._scl.value())

    def free_bus(self) -> None:
        """Clock a screen to the end of the byte that it is stuck in, and send a stop."""
        for pin in (self._sda, self._scl):
            pin.init(machine.Pin.OPEN_DRAIN, value=1)
        for pin in [self._scl] * 9 + [self._sda]:
            pin.value(0)
            pin.value(1)
        self._join_bus()  # setting the pins' mode took them away from it

    def _join_bus(self) -> None:
        self.bus = machine.I2C(
            0, sda=self._sda, scl=self._scl, freq=_BUS_HZ, timeout=_BUS_TIMEOUT_US
        )

    def on_edge(self, pin: machine.Pin, call: Callable[[], None]) -> None:
        """Have `call` run at each edge of a pin."""

        def handler(_: machine.Pin) -> None:
            try:
                call()
            except (Exception, KeyboardInterrupt) as error:
                self._raised = error  # MicroPython would discard it, even a Ctrl-C

        pin.irq(handler, machine.Pin.IRQ_FALLING | machine.Pin.IRQ_RISING)

    def check_handlers(self) -> None:
        """Raise here whatever an edge's handler raised."""
        if self._raised:
            error, self._raised = self._raised, None
            raise error

    def sleep(self, ms: int) -> int:
        """Pause, and return the milliseconds since the last pause ended.

        No other module sees the tick counter, so none has to mind its wrap.
        """
        if self._watchdog:
            self._watchdog.feed()
        time.sleep_ms(ms)
        then, self._then = self._then, time.ticks_ms()
        return time.ticks_diff(self._then, then)

    def start_watchdog(self) -> None:
        self._watchdog = machine.WDT(timeout=_WATCHDOG_MS)
        self._memory(_WATCHED)

    def calm_watchdog(self) -> None:
        """Slow the watchdog, which cannot be stopped, so that it does not cut an upload short."""
        if self._watchdog:
            machine.WDT(timeout=_A_DAY_MS).feed()
            self._memory(b"")

    def collect(self) -> None:
        gc.collect()

    def free_heap(self) -> int:
        """Return the heap's free bytes, without the block that the chip's own drivers need."""
        return max(0, gc.mem_free() - _LAST_BLOCK)

    def collect_every(self, size: int) -> None:
        """Collect garbage after every `size` bytes; or with -1, only when the heap is full."""
        gc.threshold(size)

    def random_byte(self) -> int:
        return os.urandom(1)[0]

    def send(self, text: str, end: str = "\n") -> None:
        print(text, end=end)

    def traceback(self, error: Exception) -> str:
        """Return an error's traceback. A debug build prints it too."""
        gc.collect()  # it may have been a MemoryError
        try:
            text = io.StringIO()
            sys.print_exception(error, text)
            if self._is_debug:
                print("\n" + text.getvalue(), end="")
            return str(text.getvalue())
        except MemoryError:
            return "MemoryError, with no room left for a traceback\n"

    def open(self, name: str) -> BinaryIO:
        """Open a file that stays on the flash, and is read as it is needed."""
        file: BinaryIO = open(name, "rb")  # noqa: SIM115
        return file

    def size(self, name: str) -> int | None:
        """Return a file's size, or None if there is no such file."""
        try:
            return os.stat(name)[6]
        except OSError as error:
            if error.errno == _ENOENT:
                return None
            raise

    def read(self, name: str, most: int) -> bytes | None:
        """Return up to `most` bytes of a file, or None if there is no such file."""
        size = self.size(name)
        if size is None:
            return None
        with open(name, "rb") as file:
            return bytes(file.read(min(size, most)))

    def read_json(self, name: str) -> Json:
        """Parse a file, if there is one, without holding its text, which might not fit."""
        if self.size(name) is None:
            return None
        with open(name, "rb") as file:
            return json.load(file)

    def write(self, name: str, data: bytes) -> None:
        """Make or replace a file. After a power cut it is as it was, or whole."""
        self.overwrite(name + ".tmp", data)
        self.rename(name + ".tmp", name)

    def overwrite(self, name: str, data: bytes) -> None:
        """Replace a file that exists. For those, this is as safe as `write` and far quicker."""
        with open(name, "wb") as file:
            file.write(data)

    def rename(self, old: str, new: str) -> None:
        os.rename(old, new)

    def remove(self, name: str) -> None:
        os.remove(name)

    def make_folder(self, name: str) -> None:
        if self.size(name) is None:
            os.mkdir(name)


def _pulled_up(pin: int) -> machine.Pin:
    return machine.Pin(pin, machine.Pin.IN, machine.Pin.PULL_UP)
