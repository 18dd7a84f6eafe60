"""The engine with the tower's words, for typed moves: no board, no dice and no time."""

from threeman import Game, IllegalMove, legal, notation
from threeman.records import Record
from threeman.state import MAX_SEATS
from tower.play import move_log, people, places
from tower.play.dice import Dice
from tower.play.evening import Evening
from tower.play.people import People
from tower.play.session import Session
from tower.settings.model import Settings
from tower.story.facts import Table
from tower.words import reasons
from tower.words.reasons import Reason

_UNDO_DEPTH = 1000  # a step is one move here, and an election can have hundreds


class Tabletop:
    """Plays each move as a step of the tower's own session, so that undo works as on a tower."""

    def __init__(self, settings: Settings, three_man: int | None = None) -> None:
        """Start a game. Raises IllegalMove if that seat cannot have the hat."""
        seats = settings.game.seats
        seated = People(places.spread(MAX_SEATS, seats), (settings.name_ids + [0] * seats)[:seats])
        game = Game(settings.rules, seats, three_man).snapshot()
        evening = Evening(settings.rule_set, seated, game, begun=True)
        self.session = Session(settings, evening, Dice(int), lambda result: None, _UNDO_DEPTH)

    @property
    def table(self) -> Table:
        return self.session.as_table()

    def play(self, line: str) -> tuple[Record, list[Reason]]:
        """Return a move's record, and what to say of it. Raises IllegalMove, changing nothing."""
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

    def _undo(self) -> Record:
        session = self.session
        if not session.steps:
            raise IllegalMove("there is nothing to undo")
        list(session.undo())
        return session.game.restore(session.evening.game)
