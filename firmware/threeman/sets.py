"""The built-in rule sets and the options. A tower has this loaded only while it makes its Rules."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from threeman.options import (
    Direction,
    Election,
    Escape,
    KeepDice,
    Options,
    PassDoubles,
    Spill,
    Successor,
)
from threeman.records import GESTURES

_SWITCH = (False, True)

# Each option's values. The first holds unless a set or the caller says otherwise.
OPTIONS: dict[str, Sequence[object]] = {
    "election": get_args(Election),
    "escape": get_args(Escape),
    "parting_sip": _SWITCH,
    "spill": get_args(Spill),
    "spill_lock": _SWITCH,
    "reign_limit": range(10),
    "pass_doubles": get_args(PassDoubles),
    "double_double": _SWITCH,
    "three_men": range(1, 3),
    "both_dice": _SWITCH,
    "rule_streak": _SWITCH,
    "gestures": _SWITCH,
    "faceoff": _SWITCH,
    "sink_the_ship": _SWITCH,
    "sixths": _SWITCH,
    "awkward_three": _SWITCH,
    "max_sips": range(100),
    "keep_dice": get_args(KeepDice),
    "successor": get_args(Successor),
    "spill_ends_turn": _SWITCH,
    "double_hat": _SWITCH,
    "direction": get_args(Direction),
    "mercy": range(100),
}

ROLLS: dict[str, dict[str, str]] = {
    "eus": {
        "each 3": "three_man 1",
        "1-2": "three_man 1",
        "total 7": "race thumb",
        "total 9": "right 1",
        "total 10": "roller 1",
        "total 11": "left 1",
        "double": "give face",
    },
    "classic": {
        "each 3": "three_man 1",
        "1-2": "crown",
        "total 5": "right 1",
        "total 7": "left 1",
        "double": "roll_off",
    },
    "oakville": {
        "each 3": "three_man 1",
        "1-2": "three_man 1",
        "total 7": "right 1",
        "total 11": "left 1",
        "double": "give face",
        "1-1": "roller 2",
        "6-6": "tombstone",
    },
    "obx": {
        "each 3": "three_man 1",
        "1-2": "crown, end_turn",
        "total 7": "left 1",
        "total 9": "everyone 1",
        "total 11": "right 1",
        "double": "pass_dice",
    },
    "redstone": {
        "each 3": "three_man 1",
        "1-2": "three_man 1",
        "total 7": "right 1",
        "total 9": "left 1",
        "total 11": "war",
        "2-4": "everyone 1, end_turn",
        "double": "give face",
        "6-6": "give 6, make_rule",
    },
    "chester": {
        "each 3": "three_man 1",
        "total 7": "left 1",
        "total 11": "right 1",
        "any 6": "everyone 1",
        "double": "pass_dice",
        "3-3": "recrown, pass_dice",
    },
    "blank": {},
}

SET_OPTIONS: dict[str, dict[str, object]] = {
    "eus": {"election": "lowest", "escape": "three", "spill": "crown", "spill_lock": True},
    "classic": {"election": "play", "escape": "none", "spill": "sips"},
    "oakville": {"election": "one_die", "escape": "three", "spill": "chug"},
    "obx": {
        "election": "one_die",
        "escape": "face",
        "parting_sip": True,
        "spill": "chug",
        "pass_doubles": "chain",
    },
    "redstone": {"election": "three", "escape": "three", "spill": "finish", "reign_limit": 3},
    "chester": {"election": "face", "escape": "face", "spill": "none", "double_double": True},
    "blank": {"election": "one_die", "escape": "three", "spill": "none"},
}


def options_of(name: str, given: Mapping[str, object]) -> Options:
    """Return a set's options with those `given` laid over them. Raises ValueError for a bad one."""
    if name not in ROLLS:
        raise ValueError("not a rule set: " + name)
    found: Any = {
        key: values[0] for key, values in OPTIONS.items()
    }  # each is checked as it goes in
    for key, value in list(SET_OPTIONS[name].items()) + list(given.items()):
        values = OPTIONS.get(key)
        if not values or type(value) is not type(values[0]) or value not in values:
            raise ValueError("not an option: %s = %s" % (key, value))
        found[key] = value
    options: Options = found
    return options


def rolls_of(name: str, options: Options, house: dict[str, str]) -> dict[str, str]:
    """Return the set's lines, with the house's over them, and then what the options add."""
    rolls = dict(ROLLS[name])
    rolls.update(house)
    if options["awkward_three"]:
        rolls["1-2"] = "three_man 1"
    added = [("1-3", "ship")] if options["sink_the_ship"] else []
    if options["gestures"]:
        added += [("1-%d" % (4 + at), "race " + gesture) for at, gesture in enumerate(GESTURES)]
    for key, effect in added:
        rolls[key] = rolls[key] + ", " + effect if rolls.get(key) else effect
    return {key: line for key, line in rolls.items() if line}
