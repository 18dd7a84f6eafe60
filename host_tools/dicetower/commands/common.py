"""The flags that commands share, and their one way to print."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console, RenderableType

from dicetower import clone, crashes
from dicetower.settings import boards, reading
from dicetower.settings.config import Config
from dicetower.text import plain


def _flag(name: str, metavar: str, text: str) -> Any:
    return typer.Option(name, metavar=metavar, help=text, show_default=False)


RuleSet = Annotated[str | None, _flag("--rules", "NAME", "One of the six rule sets.")]
Seats = Annotated[str | None, _flag("--seats", "N", "2 to 20.")]
Players = Annotated[str | None, _flag("--players", "NAMES", "Such as Ana,Ben,Cleo, clockwise.")]
Options = Annotated[list[str] | None, _flag("--option", "KEY=VALUE", "A rule option; repeatable.")]
File = Annotated[Path | None, _flag("--config", "FILE", "Settings; by default ./tower.toml.")]
BoardName = Annotated[str | None, _flag("--board", "NAME", "A board's name, or its file.")]
Seed = Annotated[int | None, _flag("--seed", "N", "Makes the dice repeatable.")]
Port = Annotated[str | None, _flag("--port", "P", "By default, the only USB serial port.")]
Debug = Annotated[bool, typer.Option("--debug", help="Keep line numbers, for tracebacks.")]


def say_which_firmware() -> None:
    for line in clone.notice():
        complain(line)


def show_tracebacks(tracebacks: list[str]) -> None:
    """Print each different traceback of the firmware once, with its lines of code."""
    for traceback in dict.fromkeys(tracebacks):
        for line in crashes.with_code(traceback).splitlines():
            complain(line)


def settings(
    file: Path | None,
    board: str | None = None,
    rules: str | None = None,
    seats: str | None = None,
    options: list[str] | None = None,
    usual_board: str = boards.DEFAULT,
    players: str | None = None,
) -> Config:
    loaded = reading.load(file, board, rules, seats, options or (), usual_board, players)
    for warning in loaded.warnings:
        complain("warning: " + warning)
    return loaded


def say(line: str) -> None:
    print(plain(line), flush=True)


def complain(line: str) -> None:
    print(plain(line), file=sys.stderr, flush=True)


def show(*parts: RenderableType) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    for part in parts:
        console.print(part)


def with_folder(path: Path) -> Path:
    """Make the folder for a file that is about to be written, and return the file's path."""
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
