"""What a story is about: the table as it stands, and the result of each move."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from threeman.records import Ask, Record, RecordedEffect, SideGameName

PartName: TypeAlias = Literal["beeper", "speaker", "screen"]
# Each has its sentence under `fault.` in words.toml.
FaultName: TypeAlias = Literal["crash", "settings", "save", "flash", "voice", PartName]
# What the words open with until the next move: a new game, a resumed one, new rules, an undo,
# a question about the people that nobody answered, or a fault.
Headline: TypeAlias = Literal["new", "resumed", "rules", "undone", "lapsed", FaultName]


class Result(NamedTuple):
    """A move's record, and what else it takes to tell it."""

    record: Record
    name_ids: list[int]  # each seat's, as the move left them
    leaver_id: int  # the name of whoever left last
    asked: Ask | None  # the question that the move answered
    dice: list[int]  # at the end of an election, the winner's
    sips: list[int]  # a hand-out's come all together, at its end
    die_holders: Sequence[int] = ()  # of a side roll
    begins: Ask | None = None  # a question or side game that was not open before
    doubled: Sequence[int] = ()  # the Three Men who drink double
    fumbled: bool = False
    goes_right: bool = False  # the dice do
    rolls_again: bool = False
    hats_before: int = 0
    electors: Sequence[int] = ()  # if it ended an election, all who were present
    tied: Sequence[int] = ()  # if it ended a round of an election in a tie
    is_lap: bool = False  # that election gives any number of hats
    explains_hat: bool = False  # the first hat is won, and it drinks on every 3


class Table(NamedTuple):
    """The people and their game as they stand. Its lists have an item for each seat, or seats."""

    rule_set: str
    begun: bool  # dice have been thrown
    seats: int
    places: list[int]  # the LED that faces each seat
    name_ids: list[int]  # the number of each seat's name in the catalogue, or 0
    present: list[int]
    roller: int
    rolls_again: bool
    three_men: list[int]
    locked: int
    titled: int
    ask: Ask | None
    side_game: SideGameName | None
    stakes: int
    chooser: int
    choices: list[int]  # the seats that may be picked
    die_holders: list[int]
    sips_to_give: int
    given: list[int]  # each seat's sips so far in the open hand-out, if it has begun
    whole_drink: str  # "chug" or "finish", if that is being handed out
    max_sips: int
    can_skip: bool
    skip_is_free: bool  # it would cost no sips, and leave nothing to ask
    hat_at_stake: bool
    owed: list[int]  # each seat's sips since the last throw
    results: list[Result]  # that throw, and the moves since
    news: Result | None  # the last of those, if the last move added it
    headline: Headline | None
    undone: str  # what an undo has taken back, as a key under `deed.` in words.toml
    dropped: Ask | None  # a question that was closed with no answer


def seats_with(result: Result, effect: RecordedEffect) -> list[int]:
    """Return the seats that the move's entries with this effect are about."""
    why = result.record["why"]
    return [seat for entry in why if entry.effect == effect for seat in entry.seats]
