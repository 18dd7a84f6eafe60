"""Commands that need only the engine."""

import io
import os
import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Any, cast

import typer
from rich.console import Console

from dicetower.commands.common import (
    BoardName,
    File,
    Options,
    Players,
    RuleSet,
    Seats,
    Seed,
    say,
    settings,
    show,
    with_folder,
)
from dicetower.english import ENGLISH
from dicetower.errors import Mistake
from dicetower.game import odds as chance
from dicetower.game import worst_hour
from dicetower.game.referee import referee as run_referee
from dicetower.game.tabletop import Tabletop
from dicetower.portable import rulebook
from dicetower.settings import reading, values
from dicetower.settings.config import Config
from dicetower.views import tables
from dicetower.views import tower_card as printed
from dicetower.voice import piper
from threeman import IllegalMove, Rules
from tower.settings.model import RULE_SETS


def referee(
    as_json: Annotated[bool, typer.Option("--json", help="Print records.")] = False,
    three_man: Annotated[int | None, typer.Option(metavar="SEAT", help="No election.")] = None,
    rules: RuleSet = None,
    seats: Seats = None,
    players: Players = None,
    option: Options = None,
    file: File = None,
) -> None:
    """Referee a game with real dice.

    Type one move a line, such as: roll 3 4, pick 2, skip, undo.
    """
    chosen = settings(file, None, rules, seats, option, players=players)
    try:
        tabletop = Tabletop(chosen.settings, three_man)
    except IllegalMove as error:
        raise Mistake(f"--three-man: {error}") from error
    typed = cast(io.BufferedReader, sys.stdin.buffer)
    if not run_referee(tabletop, chosen.words, typed, as_json, sys.stdin.isatty()):
        raise typer.Exit(1)


def rules(
    name: Annotated[str | None, typer.Argument(help="A set, or `house`.")] = None,
    forms: Annotated[
        bool, typer.Option("--forms", help="List what a house's lines can say.")
    ] = False,
    rules: RuleSet = None,
    option: Options = None,
    file: File = None,
) -> None:
    """Show one rule set in plain words, or all six side by side."""
    if forms:
        return show(tables.forms(ENGLISH))
    try:
        name = name and values.one_of(RULE_SETS, name)
    except ValueError as error:
        raise Mistake(str(error)) from error
    built_in = None if name == "house" else name
    if built_in and not (option or file):
        return show(tables.one_set(Rules(built_in), False, ENGLISH))
    chosen = settings(file, None, built_in or rules, None, option)
    house = chosen.settings.has_house
    if name == "house" and not house:
        raise Mistake("there are no house rules: add [options] or [rolls] to tower.toml")
    if name or rules or option or file:
        every_roll = [tables.every_roll(chosen.rules, chosen.words)] if house else []
        return show(tables.one_set(chosen.rules, house, chosen.words), *every_roll)
    show(tables.all_sets(), *(["Your house rules: dicetower rules house"] if house else []))


def card(
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default card.html, or a pipe.")
    ] = None,
    rules: RuleSet = None,
    seats: Seats = None,
    players: Players = None,
    option: Options = None,
    file: File = None,
) -> None:
    """Make a printable page of the rules, controls and lights."""
    page = printed.page(settings(file, None, rules, seats, option, players=players)).encode()
    if out is None and not sys.stdout.isatty():
        sys.stdout.buffer.write(page)
        return
    out = out or Path("card.html")
    with_folder(out).write_bytes(page)
    say(f"Wrote {out}. Open it in a browser, and print it.")


def odds(
    pace: Annotated[int, typer.Option(metavar="N", min=1, max=3600, help="Rolls an hour.")] = 240,
    rules: RuleSet = None,
    seats: Seats = None,
    players: Players = None,
    option: Options = None,
    file: File = None,
    seed: Seed = None,
) -> None:
    """Show what to expect from a table, to pick a gentler game."""
    chosen = settings(file, None, rules, seats, option, players=players)
    count = chosen.settings.game.seats
    show(
        f"{rulebook.title(chosen.rules, chosen.settings.has_house, chosen.words)}, {count} seats",
        "\nExact chances on a roll by someone without the hat:",
        tables.chances(chance.chances(chosen.rules, chosen.words)),
    )
    evening, hours = _play_on_every_core(chosen, pace, seed or 0)
    hour = hours.pop("")
    show(
        f"\nFrom {chance.ROLLS:,} seeded rolls with picks at random, at {pace} rolls an hour:",
        tables.evening(evening, pace, chosen.words),
        tables.worst_of_an_hour(hour),
        tables.advice(hour, worst_hour.advice(hour, hours)),
    )


def _play_on_every_core(
    config: Config, pace: int, seed: int
) -> tuple[chance.Evening, dict[str, worst_hour.Hour]]:
    """Play the table and each change of it, with a bar. The table's own hour has no flags."""
    from concurrent.futures import ProcessPoolExecutor

    from rich.progress import track

    seats, tried = config.settings.game.seats, {"": config.rules}
    tried |= worst_hour.changes(config.settings.rule_set)
    with ProcessPoolExecutor(min(len(tried) + 1, os.cpu_count() or 1)) as pool:
        evening = pool.submit(chance.play, config.rules, seats, seed)
        hours = pool.map(
            partial(worst_hour.typical, seats=seats, pace=pace, seed=seed), tried.values()
        )
        console = Console(stderr=True)
        bar = track(
            hours,
            "Playing",
            len(tried),
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )
        by_flags = dict(zip(tried, bar, strict=True))
        return evening.result(), by_flags


def check(
    path: Annotated[Path | None, typer.Argument(metavar="[FILE]", show_default=False)] = None,
    file: File = None,
    board: BoardName = None,
    rules: RuleSet = None,
    seats: Seats = None,
    players: Players = None,
    option: Options = None,
) -> None:
    """Check a settings file, by default ./tower.toml."""
    path = path or file or reading.DEFAULT_FILE
    chosen = settings(path, board, rules, seats, option, players=players)
    if chosen.voice and chosen.settings.speaker.fitted:
        try:
            piper.check(chosen.voice)
        except piper.BadVoice as bad:
            raise Mistake(f"{path}: [speaker] voice: {bad}") from bad
    say("The settings are valid:")
    say(f"  board: {chosen.board.name}")
    for section, keys in reading.SECTIONS.items():
        given: dict[str, Any] = chosen.pins if section == "pins" else chosen.sections[section]
        if section not in ("options", "rolls", "pins"):
            given = getattr(chosen.settings, section)._asdict()
        if section == "names":
            given["players"] = ", ".join(chosen.players)
        pairs = [
            f"{key} = {_written(given[key])}" for key in (keys or sorted(given)) if key in given
        ]
        if pairs:
            say(f"  {section}: {'; '.join(pairs)}")
    for note in chosen.notes:
        say(f"Note: {note}")
    if chosen.settings.has_house:
        show(tables.every_roll(chosen.rules, chosen.words))


def _written(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value) or "(nothing)"
