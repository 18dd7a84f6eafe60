"""Commands for a real board."""

import contextlib
import functools
from pathlib import Path
from typing import Annotated, Any

import typer

from dicetower import build as builder
from dicetower.commands.asking import confirm
from dicetower.commands.common import (
    BoardName,
    Debug,
    File,
    Options,
    Players,
    Port,
    RuleSet,
    Seats,
    complain,
    say,
    say_which_firmware,
    settings,
)
from dicetower.errors import Mistake
from dicetower.settings import boards, reading
from dicetower.settings.config import Config
from dicetower.usb import verdict


def build(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or an earlier build.")],
    debug: Debug = False,
    rules: RuleSet = None,
    seats: Seats = None,
    players: Players = None,
    option: Options = None,
    file: File = None,
    board: BoardName = None,
) -> None:
    """Write exactly the files that go on the board."""
    say_which_firmware()
    config = settings(file, board, rules, seats, option, players=players)
    files = builder.export(config, out, say, debug)
    say(f"Wrote {len(files)} files to {out}: {sum(map(len, files.values())):,} bytes.")
    say("These put them on a board, and keep its game. For mpremote, run `pipx install mpremote`.")
    for command in builder.mpremote_commands(out):
        say("  " + command)


def flash(
    port: Port = None,
    force: Annotated[
        bool, typer.Option("--force", help="Set other projects' files aside.")
    ] = False,
    erase: Annotated[bool, typer.Option("--erase", help="Yes, if it needs MicroPython.")] = False,
    image: Annotated[
        Path | None,
        typer.Option(metavar="FILE", exists=True, dir_okay=False, help="MicroPython's .bin."),
    ] = None,
    three_wires: Annotated[
        bool, typer.Option("--three-wires", help="Set up a ring alone, played with BOOT.")
    ] = False,
    new_game: Annotated[
        bool, typer.Option("--new-game", help="Start afresh, with the settings' people.")
    ] = False,
    debug: Annotated[
        bool, typer.Option("--debug", help="Keep line numbers, and show what the tower prints.")
    ] = False,
    rules: RuleSet = None,
    seats: Seats = None,
    players: Players = None,
    option: Options = None,
    file: File = None,
    board: BoardName = None,
) -> None:
    """Put the tower on a board, blank or used, and keep its game."""
    from dicetower.commands.three_wires import set_up
    from dicetower.usb import install, ports  # only now: they load the system's serial libraries

    say_which_firmware()
    settings_for = _for_any_chip(file, board, rules, seats, option, players=players)
    may_erase = (lambda _: True) if erase else confirm
    work = install.Install(ports.Port(port), settings_for, force, image, may_erase, say, confirm)
    work.new_game, work.debug = new_game, debug
    if three_wires:
        work.set_up = functools.partial(set_up, file or reading.DEFAULT_FILE, board)
    elif seats or players is not None:
        work.set_up = functools.partial(_say_if_for_now, file, board)
    work.run()


def _say_if_for_now(file: Path | None, board: str | None, _: object, flagged: Config) -> None:
    """Warn that a flag which differs from the settings holds for this flash only."""
    with contextlib.suppress(Mistake):  # the file may be wrong in just what the flags replace
        plain = reading.load(file, board, usual_board=flagged.board.name)
        other_seats = plain.settings.game.seats != flagged.settings.game.seats
        if plain.players != flagged.players or (plain.settings.has_seats and other_seats):
            path = file or reading.DEFAULT_FILE
            say(f"These players and seats are for now: the next flash will go back to {path}.")


def doctor(port: Port = None, file: File = None, board: BoardName = None) -> None:
    """Report on a board, then check its wiring with your help."""
    from dicetower.commands.doctor import visit_board

    visit_board(port, _for_any_chip(file, board, None, None, None), file, board)


def _for_any_chip(
    file: Path | None,
    board: str | None,
    rules: str | None,
    seats: str | None,
    option: Any,
    players: str | None = None,
) -> verdict.SettingsFor:
    """Refuse settings that suit no board at all, before a board is touched."""
    for usual in boards.names():
        with contextlib.suppress(Mistake):
            reading.load(file, board, rules, seats, option or (), usual, players)
            break
    else:
        settings(file, board, rules, seats, option, players=players)
    warn_once = functools.cache(complain)

    def settings_for(usual: str) -> Config:
        loaded = reading.load(file, board, rules, seats, option or (), usual, players)
        for warning in loaded.warnings:
            warn_once("warning: " + warning)
        return loaded

    return settings_for
