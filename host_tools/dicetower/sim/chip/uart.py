"""The serial console: 115200 baud, behind a buffer that makes `print` wait when it is full."""

import binascii
import io
import os
import sys

from .meter import Meter

BUFFER_BYTES = 128
BYTE_US = 87
WAIT_US = 10_000
UNREAD_USB_US = 500_000


class Uart:
    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        self._clock = clock = meter.clock
        self._drained_at = 0
        self.received = bytearray()
        self.program_running = False  # so Ctrl-C interrupts, and is not a character
        self.unread_usb = False  # a native USB port that is open but unread
        clock.commands["rx"] = self._receive
        clock.on_error = self.print_exception

    def write(self, text: str | bytes) -> int:
        self._meter.enter()
        data = text.replace("\n", "\r\n").encode() if isinstance(text, str) else text
        clock = self._clock
        if self.unread_usb:
            clock.advance(UNREAD_USB_US)
        clock.emit("tx", *_in_hex(data))
        self._drained_at = max(self._drained_at, clock.now) + len(data) * BYTE_US
        while self._drained_at - clock.now > BUFFER_BYTES * BYTE_US:
            clock.advance(WAIT_US)
        self._meter.leave()
        return len(text)

    def print(self, *values: object, sep: str = " ", end: str = "\n") -> None:
        self.write(sep.join(str(value) for value in values) + end)

    def print_exception(self, error: BaseException, file: io.StringIO | None = None) -> None:
        """Write a traceback to the port or to `file`, and show it to the host either way."""
        text = io.StringIO()
        if hasattr(sys, "print_exception"):
            sys.print_exception(error, text)
        else:
            text.write(_as_micropython_would(error))
        self._clock.emit("raised", *_in_hex(text.getvalue().encode()))
        (file or self).write(text.getvalue())

    def read_byte(self) -> int:
        while not self.received:
            self._clock.advance(1000)
        byte = self.received[0]
        self.received[:1] = b""
        return byte

    def _receive(self, text: str) -> None:
        for byte in binascii.unhexlify(text):
            if byte == 3 and self.program_running:
                self._clock.interrupted = True
            else:
                self.received.append(byte)


def _as_micropython_would(error: BaseException) -> str:
    """Return CPython's traceback, with only the frames of files that are on the board."""
    text, entry, root = "Traceback (most recent call last):\n", error.__traceback__, os.getcwd()
    while entry:
        code = entry.tb_frame.f_code
        path = code.co_filename.removeprefix(root + os.sep).replace(os.sep, "/")
        if not os.path.isabs(path):
            text += '  File "%s", line %d, in %s\n' % (path, entry.tb_lineno, code.co_qualname)
        entry = entry.tb_next
    return text + "%s: %s\n" % (type(error).__name__, error)


def _in_hex(data: bytes) -> list[str]:
    """Return the data as hex in small pieces.

    A chip's `print` needs no room on the heap, so this must need little.
    """
    return [binascii.hexlify(data[at : at + 30]).decode() for at in range(0, len(data), 30)]
