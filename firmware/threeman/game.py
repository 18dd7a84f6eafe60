"""A game: takes a move as text, checks it, plays it, and returns its record."""

from threeman import hats, moves, questions
from threeman.effects import WHOLE_DRINKS
from threeman.history import History
from threeman.rules import Rules
from threeman.state import MAX_SEATS, MIN_SEATS, PACKED, SIDE_GAMES, IllegalMove, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Record = dict[str, Any]


class Game:
    """One table playing one set of rules. With `three_man`, it starts as after `hat SEAT`."""

    def __init__(
        self, rules: Rules | None = None, seats: int = 6, three_man: int | None = None
    ) -> None:
        if not MIN_SEATS <= seats <= MAX_SEATS:
            raise ValueError("a table has %d to %d seats" % (MIN_SEATS, MAX_SEATS))
        self.rules = rules or Rules()
        self._state = State(self.rules.options, self.rules.rolls, seats)
        self._history = History()
        if self.rules.options["faceoff"] or any(map(self.rules.uses, SIDE_GAMES)):
            questions.side_games()  # now, and not in mid-roll
        hats.start_election(self._state)
        if three_man is not None:
            hats.volunteer(self._state, three_man)
            self._state.pass_dice_if_due()

    def play(self, move: str) -> "Record":
        """Play a move such as "roll 3 4". Raises IllegalMove, having changed nothing."""
        return self.apply(*moves.parse(move))

    def apply(self, name: str, numbers: list[int]) -> "Record":
        """Play a move that is parsed already."""
        state, move, asked = self._state, moves.MOVES[name], self.ask
        state.begin_move(numbers if name == "roll" else [])
        if move.plays:
            if not move.answers and asked not in (None, "election"):
                raise questions.refusal(state, name)
            before = PACKED.pack(state)
            move.plays(state, *numbers)
            hats.settle_succession(state)
            state.pass_dice_if_due()
            self._history.push(before, asked == "election" and name == "roll")
        elif self._history.states:
            PACKED.unpack(self._history.pop(), state)
        else:
            raise IllegalMove("there is nothing to undo")
        return self._record(name, numbers[0] if "SEAT" in move.needs else 0)

    def _record(self, move: str, seat: int) -> "Record":
        state = self._state
        record: Record = {
            "move": move,
            "dice": state.dice,
            "sips": self._sips(),
            "cues": sorted(state.cues),
            "ask": self.ask,
            "roller": state.roller,
            "three_men": self.three_men,
            "why": state.why,
        }
        if record["ask"] == "give":
            record["give"] = state.give
        elif self.side_game:
            record["side_game"] = self.side_game
            record["chooser"] = self.chooser
            record["players"] = self.players
        for key, value in (("seat", seat), ("doubled", self.doubled), ("titled", state.titled)):
            if value:
                record[key] = value
        for entry in state.why:
            if "words" in entry and entry["words"] not in record.setdefault("words", []):
                record["words"].append(entry["words"])
        return record

    def _sips(self) -> list[int]:
        state = self._state
        sips, most = [0] * state.seats, state.options["max_sips"]
        for entry in state.why:
            for seat in entry["seats"]:
                total = sips[seat - 1] + entry["sips"]
                sips[seat - 1] = min(total, most or total)
        return sips

    def under(self, rules: Rules) -> "Game":
        game = Game(rules, self.seats)
        game.take_over(self.snapshot())
        return game

    def take_over(self, snapshot: bytes) -> None:
        """The people, hats and roller of a game under other rules. Its question is dropped."""
        rules = self.rules
        old, new = (State(rules.options, rules.rolls, snapshot[0]) for _ in range(2))
        PACKED.unpack(snapshot, old)
        new.away, new.backwards, new.titled = old.away, old.backwards, old.titled
        new.roller, new.hats = old.roller, old.hats[: new.hats_in_use()]
        new.turns = [0] * len(new.hats)
        new.hat_lies_free = int(old.hat_lies_free and len(new.hats) < new.hats_in_use())
        new.doubled = old.doubled & sum(1 << seat for seat in new.hats)
        if not _hat_can_be_won(new, rules):
            new.hat_lies_free = 0
            hats.start_election(new)
        self.restore(PACKED.pack(new))

    def snapshot(self, moves_ago: int = 0) -> bytes:
        """The game, less its rules and its undo history, as far back as `undo_depth`."""
        return self._history.states[-moves_ago] if moves_ago else PACKED.pack(self._state)

    def restore(self, snapshot: bytes) -> None:
        """Go on from a snapshot. Raises ValueError if it is no game under these rules."""
        if len(snapshot) != PACKED.size:
            raise ValueError("not a snapshot")
        state = State(self.rules.options, self.rules.rolls, 0)
        PACKED.unpack(snapshot, state)
        if not _fits(state, self.rules):
            raise ValueError("the game does not fit these rules")
        _drop_what_cannot_change(state, self.rules)
        self._state, self._history = state, History()

    @property
    def seats(self) -> int:
        return self._state.seats

    @property
    def present(self) -> list[int]:
        return self._state.present()

    @property
    def roller(self) -> int:
        return self._state.roller

    @property
    def three_men(self) -> list[int]:
        return sorted(self._state.hats)

    @property
    def holders(self) -> list[int]:
        """The Three Men, longest-serving first."""
        return list(self._state.hats)

    @property
    def doubled(self) -> list[int]:
        """The Three Men who drink double."""
        mask = self._state.doubled
        return [seat for seat in self.three_men if mask >> seat & 1] if mask else []

    @property
    def titled(self) -> int:
        return self._state.titled

    @property
    def handing(self) -> str:
        """What the question `tombstone` hands over: "chug", "finish", or "" for a shooting."""
        return (("",) + WHOLE_DRINKS)[self._state.handing]

    @property
    def hats_in_use(self) -> int:
        return self._state.hats_in_use()

    @property
    def hat_at_stake(self) -> bool:
        """Whether the seat that is picked now takes a hat."""
        asked = self.ask
        return asked in questions.HAT_QUESTIONS or (asked == "race" and not self.can_skip)

    @property
    def backwards(self) -> bool:
        return bool(self._state.backwards)

    @property
    def side_game(self) -> str | None:
        question = self._state.question()
        return question if question in SIDE_GAMES else None

    @property
    def wanted(self) -> str:
        return questions.wanted(self._state)

    @property
    def locked(self) -> int:
        """The holder whom a spill has locked in, or 0."""
        return self._state.locked

    @property
    def ask(self) -> str | None:
        return questions.ask(self._state)

    @property
    def dice_wanted(self) -> int:
        return questions.dice_wanted(self._state)

    @property
    def choices(self) -> list[int]:
        return questions.choices(self._state)

    @property
    def can_skip(self) -> bool:
        return questions.can_skip(self._state)

    @property
    def can_skip_all(self) -> bool:
        return questions.can_skip_all(self._state)

    @property
    def rolls_again(self) -> bool:
        """Whether the roller has rolled, and keeps the dice."""
        return bool(self._state.has_rolled and not self._state.ending)

    @property
    def stakes(self) -> int:
        """What a side game is being played for."""
        return self._state.stakes

    @property
    def skip_is_plain(self) -> bool:
        """Whether `skip` would cost no sips, and leave nothing to ask."""
        pending = self._state.pending
        return self.can_skip and self.ask != "recrown" and not pending & pending - 1

    @property
    def chooser(self) -> int:
        return self._state.chooser or self._state.roller

    @property
    def players(self) -> list[int]:
        """Who has been given a die in a side game, in the order of the dice."""
        return [seat for seat in (self._state.first, self._state.second) if seat]

    @property
    def give(self) -> int:
        """The sips left to hand out."""
        return self._state.give

    @property
    def undo_depth(self) -> int:
        return len(self._history.states)


