"""The evening so far, which is what a save holds: the game, its dice, places and choices."""

from threeman import Game
from tower.play import journal, places
from tower.play.dice import FUMBLED
from tower.play.round import Round, replayed
from tower.settings import Choices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from tower import Work
    from tower.beats import Result
    from tower.play.dice import Dice
    from tower.settings import Settings


class Session:
    """It checks nothing: that is for the door."""

    def __init__(self, settings: "Settings", dice: "Dice", log: "Callable[[Result], None]") -> None:
        self.settings = settings
        self.dice = dice
        self.choices = Choices(settings)
        self.places: list[int] = []
        self._log = log
        self.start(Game(settings.rules_for(settings.rule_set), settings.game.seats), False)

    def start(self, game: Game, begun: bool) -> None:
        """Go on with this game, and nothing to undo."""
        self.game, self.round, self.journal = game, Round(game), journal.Journal(begun)
        self.dice.put_back = b""
        self._left_from: list[int] = []  # the places of those who have left, for undo
        self.unseen = 0  # how many times the last roll's drinkers began to be told, with no end
        self.unsaved = True
        if len(self.places) != game.seats:
            self.spread()

    @property
    def begun(self) -> bool:
        return self.journal.throws > 0

    def spread(self) -> None:
        first = self.places[0] if self.places else 0
        self.places = places.spread(self.settings.ring.leds, self.game.seats, first)

    def change_rules(self, rule_set: int) -> None:
        """The sips that were owed still stand."""
        old, put_back = self.round, self.dice.put_back
        self.start(self.game.under(self.settings.rules_for(rule_set)), self.begun)
        self.choices["rule_set"] = rule_set
        self.round.owed, self.dice.put_back = old.owed, put_back

    def play(self, move: str, *numbers: int) -> "Result":
        """Raises IllegalMove, having changed nothing."""
        game, now = self.game, self.round
        electing = game.ask == "election" and now.results and now.results[0].asked == "election"
        if move in journal.THROWS and not electing:
            now = Round(game)
        result = now.play(game, move, list(numbers))
        self.round, self.unsaved, self.unseen = now, True, 0
        self.journal.note(journal.packed(move, numbers))
        self._log(result)
        if len(self.places) != game.seats:
            self._reseat(numbers[0] if numbers else 0, False)
        return result

    def throw(self) -> "Result":
        game = self.game
        faces = self.dice.throw(game.dice_wanted, 0 if game.ask else self.settings.game.fumble)
        return self.play("fumble") if faces == FUMBLED else self.play("roll", *faces)

    def undo(self) -> "Work":
        """Take back the last step. Its dice will come again, and what it hid stands again."""
        game, step = self.game, self.journal.pop()
        start, moves, self.round = self.round.start, self.round.moves, Round(game)
        for move, numbers in reversed(journal.unpacked(step)):
            self._log(self.round.play(game, "undo", []))
            thrown = {"roll": bytes(numbers), "fumble": FUMBLED}.get(move, b"")
            self.dice.put_back = thrown + self.dice.put_back
            if len(self.places) != game.seats:
                self._reseat(numbers[0], True)
            yield
        self.round, self.unsaved, self.unseen = Round(game), True, 0
        if len(moves) > len(step) and moves.endswith(step):
            moves = moves[: -len(step)]
        else:
            moves = self.journal.since_last_throw()
            count = len(journal.unpacked(moves))
            start = game.snapshot(count) if count <= game.undo_depth else b""
        if start and self.begun:
            yield
            self.round = replayed(game.rules, start, moves)[0]

    def _reseat(self, seat: int, undoing: bool) -> None:
        """Once play has begun, nobody's place moves because somebody else came or went."""
        old = self.places
        if not (self.begun and seat):
            self.spread()
        elif len(old) > self.game.seats:
            self.places = old[: seat - 1] + old[seat:]
            self._left_from = self._left_from[-19:] + [old[seat - 1]] * (not undoing)
        else:
            wanted = self._left_from.pop() if undoing and self._left_from else -1
            self.places = places.joined(old, self.settings.ring.leds, seat, wanted)
