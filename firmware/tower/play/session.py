"""The evening in play: it is unpacked into a game, changed by moves, and packed up again."""

from collections.abc import Callable

from threeman import Game
from threeman.game import Record
from tower import Work
from tower.play import move_log, people, steps
from tower.play.dice import FUMBLED, Dice
from tower.play.evening import Evening
from tower.play.people import People
from tower.play.round import Round
from tower.settings.model import Choices, RuleSet, Settings
from tower.story.beats import Result

_MOST_BYTES = 250  # of a round's moves, or of dice put back: what a field of the save holds


class Session:
    """It checks nothing: that is for the door. `evening` changes only when a step is whole."""

    undo_depth = 20

    def __init__(
        self, settings: Settings, dice: Dice, log: Callable[[Result | Record], None]
    ) -> None:
        self.settings, self.dice, self._log = settings, dice, log
        self.choices = Choices(settings)
        self.steps: list[steps.Step] = []
        self.unsaved = False
        self.dropped = ""  # the question that was open, if new settings have closed it
        self.unseen = False  # the last roll's drinkers have yet to be shown
        self._moves = self._thrown = b""  # of the step in hand
        self.rule_set, seats = settings.rule_set, settings.game.seats
        self.people = people.seated(settings.ring.leds, seats, settings.players)
        self.start(Game(settings.rules, seats))
        self.evening = self._packed()

    def start(self, game: Game) -> None:
        """A new game, for the same people."""
        self.game, self.round, self.begun = game, Round(game), False
        self.dice.put_back = b""

    def choose(self, look: str, value: int) -> None:
        self.choices[look], self.unsaved = value, True

    def rename(self, names: list[int]) -> None:
        """The last roll is told with the new names too."""
        self.people = now = people.People(self.people.places, names, *self.people[2:])
        self.round.results = [Result(old.record, now, *old[2:]) for old in self.round.results]

    def change_rules(self, rule_set: RuleSet) -> None:
        self.game.change_rules(self.settings.rules_of(rule_set))
        self.rule_set = rule_set
        self.forget_the_round()

    def forget_the_round(self) -> None:
        """Nothing is left to tell again, but the sips that are owed still stand."""
        owed, self.round = self.round.owed, Round(self.game)
        self.round.owed = owed

    def play(self, move: str, numbers: list[int], after: People | None = None) -> Result:
        """A move that reseats people is given them as they will be."""
        results = self.round.results
        electing = self.game.ask == "election" and results and results[0].asked == "election"
        if move in move_log.THROWS and not electing:
            self.round, self.begun = Round(self.game), True
        self.people = after or self.people
        result = self.round.play(self.game, move, numbers, self.people)
        self._moves += move_log.packed(move, numbers)
        self._log(result)
        return result

    def throw(self) -> Result:
        game = self.game
        faces = self.dice.throw(game.dice_wanted, 0 if game.ask else self.settings.game.fumble)
        self._thrown += faces
        return self.play("fumble", []) if faces == FUMBLED else self.play("roll", list(faces))

    def end_step(self, deed: str) -> None:
        """Make what has been done the evening, and the evening before it the one to go back to."""
        before, self.evening = self.evening, self._packed()
        if self._moves or self.evening != before:
            step = steps.packed(deed, before, self._moves, self._thrown[:_MOST_BYTES])
            self.steps = self.steps[1 - self.undo_depth :] + [step]
            self.unsaved = True
        if self._moves:
            self.unseen = move_log.has_a_throw(self._moves) and any(self.round.owed)
        self._moves = self._thrown = b""

    def undo(self) -> Work:
        """Go back to the evening before the last step. The dice that it threw will come again."""
        before, played, thrown = steps.unpacked(self.steps.pop())
        yield from self._log_the_undoing(before.game, move_log.unpacked(played))
        dice = thrown + self.dice.put_back or before.dice
        self.take_up(before)
        self.dice.put_back = dice[:_MOST_BYTES]
        self.evening, self.unsaved, self.unseen = self._packed(), True, False

    def _log_the_undoing(self, start: bytes, played: list[tuple[str, list[int]]]) -> Work:
        """The serial port has a record for each move that is taken back, the last one first."""
        game, before_each = self.game, [start] if played else []
        for move, numbers in played[:-1]:
            game.go_back_to(before_each[-1])
            game.apply("spill" if move == "fumble" else move, numbers)
            before_each.append(game.snapshot())
            yield
        while before_each:
            self._log(game.go_back_to(before_each.pop()))
            yield

    def take_up(self, evening: Evening) -> None:
        """Go on from there."""
        if evening.rule_set != self.rule_set:
            self.game.restart(self.settings.rules_of(evening.rule_set))
            self.rule_set = evening.rule_set
        self.evening, self.people, self.begun = evening, evening.people, evening.begun
        self.dice.put_back = evening.dice
        self.game.go_back_to(evening.start or evening.game)
        self.round = Round(self.game)
        for move, numbers in move_log.unpacked(evening.moves):
            self.round.play(self.game, move, numbers, self.people)
        self.game.go_back_to(evening.game)
        seats = self.game.seats
        if evening.owed:  # else nothing is, or a save of version 3 has only the moves to tell it by
            self.round.owed = list(evening.owed + bytes(seats))[:seats]
        if evening.given:
            self.round.given = list(evening.given + bytes(seats))[:seats]

    def _packed(self) -> Evening:
        standing = self.round
        retold = 0 < len(standing.moves) <= _MOST_BYTES
        return Evening(
            rule_set=self.rule_set,
            people=self.people,
            game=self.game.snapshot(),
            begun=self.begun,
            owed=_as_bytes(standing.owed),
            given=_as_bytes(standing.given),
            start=standing.start if retold else b"",
            moves=standing.moves if retold else b"",
            dice=self.dice.put_back,
        )


def _as_bytes(sips: list[int]) -> bytes:
    """Less the zeros at the end, since undo keeps 20 evenings."""
    return bytes([min(count, 255) for count in sips]).rstrip(b"\0")
