"""The chip's pins and what is wired to them: `machine.Pin`, `machine.PWM` and `neopixel`."""

import binascii

from .clock import HARD, POWER_ON, Reset
from .meter import LED_WRITE_US, Meter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


class Wires:
    """The switches' contacts, which outlast a reset, and the pins' set-up, which does not."""

    def __init__(self, meter: Meter, spec: "dict[str, Any]") -> None:
        self.meter = meter
        self.clock = clock = meter.clock
        self.spec = spec
        self.closed: set[int] = set()
        self.pins: dict[int, Pin] = {}
        self._shown = b""
        self._tone = (0, 0)
        clock.commands["pin"] = self._set_contact

    def trap(self, text: str, cause: int) -> None:
        """What a real chip does without a word, this one also reports."""
        self.clock.emit("trap " + text)
        raise Reset(cause)

    def show(self, data: bytearray) -> None:
        if data == self._shown:
            return self.film("frame")
        self._shown = bytes(data)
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
    IN, OUT = 1, 3
    PULL_DOWN, PULL_UP = 1, 2
    IRQ_RISING, IRQ_FALLING = 1, 2
    wires: Wires

    def __init__(self, number: int, mode: int = -1, pull: int | None = None) -> None:
        spec = self.wires.spec
        if number not in spec["gpio"]:
            raise ValueError("invalid pin")
        if mode == self.OUT and number in spec["input_only"]:
            raise ValueError("pin can only be input")
        if number in spec["flash"]:
            self.wires.trap("GPIO%d belongs to the flash; the chip crashed" % number, HARD)
        if number in spec["console"]:
            self.wires.trap("GPIO%d belongs to the console; the port went dead" % number, HARD)
        self.number = number
        self.handler: Callable[[Pin], None] | None = None
        self.trigger = 0
        self._pulled_up = pull == self.PULL_UP and number not in spec["input_only"]
        self.wires.pins[number] = self

    def level(self) -> int:
        if self.number in self.wires.closed:
            return 0
        return 1 if self._pulled_up else self.wires.clock.now // 10_000 % 2  # it floats, and hums

    def value(self) -> int:
        if self.wires.clock.interrupted:
            self.wires.clock.check_ctrl_c()
        return self.level()

    def irq(self, handler: "Callable[[Pin], None] | None" = None, trigger: int = 3) -> None:
        """Takes no `hard`: the ESP32 port has soft interrupts only."""
        self.handler, self.trigger = handler, trigger


class NeoPixel:
    ORDER = (1, 0, 2, 3)

    def __init__(self, pin: Pin, n: int, bpp: int = 3, timing: int = 1) -> None:
        if pin.number in pin.wires.spec["input_only"]:
            raise ValueError("pin can only be input")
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
        wires.meter.enter(LED_WRITE_US + wires.spec["frame_us"])
        wires.meter.block(10 * len(self.buf))
        if self.pin.number == wires.spec["pins"]["ring"]:
            wires.show(self.buf)
        wires.meter.leave()


class PWM:
    """A tone runs on in hardware, whatever becomes of the program, until a reset."""

    def __init__(self, pin: Pin, freq: int = 5000, duty_u16: int = 32768) -> None:
        if pin.number in pin.wires.spec["input_only"]:
            raise ValueError("pin can only be input")
        self._pin, self._duty = pin, duty_u16
        self.freq(freq)

    def freq(self, hz: int) -> None:
        if not 1 <= hz <= 40_000_000:
            raise ValueError("frequency must be from 1Hz to 40MHz")
        self._hz = hz
        self.duty_u16(self._duty)

    def duty_u16(self, duty: int) -> None:
        if not 0 <= duty <= 65536:
            raise ValueError("duty_u16 must be from 0 to 65536")
        self._duty = duty
        if self._pin.number == self._pin.wires.spec["pins"].get("beeper"):
            self._pin.wires.sound(self._hz if duty else 0, duty)

    def deinit(self) -> None:
        self.duty_u16(0)
