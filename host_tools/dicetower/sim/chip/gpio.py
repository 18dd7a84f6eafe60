"""The chip's pins and what is wired to them: `machine.Pin`, `machine.PWM` and `neopixel`."""

from __future__ import annotations

import binascii
from collections.abc import Callable
from typing import Any

from .clock import HARD, POWER_ON, Reset
from .meter import LED_WRITE_US, Meter


class Wires:
    """The switches' contacts, which outlast a reset, and the pins' set-up, which does not."""

    def __init__(self, meter: Meter, spec: dict[str, Any]) -> None:
        self.meter = meter
        self.clock = clock = meter.clock
        self.spec = spec
        self.closed: set[int] = set()
        self.pins: dict[int, Pin] = {}
        self._shown = bytearray()
        self._tone = (0, 0)
        self.on_rise: Callable[[int], None] = lambda number: None
        clock.commands["pin"] = self._set_contact

    def trap(self, text: str, cause: int) -> None:
        """Report something that a real chip does without a word."""
        self.clock.emit("trap " + text)
        raise Reset(cause)

    def show(self, data: bytearray) -> None:
        if data == self._shown:
            return self.film("frame")
        self._shown[:] = data  # in place, as the heap is the program's
        self.film("frame", data)
        milliamps = self.spec["leds"] + sum(data) * 20 // 255
        if milliamps > self.spec["supply_ma"]:
            self.darken()
            self.trap("brownout: the ring drew %d mA" % milliamps, POWER_ON)

    def film(self, event: str, *data: bytes | bytearray) -> None:
        """Tell the host of something seen or heard, if it is looking."""
        if self.spec["film"]:
            self.clock.emit(event, *[binascii.hexlify(part).decode() for part in data])

    def sound(self, hz: int, duty: int) -> None:
        self.meter.enter()
        if (hz, duty) != self._tone:
            self._tone = (hz, duty)
            self.film("tone %d %d" % self._tone)
        self.meter.leave()

    def darken(self) -> None:
        if any(self._shown):
            self.show(bytearray(len(self._shown)))

    def _set_contact(self, number: str, level: str) -> None:
        pin = self.pins.get(int(number))
        before = pin and pin.level()
        if level == "0":
            self.closed.add(int(number))
        else:
            self.closed.discard(int(number))
        if pin and pin.handler and pin.level() != before and pin.trigger & 2 - pin.level():
            self.clock.schedule(pin)


class Pin:
    """Setting a mode takes the pin away from any peripheral that had it."""

    IN, OUT, OPEN_DRAIN = 1, 3, 7
    PULL_DOWN, PULL_UP = 1, 2
    IRQ_RISING, IRQ_FALLING = 1, 2
    wires: Wires

    def __init__(self, number: int) -> None:
        self.number = number
        self.handler: Callable[[Pin], None] | None = None
        self.trigger = self._mode = self._latch = 0
        self._pulled_up = False
        self.peripheral = ""

    def init(self, mode: int = 0, pull: int | None = -1, *, value: int = -1) -> None:
        input_only = self.number in self.wires.spec["input_only"]
        if mode in (self.OUT, self.OPEN_DRAIN) and input_only:
            raise ValueError("pin can only be input")
        if value != -1:
            self._latch = value
        if mode and self.peripheral == "pwm":
            self.wires.sound(0, 0)
        if mode:
            self._mode, self.peripheral = mode, ""
        if pull != -1:
            self._pulled_up = pull == self.PULL_UP and not input_only

    def level(self) -> int:
        driven = self._mode > self.IN and not self.peripheral
        if self.number in self.wires.closed or not self._mode or (driven and not self._latch):
            return 0
        if self._pulled_up or self._mode == self.OUT:
            return 1
        return self.wires.clock.now // 10_000 % 2  # it floats, and hums

    def value(self, level: int = -1) -> int:
        if self.wires.clock.interrupted:
            self.wires.clock.check_ctrl_c()
        if level != -1:
            rises, self._latch = level and not self._latch, level
            if rises and self._mode > self.IN and not self.peripheral:
                self.wires.on_rise(self.number)
        return self.level()

    def irq(self, handler: Callable[[Pin], None] | None = None, trigger: int = 3) -> None:
        """Set the pin's handler. It takes no `hard`, as the port has only soft interrupts."""
        self.handler, self.trigger = handler, trigger


class Pins:
    """`machine.Pin` itself. There is one object for each pin, which keeps what is not set again."""

    def __getattr__(self, name: str) -> Any:
        return getattr(Pin, name)

    def __call__(
        self, number: int, mode: int = 0, pull: int | None = -1, *, value: int = -1
    ) -> Pin:
        wires = Pin.wires
        if number not in wires.spec["gpio"]:
            raise ValueError("invalid pin")
        if number in wires.spec["flash"]:
            wires.trap("GPIO%d belongs to the flash; the chip crashed" % number, HARD)
        if number in wires.spec["console"]:
            wires.trap("GPIO%d belongs to the console; the port went dead" % number, HARD)
        pin = wires.pins.setdefault(number, Pin(number))
        pin.init(mode, pull, value=value)
        return pin


class NeoPixel:
    ORDER = (1, 0, 2, 3)

    def __init__(self, pin: Pin, n: int, bpp: int = 3, timing: int = 1) -> None:
        pin.init(Pin.OUT)
        self.pin, self.n, self.bpp = pin, n, bpp
        self.buf = bytearray(n * bpp)

    def __len__(self) -> int:
        return self.n

    def __setitem__(self, index: int, colour: tuple[int, ...]) -> None:
        for channel in range(self.bpp):
            self.buf[index * self.bpp + self.ORDER[channel]] = colour[channel]

    def fill(self, colour: tuple[int, ...]) -> None:
        for index in range(self.n):
            self[index] = colour

    def write(self) -> None:
        wires = self.pin.wires
        wires.meter.enter(wires.meter.cpu(LED_WRITE_US) + wires.spec["frame_us"])
        wires.meter.block(10 * len(self.buf))
        if self.pin.number == wires.spec["pins"]["ring"]:
            wires.show(self.buf)
        wires.meter.leave()


class PWM:
    """A tone runs on in hardware, whatever becomes of the program, until a reset."""

    def __init__(self, pin: Pin, freq: int = 5000, *, duty_u16: int = 32768) -> None:
        pin.init(Pin.OUT)
        pin.peripheral = "pwm"
        self._pin, self._duty, self._active = pin, duty_u16, True
        self.freq(freq)

    def freq(self, hz: int) -> None:
        if not 1 <= hz <= 40_000_000:
            raise ValueError("frequency must be from 1Hz to 40MHz")
        self._hz = hz
        self.duty_u16(self._duty)

    def duty_u16(self, duty: int) -> None:
        if not 0 <= duty <= 65535:
            raise ValueError("duty_u16 must be from 0 to 65536")  # the port's own words
        if not self._active:
            raise RuntimeError("PWM is inactive")
        self._duty, pin = duty, self._pin
        if pin.number == pin.wires.spec["pins"].get("beeper") and pin.peripheral == "pwm":
            pin.wires.sound(self._hz if duty else 0, duty)

    def deinit(self) -> None:
        if self._active:
            self.duty_u16(0)
        self._active = False
