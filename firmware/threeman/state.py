"""All that a game remembers, and the few things that every rule does to it.

Seats count from 1, and 0 means nobody. A set of seats is a mask with bit k for seat k.
"""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MIN_SEATS, MAX_SEATS = 2, 20
CHUG = 6

# Open questions are answered in this order. Each has its bit in saved games, which is for good.
QUESTIONS = (
    ("election", 0),
    ("recrown", 1),
    ("race", 2),
    ("give", 3),
    ("tombstone", 4),
    ("ship", 5),
    ("roll_off", 6),
    ("war", 7),
    ("duel", 12),
    ("pass_dice", 8),
    ("faceoff", 9),
    ("successor", 10),
    ("second", 11),
)
SIDE_GAMES = ("roll_off", "war", "duel", "pass_dice", "faceoff")
_BITS = {name: 1 << bit for name, bit in QUESTIONS}


class Layout:
    """Packs the attributes that `fields` name, each with its `struct` code, little-endian."""

    def __init__(self, *fields: tuple[str, str]) -> None:
        self._fields = fields
        self._format = "<" + "".join(code for _, code in fields)
        self.size = struct.calcsize(self._format)

    def pack(self, owner: object) -> bytes:
        return struct.pack(self._format, *[getattr(owner, name) for name, _ in self._fields])

    def unpack(self, data: bytes, owner: object) -> None:
        values = struct.unpack_from(self._format, data)
        for at in range(len(values)):
            setattr(owner, self._fields[at][0], values[at])


# What undo and saved games hold. A new field goes at the end, with 0 for "as before".
PACKED = Layout(
    ("seats", "B"),
    ("roller", "B"),
    ("locked", "B"),
    ("spiller", "B"),
    ("ending", "B"),
    ("new_holder", "B"),
    ("chooser", "B"),
    ("first", "B"),
    ("second", "B"),
    ("stakes", "B"),
    ("lowest", "B"),
    ("successes", "B"),
    ("kept", "B"),
    ("doubles", "B"),
    ("pending", "H"),
    ("give", "H"),
    ("away", "I"),
    ("running", "I"),
    ("tied", "I"),
    ("reigns", "4s"),
    ("backwards", "B"),
    ("hat_lies_free", "B"),
    ("last_is_crowned", "B"),
    ("has_rolled", "B"),
    ("more_hats", "I"),
    ("doubled", "I"),
    ("titled", "B"),
    ("handing", "B"),
)


class IllegalMove(ValueError):
    """A move that the rules refuse. The message says why, and the game is as it was."""


