"""The evening so far: the game, its dice and the table's choices. Moves become results here."""

from collections import namedtuple

from threeman import Game
from threeman.history import DEPTH
from tower.beats import Result, Table
from tower.play.dice import FUMBLED
from tower.settings import RULE_SETS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

    from tower.play.dice import Dice
    from tower.settings import Settings

# What undo needs to take one gesture back: its moves, its dice, and the hand-out before it.
Gesture = namedtuple("Gesture", ("moves", "thrown", "given"))


class Session:
    """Work that takes many moves is a generator, which yields after each."""

    def __init__(self, settings: "Settings", dice: "Dice", log: "Callable[[Result], None]") -> None:
        self.settings = settings
        self.dice = dice
        self._log = log
        self.chosen: dict[str, int] = {}  # in the menu: rule_set, aim, brightness, volume
        self.last: Any = None  # the Result of the last move
        self.handed_hat = 0  # the seat that the menu last gave a hat to
        self.new_game(settings.game.seats)

    def _start(self, game: Game, begun: bool) -> None:
        self.game = game
        self.results: list[Result] = []  # the last roll and its answers, or the last other move
        self.given: list[int] = []  # each seat's sips in the hand-out that is open
        self.dice.put_back = b""
        self._drank: list[int] = []
        self._topic: str | None = None
        self._throws = int(begun)  # gestures that threw dice
        self._gestures: list[Gesture] = []
        self._moves, self._thrown, self._given_before = 0, b"", self.given  # of the one in hand
        self._headline = "new"
        self._table: Table | None = None
        self.unsaved = True

    def setting(self, name: str) -> int:
        """What the table has chosen, or else what the settings say."""
        if name in self.chosen:
            return self.chosen[name]
        settings = self.settings
        if name == "rule_set":
            return settings.rule_set
        if name == "aim":
            return 0
        return int(settings.beeper.volume if name == "volume" else settings.ring.brightness)

    def choose(self, name: str, value: int) -> None:
        self.chosen[name], self.unsaved = value, True

    def new_game(self, seats: int) -> None:
        self._start(Game(self.settings.rules_for(self.setting("rule_set")), seats), False)

    def change_rules(self, rule_set: int) -> None:
        if rule_set != self.setting("rule_set"):
            self.choose("rule_set", rule_set)
            self._start(self.game.under(self.settings.rules_for(rule_set)), self.begun)

    def resume(self, snapshot: bytes, begun: bool, given: list[int]) -> None:
        """Raises ValueError, having changed nothing, if the snapshot does not fit the rules."""
        self.game.restore(snapshot)
        self._start(self.game, begun)
        self._topic = self.game.side_game or self.game.ask
        if self.game.ask == "give" and len(given) == self.game.seats:
            self.given = self._given_before = given
            self._drank = _drinking(given)
        self.announce("resumed" if begun else "new")

    def announce(self, headline: str) -> None:
        self._headline, self._table = headline, None

    @property
    def begun(self) -> bool:
        return self._throws > 0

    def table(self) -> Table:
        if self._table is None:
            game = self.game
            self._table = Table(
                rule_set=RULE_SETS[self.setting("rule_set")],
                seats=game.seats,
                present=game.present,
                roller=game.roller,
                three_men=game.three_men,
                locked=game.locked,
                ask=game.ask,
                side_game=game.side_game,
                chooser=game.chooser,
                players=game.players,
                give=game.give,
                given=sum(self.given),
                can_skip=game.can_skip,
                hat_at_stake=game.hat_at_stake,
                drank=self._drank,
                results=self.results,
                headline=self._headline,
            )
        return self._table

    def play(self, move: str, *numbers: int) -> Result:
        game = self.game
        asked, owners = game.ask, game.players
        self.last = result = Result(game.apply(move, list(numbers)), game.rules, asked)
        self._log(result)
        self._moves += 1
        self.unsaved = True
        self.announce("")
        if asked == "side_roll":
            result.owners = owners
        if game.backwards:
            result.backwards = True
        topic = game.side_game or game.ask
        if topic != self._topic:
            self._topic = result.begins = topic
        self._remember(result)
        return result

    def roll(self) -> "Iterator[None]":
        """One roll, or as many as it takes to decide an election."""
        self.results, self._table, self.last = [], None, None  # two long rolls may not fit
        if self.game.ask != "election":
            self._throw(0 if self.game.ask else self.settings.game.fumble)
            return
        thrown_by = {}
        while self.game.ask == "election":
            roller = self.game.roller
            thrown_by[roller] = self._throw(0).dice
            yield
        self.last.dice = thrown_by.get(self.game.three_men[0], self.last.dice)

    def may_be_given(self, seat: int) -> bool:
        most = self.game.rules.options["max_sips"]
        return not (most and self.given and self.given[seat - 1] >= most)

    def end_gesture(self) -> None:
        if self._moves:
            self._gestures.append(Gesture(self._moves, self._thrown, self._given_before))
            del self._gestures[:-DEPTH]
            self._throws += bool(self._thrown)
        self._moves, self._thrown, self._given_before = 0, b"", self.given

    def can_undo(self) -> bool:
        return bool(self._gestures) and self._gestures[-1].moves <= self.game.undo_depth

    def undo(self) -> "Iterator[None]":
        """Take back all the moves of the last gesture."""
        gesture = self._gestures.pop()
        self.dice.put_back = gesture.thrown + self.dice.put_back
        self._throws -= bool(gesture.thrown)
        for _ in range(gesture.moves):
            self.play("undo")
            yield
        self._moves, self.given, self._drank = 0, gesture.given, _drinking(gesture.given)
        self._table = None

    def _throw(self, fumble_percent: int) -> Result:
        faces = self.dice.throw(self.game.dice_wanted, fumble_percent)
        self._thrown += faces
        if faces != FUMBLED:
            return self.play("roll", *faces)
        result = self.play("spill")
        result.fumbled = True
        return result

    def _remember(self, result: Result) -> None:
        move = result.record["move"]
        if move not in ("pick", "skip"):
            self.results = [result]
            self._drank = _drinking(result.sips) + (self._drank if move == "foul" else [])
            self.given = []
            return
        self._drank = self._drank + [s for s in _drinking(result.sips) if s not in self._drank]
        if result.asked == "give":
            self._tally(result)
        if any(result.sips) or (result.asked != "give" and result.record["why"]) or result.begins:
            self.results = self.results + [result]

    def _tally(self, result: Result) -> None:
        """A hand-out is told once, as a whole, when it ends or is cut short."""
        nothing = [0] * len(result.sips)
        given = [before + now for before, now in zip(self.given or nothing, result.sips)]
        if result.record["ask"] == "give":
            self.given, result.sips = given, nothing
        else:
            self.given, result.sips = [], given


def _drinking(sips: list[int]) -> list[int]:
    return [seat for seat, count in enumerate(sips, 1) if count]
