"""The moves, and how they are written."""

from threeman import hats, questions, seating
from threeman.state import IllegalMove, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable


class Move:
    def __init__(
        self,
        plays: "Callable[..., None] | None",
        needs: tuple[str, ...] = (),
        may_take: tuple[str, ...] = (),
        answers: bool = False,  # may be played while a question is open
    ) -> None:
        self.plays = plays
        self.needs = needs
        self.may_take = may_take
        self.answers = answers


def _foul(state: State, seat: int, sips: int = 1) -> None:
    state.check_seat(seat)
    if not 1 <= sips <= 99:
        raise IllegalMove("a foul costs 1 to 99 sips")
    state.drink("foul", "loser", [seat], sips)


MOVES = {
    "roll": Move(questions.roll, ("A",), ("B",), answers=True),
    "pick": Move(questions.pick, ("SEAT",), ("SIPS",), answers=True),
    "skip": Move(questions.skip, answers=True),
    "undo": Move(None),
    "spill": Move(hats.spill, (), ("DICE",)),
    "foul": Move(_foul, ("SEAT",), ("SIPS",)),
    "hat": Move(hats.volunteer, ("SEAT",), ("SEAT",) * 19),
    "join": Move(seating.join, ("SEAT",)),
    "leave": Move(seating.leave, ("SEAT",)),
    "away": Move(seating.away, ("SEAT",)),
    "back": Move(seating.back, ("SEAT",)),
}


def parse(text: str) -> tuple[str, list[int]]:
    words = text.lower().split()
    name = words.pop(0) if words else ""
    if name not in MOVES:
        raise IllegalMove("'%s' is not a move: try %s" % (name, ", ".join(sorted(MOVES))))
    move = MOVES[name]
    whole = all(len(word) < 9 and not word.strip("0123456789") for word in words)
    if not whole or not 0 <= len(words) - len(move.needs) <= len(move.may_take):
        usage = " ".join(list(move.needs) + ["[%s]" % word for word in move.may_take[:1]])
        raise IllegalMove("write it as: %s %s" % (name, usage or "(alone)"))
    return name, [int(word) for word in words]
