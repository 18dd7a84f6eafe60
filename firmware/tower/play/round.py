"""What stands since the last throw: its results, each seat's sips, and an open hand-out."""

from threeman import Game
from threeman.records import Why
from threeman.seating import order_after, renumbered
from tower.play import move_log
from tower.play.people import People
from tower.story.beats import Result

_MOST_RESULTS = 8


class Round:
    """`start` and `moves` are enough to make it again, after an undo or a power cut."""

    def __init__(self, game: Game) -> None:
        self.start, self.moves = game.snapshot(), b""
        self.results: list[Result] = []
        self.owed = [0] * game.seats
        self.given: list[int] = []  # to each seat, in the hand-out that is open
        self._thrown_by: dict[int, list[int]] = {}  # in an election,
        self._tied: list[int] = []  # and its last tie

    def play(self, game: Game, move: str, numbers: list[int], people: People) -> Result:
        """`people` are as the move leaves them."""
        asked, roller, hats = game.ask, game.roller, len(game.state.hats)
        topic, owners = game.side_game or asked, game.players if asked == "side_roll" else ()
        is_last_to_roll = len(game.state.running) == 1
        record = game.apply("spill" if move == "fumble" else move, numbers)
        self.moves += move_log.packed(move, numbers)
        dice, now = record["dice"], game.side_game or record["ask"]
        election = game.rules.options["election"]
        ends_an_election = asked == "election" and now != "election"
        elected = game.present if ends_an_election and game.state.hats else ()
        if asked == "election" and dice:
            self._thrown_by[roller] = dice
            dice = self._thrown_by.get(game.state.hats[0], []) if elected else dice
        is_a_tie = move == "roll" and is_last_to_roll and now == "election" and election == "lowest"
        if is_a_tie:
            self._tied = game.state.running
        is_first_hat = elected or (election == "play" and not hats and game.state.hats)
        result = Result(
            record=record,
            people=people,
            asked=asked,
            dice=dice,
            sips=self._tally(record["sips"], asked == "give", now == "give"),
            owners=owners,
            begins=None if now == topic else now,
            fumbled=move == "fumble",
            backwards=game.state.backwards,
            again=game.rolls_again,
            hats_before=hats,
            elected=elected,
            tied=self._tied if is_a_tie or (elected and move == "roll") else [],
            is_lap=asked == "election" and election.startswith("lap"),
            explains_hat=bool(is_first_hat) and _drinks_on_threes(game),
        )
        self._keep(result, move, numbers)
        return result

    def _tally(self, sips: list[int], giving: bool, goes_on: bool) -> list[int]:
        """A hand-out is told once, as a whole, when it ends or is cut short."""
        nothing, before, self.given = [0] * len(sips), self.given, []
        if giving:
            sips = [a + b for a, b in zip(before or nothing, sips)]
        if giving and goes_on:
            self.given, sips = sips, nothing
        return sips

    def _keep(self, result: Result, move: str, numbers: list[int]) -> None:
        """It makes new lists, since beats hold the old ones."""
        record, owed = result.record, self.owed
        if move in move_log.RESEATINGS:
            order = order_after(len(owed), move, numbers)
            owed = _in_order(owed, order)
            drinks = [_drinks_of(old, order, result.people) for old in self.results]
            self.results = [old for old in drinks if any(old.sips)]
        self.owed = [a + b for a, b in zip(owed, record["sips"])]
        if move in move_log.THROWS:
            self.results = [result]
        elif any(result.sips) or result.begins or (record["why"] and result.asked != "give"):
            self.results = self.results + [result]
            if len(self.results) > _MOST_RESULTS:
                del self.results[1]  # the throw itself always stays


def _in_order(sips: list[int], order: list[int]) -> list[int]:
    return [sips[seat - 1] if seat else 0 for seat in order]


def _drinks_of(old: Result, order: list[int], people: People) -> Result:
    """Only who drank and why, once the seats have new numbers."""
    why = []
    for rule, effect, seats, sips, detail in old.record["why"]:
        seats = [renumbered(seat, order) for seat in seats if seat in order]
        if sips and seats:
            why.append(Why(rule, effect, seats, sips, detail))
    record = dict(
        old.record, why=why, cues=(), doubled=(), sips=_in_order(old.record["sips"], order)
    )
    dice, sips = [] if old.owners else old.dice, _in_order(old.sips, order)
    return Result(record, people, old.asked, dice, sips, (), None, *[0] * 8)


def _drinks_on_threes(game: Game) -> bool:
    return any(match.name == "three_man" for match in game.rules.line("each 3"))
