"""The engine with the tower's words, for typed moves: no board, no dice and no time."""

from threeman import Game, typed
from threeman.state import MAX_SEATS
from tower.beats import Result, Table
from tower.play import moves, people
from tower.play.dice import Dice
from tower.play.round import Round
from tower.play.session import Session
from tower.play.view import table_of
from tower.settings import Settings
from tower.startup import schema


class Tabletop:
    """It has the engine's own undo, a move at a time, and people go back with it."""

    def __init__(self, game: Game, settings: Settings | None = None) -> None:
        settings = settings or schema.read()
        self._session = session = Session(settings, Dice(int), lambda result: None)
        session.start(game)
        self.game = game
        session.people = people.seated(MAX_SEATS, game.seats, len(settings.players))
        session.begun = True
        self._earlier: list[people.People] = []
        self.table: Table = table_of(session, "")

    def play(self, line: str) -> Result:
        """Raises IllegalMove, having changed nothing."""
        session, (move, numbers) = self._session, typed.parse(line)
        game, before = session.game, session.people
        electing = game.ask == "election"
        standing = Round(game) if move in moves.THROWS and not electing else session.round
        standing.moves = b""  # nothing is told again
        result = standing.play(game, move, numbers, before)
        if move == "undo":
            session.people = self._earlier.pop()
        else:
            self._earlier = [*self._earlier, before][-game.undo_depth :]
        if move in moves.RESEATINGS:
            session.people = people.reseated(before, move, numbers, MAX_SEATS)
        result = result._replace(people=session.people)
        if move in moves.RESEATINGS:
            standing.results = [result]
        session.round = standing
        self.table = table_of(session, "")
        return result
