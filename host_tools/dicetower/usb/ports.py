"""Finds the board's port, and says why one will not open."""

import contextlib
import errno
import shlex
import sys
import time
from pathlib import Path

import serial
from serial.tools import list_ports

from dicetower.errors import Failure, Mistake
from dicetower.portable.words import listed

RETURN_S = 15.0
# On Linux and macOS a monitor shares the port, and takes some of what the board says.
MONITOR = "any serial monitor that has the port open, such as Thonny or the Arduino IDE"
_BRLTTY = (
    ". If the port appears and then vanishes, the likely cause is brltty, a service for braille "
    "displays. Remove that package if you use none"
)
_MODEM_MANAGER = (
    ". If there is none, the likely cause is ModemManager, which holds a new port for about 15 s. "
    "Wait, and run this again"
)
APPEAR_S = 2.0  # a blank chip on native USB restarts over and over, and its port with it


def _usb_ports() -> list[str]:
    return sorted(port.device for port in list_ports.comports() if port.vid is not None)


def _probe(name: str) -> None:
    """Open the port and close it, with no reset of the board."""
    port = serial.serial_for_url(name, exclusive=True, do_not_open=True)
    if sys.platform == "win32":  # it would drop DTR before RTS, which pulls EN low
        port.rts = port.dtr = False
    port.open()
    port.close()


class Port:
    """Native USB vanishes at a reset, and may come back under another name."""

    def __init__(self, name: str | None) -> None:
        self.name = name or _find()
        self._others = set(_usb_ports()) - {self.name}
        if not self._returns_within(APPEAR_S):
            raise diagnose(self.name)

    def __str__(self) -> str:
        return self.name

    def follow(self) -> None:
        time.sleep(0.3)  # for it to go, if it will
        if not self._returns_within(RETURN_S):
            raise Failure(
                f"{self} did not come back after a reset. Close {MONITOR}, plug the board in "
                "again, and retry" + _on_linux(_BRLTTY)
            )

    def _returns_within(self, seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            new = [name for name in _usb_ports() if name not in {self.name, *self._others}]
            for name in [self.name, *new[: len(new) == 1]]:
                with contextlib.suppress(OSError, ValueError):
                    _probe(name)
                    self.name = name
                    return True
            time.sleep(0.05)
        return False


def _find() -> str:
    deadline = time.monotonic() + APPEAR_S
    while not (ports := _usb_ports()) and time.monotonic() < deadline:
        time.sleep(0.05)
    if not ports:
        raise Failure(
            "no board found. Plug it in with a USB cable that carries data (many only charge), "
            "or name its port with --port. To try without one, run `dicetower serve`"
            + _on_linux(_BRLTTY)
        )
    if len(ports) > 1:
        raise Mistake(f"there are several ports; choose with --port {listed(ports, 'or')}")
    return ports[0]


def diagnose(port: str) -> Failure:
    """Return why a port will not open. mpremote says only that it failed."""
    try:
        _probe(port)
        code, reason = None, "it came and went"
    except (OSError, ValueError) as error:
        code, reason = getattr(error, "errno", None), str(error)
    if code == errno.ENOENT or "FileNotFoundError" in reason:
        cure = "Plug it in, or leave out --port to search" + _on_linux(_BRLTTY)
        return Failure(f"there is no board at {port}. {cure}")
    if code in (errno.EACCES, errno.EPERM):
        return Failure(
            f"no permission to use {port}. Add yourself to its group, as in "
            f"`sudo usermod -aG {_group(port)} $USER`, then log in again"
        )
    if code in (errno.EAGAIN, errno.EBUSY) or "PermissionError" in reason:
        return Failure(f"{port} is busy. Close {MONITOR}" + _on_linux(_MODEM_MANAGER))
    return Failure(f"cannot open {port} as a serial port ({reason}). Check --port")


def _on_linux(advice: str) -> str:
    return advice if sys.platform == "linux" else ""


def _group(port: str) -> str:
    try:
        return shlex.quote(Path(port).group())
    except (OSError, KeyError, NotImplementedError):
        return "GROUP"
