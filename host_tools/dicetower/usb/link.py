"""One connection to a board's prompt. Every wait has a limit, and every failure a cure."""

import ast
import base64
import contextlib
import errno
import struct
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, Self

from mpremote.transport import TransportError, TransportExecError

from dicetower import linker
from dicetower.errors import Failure
from dicetower.usb.ports import MONITOR, Port
from dicetower.usb.transport import Transport

KNOCKING_S = 8.0  # a board that resets when its port opens misses the first Ctrl-C
BOOT_S = 8.0
BOOT_PY_S = 3.0
FULL = "the board's flash is full. Remove files of your own with `mpremote rm`, and flash again"
_KNOCK_S = 0.1
_CHUNK = 3072
_MOST_DROPS = 4  # an S3 that is only booting can show two ports in turn
_RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n"
_LOST = (TransportError, OSError, struct.error)
# A watchdog outlives the program that started it. It cannot be stopped, only slowed.
# Another Python, or another chip, may have no such watchdog.
_CALM_WATCHDOG = """import os, time
try: import machine; machine.WDT(timeout=86400000).feed()
except Exception: pass"""


class NoPrompt(Failure):
    """Nothing on the chip answers as Python does."""


class Entry(NamedTuple):
    size: int
    sha256: str | None  # None for a folder


