"""The `dicetower` command. Whatever a user gets wrong ends here, as a line and an exit status."""

import io
import sys
from typing import Annotated

import typer

from dicetower.commands import flashing, rule_sets, virtual
from dicetower.commands.common import complain
from dicetower.errors import Failure
from tower import VERSION

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    *(virtual.play, virtual.web, virtual.replay),
    *(rule_sets.referee, rule_sets.rules, rule_sets.card, rule_sets.odds, rule_sets.check),
    *(flashing.build, flashing.flash, flashing.doctor, virtual.serve),
):
    app.command()(command)


@app.callback(invoke_without_command=True)
def _before(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Tools for an ESP32 dice tower that referees Three Man."""
    if version or not context.invoked_subcommand:
        print(f"dicetower {VERSION}" if version else context.get_help())
        raise typer.Exit


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console that lacks a letter is no reason to stop, nor to lose it.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return int(app(arguments, "dicetower", standalone_mode=False) or 0)
    except Failure as failure:
        for line in failure.args:
            complain(line if line.startswith(" ") else f"error: {line}")
        return failure.status
    except typer.TyperException as error:
        complain(f"error: {error.format_message()}")
        return 2
    except (typer.Abort, KeyboardInterrupt):
        return 130
    except OSError as error:
        complain(
            f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}"
        )
        return 1
