"""`flash --three-wires`: the settings for a board and a ring alone, found by asking."""

from pathlib import Path
from typing import Any

from dicetower.commands.asking import ask
from dicetower.commands.common import say
from dicetower.errors import Failure
from dicetower.settings import writing
from dicetower.settings.config import Config
from dicetower.usb.checks import ring
from dicetower.usb.checks.visit import Visit
from dicetower.usb.link import Link
from threeman.state import MAX_SEATS, MIN_SEATS


def set_up(path: Path, link: Link, config: Config) -> None:
    """They go into the settings file, so that the next flash and `doctor` start from them."""
    if config.board.boot_button < 0:
        raise Failure(f"the board file of the {config.board.title} names no boot_button")
    try:
        found = _ask(Visit(link, config, say, ask))
    except EOFError:
        raise Failure("--three-wires has questions, and there was no answer") from None
    writing.replace(path, writing.merged(path, found))
    say(f"Wrote {path}. The board's BOOT button will roll the dice.")


def _ask(visit: Visit) -> dict[str, Any]:
    config = visit.config
    say("The ring should now be partly lit. Lay it face up.")
    ring.check(visit)
    if visit.faults:
        raise Failure("the ring does not work yet. Mend that, and run this again")
    found: dict[str, Any] = visit.found | {"pins": {"button": config.board.boot_button}}
    if not (config.players or "seats" in config.sections["game"]):
        seats = range(MIN_SEATS, min(MAX_SEATS, found["ring"]["leds"]) + 1)
        found["game"] = {"seats": visit.ask("How many people are playing?", seats)}
    return found if config.board_is_set else {"board": config.board.name} | found
