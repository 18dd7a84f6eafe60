"""The engine with the tower's words, for typed moves: no board, no dice and no time."""

from typing import Any

from threeman import Game, IllegalMove, legal, notation
from threeman.state import MAX_SEATS
from tower.play import move_log, people
from tower.play.dice import Dice
from tower.play.session import Session
from tower.play.view import table_of
from tower.settings.model import Settings
from tower.story.beats import Table
from tower.words import reasons
from tower.words.reasons import Reason

_UNDO_DEPTH = 1000  # a step is one move here, and an election can have hundreds


class Tabletop:
    """Each move is a step of the tower's own session, and is taken back as the tower's are."""

    def __init__(self, settings: Settings, three_man: int | None = None) -> None:
        """Raises IllegalMove if that seat cannot have the hat."""
        self.session = session = Session(settings, Dice(int), lambda result: None)
        session.undo_depth, seats = _UNDO_DEPTH, settings.game.seats
        session.start(Game(settings.rules, seats, three_man))
        session.people = people.seated(MAX_SEATS, seats, settings.players)
        session.begun = True
        session.end_step("start")
        session.steps.clear()

    @property
    def table(self) -> Table:
        return table_of(self.session, "")

    def play(self, line: str) -> tuple[dict[str, Any], list[Reason]]:
        """Its record, and what to say of it. Raises IllegalMove, having changed nothing."""
        session, (move, numbers) = self.session, notation.parse(line)
        if move == "undo":
            return self._undo(), [reasons.reason("event.undo")]
        legal.check(session.game.state, move, numbers)
        after = None
        if move in move_log.RESEATINGS:
            after = people.reseated(session.people, move, numbers, MAX_SEATS)
        result = session.play(move, numbers, after)
        session.end_step(move)
        return result.record, [*reasons.of(result), *reasons.totals([result])]

    def _undo(self) -> dict[str, Any]:
        session = self.session
        if not session.steps:
            raise IllegalMove("there is nothing to undo")
        list(session.undo())
        return session.game.go_back_to(session.evening.game)
