"""Blocks of mu-law to an I2S amplifier. It takes one only if it has room, so nothing waits.

Every sample goes out twice: as the two sides of stereo at 8 kHz, or as two of mono at 16 kHz.
So it does not matter that a plain ESP32 swaps each pair of mono samples.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from tower.settings.model import Settings

if TYPE_CHECKING:
    from tower.hardware import Board


RATE, BLOCK = 8000, 256  # samples in a second, and in a block
LOUDEST = 45  # per cent of the amplifier's range: what USB can feed. wiring.md has the sum
_BLOCK_MS = 32
_QUEUED_BLOCKS = 8


class Amplifier:
    """Decodes the block that is put into `coded`, and sends it when there is room."""

    def __init__(self, board: Board, settings: Settings, coded: bytearray) -> None:
        framebuf, rate, samples = board.framebuf, settings.speaker.rate, bytearray(4 * BLOCK)
        stereo = rate == RATE
        self._i2s = board.open_speaker(settings.pins, rate, stereo, _QUEUED_BLOCKS * len(samples))
        whole = memoryview(samples)
        self._pieces = [whole] if stereo else [whole[: 2 * BLOCK], whole[2 * BLOCK :]]
        self._sent = len(self._pieces)
        # Drawing one picture onto another through a palette decodes a block, in C.
        self._source = framebuf.FrameBuffer(coded, 1, BLOCK, framebuf.GS8)
        self._target = framebuf.FrameBuffer(samples, 2, BLOCK, framebuf.RGB565)
        self._palette = framebuf.FrameBuffer(bytearray(512), 256, 1, framebuf.RGB565)
        self._stalling = False
        self._pause_ms = self.volume = 0

    def set_volume(self, volume: int) -> None:
        self.volume, gain = volume, volume * LOUDEST // 10
        for code in range(128):
            size = (((~code & 15) << 3) + 132 << (~code >> 4 & 7)) - 132
            self._palette.pixel(code, 0, -(size * gain // 1000) & 0xFFFF)
            self._palette.pixel(code + 128, 0, size * gain // 1000)

    def expect_stall(self) -> None:
        self._stalling = True

    def update(self, ms: int) -> None:
        """Let time pass. After a long stall, pause until the driver's queue has gone round."""
        if self._stalling and ms >= _BLOCK_MS:
            self._pause_ms = (_QUEUED_BLOCKS + 1) * _BLOCK_MS
        elif self._pause_ms > 0:
            self._pause_ms -= ms
        self._stalling = False

    def wants_a_block(self) -> bool:
        return self.volume > 0 and self._pause_ms <= 0 and self._sent == len(self._pieces)

    def take_block(self) -> None:
        self._target.blit(self._source, 0, 0, -1, self._palette)
        self._target.blit(self._source, 1, 0, -1, self._palette)
        self._sent = 0

    def clear_block(self) -> None:
        self._source.fill(0xFF)  # mu-law's zero

    def drop_block(self) -> None:
        self._sent = len(self._pieces)

    def send(self) -> None:
        while self._sent < len(self._pieces) and self._i2s.write(self._pieces[self._sent]):
            self._sent += 1

    def switch_off(self) -> None:
        self._i2s.deinit()
