"""A round is what has happened since the last throw: its results, and each seat's sips."""

from collections.abc import Sequence

from threeman import Game
from threeman.records import Move, Why
from threeman.seating import order_after, renumbered
from tower.play import move_log
from tower.play.move_log import Logged
from tower.play.people import People
from tower.story.facts import Result

_MOST_RESULTS = 8


class Round:
    """Plays moves, and keeps their results. It makes new lists, since beats hold the old ones.

    `start` and `moves` are enough to make the results again, after an undo or a power cut.
    """

    def __init__(self, game: Game) -> None:
        self.start, self.moves = game.snapshot(), b""
        self.results: list[Result] = []
        self.owed = [0] * game.seats
        self.given: list[int] = []  # to each seat, in the hand-out that is open
        self._election_dice: dict[int, list[int]] = {}  # each seat's last throw

    def play(self, game: Game, move: Logged, numbers: Sequence[int], people: People) -> Result:
        """Play a move, and keep its result. `people` are as the move leaves them."""
        asked, roller, hats_before = game.ask, game.roller, len(game.wearers)
        topic = game.side_game or asked
        die_holders = game.die_holders if asked == "side_roll" else ()
        is_last_to_roll = len(game.yet_to_roll) == 1
        record = game.apply("spill" if move == "fumble" else move, numbers)
        self.moves += move_log.encode(move, numbers)
        dice, new_topic = record["dice"], game.side_game or record["ask"]
        election, is_electing = game.rules.options["election"], new_topic == "election"
        electors = game.present if asked == "election" and not is_electing and game.wearers else ()
        if asked == "election" and dice:
            self._election_dice[roller] = dice
            dice = self._election_dice.get(game.wearers[0], []) if electors else dice
        is_a_tie = move == "roll" and is_last_to_roll and is_electing and election == "lowest"
        is_first_hat = electors or (election == "play" and not hats_before and game.wearers)
        result = Result(
            record=record,
            name_ids=people.name_ids,
            leaver_id=people.leaver_id,
            asked=asked,
            dice=dice,
            sips=self._sips_to_tell(record["sips"], asked == "give", new_topic == "give"),
            die_holders=die_holders,
            begins=None if new_topic == topic else new_topic,
            doubled=game.doubled or (),
            fumbled=move == "fumble",
            goes_right=game.goes_right,
            rolls_again=game.rolls_again,
            hats_before=hats_before,
            electors=electors,
            tied=game.yet_to_roll if is_a_tie else (),
            is_lap=asked == "election" and election.startswith("lap"),
            explains_hat=bool(is_first_hat) and _drinks_on_threes(game),
        )
        self._keep(result, record["move"], numbers)
        return result

    def set_sips(self, owed: Sequence[int], given: Sequence[int] = ()) -> None:
        """Replace the sips that stand. Seats beyond the end of either have none."""
        none = [0] * len(self.owed)
        self.owed = list(owed) + none[len(owed) :]
        self.given = list(given) + none[len(given) :] if given else []

    def rename(self, name_ids: list[int]) -> None:
        """Have the results told with other names."""
        self.results = [_renamed(result, name_ids) for result in self.results]

    def drop_results(self) -> None:
        self.results = []

    def _sips_to_tell(self, sips: list[int], was_giving: bool, is_giving: bool) -> list[int]:
        """Hold back a hand-out's sips, so that it is told once, as a whole, when it ends."""
        none, before, self.given = [0] * len(sips), self.given, []
        if was_giving:
            sips = [a + b for a, b in zip(before or none, sips)]
        if was_giving and is_giving:
            self.given, sips = sips, none
        return sips

    def _keep(self, result: Result, move: Move, numbers: Sequence[int]) -> None:
        record, owed = result.record, self.owed
        if move in move_log.RESEATINGS:
            order = order_after(len(owed), move, numbers)
            owed = in_order(owed, order)
            drinks = [_drinks_of(old, order, result.name_ids) for old in self.results]
            self.results = [old for old in drinks if any(old.sips)]
        self.owed = [a + b for a, b in zip(owed, record["sips"])]
        if move in move_log.THROWS:
            self.results = [result]
        elif move == "second":
            pass  # it has nothing to tell, and the table's question is enough
        elif any(result.sips) or result.begins or (record["why"] and result.asked != "give"):
            self.results = self.results + [result]
            if len(self.results) > _MOST_RESULTS:
                del self.results[1]  # the throw itself always stays


def in_order(sips: Sequence[int], order: list[int]) -> list[int]:
    """Return each seat's sips by its new number. `order` has the old numbers, or 0."""
    return [sips[seat - 1] if 0 < seat <= len(sips) else 0 for seat in order]


def _renamed(result: Result, name_ids: list[int]) -> Result:
    return result._replace(name_ids=name_ids)


def _drinks_of(old: Result, order: list[int], name_ids: list[int]) -> Result:
    """Return only who drank and why, with the seats' new numbers."""
    record = old.record.copy()
    record["why"], record["cues"], record["sips"] = [], [], in_order(record["sips"], order)
    for entry in old.record["why"]:
        seats = [renumbered(seat, order) for seat in entry.seats if seat in order]
        if entry.sips and seats:
            record["why"].append(Why(entry.rule, entry.effect, seats, entry.sips, entry.detail))
    dice = [] if old.die_holders else old.dice
    return Result(record, name_ids, old.leaver_id, old.asked, dice, in_order(old.sips, order))


def _drinks_on_threes(game: Game) -> bool:
    return any(match.name == "three_man" for match in game.rules.line("each 3"))
