"""The parts of MicroPython's `framebuf` that the firmware uses, for CPython, which has none."""

from __future__ import annotations

MONO_VLSB, RGB565, GS8 = 0, 1, 6


class FrameBuffer:
    def __init__(
        self, buffer: bytearray | memoryview, width: int, height: int, format: int
    ) -> None:
        size = {MONO_VLSB: (height + 7) // 8, RGB565: 2 * height, GS8: height}[format] * width
        if len(buffer) < size:
            raise ValueError
        self._buffer, self._width, self._height, self._format = buffer, width, height, format

    def fill(self, colour: int) -> None:
        self._buffer[:] = bytes([colour if self._format == GS8 else 255 * colour]) * len(
            self._buffer
        )

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        bits = _moved((1 << height) - 1, y)
        for at in range(max(x, 0), min(x + width, self._width)):
            self._put(at, self._get(at) | bits if colour else self._get(at) & ~bits)

    def pixel(self, x: int, y: int, colour: int = 0) -> int:
        """Read one bit, or set a pixel of RGB565."""
        if self._format == RGB565:
            self._buffer[2 * x : 2 * x + 2] = colour.to_bytes(2, "little")
            return colour
        return self._get(x) >> y & 1

    def blit(
        self, source: FrameBuffer, x: int, y: int, key: int, palette: FrameBuffer | None = None
    ) -> None:
        """Draw bits onto bits, with 0 transparent; or a column of GS8 onto RGB565."""
        if palette:
            assert (source._format, source._width, self._format, y, key) == (GS8, 1, RGB565, 0, -1)
            codes = bytes(source._buffer[: source._height])
            for half in (0, 1):
                levels = codes.translate(palette._buffer[half::2])
                self._buffer[2 * x + half :: 2 * self._width] = levels
            return
        assert (source._format, self._format, key) == (MONO_VLSB, MONO_VLSB, 0)
        for at in range(max(x, 0), min(x + source._width, self._width)):
            self._put(at, self._get(at) | _moved(source._get(at - x), y))

    def _get(self, x: int) -> int:
        return int.from_bytes(self._buffer[x :: self._width], "little")

    def _put(self, x: int, column: int) -> None:
        size = (self._height + 7) // 8
        self._buffer[x :: self._width] = (column & (1 << self._height) - 1).to_bytes(size, "little")


def _moved(column: int, down: int) -> int:
    return column << down if down >= 0 else column >> -down
