"""Stand-ins for the modules through which a program reaches an ESP32."""

import gc
import hashlib
import os
import sys
from typing import Any

from .clock import DEEP_SLEEP, HARD, POWER_ON, SOFT, WATCHDOG, Clock, Reset
from .gpio import PWM, NeoPixel, Pins
from .heap import Heap
from .i2c import I2C
from .i2s import I2S, Poll
from .meter import BLIT_US, BOX_US, LOOKUP_US, PASS_US, PIXEL_US, Meter
from .uart import Uart

TICKS = 1 << 30


class Time:
    def __init__(self, meter: Meter, first_tick: int, least_sleep_ms: int) -> None:
        self._meter, self._clock = meter, meter.clock
        self._first_tick, self._least_sleep_ms = first_tick, least_sleep_ms
        self.booted_at = 0

    def sleep_us(self, us: int) -> None:
        if not isinstance(us, int):
            raise TypeError("can't convert float to int")
        self._clock.advance(max(us, 0))

    def sleep_ms(self, ms: int) -> None:
        if not isinstance(ms, int):
            raise TypeError("can't convert float to int")
        self._meter.enter(self._meter.cpu(PASS_US))
        self._clock.advance(1000 * max(ms, self._least_sleep_ms) if ms > 0 else 0)
        self._meter.leave()

    def sleep(self, seconds: float) -> None:
        self.sleep_ms(int(seconds * 1000))

    def ticks_us(self) -> int:
        self._meter.enter(1)  # so that a busy wait ends
        self._meter.leave()
        return (self._clock.now - self.booted_at) % TICKS

    def ticks_ms(self) -> int:
        self._meter.enter(1)
        self._meter.leave()
        return ((self._clock.now - self.booted_at) // 1000 + self._first_tick) % TICKS

    def ticks_add(self, ticks: int, delta: int) -> int:
        if abs(delta) >= TICKS // 2:
            raise OverflowError("ticks interval overflow")
        return (ticks + delta) % TICKS

    def ticks_diff(self, later: int, earlier: int) -> int:
        return (later - earlier + TICKS // 2) % TICKS - TICKS // 2


class WDT:
    """The watchdog. It cannot be stopped; constructing it again only changes the timeout."""

    clock: Clock

    def __init__(self, id: int = 0, timeout: int = 5000) -> None:
        if id != 0:
            raise ValueError
        if timeout <= 0:
            raise ValueError("WDT timeout too short")
        self.clock.watchdog_us = timeout * 1000
        self.feed()

    def feed(self) -> None:
        self.clock.fed_at = self.clock.now


class RTC:
    """The real-time clock. Its memory outlasts every reset, but not a power cut."""

    kept = b""

    def memory(self, data: bytes | None = None) -> bytes | None:
        if data is None:
            return RTC.kept
        RTC.kept = bytes(data)
        return None


class Machine:
    PWRON_RESET, HARD_RESET, WDT_RESET, SOFT_RESET = POWER_ON, HARD, WATCHDOG, SOFT

    def __init__(self, meter: Meter, fastest_mhz: int) -> None:
        self._meter, self._fastest_mhz = meter, fastest_mhz
        self.Pin, self.PWM, self.I2C, self.WDT, self.RTC = Pins(), PWM, I2C, WDT, RTC
        self.I2S = I2S
        self.cause = POWER_ON

    def freq(self, hz: int | None = None) -> int | None:
        if hz is None:
            return self._meter.mhz * 1_000_000
        if hz // 1_000_000 not in (20, 40, 80, 160, self._fastest_mhz):
            raise ValueError("frequency must be 20MHz, 40MHz, 80Mhz or 160MHz")
        self._meter.mhz = hz // 1_000_000
        return None

    def reset_cause(self) -> int:
        return self.cause

    def reset(self) -> None:
        raise Reset(HARD)

    def deepsleep(self, ms: int = 0) -> None:
        """Sleep, with a deaf port, and wake by starting again."""
        raise Reset(DEEP_SLEEP, ms * 1000 or 1 << 50)

    def soft_reset(self) -> None:
        raise SystemExit


class Os:
    """The real module, with seeded chance that a script can load."""

    def __init__(self, meter: Meter, seed: int) -> None:
        self._meter = meter
        self._state = str(seed).encode()
        self._pool = self._loaded = b""
        self.rename = getattr(os, "replace", os.rename)  # Windows' own will not overwrite
        meter.clock.commands["dice"] = self._load

    def __getattr__(self, name: str) -> Any:
        return getattr(os, name)

    def stat(self, name: str) -> Any:
        self._meter.reading_us += LOOKUP_US
        return os.stat(name)

    def urandom(self, count: int) -> bytes:
        if count < 0:
            raise ValueError
        self._meter.enter()
        while len(self._pool) < count:
            self._state = hashlib.sha256(self._state).digest()
            self._pool += self._state
        drawn, self._loaded = self._loaded[:count], self._loaded[count:]
        count -= len(drawn)
        drawn, self._pool = drawn + self._pool[:count], self._pool[count:]
        self._meter.leave()
        return drawn

    def _load(self, *faces: str) -> None:
        self._loaded = bytes(int(face) - 1 for face in faces)


class Names:
    """A module of the given names, and for any others those of `real`."""

    def __init__(self, real: object, **names: object) -> None:
        self._real = real
        for name, value in names.items():
            setattr(self, name, value)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)


def make_framebuf(real: Any, meter: Meter) -> Names:
    class FrameBuffer(real.FrameBuffer):  # type: ignore[misc]
        def blit(self, source: object, x: int, y: int, key: int, palette: object = None) -> None:
            meter.drawing_us += 0 if palette else BLIT_US  # the speaker charges for its own
            super().blit(source, x, y, key, palette)

        def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
            meter.drawing_us += BOX_US
            super().fill_rect(x, y, width, height, colour)

        def pixel(self, x: int, y: int, colour: int | None = None) -> Any:
            meter.drawing_us += PIXEL_US
            return super().pixel(x, y) if colour is None else super().pixel(x, y, colour)

    return Names(real, FrameBuffer=FrameBuffer)


def make_neopixel() -> Names:
    return Names(None, NeoPixel=NeoPixel)


def make_select() -> Names:
    return Names(None, poll=Poll, POLLOUT=4)


def make_gc(meter: Meter, heap: Heap | None) -> Names:
    """Return a stand-in for `gc`. Under CPython, the heap has no end."""
    endless = Names(gc, mem_free=lambda: 1 << 29)
    return Names(heap or endless, collect=meter.collect, threshold=meter.threshold)


def make_sys(uart: Uart, spec: dict[str, Any]) -> Names:
    implementation = Names(sys.implementation, _machine=spec["machine"])
    return Names(
        sys,
        platform="esp32",
        implementation=implementation,
        stdout=uart,
        print_exception=uart.print_exception,
    )
