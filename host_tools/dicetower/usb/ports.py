"""Finds the board's port, and says why one will not open."""

import contextlib
import errno
import time

import serial
from serial.tools import list_ports

from dicetower.errors import Failure, Mistake
from dicetower.text import listed

RETURN_S = 15.0


def others(port: str) -> list[str]:
    """The USB serial ports, but for this one."""
    return sorted(p.device for p in list_ports.comports() if p.vid is not None and p.device != port)


def wait_for(port: str, known: list[str]) -> str:
    """Native USB vanishes at a reset, and may come back under a name that is not `known`."""
    time.sleep(0.3)  # for it to go, if it will
    deadline = time.monotonic() + RETURN_S
    while time.monotonic() < deadline:
        new = [name for name in others(port) if name not in known]
        for name in [port, *new[: len(new) == 1]]:
            with contextlib.suppress(OSError, ValueError):
                serial.serial_for_url(name, exclusive=True).close()
                return name
        time.sleep(0.1)
    raise Failure(f"{port} did not come back after a reset. Plug the board in again, and retry")


def find() -> str:
    ports = others("")
    if not ports:
        raise Failure(
            "no board found. Plug it in with a USB cable that carries data (many only charge), "
            "or name its port with --port. To try without one, run `dicetower serve`"
        )
    if len(ports) > 1:
        raise Mistake(f"there are several ports; choose with --port {listed(ports, 'or')}")
    return ports[0]


def diagnose(port: str) -> Failure:
    """mpremote says only that it failed, so ask the system again."""
    try:
        serial.Serial(port, exclusive=True).close()
        code, reason = None, "it came and went"
    except (OSError, ValueError) as error:
        code, reason = getattr(error, "errno", None), str(error)
    if code == errno.ENOENT or "FileNotFoundError" in reason:
        return Failure(f"there is no board at {port}. Plug it in, or leave out --port to search")
    if code in (errno.EACCES, errno.EPERM):
        return Failure(
            f"no permission to use {port}. Add yourself to its group, as in "
            "`sudo usermod -aG dialout $USER`, then log in again"
        )
    if code in (errno.EAGAIN, errno.EBUSY) or "PermissionError" in reason:
        return Failure(f"{port} is busy. Close the program that has it open: Thonny, mpremote...")
    return Failure(f"cannot open {port} as a serial port ({reason}). Check --port")
