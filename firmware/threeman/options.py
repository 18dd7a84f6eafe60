"""The options of a rule set, and their types. sets.py has their defaults and ranges."""

from typing import Literal, TypeAlias, TypedDict

# The first value of each is its default.
Election: TypeAlias = Literal[
    "lowest", "play", "one_die", "three", "face", "seven", "lap", "lap_two", "none"
]
Escape: TypeAlias = Literal["three", "face", "none", "total", "single"]
Spill: TypeAlias = Literal["crown", "sips", "chug", "finish", "none"]
PassDoubles: TypeAlias = Literal["bounce", "chain", "none", "bounce_double", "reroll"]
KeepDice: TypeAlias = Literal["hit", "never"]
Successor: TypeAlias = Literal["pick", "dice"]
Direction: TypeAlias = Literal["left", "right"]


class Options(TypedDict):
    """A value for every option. docs/rules.md says what each one does."""

    election: Election
    escape: Escape
    parting_sip: bool
    spill: Spill
    spill_lock: bool
    reign_limit: int
    pass_doubles: PassDoubles
    double_double: bool
    three_men: int
    both_dice: bool
    rule_streak: bool
    gestures: bool
    faceoff: bool
    sink_the_ship: bool
    sixths: bool
    awkward_three: bool
    max_sips: int
    keep_dice: KeepDice
    successor: Successor
    spill_ends_turn: bool
    double_hat: bool
    direction: Direction
    mercy: int
