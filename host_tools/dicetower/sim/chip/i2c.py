"""`machine.I2C` as MicroPython 1.29 has it, and the screen at the other end."""

from .glass import DARK, Controller
from .gpio import Pin, Wires

_ENODEV = 19  # ESP-IDF reports a timeout just as it does a missing device
_TICK_US = 10_000  # a timeout is a whole number of these, and the first may end at once
_RECOVERY_US = 50_000  # what the driver adds to its timeout when the bus is held
_PULSES = 9  # on SCL, which take a screen to the end of the byte that it was sending


class Bus:
    """The screen can be unplugged, hold SDA until it is clocked free, or short it for good."""

    def __init__(self, wires: Wires) -> None:
        self.wires = wires
        self.address = wires.spec["screen_address"]
        self.pins = (wires.spec["pins"].get("screen_sda"), wires.spec["pins"].get("screen_scl"))
        self.screen = self._new_screen()
        self.awaits_stop = False
        self._pulses_owed = 0
        self._seen = (0, DARK)
        wires.clock.commands["screen"] = self._plug
        wires.on_rise = self._rose
        self.reset()

    def reset(self) -> None:
        """Forget the driver's settings, which outlast its object and a soft reset."""
        self.freq, self.timeout_us = 400_000, 50_000

    def lose_power(self) -> None:
        if self.screen:
            self.screen = self._new_screen()
        self.clock_free()
        self.look()

    def look(self) -> None:
        if self.wires.spec["film"]:
            screen = self.screen
            seen = (screen.contrast, screen.picture()) if screen else (0, DARK)
            if seen != self._seen:
                self._seen = seen
                self.wires.film("picture %d" % seen[0], *seen[1])

    def clock_free(self) -> None:
        if self._pulses_owed:
            self.wires.closed.discard(self.pins[0])
        self._pulses_owed, self.awaits_stop = 0, False

    def _new_screen(self) -> Controller | None:
        kind = self.wires.spec["screen"]
        return Controller(kind, *self.wires.spec["glass"]) if kind else None

    def _rose(self, number: int) -> None:
        """Note that the program has let a pin of its own go high."""
        sda, scl = self.pins
        if number == scl and self._pulses_owed:
            self._pulses_owed -= 1
            if not self._pulses_owed:
                self.wires.closed.discard(sda)
        elif number == sda and not self._pulses_owed and self.wires.pins[scl].level():
            self.awaits_stop = False

    def _plug(self, state: str) -> None:
        self.wires.closed.discard(self.pins[0])
        self._pulses_owed, self.awaits_stop = 0, False
        if state == "out":
            self.screen = None
        elif state == "in":
            self.screen = self.screen or self._new_screen()
        elif state == "shorted":
            self.wires.closed.add(self.pins[0])
        elif self.screen:
            self.wires.closed.add(self.pins[0])
            self._pulses_owed, self.awaits_stop = _PULSES, True
        self.look()


class I2C:
    """A stand-in for `machine.I2C`. Every transfer blocks, and no handler runs meanwhile."""

    bus: Bus

    def __init__(
        self, id: int = 0, *, scl: Pin, sda: Pin, freq: int = -1, timeout: int = -1
    ) -> None:
        if id != 0:
            raise ValueError("I2C(%d) doesn't exist" % id)  # on a C3
        bus, self._pins = self.bus, (sda, scl)
        bus.freq = bus.freq if freq == -1 else freq
        bus.timeout_us = bus.timeout_us if timeout == -1 else timeout
        for pin in self._pins:
            pin.init(Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
            pin.peripheral = "i2c"

    def writeto(self, address: int, data: bytes) -> int:
        screen = self._transfer(address, len(data))
        screen.write(data)
        self.bus.look()
        self.bus.wires.meter.leave()
        return len(data)

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        buffer[:] = bytes([self._transfer(address, len(buffer)).status()]) * len(buffer)
        self.bus.wires.meter.leave()

    def _transfer(self, address: int, length: int) -> Controller:
        bus, meter = self.bus, self.bus.wires.meter
        meter.enter()
        began, screen = meter.clock.now, self._addressed(address)
        sent = 1 + length if screen else 1  # with no answer, only the address goes out
        meter.block(sent * 9_000_000 // bus.freq)
        ticks = meter.clock.now // _TICK_US - began // _TICK_US
        if any(pin.number in bus.wires.closed for pin in self._pins):
            meter.block(bus.timeout_us + _RECOVERY_US)
            bus.clock_free()  # as the driver tries to, once it has waited
        elif screen and screen is bus.screen and ticks < bus.timeout_us // _TICK_US:
            return screen
        meter.leave()
        raise OSError(_ENODEV)

    def _addressed(self, address: int) -> Controller | None:
        bus, (sda, scl) = self.bus, self._pins
        wired = (address, (sda.number, scl.number)) == (bus.address, bus.pins)
        listening = sda.peripheral == scl.peripheral == "i2c" and not bus.awaits_stop
        return bus.screen if wired and listening else None
