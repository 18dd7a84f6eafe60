"""All that a game remembers, and the few things that every rule does to it.

Seats count from 1, and 0 means nobody.
"""

from threeman import lines
from threeman.options import Options
from threeman.records import Question, RecordedEffect, Why

MIN_SEATS, MAX_SEATS = 2, 20
CHUG = 6


class IllegalMove(ValueError):
    """A move that the rules refuse. The message says why, and the game is as it was."""


class State:
    """The state of one game. The engine's functions change it, and `Game` answers for it."""

    def __init__(self, options: Options, rolls: dict[str, str], seats: int) -> None:
        self.reset(options, rolls, seats)

    def reset(self, options: Options, rolls: dict[str, str], seats: int) -> None:
        """Reset in place, since a fragmented heap may have no room for a new State."""
        self.options = options
        self.rolls = rolls
        self.has_streaks = lines.need_streaks(rolls)
        self.seats = seats
        self.away: list[int] = []
        self.roller = 1
        self.backwards: bool = options["direction"] == "right"  # the dice go right

        self.hats: list[int] = []  # the holders, longest-serving first
        self.turns: list[int] = []  # for each, the turns begun with the hat
        self.drunk: list[int] = []  # for each, their sips as its wearer; only `mercy` counts them
        self.locked = 0  # the holder who spilled
        self.spiller = 0  # the first other player to spill since
        self.hat_lies_free = False  # after `uncrown`, or an escape with no successor named
        self.doubled: list[int] = []  # holders who drink double; in an election, who rolled 3-3
        self.after_hat = False  # the last move was `hat`, and left a second hat unworn
        self.titled = 0  # the holder of the second title

        self.pending: list[Question] = []  # the open questions, put in their order after each move
        self.give = 0  # sips left to hand out
        self.handing = ""  # what `tombstone` hands over: "chug", "finish", or "" for a shooting
        self.last_is_crowned = False  # the open race is for the hat
        self.ending = False  # the turn ends once the questions are answered
        self.new_holder = 0  # whom the dice then go left of, if not the roller

        self.chooser = 0  # in a side game: who picks, if not the roller
        self.first = self.second = 0  # who has each die
        self.stakes = 1  # what they play for

        self.running: list[int] = []  # in an election: who has yet to roll
        self.lowest = 0  # the lowest total so far
        self.tied: list[int] = []  # who rolled it

        self.successes = self.kept = self.doubles = 0  # this turn's counts
        self.turn_hits = self.turn_doubles = 0  # only `streaks` counts these
        self.has_rolled = False  # a roll of this turn has kept the dice

        self.begin_move([])

    def begin_move(self, dice: list[int]) -> None:
        """Forget what belongs to one move alone."""
        self.dice = dice
        self.spared: list[int] = []  # holders who are let off this roll's `three_man` sips
        self.why: list[Why] = []
        self.cues: set[str] = set()

    def present(self) -> list[int]:
        if not self.away:
            return list(range(1, self.seats + 1))
        return [seat for seat in range(1, self.seats + 1) if seat not in self.away]

    def left_of(self, seat: int, steps: int = 1) -> int:
        """Return the player `steps` to the left of a present seat. Negative steps go right."""
        if not self.away:
            return (seat - 1 + steps) % self.seats + 1
        present = self.present()
        return present[(present.index(seat) + steps) % len(present)]

    def after(self, seat: int, steps: int = 1) -> int:
        """Return the player to whom the dice would go from this seat."""
        return self.left_of(seat, -steps if self.backwards else steps)

    def hats_in_use(self) -> int:
        """Return the most hats that can be worn at this table now."""
        election = self.options["election"]
        if election == "none":
            return 0
        if election in ("lap", "lap_two"):
            return MAX_SEATS
        return 2 if self.options["three_men"] == 2 and self.seats - len(self.away) >= 4 else 1

    def note(
        self,
        rule: str,
        effect: RecordedEffect,
        seats: list[int],
        sips: int = 0,
        detail: str = "",
        to_give: int = 0,
    ) -> None:
        """Add an entry to the move's `why`. The move's sips are the sum of these."""
        for entry in self.why:
            if entry.seats == seats:  # share it: a long table can name 20 seats many times over
                seats = entry.seats
        self.why.append(Why(rule, effect, seats, sips, detail, to_give))

    def drink(
        self, rule: str, effect: RecordedEffect, seats: list[int], sips: int, cue: str = ""
    ) -> None:
        """Note that each of the seats drinks, and that a double hat drinks twice."""
        twice = [seat for seat in seats if seat in self.doubled and effect == "three_man"]
        once = [seat for seat in seats if seat not in twice]
        for drinkers, count in ((once, sips), (twice, 2 * sips)):
            if drinkers and count:
                self.note(rule, effect, drinkers, count, cue)
                if cue:
                    self.cues.add(cue)

    def earn_rule(self, rule: str, seat: int) -> None:
        """Note that this seat may invent a rule."""
        self.note(rule, "make_rule", [seat])
        self.cues.add("make_rule")

    def question(self) -> Question | None:
        """Return the open question that comes first."""
        return self.pending[0] if self.pending else None

    def open(self, question: Question) -> None:
        if question not in self.pending:
            self.pending.append(question)

    def close(self) -> None:
        """Close the first open question, and forget what was part of it."""
        self.pending, self.running, self.tied = self.pending[1:], [], []
        self.chooser = self.first = self.second = self.lowest = 0
        self.stakes = 1

    def begin_turn(self, seat: int) -> None:
        self.roller = seat
        self.ending = self.has_rolled = False
        self.new_holder = self.successes = self.kept = self.doubles = 0
        self.turn_hits = self.turn_doubles = 0
        if seat in self.hats:
            at = self.hats.index(seat)
            self.turns[at] = min(self.turns[at] + 1, 99)

    def next_roller(self) -> int:
        """Return who gets the dice now, or 0 if they stay, as they do while anything is asked."""
        if not self.ending or self.pending:
            return 0
        seat = self.after(self.new_holder or self.roller)
        if self.new_holder and seat in self.hats and self.hats_in_use() == 2:
            return self.after(seat)
        return seat
