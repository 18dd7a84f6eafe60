"""A game, which takes a move, plays it, and returns its record.

This is the engine's whole face to the tower. Nothing outside this package reads a game's `state`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from threeman import hats, lines, packing, questions, seating
from threeman.history import History
from threeman.records import Ask, Move, Record, SideGameName, has_own_words
from threeman.rules import Rules
from threeman.side_games import SIDE_GAMES
from threeman.state import MAX_SEATS, MIN_SEATS, State


def _foul(state: State, seat: int, sips: int = 1) -> None:
    state.drink("foul", "loser", [seat], sips)


# What plays each move, given the state and the move's numbers. legal.py checks them.
MOVES: dict[Move, Callable[..., None]] = {
    "roll": questions.roll,
    "pick": questions.pick,
    "skip": questions.skip,
    "spill": hats.spill,
    "foul": _foul,
    "hat": hats.volunteer,
    "second": hats.ask_for_second,
    "join": seating.join,
    "leave": seating.leave,
    "sit": seating.sit,
    "away": seating.away,
    "back": seating.back,
}


class Game:
    """One table playing one set of rules. With `three_man`, it starts as after `hat SEAT`."""

    def __init__(
        self, rules: Rules | None = None, seats: int = 6, three_man: int | None = None
    ) -> None:
        if not MIN_SEATS <= seats <= MAX_SEATS:
            raise ValueError("a table has %d to %d seats" % (MIN_SEATS, MAX_SEATS))
        rules = rules or Rules()
        self.state = State(rules.options, rules.rolls, seats)
        self.history: History | None = None  # of the moves that came through `play`
        self.restart(rules)
        if three_man is not None:
            self.play("hat %d" % three_man)
            self.history = None

    def play(self, move: str) -> dict[str, Any]:
        """Play a move such as "roll 3 4", and return its record as plain data.

        Raises IllegalMove, having changed nothing.
        """
        from threeman import history, legal, notation

        name, numbers = notation.parse(move)
        self.history = self.history or history.History()
        if name == "undo":
            return notation.as_data(self.restore(self.history.pop()))
        legal.check(self.state, name, numbers)
        self.history.push(self.snapshot(), self.ask == "election" and name == "roll")
        return notation.as_data(self.apply(name, numbers))

    def apply(self, move: Move, numbers: Sequence[int]) -> Record:
        """Play a move that is known to be legal."""
        self.state.begin_move(list(numbers) if move == "roll" else [])
        MOVES[move](self.state, *numbers)
        self.settle()
        self.state.after_hat = move == "hat" and self.second_is_due
        return self._record(move, numbers[0] if numbers and move not in ("roll", "spill") else 0)

    def snapshot(self) -> bytes:
        """Return the game as a few bytes, without its rules or its history."""
        return packing.pack(self.state)

    def restore(self, snapshot: bytes) -> Record:
        """Go back to a snapshot that fits these rules, and return the record of an `undo`."""
        self.state.begin_move([])
        packing.unpack(snapshot, self.state)
        return self._record("undo", 0)

    def restart(self, rules: Rules) -> None:
        """Start a new game with as many seats."""
        self._use(rules)
        self.state.reset(rules.options, rules.rolls, self.seats)
        hats.start_election(self.state)

    def change_rules(self, rules: Rules) -> None:
        """Go on under other rules, keeping all that still applies."""
        from threeman import rule_change  # which many an evening never needs

        self._use(rules)
        rule_change.carry_over(self.state, rules)
        self.settle()

    def settle(self) -> None:
        """Do what follows any move: a hat may move unasked, and then the dice may."""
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

    def _use(self, rules: Rules) -> None:
        self.rules, self.history = rules, None
        if rules.options["mercy"]:
            from threeman import mercy  # noqa: F401 (loaded now, and not in mid-roll)
        if lines.need_streaks(rules.rolls):
            from threeman import streaks  # noqa: F401

    def _record(self, move: Move, seat: int) -> Record:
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
        elif record["ask"] == "second":
            record["chooser"] = self.chooser
        elif side_game := self.side_game:
            record["side_game"] = side_game
            record["chooser"] = self.chooser
            record["players"] = self.die_holders
        if seat:
            record["seat"] = seat
        if doubled := self.doubled:
            record["doubled"] = doubled
        if state.titled:
            record["titled"] = state.titled
        for entry in state.why:
            if has_own_words(entry) and entry.detail not in record.setdefault("words", []):
                record["words"].append(entry.detail)
        return record

    def _sips(self) -> list[int]:
        """Add up each seat's sips for this move, as far as `max_sips` allows."""
        state = self.state
        sips, most = [0] * state.seats, state.options["max_sips"]
        for entry in state.why:
            for seat in entry.seats:
                sips[seat - 1] += entry.sips
        return [min(count, most) for count in sips] if most else sips

    # Who is where.

    @property
    def seats(self) -> int:
        return self.state.seats

    @property
    def present(self) -> list[int]:
        """The seats that are not on a break."""
        return self.state.present()

    @property
    def roller(self) -> int:
        return self.state.roller

    @property
    def rolls_again(self) -> bool:
        """Whether the roller has rolled, and keeps the dice."""
        return self.state.has_rolled and not self.state.ending

    @property
    def goes_right(self) -> bool:
        """Whether the dice pass to the right."""
        return self.state.backwards

    # The hats.

    @property
    def three_men(self) -> list[int]:
        return sorted(self.state.hats)

    @property
    def wearers(self) -> Sequence[int]:
        """The Three Men, longest-serving first."""
        return self.state.hats

    @property
    def hats_in_use(self) -> int:
        """The most hats that can be worn at this table now."""
        return self.state.hats_in_use()

    @property
    def second_is_due(self) -> bool:
        """Whether the move `second` should be played now."""
        return hats.second_is_due(self.state)

    @property
    def doubled(self) -> list[int]:
        """The Three Men who drink double."""
        doubled = self.state.doubled
        return [seat for seat in self.three_men if seat in doubled] if doubled else []

    @property
    def locked(self) -> int:
        """The Three Man whose spill has locked the hat on, or 0."""
        return self.state.locked

    @property
    def titled(self) -> int:
        """The holder of the second title, or 0."""
        return self.state.titled

    # The open question.

    @property
    def ask(self) -> Ask | None:
        return questions.ask(self.state)

    @property
    def chooser(self) -> int:
        """The seat that answers the open question."""
        state = self.state
        if state.question() == "second" and state.hats:
            return state.hats[-1]  # the new wearer
        return state.chooser or state.roller

    @property
    def choices(self) -> list[int]:
        """The seats that `pick` may name now."""
        return questions.choices(self.state)

    @property
    def dice_wanted(self) -> int:
        """How many dice `roll` takes now, which is 0 while a pick is awaited."""
        return questions.dice_wanted(self.state)

    @property
    def can_skip(self) -> bool:
        return questions.can_skip(self.state, self.ask)

    @property
    def can_skip_all(self) -> bool:
        """Whether skipping would close every open question, one after another."""
        return all(questions.can_skip(self.state, question) for question in self.state.pending)

    @property
    def skip_is_free(self) -> bool:
        """Whether `skip` would cost no sips, and leave nothing to ask."""
        return self.can_skip and self.ask != "recrown" and len(self.state.pending) == 1

    @property
    def hat_at_stake(self) -> bool:
        """Whether the seat that is picked now takes a hat."""
        asked = self.ask
        return asked in questions.HAT_QUESTIONS or (asked == "race" and not self.can_skip)

    @property
    def sips_to_give(self) -> int:
        """What is left of the open hand-out."""
        return self.state.give

    @property
    def whole_drink(self) -> str:
        """What the question `tombstone` hands out: "chug", "finish", or "" for a shooting."""
        return self.state.handing

    @property
    def yet_to_roll(self) -> list[int]:
        """The seats that still have to roll in this round of an election for the lowest."""
        return self.state.running

    @property
    def side_game(self) -> SideGameName | None:
        question = self.state.question()
        return question if question in SIDE_GAMES else None

    @property
    def die_holders(self) -> list[int]:
        """The seats that have been given a die in a side game, in the order of the dice."""
        return [seat for seat in (self.state.first, self.state.second) if seat]

    @property
    def stakes(self) -> int:
        """What the side game is played for: its sips, or what they are multiplied by."""
        return self.state.stakes
