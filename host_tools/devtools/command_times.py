"""How long each command takes by the wall clock, as a multiple of `dicetower --version`."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from devtools import large_tables
from devtools.markdown import ROOT

_TRIES = 3
_PLAYERS = ", ".join(f"{letter}lexander" for letter in "ABCDEFGHIJKLMNOPQRST")
_MOVES = b"foul 1\nundo\n" * 100
_COMMANDS: dict[str, list[str]] = {
    "check": [],
    "rules": ["--config", "tower.toml"],
    "card": ["--out", "card.html"],
    "referee": ["--three-man", "1"],
    "odds": [],
    "play": [],
    "replay": [str(ROOT / "examples" / "demo.txt")],
    "web": [],
    "build": ["--out", "build"],
}


def rows() -> list[list[str]]:
    """Return a row for each command, with its time on a small table and on a large one."""
    large = large_tables.grown(3, f'[names]\nplayers = "{_PLAYERS}"\n')
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        unit = _seconds(folder, "--version")
        found = {name: [f"`{name}`"] for name in [*_COMMANDS, "flash", "doctor"]}
        for settings in ("", large):
            (folder / "tower.toml").write_text(settings, encoding="utf-8")
            times = {name: _seconds(folder, name, *flags) for name, flags in _COMMANDS.items()}
            for name, seconds in (times | _on_a_virtual_board(folder)).items():
                found[name].append(f"{seconds / unit:.1f}")
    return [["`--version`", f"1, which is {unit:.2f} s", ""], *found.values()]


def _on_a_virtual_board(folder: Path) -> dict[str, float]:
    """Time a second flash, with nothing to copy, and `doctor` up to its first question."""
    command = [sys.executable, "-m", "dicetower", "serve"]
    pipes = subprocess.PIPE
    with subprocess.Popen(command, cwd=folder, stdin=pipes, stdout=pipes, stderr=pipes) as serve:
        assert serve.stdout
        port = ["--port", serve.stdout.readline().decode().strip()]
        try:
            flash = _seconds(folder, "flash", *port, tries=2)
            return {"flash": flash, "doctor": _seconds(folder, "doctor", *port, tries=1)}
        finally:
            serve.terminate()


def _seconds(folder: Path, *words: str, tries: int = _TRIES) -> float:
    """Return the best of a few runs."""
    times, typed = [], _MOVES if words[0] == "referee" else b""
    for _ in range(tries):
        start = time.perf_counter()
        command = [sys.executable, "-m", "dicetower", *words]
        subprocess.run(command, cwd=folder, input=typed, capture_output=True, check=True)
        times.append(time.perf_counter() - start)
    return min(times)
