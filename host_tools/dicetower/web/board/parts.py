"""Stand-ins for the modules through which the firmware reaches its hardware."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from typing import Any

from .glass import Controller  # type: ignore[import-untyped]

_ENOENT = 2


class Time:
    """Time passes only when the page says so."""

    now = 0

    def sleep_ms(self, ms: int) -> None:
        Time.now += ms

    def ticks_ms(self) -> int:
        return Time.now

    def ticks_diff(self, later: int, earlier: int) -> int:
        return later - earlier


class Pin:
    IN, OUT, PULL_UP, IRQ_RISING, IRQ_FALLING = 1, 3, 2, 1, 2
    closed: set[int] = set()  # noqa: RUF012
    by_number: dict[int, Pin] = {}  # noqa: RUF012

    def __init__(self, number: int, mode: int = IN, pull: int = 0) -> None:
        self._number = number
        self.handler: Callable[[Pin], None] | None = None
        Pin.by_number[number] = self

    def value(self) -> int:
        return 0 if self._number in Pin.closed else 1

    def irq(self, handler: Callable[[Pin], None], trigger: int) -> None:
        self.handler = handler


def set_contact(number: int, closed: bool) -> None:
    if closed != (number in Pin.closed):
        (Pin.closed.add if closed else Pin.closed.discard)(number)
        pin = Pin.by_number.get(number)
        if pin and pin.handler:
            pin.handler(pin)


class NeoPixel:
    def __init__(self, pin: Pin, n: int, bpp: int = 3) -> None:
        self.buf = bytearray(n * bpp)
        self.shown = bytearray(n * bpp)

    def write(self) -> None:
        for at in range(len(self.buf)):  # a slice would allocate, and be charged to the firmware
            self.shown[at] = self.buf[at]


class PWM:
    def __init__(self, pin: Pin, freq: int, duty_u16: int) -> None:
        self._hz, self._duty = freq, duty_u16
        self._tones: list[tuple[int, int, int]] = []

    def take_tones(self) -> list[tuple[int, int, int]]:
        """Return the time, pitch and duty of each change since the page last asked."""
        tones, self._tones = self._tones, []
        return tones

    def freq(self, hz: int) -> None:
        self._hz = hz

    def duty_u16(self, duty: int) -> None:
        if duty or self._duty:
            self._tones.append((Time.now, self._hz, duty))
        self._duty = duty


class I2C:
    screen: Any = Controller("ssd1306")
    written = False  # since the page last asked

    def __init__(self, id: int, sda: Pin, scl: Pin, freq: int, timeout: int) -> None:
        """Ignore the pins, since there is one screen, and it is always wired rightly."""

    def writeto(self, address: int, data: bytes) -> None:
        I2C.screen.write(data)
        I2C.written = True

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        buffer[0] = I2C.screen.status()


class WDT:
    def __init__(self, timeout: int) -> None:
        """Ignore the timeout, since a browser has its own ways with a hung page."""

    def feed(self) -> None:
        pass


class Module:
    def __init__(self, **names: object) -> None:
        for name, value in names.items():
            setattr(self, name, value)


def _stat(name: str) -> Any:
    """Ask for a file's facts, and fail as a chip does. WebAssembly numbers its errors otherwise."""
    try:
        return os.stat(name)
    except OSError:
        raise OSError(_ENOENT)


def install(
    random_byte: Callable[[], int],
    normalize: Callable[[str, str], str],
    category: Callable[[str], str],
    lower: Callable[[str], str],
) -> None:
    """Put the stand-ins in place, with the browser's chance and what it knows of letters."""
    stand_ins: dict[str, Any] = {
        "unicodedata": Module(normalize=normalize, category=category),
        "machine": Module(
            Pin=Pin,
            PWM=PWM,
            I2C=I2C,
            WDT=WDT,
            RTC=lambda: Module(memory=lambda *_: b""),
            WDT_RESET=3,
            reset_cause=lambda: 1,
        ),
        "neopixel": Module(NeoPixel=NeoPixel),
        "time": Time(),
        "os": Module(
            stat=_stat,
            rename=os.rename,
            mkdir=os.mkdir,
            urandom=lambda count: bytes(random_byte() for _ in range(count)),
        ),
    }
    sys.modules.update(stand_ins)
    from dicetower.portable import letters  # which needs them

    letters.lower = lower
