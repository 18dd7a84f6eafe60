"""`machine.I2S` as the ESP32 port has it, with a MAX98357A at the other end."""

import binascii
from collections.abc import Callable
from typing import Any

from .gpio import Pin, Wires

_FRAMES = 256  # in a block of the DMA
_RATES = (8000, 16000, 32000, 44100, 48000)  # the amplifier is silent at any other
_WRITE_US, _DECODE_US = 100, 300  # for a call; and for 512 bytes, which must have come from C
_MOST_LOST_US = 64_000  # of what is written just after an erase
_ROOM = 12 * 1024  # for the DMA's blocks, beside Python's heap
_ENOMEM = 12


class I2S:
    """The DMA goes round its blocks for ever, and plays silence where nothing has been written.

    `write` blocks. After `irq` one buffer may wait, and a further one is dropped without a word.
    After a poll it takes what fits, and says how much that was.

    A busy flash holds its interrupt up, so that it loses track of the blocks that it has played.
    Until it has gone round once more, what is written first is never heard.
    """

    RX, TX, MONO, STEREO = 0, 1, 0, 1
    wires: Wires
    number = -1  # where the clock files its handler, among the pins'

    def __init__(
        self,
        id: int,
        *,
        sck: Pin,
        ws: Pin,
        sd: Pin,
        mode: int,
        bits: int,
        format: int,
        rate: int,
        ibuf: int,
    ) -> None:
        if id != 0:  # a C3 has one
            raise ValueError("invalid id")
        if (mode, bits) != (self.TX, 16):
            raise ValueError("the simulator has only 16 bits, out")
        if ibuf > _ROOM:
            raise OSError(_ENOMEM)
        spec = self.wires.spec
        is_wired = spec["amplifier"] == [pin.number for pin in (sck, ws, sd)]
        self._heard = is_wired and rate in _RATES and rate >= spec["least_rate"]
        self._rate, self._order = rate, "stereo" if format == self.STEREO else spec["mono"]
        self._size = _FRAMES * (4 if format == self.STEREO else 2)
        self._pins = (sck, ws, sd)
        for pin in self._pins:
            pin.init(Pin.OUT)
            pin.peripheral = "i2s"
        self._block_us = _FRAMES * 1_000_000 // rate
        self._blocks = max(2, ibuf // self._size)
        self._next = 0  # the block that the next sample goes into, counted from the clock's start
        self._block, self._filled = bytearray(self._size), 0
        self._lost = self._astray_until = 0  # blocks that will not be heard, if written by then
        self.wires.clock.on_stall = self._held_up
        self._mode, self._busy_until = "blocking", [0, 0]
        self.handler: Callable[[Any], None] | None = None

    def irq(self, handler: Callable[[Any], None] | None) -> None:
        self.handler, self._mode = handler, "irq" if handler else "blocking"

    def ioctl(self, request: int, flags: int) -> None:
        self._mode = "polled"

    def deinit(self) -> None:
        if self._mode:
            self.wires.clock.emit("hush")
        self._mode = ""

    def write(self, data: bytes) -> int:
        if not self._mode:
            raise OSError(22)
        meter, clock = self.wires.meter, self.wires.clock
        meter.enter(meter.cpu(_WRITE_US))
        taken = 0
        if self._mode != "irq" or self._busy_until[0] <= clock.now:
            taken = self._take(data)
        meter.leave()
        meter.enter(meter.cpu(_DECODE_US) * taken // 512)
        meter.leave()
        return len(data) if self._mode == "irq" else taken

    def _take(self, data: bytes) -> int:
        clock, at = self.wires.clock, 0
        while at < len(data):
            playing = clock.now // self._block_us
            self._next = max(self._next, playing + 1)
            wait_us = (self._next - self._blocks + 1) * self._block_us - clock.now
            if wait_us > 0 and self._mode == "polled":
                break
            if wait_us > 0 and self._mode == "blocking":
                self.wires.meter.block(wait_us)
            count = min(self._size - self._filled, len(data) - at)
            self._block[self._filled : self._filled + count] = memoryview(data)[at : at + count]
            at, self._filled = at + count, self._filled + count
            if self._filled == self._size:
                self._play()
        if self._mode == "irq":
            self._busy_until = [self._busy_until[1], (self._next - self._blocks) * self._block_us]
            clock.later = (self._busy_until[1], self)
        return at

    def _held_up(self, us: int) -> None:
        now = self.wires.clock.now
        missed = now // self._block_us - (now - us) // self._block_us - 1
        if missed > 0:
            self._lost = min(missed, _MOST_LOST_US // self._block_us)
            self._astray_until = now + self._blocks * self._block_us

    def _play(self) -> None:
        wires = self.wires
        if self._lost and wires.clock.now < self._astray_until:
            self._lost -= 1
        elif self._heard and wires.spec["film"] and all(p.peripheral == "i2s" for p in self._pins):
            starts = range(0, self._size, 128)
            parts = [binascii.hexlify(self._block[at : at + 128]).decode() for at in starts]
            start_us = self._next * self._block_us
            wires.clock.emit("sound %d %d %s" % (start_us, self._rate, self._order), *parts)
        self._next, self._filled = self._next + 1, 0
        self.wires.meter.leave()


class Poll:
    """A stand-in for `select.poll`, as far as I2S needs it."""

    def register(self, stream: I2S, flags: int) -> None:
        self._stream = stream

    def poll(self, timeout: int) -> None:
        self._stream.ioctl(3, 0)
