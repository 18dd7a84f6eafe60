"""`flash --three-wires`: the settings for a board and a ring alone, found by asking."""

from pathlib import Path
from typing import Any

from dicetower.commands.asking import ask
from dicetower.commands.common import say
from dicetower.errors import Failure, Mistake
from dicetower.settings import reading, writing
from dicetower.settings.config import Config
from dicetower.usb.checks import led_ring
from dicetower.usb.checks.visit import Visit
from dicetower.usb.link import Link
from threeman.state import MAX_SEATS, MIN_SEATS

_TRIES = 3


def set_up(path: Path, board_flag: str | None, link: Link, config: Config) -> None:
    """Ask about the ring and the seats, and write the answers into the settings file."""
    if config.board.boot_button < 0:
        raise Failure(f"the board file of the {config.board.title} names no boot_button")
    say("The ring should now be partly lit. Lay it face up.")
    try:
        for _ in range(_TRIES):
            visit = Visit(link, config, say, ask)
            found = _ask(visit)
            source = writing.merged(path, found)
            reading.parse(source, path, board_flag)
            for line in ["", "That gives these settings:", "", *writing.as_toml(found), ""]:
                say(line)
            if led_ring.is_as_set(visit, found["ring"], found["game"]["seats"]):
                break
            say("Then one of the answers was wrong. Here are the questions again.")
        else:
            raise Failure("the ring still looks wrong. Run `dicetower doctor` to check its wiring")
    except EOFError:
        raise Failure("--three-wires has questions, and there was no answer") from None
    if config.players and "seats" not in config.sections["game"]:  # so that they follow the list
        del found["game"]
    writing.replace(path, writing.merged(path, found))
    say(f"Wrote {path}. The board's BOOT button will roll the dice.")


def _ask(visit: Visit) -> dict[str, Any]:
    config = visit.config
    led_ring.find(visit)
    if visit.faults:
        raise Failure("the ring does not work yet. Mend that, and run this again")
    found: dict[str, Any] = visit.found | {"pins": {"button": config.board.boot_button}}
    leds, seats = found["ring"]["leds"], config.settings.game.seats
    if not config.settings.has_seats:
        seats = visit.ask(
            "How many people are playing?", range(MIN_SEATS, min(MAX_SEATS, leds) + 1)
        )
    elif seats > leds:
        raise Mistake(
            f"a ring of {leds} LEDs cannot show {seats} seats; nothing was changed. "
            f"Run this again with --seats {leds} or fewer"
        )
    found["game"] = {"seats": seats}
    if config.players:
        found["names"] = {"players": config.players}
    return found if config.board_is_set else {"board": config.board.name} | found
