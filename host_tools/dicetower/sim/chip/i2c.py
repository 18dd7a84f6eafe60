"""`machine.I2C`, and the screen at the other end, which can be unplugged or hold the bus."""

from .oled import DARK, Controller
from .pins import Pin, Wires

_ENODEV, _ETIMEDOUT = 19, 116
_RECOVERY_US = 50_000  # what the driver adds to its timeout when the bus is stuck


class Bus:
    def __init__(self, wires: Wires) -> None:
        self.wires = wires
        self.kind, self.address = wires.spec["screen"], wires.spec["screen_address"]
        self.pins = (wires.spec["pins"].get("screen_sda"), wires.spec["pins"].get("screen_scl"))
        self.screen = Controller(self.kind) if self.kind else None
        self._seen = (0, DARK)
        wires.clock.commands["screen"] = self._plug

    def lose_power(self) -> None:
        if self.screen:
            self.screen = Controller(self.kind)
        self.look()

    def look(self) -> None:
        if self.wires.spec["film"]:
            screen = self.screen
            seen = (screen.contrast, screen.picture()) if screen else (0, DARK)
            if seen != self._seen:
                self._seen = seen
                self.wires.film("picture %d" % seen[0], *seen[1])

    def _plug(self, state: str) -> None:
        self.wires.closed.discard(self.pins[0])
        if state == "stuck":
            self.wires.closed.add(self.pins[0])
        elif state == "out":
            self.screen = None
        elif self.kind and not self.screen:
            self.screen = Controller(self.kind)
        self.look()


class I2C:
    """Every transfer blocks, and no handler runs meanwhile."""

    bus: Bus

    def __init__(
        self, id: int = 0, *, scl: Pin, sda: Pin, freq: int = 400_000, timeout: int = 50_000
    ) -> None:
        self._pins = (sda.number, scl.number)
        self._byte_ns = 9_000_000_000 // freq
        self._timeout_us = timeout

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
        meter.block(self._byte_ns // 1000)
        screen = bus.screen if (address, self._pins) == (bus.address, bus.pins) else None
        if screen:
            meter.block(length * self._byte_ns // 1000)
        if any(pin in bus.wires.closed for pin in self._pins):
            meter.block(self._timeout_us + _RECOVERY_US)
            meter.leave()
            raise OSError(_ETIMEDOUT)
        if not screen or screen is not bus.screen:  # it may have gone in mid-page
            meter.leave()
            raise OSError(_ENODEV)
        return screen