class State:
    def __init__(self, options: "dict[str, Any]", rolls: dict[str, str], seats: int) -> None:
        self.options = options
        self.rolls = rolls
        self.seats = seats
        self.away = 0
        self.roller = 1
        self.backwards = int(options["direction"] == "right")  # 1 while the dice go right

        self.hats: list[int] = []  # the holders, longest-serving first
        self.turns: list[int] = []  # for each, the turns begun with the hat
        self.locked = 0  # the holder who spilled
        self.spiller = 0  # the first other player to spill since
        self.hat_lies_free = 0  # 1 after `uncrown`, or an escape with no successor named
        self.doubled = 0  # the holders who drink double; in an election, whoever rolled 3-3
        self.titled = 0  # the holder of the second title

        self.pending = 0  # a bit for each open question
        self.give = 0  # sips left to hand out
        self.handing = 0  # what `tombstone` asks for: 0 a shooting, or 1 up in WHOLE_DRINKS
        self.last_is_crowned = 0  # 1 if the open race is for the hat
        self.ending = 0  # 1 if the turn ends once the questions are answered
        self.new_holder = 0  # whom the dice then go left of, if not the roller

        self.chooser = 0  # a side game: who picks, if not the roller,
        self.first = self.second = 0  # who has each die,
        self.stakes = 1  # and what they play for

        self.running = self.tied = 0  # an election: who has yet to roll, who rolled the lowest,
        self.lowest = 0  # and that total

        self.successes = self.kept = self.doubles = 0  # this turn's counts
        self.has_rolled = 0  # 1 once a roll of this turn has kept the dice

        self.begin_move([])

    def begin_move(self, dice: list[int]) -> None:
        """Forget what belongs to one move alone."""
        self.dice = dice
        self.spared: list[int] = []  # holders who are let off this roll's `three_man` sips
        self.why: list[dict[str, Any]] = []
        self.cues: set[str] = set()

    @property
    def reigns(self) -> bytes:
        """The first two holders and their turns, for packing."""
        return bytes([number for pair in zip(self.hats[:2], self.turns) for number in pair])

    @reigns.setter
    def reigns(self, pairs: bytes) -> None:
        self.hats = [pairs[at] for at in (0, 2) if pairs[at]]
        self.turns = [pairs[at + 1] for at in (0, 2) if pairs[at]]

    @property
    def more_hats(self) -> int:
        return sum(1 << seat for seat in self.hats[2:])

    @more_hats.setter
    def more_hats(self, mask: int) -> None:
        more = [seat for seat in range(MAX_SEATS + 1) if mask >> seat & 1] if mask else []
        self.hats, self.turns = self.hats + more, self.turns + [0] * len(more)

    def present(self) -> list[int]:
        if not self.away:
            return list(range(1, self.seats + 1))
        return [seat for seat in range(1, self.seats + 1) if not self.away >> seat & 1]

    def left_of(self, seat: int, steps: int = 1) -> int:
        """The player `steps` to the left of a present seat; negative steps go right."""
        if not self.away:
            return (seat - 1 + steps) % self.seats + 1
        present = self.present()
        return present[(present.index(seat) + steps) % len(present)]

    def after(self, seat: int, steps: int = 1) -> int:
        """Whom the dice go to from a seat."""
        return self.left_of(seat, -steps if self.backwards else steps)

    def check_seat(self, seat: int, away_too: bool = False) -> None:
        if not 1 <= seat <= self.seats:
            raise IllegalMove("there is no seat %d: the table has %d" % (seat, self.seats))
        if self.away >> seat & 1 and not away_too:
            raise IllegalMove("seat %d is away" % seat)

    def hats_in_use(self) -> int:
        if self.options["election"] in ("lap", "lap_two", "none"):
            return 0 if self.options["election"] == "none" else MAX_SEATS
        return 2 if self.options["three_men"] == 2 and len(self.present()) >= 4 else 1

    def note(self, rule: str, effect: str, seats: list[int], sips: int = 0) -> "dict[str, Any]":
        """Add an entry to the move's `why`. The move's sips are the sum of these."""
        for entry in self.why:  # a long table can name all 20 seats many times over
            if entry["seats"] == seats:
                seats = entry["seats"]
        self.why.append({"rule": rule, "effect": effect, "seats": seats, "sips": sips})
        return self.why[-1]

    def drink(self, rule: str, effect: str, seats: list[int], sips: int, cue: str = "") -> None:
        twice = [seat for seat in seats if self.doubled >> seat & 1 and effect == "three_man"]
        for drinkers, count in (([s for s in seats if s not in twice], sips), (twice, 2 * sips)):
            if drinkers and count:
                entry = self.note(rule, effect, drinkers, count)
                if cue:
                    entry["cue"] = cue
                    self.cues.add(cue)

    def earn_rule(self, rule: str, seat: int) -> None:
        self.note(rule, "make_rule", [seat])
        self.cues.add("make_rule")

    def question(self) -> str | None:
        """The first open question."""
        if self.pending:
            for name, bit in QUESTIONS:
                if self.pending >> bit & 1:
                    return name
        return None

    def open(self, question: str) -> None:
        self.pending |= _BITS[question]

    def is_open(self, question: str) -> bool:
        return bool(self.pending & _BITS[question])

    def close(self) -> None:
        """Close the first open question, and forget what was part of it."""
        self.pending &= ~_BITS.get(self.question() or "", 0)
        self.chooser = self.first = self.second = self.running = self.tied = self.lowest = 0
        self.stakes = 1

    def begin_turn(self, seat: int) -> None:
        self.roller = seat
        self.ending = self.new_holder = self.successes = self.kept = self.doubles = 0
        self.has_rolled = 0
        if seat in self.hats:
            at = self.hats.index(seat)
            self.turns[at] = min(self.turns[at] + 1, 99)

    def pass_dice_if_due(self) -> None:
        """The dice move on only once the last question is answered."""
        if self.ending and not self.pending:
            seat = self.after(self.new_holder or self.roller)
            if self.new_holder and seat in self.hats and self.hats_in_use() == 2:
                seat = self.after(seat)
            self.begin_turn(seat)
