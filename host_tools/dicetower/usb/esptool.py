"""Espressif's esptool, run as a program of its own: it is under the GPL, and we are not."""

import re
import subprocess
import sys
from pathlib import Path

from rich.console import Console

from dicetower.errors import Failure
from dicetower.settings.boards import BoardFile

_DOWNLOAD_MODE = (
    "Check that this is the board's port. Then hold its BOOT button while you plug it in, "
    "and run this again"
)


def name_chip(port: str) -> str:
    """Such as "ESP32-S3". It changes nothing on the chip."""
    said = _run("Asking the chip", port, 60, "--connect-attempts", "3", "read-mac")
    found = re.search(r"Connected to (ESP\S+) on", said)
    if not found:
        raise Failure(f"esptool did not name the chip on {port}. {_DOWNLOAD_MODE}")
    return found[1]


def erase_and_write(port: str, board: BoardFile, image: Path) -> None:
    how = ["--chip", board.chip, "--baud", "460800", "write-flash", "--erase-all"]
    _run(
        "Erasing and writing, for a minute or so",
        port,
        600,
        *how,
        board.offset,
        str(image.resolve()),
    )


def _run(doing: str, port: str, seconds: int, *words: str) -> str:
    command = [sys.executable, "-m", "esptool", "--port", port, *words]
    try:
        with Console(stderr=True).status(doing, spinner="line"):
            ran = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, timeout=seconds, check=False
            )
    except subprocess.TimeoutExpired:
        raise Failure(f"esptool got no answer from {port}. {_DOWNLOAD_MODE}") from None
    said = (ran.stdout + ran.stderr).decode(errors="replace")
    if ran.returncode:
        reason = " ".join(said.rpartition("error occurred:")[2].partition("For trouble")[0].split())
        raise Failure(f"esptool failed on {port} ({reason[-200:]}). {_DOWNLOAD_MODE}")
    return said
