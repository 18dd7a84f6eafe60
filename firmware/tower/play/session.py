"""The evening in play: it is unpacked into a game, changed by moves, and packed up again."""

from collections.abc import Callable, Sequence

from threeman import Game
from threeman.records import Ask, Record
from tower import Task
from tower.play import move_log
from tower.play.dice import FUMBLED, Dice
from tower.play.evening import MAX_FIELD, Evening, Step, make_step, open_step
from tower.play.move_log import Logged
from tower.play.people import People
from tower.play.round import Round
from tower.settings.model import RuleSet, Settings, rules_of
from tower.settings.preferences import Preferences
from tower.story.facts import Headline, Result, Table


class Session:
    """Owns the evening and its undo history. It checks nothing, which is the door's job.

    `evening` changes only when a step is whole. `revision` goes up whenever there is something new
    to save. `log` is given each move's result, and the record of each move that is taken back.
    """

    def __init__(
        self,
        settings: Settings,
        evening: Evening,
        dice: Dice,
        log: Callable[[Result | Record], None],
        undo_depth: int = 20,
    ) -> None:
        self.settings, self._dice, self._log, self._undo_depth = settings, dice, log, undo_depth
        self.preferences = Preferences(settings)
        self.revision = 0
        self._moves = self._thrown = b""  # of the step in hand
        self.rule_set, self.game = settings.rule_set, Game(settings.rules)
        self.restore(evening, [])

    def restore(self, evening: Evening, steps: list[Step], unseen: bool = False) -> None:
        """Restore `evening` and its undo history, and work out its last roll's results again."""
        game = self.game
        if evening.rule_set != self.rule_set:
            game.restart(rules_of(self.settings, evening.rule_set))
            self.rule_set = evening.rule_set
        self.evening, self.people, self.begun = evening, evening.people, evening.begun
        self.steps = steps
        self._dice.set_queue(evening.dice)
        game.restore(evening.start or evening.game)
        self.round = Round(game)
        for move, numbers in move_log.decode(evening.moves):
            self.round.play(game, move, numbers, self.people)
        game.restore(evening.game)
        self.round.set_sips(evening.owed, evening.given)
        self.unseen = unseen and bool(self.round.results)  # its drinkers have yet to be shown
        self.revision += 1

    def become(self, evening: Evening) -> None:
        """Go on as another evening, as part of the step in hand."""
        before = self.evening
        self.restore(evening, self.steps)
        self.evening = before

    def mark_seen(self) -> None:
        """Note that the last roll has been shown, so that a power cut does not show it again."""
        self.unseen = False
        self.revision += 1

    def new_game(self) -> None:
        """Start again with the same people and rules."""
        self.game.restart(self.game.rules)
        self.round, self.begun = Round(self.game), False
        self._dice.set_queue(b"")

    def set_people(self, people: People) -> None:
        """Give the same seats other places or names."""
        if people.name_ids != self.people.name_ids:
            self.round.rename(people.name_ids)
        self.people = people

    def change_rules(self, rule_set: RuleSet) -> None:
        self.game.change_rules(rules_of(self.settings, rule_set))
        self.rule_set = rule_set
        self.close_round()

    def close_round(self) -> None:
        """Leave no roll to be told again. The sips that are owed still stand."""
        owed, self.round = self.round.owed, Round(self.game)
        self.round.set_sips(owed)

    def play(
        self, move: Logged, numbers: Sequence[int] = (), after: People | None = None
    ) -> Result:
        """Play a move. One that changes the people is given them as they are `after` it."""
        results = self.round.results
        is_electing = self.game.ask == "election" and results and results[0].asked == "election"
        if move in move_log.THROWS and not is_electing:
            self.round, self.begun = Round(self.game), True
        self.people = after or self.people
        result = self.round.play(self.game, move, numbers, self.people)
        self._moves += move_log.encode(move, numbers)
        self._log(result)
        return result

    def ask_for_second(self) -> None:
        """Play the move `second`, if it is due."""
        if self.game.second_is_due:
            self.play("second")

    def resume(self) -> None:
        """Play a `second` that an older release left due, as part of the evening and no step."""
        if self.game.second_is_due:
            self.play("second")
            self.evening, self._moves = self._as_an_evening(), b""
            self.revision += 1

    def throw(self) -> Result:
        """Throw the tower's own dice, and play what they show."""
        game = self.game
        faces = self._dice.throw(game.dice_wanted, 0 if game.ask else self.settings.game.fumble)
        self._thrown += faces
        return self.play("fumble") if faces == FUMBLED else self.play("roll", faces)

    def end_step(self, label: str) -> None:
        """Make what has been done the evening, and keep the evening before it for undo."""
        before, self.evening = self.evening, self._as_an_evening()
        if self._moves or self.evening != before:
            step = make_step(label, before, self._thrown[:MAX_FIELD], self._moves)
            self.steps = self.steps[1 - self._undo_depth :] + [step]
            self.revision += 1
        if self._moves:
            self.unseen = move_log.has_a_throw(self._moves) and any(self.round.owed)
        self._moves = self._thrown = b""

    def undo(self) -> Task:
        """Go back to the evening before the last step. The dice that it threw will come again."""
        before, thrown, moves = open_step(self.steps.pop())
        yield from self._log_the_undoing(before.game, moves)
        dice = thrown + self._dice.queue or before.dice
        self.restore(before, self.steps)
        self._dice.set_queue(dice[:MAX_FIELD])
        self.evening = self._as_an_evening()

    def as_table(
        self,
        headline: Headline | None = None,
        dropped: Ask | None = None,
        news: Result | None = None,
        undone: str = "",
    ) -> Table:
        """Return the session as plain data, for whatever shows it."""
        game, round = self.game, self.round
        return Table(
            rule_set=self.rule_set.name,
            begun=self.begun,
            seats=game.seats,
            places=self.people.places,
            name_ids=self.people.name_ids,
            present=game.present,
            roller=game.roller,
            rolls_again=game.rolls_again,
            three_men=game.three_men,
            locked=game.locked,
            titled=game.titled,
            ask=game.ask,
            side_game=game.side_game,
            stakes=game.stakes,
            chooser=game.chooser,
            choices=game.choices,
            die_holders=game.die_holders,
            sips_to_give=game.sips_to_give,
            given=round.given,
            whole_drink=game.whole_drink,
            max_sips=game.rules.options["max_sips"],
            can_skip=game.can_skip,
            skip_is_free=game.skip_is_free and not round.given,
            hat_at_stake=game.hat_at_stake,
            owed=round.owed,
            results=round.results,
            news=news if round.results and news is round.results[-1] else None,
            headline=headline,
            undone=undone,
            dropped=None if dropped == game.ask else dropped,
        )

    def _log_the_undoing(self, start: bytes, log: bytes) -> Task:
        """Log a record for each move that is taken back, the last one first."""
        game, before_each = self.game, [start] if log else []
        for move, numbers in move_log.decode(log)[:-1]:
            game.restore(before_each[-1])
            game.apply("spill" if move == "fumble" else move, numbers)
            before_each.append(game.snapshot())
            yield
        while before_each:
            self._log(game.restore(before_each.pop()))
            yield

    def _as_an_evening(self) -> Evening:
        round = self.round
        can_be_retold = 0 < len(round.moves) <= MAX_FIELD
        return Evening(
            rule_set=self.rule_set,
            people=self.people,
            game=self.game.snapshot(),
            begun=self.begun,
            owed=as_bytes(round.owed),
            given=as_bytes(round.given),
            start=round.start if can_be_retold else b"",
            moves=round.moves if can_be_retold else b"",
            dice=self._dice.queue,
        )


def as_bytes(sips: list[int]) -> bytes:
    """Return each seat's sips as an evening holds them, with no zeros at the end."""
    return bytes([min(count, 255) for count in sips]).rstrip(b"\0")
