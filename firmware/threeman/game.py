"""A game: takes a move as text, checks it, plays it, and returns its record."""

from threeman import hats, moves, packing, questions, why
from threeman.history import History
from threeman.rules import Rules
from threeman.state import MAX_SEATS, MIN_SEATS, SIDE_GAMES, IllegalMove, State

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
            from threeman import side_games  # noqa: F401 (loaded now, and not in mid-roll)
        if self.rules.options["mercy"]:
            from threeman import mercy  # noqa: F401
        hats.start_election(self._state)
        if three_man is not None:
            hats.volunteer(self._state, three_man)
            self._settle()

    def play(self, move: str) -> "Record":
        """Play a move such as "roll 3 4". Raises IllegalMove, having changed nothing."""
        from threeman import typed

        return typed.as_published(self.apply(*typed.parse(move)))

    def apply(self, name: str, numbers: list[int]) -> "Record":
        """Play a move that is parsed already. The entries of its record's `why` are tuples."""
        state, plays, asked = self._state, moves.MOVES[name], self.ask
        state.begin_move(numbers if name == "roll" else [])
        if plays:
            if name not in moves.ANSWERS and asked not in (None, "election"):
                raise questions.refusal(state, name)
            before = packing.pack(state)
            plays(state, *numbers)
            self._settle()
            self._history.push(before, asked == "election" and name == "roll")
        elif self._history.states:
            packing.unpack(self._history.pop(), state)
        else:
            raise IllegalMove("there is nothing to undo")
        return self._record(name, 0 if name in moves.NAME_NO_SEAT else numbers[0])

    def _settle(self) -> None:
        """What follows any move: a hat may move unasked, and then the dice may."""
        state = self._state
        hats.settle_succession(state)
        roller = state.next_roller()
        if state.options["mercy"]:
            from threeman import mercy

            mercy.count(state)
            if not state.pending:
                mercy.relieve(state)
        if roller:
            state.begin_turn(roller)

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
            if why.has_own_words(entry) and entry.detail not in record.setdefault("words", []):
                record["words"].append(entry.detail)
        return record

    def _sips(self) -> list[int]:
        state = self._state
        sips, most = [0] * state.seats, state.options["max_sips"]
        for entry in state.why:
            for seat in entry.seats:
                total = sips[seat - 1] + entry.sips
                sips[seat - 1] = min(total, most or total)
        return sips

    def under(self, rules: Rules) -> "Game":
        from threeman.startup import snapshots

        game = Game(rules, self.seats)
        game.restore(snapshots.carried_over(self.snapshot(), rules))
        return game

    def snapshot(self) -> bytes:
        """The game, less its rules and its undo history."""
        return packing.pack(self._state)

    def restore(self, snapshot: bytes) -> None:
        """Go on from a snapshot. Raises ValueError if it is no game under these rules."""
        from threeman.startup import snapshots

        self.go_back_to(snapshots.checked(snapshot, self.rules))

    def go_back_to(self, snapshot: bytes) -> None:
        """As `restore`, for a snapshot that is known to fit."""
        packing.unpack(snapshot, self._state)
        self.forget()

    def forget(self) -> None:
        """Drop the undo history."""
        self._history = History()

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
        doubled = self._state.doubled
        return [seat for seat in self.three_men if seat in doubled] if doubled else []

    @property
    def titled(self) -> int:
        return self._state.titled

    @property
    def handing(self) -> str:
        """What the question `tombstone` hands over: "chug", "finish", or "" for a shooting."""
        return self._state.handing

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
        return self._state.backwards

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
        return self._state.has_rolled and not self._state.ending

    @property
    def stakes(self) -> int:
        """What a side game is being played for."""
        return self._state.stakes

    @property
    def skip_is_plain(self) -> bool:
        """Whether `skip` would cost no sips, and leave nothing to ask."""
        return self.can_skip and self.ask != "recrown" and len(self._state.pending) == 1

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
