"""What plays each move. None is checked here: see legal.py."""

from collections.abc import Callable

from threeman import hats, questions, seating
from threeman.state import State

NAME_NO_SEAT = ("roll", "skip", "spill")


def _foul(state: State, seat: int, sips: int = 1) -> None:
    state.drink("foul", "loser", [seat], sips)


MOVES: dict[str, Callable[..., None]] = {
    "roll": questions.roll,
    "pick": questions.pick,
    "skip": questions.skip,
    "spill": hats.spill,
    "foul": _foul,
    "hat": hats.volunteer,
    "join": seating.join,
    "leave": seating.leave,
    "sit": seating.sit,
    "away": seating.away,
    "back": seating.back,
}
