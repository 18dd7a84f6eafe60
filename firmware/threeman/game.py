"""A game: takes a move, plays it, and returns its record."""

from typing import Any, TypeAlias

from threeman import hats, moves, packing, questions, records, rule_change
from threeman.rules import Rules
from threeman.side_games import SIDE_GAMES
from threeman.state import MAX_SEATS, MIN_SEATS, State

Record: TypeAlias = dict[str, Any]


class Game:
    """One table playing one set of rules. With `three_man`, it starts as after `hat SEAT`.

    Only this package may change its `state`.
    """

    def __init__(
        self, rules: Rules | None = None, seats: int = 6, three_man: int | None = None
    ) -> None:
        if not MIN_SEATS <= seats <= MAX_SEATS:
            raise ValueError("a table has %d to %d seats" % (MIN_SEATS, MAX_SEATS))
        rules = rules or Rules()
        self.state = State(rules.options, rules.rolls, seats)
        self.history: Any = None  # of the moves that came through `play`
        self.restart(rules)
        if three_man is not None:
            self.play("hat %d" % three_man)
            self.history = None

    def play(self, move: str) -> Record:
        """Play a move such as "roll 3 4". Raises IllegalMove, having changed nothing."""
        from threeman import notation

        return notation.play(self, move)

    def apply(self, name: str, numbers: list[int]) -> Record:
        """Play a move that is known to be legal. The entries of its record's `why` are tuples."""
        self.state.begin_move(numbers if name == "roll" else [])
        moves.MOVES[name](self.state, *numbers)
        self._settle()
        return self._record(name, 0 if name in moves.NAME_NO_SEAT else numbers[0])

    def go_back_to(self, snapshot: bytes) -> Record:
        """The snapshot must fit these rules. Returns the record of an `undo`."""
        self.state.begin_move([])
        packing.unpack(snapshot, self.state)
        return self._record("undo", 0)

    def restart(self, rules: Rules) -> None:
        """A new game, with as many seats."""
        self._take(rules)
        self.state.reset(rules.options, rules.rolls, self.seats)
        hats.start_election(self.state)

    def change_rules(self, rules: Rules) -> None:
        self._take(rules)
        rule_change.carry_over(self.state, rules)

    def _take(self, rules: Rules) -> None:
        self.rules, self.history = rules, None
        if rules.options["mercy"]:
            from threeman import mercy  # noqa: F401 (loaded now, and not in mid-roll)

    def snapshot(self) -> bytes:
        """The game, less its rules and its history."""
        return packing.pack(self.state)

    def _settle(self) -> None:
        """What follows any move: a hat may move unasked, and then the dice may."""
        state = self.state
        state.pending.sort(key=questions.rank)
        hats.settle_succession(state)
        roller = state.next_roller()
        if state.options["mercy"]:
            from threeman import mercy

            mercy.count(state)
            if not state.pending:
                mercy.relieve(state)
        if roller:
            state.begin_turn(roller)

    def _record(self, move: str, seat: int) -> Record:
        state = self.state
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
            if records.has_own_words(entry) and entry.detail not in record.setdefault("words", []):
                record["words"].append(entry.detail)
        return record

    def _sips(self) -> list[int]:
        state = self.state
        sips, most = [0] * state.seats, state.options["max_sips"]
        for entry in state.why:
            for seat in entry.seats:
                total = sips[seat - 1] + entry.sips
                sips[seat - 1] = min(total, most or total)
        return sips

    @property
    def seats(self) -> int:
        return self.state.seats

    @property
    def present(self) -> list[int]:
        return self.state.present()

    @property
    def roller(self) -> int:
        return self.state.roller

    @property
    def three_men(self) -> list[int]:
        return sorted(self.state.hats)

    @property
    def doubled(self) -> list[int]:
        """The Three Men who drink double."""
        doubled = self.state.doubled
        return [seat for seat in self.three_men if seat in doubled] if doubled else []

    @property
    def hat_at_stake(self) -> bool:
        """Whether the seat that is picked now takes a hat."""
        asked = self.ask
        return asked in questions.HAT_QUESTIONS or (asked == "race" and not self.can_skip)

    @property
    def side_game(self) -> str | None:
        question = self.state.question()
        return question if question in SIDE_GAMES else None

    @property
    def ask(self) -> str | None:
        return questions.ask(self.state)

    @property
    def dice_wanted(self) -> int:
        return questions.dice_wanted(self.state)

    @property
    def choices(self) -> list[int]:
        return questions.choices(self.state)

    @property
    def can_skip(self) -> bool:
        return questions.can_skip(self.state)

    @property
    def can_skip_all(self) -> bool:
        return questions.can_skip_all(self.state)

    @property
    def rolls_again(self) -> bool:
        """Whether the roller has rolled, and keeps the dice."""
        return self.state.has_rolled and not self.state.ending

    @property
    def skip_is_plain(self) -> bool:
        """Whether `skip` would cost no sips, and leave nothing to ask."""
        return self.can_skip and self.ask != "recrown" and len(self.state.pending) == 1

    @property
    def chooser(self) -> int:
        return self.state.chooser or self.state.roller

    @property
    def players(self) -> list[int]:
        """Who has been given a die in a side game, in the order of the dice."""
        return [seat for seat in (self.state.first, self.state.second) if seat]