def _drop_what_cannot_change(state: State, rules: Rules) -> None:
    """Other rules may have left something that these would never put back."""
    if not state.options["spill_lock"]:
        state.locked = state.spiller = 0
    if not rules.uses("reverse"):
        state.backwards = int(state.options["direction"] == "right")
    state.doubled *= state.options["double_hat"]
    state.titled *= bool(state.titled and rules.uses("title"))


def _fits(state: State, rules: Rules) -> bool:
    """Whether play can go on from here, and stay within the rules whatever is answered."""
    if not MIN_SEATS <= len(state.present()) <= state.seats <= MAX_SEATS:
        return False
    named = state.hats + [state.roller, state.chooser, state.first, state.second, state.new_holder]
    if not state.roller or any(seat and seat not in state.present() for seat in named):
        return False
    coming = state.is_open("successor") and not state.ending  # for a holder who has gone
    if len(state.hats) + coming > state.hats_in_use():
        return False
    if state.is_open("second") and state.hats_in_use() != 2:
        return False
    return _hat_can_be_won(state, rules)


def _hat_can_be_won(state: State, rules: Rules) -> bool:
    options = state.options
    if state.is_open("election"):
        is_lap = options["election"].startswith("lap")
        return options["election"] not in ("play", "none") and bool(is_lap or not state.hats)
    if state.hats or state.is_open("successor") or options["election"] in ("play", "none"):
        return True
    return bool(state.hat_lies_free) and (rules.uses("uncrown") or options["successor"] == "dice")
