"""Commands for a real board."""

import contextlib
import functools
from pathlib import Path
from typing import Annotated, Any

import typer

from dicetower import build as builder
from dicetower.commands.asking import ask, confirm
from dicetower.commands.common import BoardName, File, Options, Port, RuleSet, Seats, say, settings
from dicetower.errors import Failure, Mistake
from dicetower.settings import boards, reading, writing
from dicetower.usb import chips, leftovers, ports
from dicetower.usb import doctor as examination
from dicetower.usb.checks import extras, ring, switches
from dicetower.usb.checks.visit import Visit
from dicetower.usb.install import Install
from dicetower.usb.link import Link, NeedsMicroPython


def build(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or an earlier build.")],
    rules: RuleSet = None,
    seats: Seats = None,
    option: Options = None,
    file: File = None,
    board: BoardName = None,
) -> None:
    """Write exactly the files that go on the board."""
    files = builder.export(settings(file, board, rules, seats, option), out)
    say(f"Wrote {len(files)} files to {out}: {sum(map(len, files.values())):,} bytes.")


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
    rules: RuleSet = None,
    seats: Seats = None,
    option: Options = None,
    file: File = None,
    board: BoardName = None,
) -> None:
    """Put the tower on a board, blank or used, and keep its game."""
    settings_for = _for_any_chip(file, board, rules, seats, option)
    may_erase = (lambda _: True) if erase else confirm
    Install(port or ports.find(), settings_for, force, image, may_erase, say).run()


def doctor(port: Port = None, file: File = None, board: BoardName = None) -> None:
    """Report on a board, then check its wiring with your help."""
    settings_for = _for_any_chip(file, board, None, None, None)
    try:
        with Link(port or ports.find()) as link:
            visit = _examine(link, settings_for)
    except NeedsMicroPython as lack:
        raise Failure(f"{lack}. Run `dicetower flash`, which can install MicroPython") from None
    except EOFError:
        return say("(no answer, so the wiring was not checked)")
    _prescribe(visit, file or reading.DEFAULT_FILE, board)
    if visit.faults:
        for line in ["", "To mend:", *(f"  {fault}" for fault in visit.faults)]:
            say(line)
        raise typer.Exit(1)


def _for_any_chip(
    file: Path | None, board: str | None, rules: str | None, seats: str | None, option: Any
) -> chips.SettingsFor:
    """Settings that suit no board at all are refused before one is touched."""
    for usual in boards.names():
        with contextlib.suppress(Mistake):
            reading.load(file, board, rules, seats, option or (), usual)
            break
    else:
        settings(file, board, rules, seats, option)
    return functools.cache(lambda usual: settings(file, board, rules, seats, option, usual))


def _examine(link: Link, settings_for: chips.SettingsFor) -> Visit:
    leftovers.clear_the_way(link, False, say, main_too=False)
    facts = link.value("facts()")
    for line in examination.describe_chip(facts):
        say(line)
    config = chips.settings(chips.named_by(facts["machine"]), link.port, settings_for)
    if why := chips.cannot_run_the_build(facts):
        raise NeedsMicroPython(why)
    for line in examination.describe_tower(link, config):
        say(line)
    print("\nNow the wiring. Stand the tower upright.")
    visit = Visit(link, config, say, ask)
    for check in (ring.check, switches.check, extras.check_screen, extras.check_beeper):
        check(visit)
    return visit


def _prescribe(visit: Visit, path: Path, board_flag: str | None) -> None:
    found: dict[str, Any] = dict(visit.found)
    name = visit.config.board.name
    if name in boards.names() and (board_flag or not visit.config.board_is_set):
        found = {"board": name} | found
    for line in ["", "These settings match the wiring:", "", *writing.as_toml(found), ""]:
        say(line)
    with contextlib.suppress(EOFError):
        if visit.yes(f"Write them into {path}?"):
            writing.merge_into(path, found)
            say(f"Wrote {path}. Now run `dicetower flash`.")