class Link:
    """Entering stops the board's program; leaving restarts it, unless `restart` has."""

    def __init__(self, port: Port) -> None:
        self.port = port
        self._stopped = False
        self._transport: Any = None  # while the port is open

    def __enter__(self) -> Self:
        try:
            self._connect()
            self._stopped = True
            self.run(_CALM_WATCHDOG)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        if self._stopped:
            with contextlib.suppress(*_LOST):
                self._transport.serial.write(b"\r\x03\x02\rimport machine; machine.reset()\r")
                time.sleep(0.1)
        self._close()

    def soft_reset(self) -> str | None:
        """Clear the board's memory. Says what its boot.py did wrong on the way, if anything."""
        with self._guard():
            self._transport.serial.write(b"\x04")
            self._transport.hear(b"soft reboot\r\n", BOOT_S)
            heard = self._transport.hear(_RAW_PROMPT, BOOT_PY_S)
            if not heard.endswith(_RAW_PROMPT):
                self._knock()
        self.run(_CALM_WATCHDOG)
        if not heard.endswith(_RAW_PROMPT):
            return "loops or sleeps"
        return "crashes" if b"Traceback" in heard else None

    def load(self, script: str = "agent.py") -> None:
        """Run one of the scripts beside this file on the board, which defines its functions."""
        source = Path(__file__).with_name(script).read_bytes()
        self.run(linker.untyped({script: source})[script].decode())

    def run(
        self, code: str, meanwhile: Callable[[], None] | None = None, extra_s: float = 0
    ) -> str:
        """Run code on the board, and return what it prints.

        `meanwhile` is called once it has started.
        """
        with self._guard():
            self._transport.exec_raw_no_follow(code)
            if meanwhile:
                meanwhile()
            self._transport.patience_s += extra_s
            output, error = self._transport.follow(None)
            self._transport.patience_s -= extra_s
            if error:
                raise TransportExecError(output, error.decode(errors="replace"))
            return str(output.decode(errors="replace"))

    def value(self, expression: str, **how: Any) -> Any:
        return self._parse(self.run(f"print(repr({expression}))", **how))

    def files(self, *paths: str) -> dict[str, Entry]:
        """Return the size and hash of each file under these paths. The agent must be loaded."""
        lines = self.run(f"for path in {paths!r}: list_files(path)", extra_s=10).splitlines()
        return {name: Entry(*rest) for name, *rest in map(self._parse, lines)}

    def names(self) -> list[str]:
        """Return the names of the files and folders at the top."""
        return list(self.value("os.listdir()"))

    def read(self, name: str) -> bytes | None:
        with self._guard():
            exists = self._transport.fs_exists(name)
            return bytes(self._transport.fs_readfile(name)) if exists else None

    def write(
        self, name: str, data: bytes, progress: Callable[[int], None] = lambda _: None
    ) -> None:
        """Write a file, sending it as base 64, which is half as long on the wire as mpremote's own
        way.
        """
        self.run(f"from binascii import a2b_base64; file = open({name!r}, 'wb')")
        for at in range(0, len(data), _CHUNK):
            self.run(f"file.write(a2b_base64({base64.b64encode(data[at : at + _CHUNK])!r}))")
            progress(min(at + _CHUNK, len(data)))
        self.run("file.close()")

    def restart(self) -> list[str]:
        """Reset the board, and return what it prints until it says that it is running."""
        with self._guard():
            self._transport.exec_raw_no_follow("time.sleep_ms(100); machine.reset()")
            self._stopped = False
            try:
                heard = self._listen()
            except _LOST:  # native USB drops out at a reset, and the news with it
                self._close()
                heard = []
            if not (_running(heard) or _has_died(heard)):
                self._connect()
                self._transport.serial.write(b"\r\x02\x04")  # a soft reset keeps the port
                heard = self._listen()
        return heard

    def lines(self) -> Iterator[str]:
        """Yield each line that the running program prints, for as long as the port is there."""
        heard = b""
        while True:
            with self._guard():
                heard += self._transport.hear(b"\n", 0.2)
            if heard.endswith(b"\n"):
                yield heard.decode(errors="replace").rstrip()
                heard = b""

    def _connect(self) -> None:
        """Reach the raw prompt, following the port for as long as it comes and goes."""
        for attempt in range(_MOST_DROPS):
            if attempt:
                self.port.follow()
            try:
                self._transport = self._transport or Transport(self.port.name)
                self._knock()
                return
            except (*_LOST, ValueError):
                self._close()
        raise NoPrompt(f"{self.port} keeps dropping out, as a blank chip's own USB does")

    def _close(self) -> None:
        if self._transport:
            with contextlib.suppress(*_LOST):
                self._transport.close()
            self._transport.serial.close()  # mpremote leaves a port open if it has been unplugged
            self._transport = None

    def _knock(self) -> None:
        """Send Ctrl-C until the raw prompt comes.

        It goes often, since another project's boot.py may be awake only for a moment.
        """
        transport, heard = self._transport, b""
        deadline = time.monotonic() + KNOCKING_S
        while time.monotonic() < deadline:
            transport.serial.write(b"\r\x03\r\x01")
            heard += transport.hear(_RAW_PROMPT, _KNOCK_S)
            if _RAW_PROMPT in heard:
                transport.settle_at(_RAW_PROMPT)
                return
        symptom = "does not answer as MicroPython" if heard else "is silent"
        raise NoPrompt(
            f"the chip on {self.port} {symptom}. If it has MicroPython already, close {MONITOR}"
        )

    def _listen(self) -> list[str]:
        heard, deadline = b"", time.monotonic() + BOOT_S
        while time.monotonic() < deadline and b"\n" not in heard.partition(b"# running: ")[2]:
            heard += self._transport.hear(b"\n", 0.2)
            if b"Traceback" in heard and heard.endswith(b">>> "):
                break
        lines = heard.decode(errors="replace").splitlines()
        return [line[max(0, line.find("# ")) :] for line in lines]  # it may follow a prompt

    def _parse(self, text: str) -> Any:
        try:
            return ast.literal_eval(text.strip())
        except (SyntaxError, ValueError):
            raise Failure(
                f"the answer from {self.port} was garbled. Close {MONITOR}, and run this again"
            ) from None

    @contextlib.contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except _LOST as error:
            said = getattr(error, "error_output", "").strip().rpartition("\n")[2]
            full = said.endswith(("ENOSPC", f"OSError: {errno.ENOSPC}"))
            if full or getattr(error, "errno", None) == errno.ENOSPC:
                raise Failure(FULL) from error
            if said:
                raise Failure(f"the board said: {said}") from error
            raise Failure(
                f"lost contact with the board on {self.port}. Close {MONITOR}, check the cable, "
                "and run this again"
            ) from error


def _running(heard: list[str]) -> bool:
    return any(line.startswith("# running: ") for line in heard)


def _has_died(heard: list[str]) -> bool:
    return any(line.startswith('  File "main.py"') for line in heard)
