"""What plays each move."""

from threeman import hats, questions, seating
from threeman.state import IllegalMove, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

ANSWERS = ("roll", "pick", "skip")  # they may be played while a question is open
NAME_NO_SEAT = ("roll", "skip", "undo", "spill")


def _foul(state: State, seat: int, sips: int = 1) -> None:
    state.check_seat(seat)
    if not 1 <= sips <= 99:
        raise IllegalMove("a foul costs 1 to 99 sips")
    state.drink("foul", "loser", [seat], sips)


MOVES: "dict[str, Callable[..., None] | None]" = {
    "roll": questions.roll,
    "pick": questions.pick,
    "skip": questions.skip,
    "undo": None,  # the game itself sees to it
    "spill": hats.spill,
    "foul": _foul,
    "hat": hats.volunteer,
    "join": seating.join,
    "leave": seating.leave,
    "sit": seating.sit,
    "away": seating.away,
    "back": seating.back,
}
