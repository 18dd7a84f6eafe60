"""A visit of `dicetower doctor`, from its report to the settings that it offers to write."""

import contextlib
from pathlib import Path
from typing import Any

import typer

from dicetower.commands.asking import ask
from dicetower.commands.common import say
from dicetower.errors import Failure, Mistake
from dicetower.settings import boards, reading, writing
from dicetower.usb import leftovers, ports, report, survey, verdict
from dicetower.usb.checks import contacts, led_ring, screen, sound
from dicetower.usb.checks.visit import Visit
from dicetower.usb.link import Link, NoPrompt


def visit_board(
    port: str | None, settings_for: verdict.SettingsFor, file: Path | None, board: str | None
) -> None:
    try:
        with Link(ports.Port(port)) as link:
            visit = _examine(link, settings_for)
    except NoPrompt as lack:
        raise Failure(f"{lack}. To install MicroPython, run `dicetower flash`") from None
    except EOFError:
        return say("(no answer, so the wiring was not checked)")
    _prescribe(visit, file or reading.DEFAULT_FILE, board)
    if visit.faults:
        for line in ["", "To mend:", *(f"  {fault}" for fault in visit.faults)]:
            say(line)
        raise typer.Exit(1)


def _examine(link: Link, settings_for: verdict.SettingsFor) -> Visit:
    board = survey.at_the_prompt(link)
    for line in report.describe_chip(board):
        say(line)
    config = verdict.settings(board.chip, link.port, settings_for)
    found = verdict.of(board)
    if found and found.action in ("refuse", "erase"):
        raise Failure(f"{found.why}. To install MicroPython afresh, run `dicetower flash`")
    if found:
        say(f"warning: {found.why}")
    leftovers.clear_the_way(link, False, say, main_too=False)
    for line in report.describe_tower(link, config):
        say(line)
    print("\nNow the wiring. Stand the tower upright.")
    visit = Visit(link, config, say, ask)
    for check in (led_ring.check, contacts.check, screen.check, sound.check):
        check(visit)
    return visit


def _prescribe(visit: Visit, path: Path, board_flag: str | None) -> None:
    found: dict[str, Any] = visit.settings()
    name = visit.config.board.name
    if name in boards.names() and (board_flag or not visit.config.board_is_set):
        found = {"board": name} | found
    for line in ["", "These settings match the wiring:", "", *writing.as_toml(found), ""]:
        say(line)
    source = writing.merged(path, found)
    try:
        reading.parse(source, path, board_flag)
    except Mistake as mistake:
        visit.faults += [f"they do not go with the rest of {why}" for why in mistake.args]
        return
    with contextlib.suppress(EOFError):
        if visit.yes(f"Write them into {path}?"):
            writing.replace(path, source)
            say(f"Wrote {path}. Now run `dicetower flash`.")
