"""Espressif's esptool, run as a program of its own: it is under the GPL, and we are not."""

import contextlib
import re
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console

from dicetower.errors import Failure
from dicetower.settings.boards import BoardFile
from dicetower.usb.ports import Port

_DOWNLOAD_MODE = (
    "Check that this is the board's port, and close any serial monitor. Then hold the board's "
    "BOOT button down, tap its EN or RST button, and run this again"
)
_HOLD_BOOT = (
    "The chip does not answer. Hold its BOOT button down, tap its EN or RST button, and keep "
    "BOOT down. This will keep trying for a minute."
)
_HOLDING_S = 60
_CURES = {
    "Failed to write to target RAM": "On macOS, this means that the board's serial chip needs "
    "the CH34x driver from its maker, WCH. Install it, and run this again",
    "requires chip revision": "This chip is too old for that image. Name one that was built for "
    "it with --image, or use another board",
    "Resource busy|exclusively lock|Access is denied": "Close any serial monitor, and retry",
    "Permission denied": "Add yourself to the port's group, and log in again",
    "Packet content transfer stopped|serial noise|MD5": "Close any serial monitor, or try a "
    "shorter cable with no hub",
}
_DROPPED = "serial exception|Could not open|disconnected|Input/output error|Device not configured"
_ATTEMPTS = 4
_UNANSWERED = "Failed to connect|Write timeout"  # the second is how a chip's own USB puts it
# The usual reset leaves a chip on its own USB in download mode, if BOOT was held by hand.
_THEN_START = ("--after", "watchdog-reset")
_ASK = ("--connect-attempts", "3", "flash-id")
_ASK_AND_STAY = ("--after", "no-reset", *_ASK)


def identify(port: Port) -> tuple[str, str, str]:
    """Return the chip's name, its features and its flash's size, in esptool's words.

    The chip is left in download mode, where its port holds still.
    """
    said = _run("Asking the chip", port, 60, *_ASK_AND_STAY)
    pattern = r"Connected to (ESP\S+) on.*Features:([^\n]*).*Detected flash size: (\S+)"
    found = re.search(pattern, said, re.DOTALL)
    if not found:
        raise Failure(f"esptool did not describe the chip on {port}. {_DOWNLOAD_MODE}")
    return found[1], found[2], found[3]


def release(port: Port) -> None:
    """Let the chip run what it has, if it can still be reached."""
    with contextlib.suppress(Failure):
        _following("Restarting the chip", port, 60, *_THEN_START, *_ASK)


def erase_and_write(port: Port, board: BoardFile, image: Path) -> None:
    how = ["--chip", board.chip, "--baud", "460800", *_THEN_START, "write-flash", "--erase-all"]
    doing = "Erasing and writing, for a minute or so"
    _run(doing, port, 600, *how, board.offset, str(image.resolve()))


def _run(doing: str, port: Port, seconds: int, *words: str) -> str:
    status, said = _following(doing, port, seconds, *words)
    if re.search(_UNANSWERED, said) and _reached_with_boot_held(port):
        # esptool's own reset would end the download mode that was entered by hand.
        status, said = _following(doing, port, seconds, "--before", "no-reset", *words)
    if not status:
        return said
    reason = " ".join(said.rpartition("error occurred:")[2].partition("For trouble")[0].split())
    cure = next((cure for sign, cure in _CURES.items() if re.search(sign, reason)), _DOWNLOAD_MODE)
    raise Failure(f"esptool failed on {port} ({reason[-200:]}). {cure}")


def _reached_with_boot_held(port: Port) -> bool:
    """Ask for BOOT to be held, on a board whose automatic reset cannot put the chip in download
    mode.
    """
    print(_HOLD_BOOT, flush=True)
    deadline = time.monotonic() + _HOLDING_S
    while time.monotonic() < deadline:
        status, _ = _following("Keep BOOT down", port, 60, *_ASK_AND_STAY)
        if not status:
            print("It answers. Let go of BOOT.", flush=True)
            return True
    return False


def _following(doing: str, port: Port, seconds: int, *words: str) -> tuple[int, str]:
    """Run esptool, and follow the port. Entering download mode can itself take the port away."""
    for _ in range(_ATTEMPTS):
        port.follow()
        with Console(stderr=True).status(doing, spinner="line"):
            status, said = _once(port, seconds, words)
        if not status or re.search(_UNANSWERED, said) or not re.search(_DROPPED, said):
            break
    return status, said


def _once(port: Port, seconds: int, words: Sequence[str]) -> tuple[int, str]:
    command = [sys.executable, "-m", "esptool", "--port", port.name, *words]
    try:
        ran = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=seconds, check=False
        )
    except subprocess.TimeoutExpired:
        raise Failure(f"esptool got no answer from {port}. {_DOWNLOAD_MODE}") from None
    return ran.returncode, (ran.stdout + ran.stderr).decode(errors="replace")
