"""A rule set in plain words. Everything here is read from the engine's tables."""

from collections.abc import Iterator
from typing import Any

from threeman import SET_NAMES, Rules
from threeman.rules import OPTIONS, parse_effect, roll_keys

TITLES = {
    "eus": "Three King's Men Die",
    "classic": "Classic",
    "oakville": "Oakville",
    "obx": "Outer Banks",
    "redstone": "Redstone Lake",
    "chester": "Chester",
}

EFFECTS = {
    "three_man": "the Three Man drinks {}",
    "roller": "the roller drinks {}",
    "left": "the player on the left drinks {}",
    "right": "the player on the right drinks {}",
    "opposite": "the player opposite drinks {}",
    "everyone": "everyone drinks {}",
    "others": "all but the roller drink {}",
    "give": "the roller hands out {}",
    "race": "{} race: the last drinks 1",
    "tombstone": "Tombstone",
    "ship": "sink the ship",
    "roll_off": "roll-off",
    "war": "war",
    "pass_dice": "pass the dice",
    "recrown": "the roller names a new Three Man, or lets the old one drink 2",
    "make_rule": "the roller makes a rule",
    "crown": "the roller takes the hat",
    "end_turn": "the turn ends",
}
_AMOUNTS = {"face": "the higher die", "total": "the total"}

_ELECTIONS = {
    "lowest": "Everyone rolls two dice, and the lowest total takes the hat. Ties roll again.",
    "play": "There is no election: the first to roll 1-2 takes the hat.",
    "one_die": "One die goes round, and the first 3 takes the hat.",
    "three": "Two dice go round, and the first 3, on a die or in total, takes the hat.",
    "face": "Two dice go round, and the first 3 on a die takes the hat.",
}
_ESCAPES = {
    "three": "A Three Man who rolls a 3, on a die or in total, names a successor",
    "face": "A Three Man who rolls a 3 on a die names a successor",
}
_SPILLS = {
    "crown": "The roller takes the hat, and the turn ends.",
    "sips": "The roller drinks 1 for each fallen die, and rolls again.",
    "chug": "The roller chugs (6 sips), and rolls again.",
    "finish": "The roller finishes their drink (6 sips), and rolls again.",
    "none": "The roller rolls again.",
}
_LOCK = (
    " A Three Man who spills cannot escape until their next turn is over, or until two"
    " other players have spilled."
)
_PASSES = {
    "bounce": "On a double, the roller drinks the total instead.",
    "chain": "On a double, the first of them passes the dice on, for twice the sips (four times"
    " at most). Each 3 costs the Three Man 1.",
}
# Options that add a paragraph. The others change a line of the table, or one of the above.
_EXTRAS = {
    "reign_limit": ("Reign", "After {} turns in the hat, a Three Man names a successor."),
    "double_double": ("Double double", "A second double in a row, or a passed one, earns a rule."),
    "rule_streak": ("Streak", "Three scoring rolls in a turn, lone 3s aside, earn a rule."),
    "faceoff": (
        "Faceoff",
        "After six rolls in a row the roller picks a rival. Each rolls a die until a 3 shows;"
        " whoever has it chugs (6 sips).",
    ),
    "sixths": ("Sixths", "What is handed out is counted in sixths of a drink."),
    "awkward_three": ("Awkward three", "The sip for 1-2 is drunk with the hand upside down."),
    "max_sips": ("Limit", "No seat takes more than {} from one move."),
}


def title(rules: Rules, house: bool = False) -> str:
    return f"House rules, on {TITLES[rules.name]}" if house else TITLES[rules.name]


def effect(text: str) -> str:
    name, value = parse_effect(text)
    return EFFECTS[name].format(_AMOUNTS.get(value, value))


def lines(rules: Rules) -> list[tuple[str, str]]:
    """Each roll of the table, and what it does."""
    special = any(key[0] == key[-1] and "-" in key for key in rules.rolls)
    rows = []
    for key in sorted(rules.rolls, key=roll_keys().index):
        said = "; ".join(map(effect, rules.rolls[key].split(",")))
        if key == "double":
            said = said.replace(_AMOUNTS["face"], "the number on one die")
            key = "other double" if special else key
        rows.append((key.capitalize(), said[0].upper() + said[1:]))
    return rows


def used(rules: Rules) -> set[str]:
    """The effects in the table, and the gestures of its races."""
    found = (parse_effect(text) for line in rules.rolls.values() for text in line.split(","))
    return {value if name == "race" else name for name, value in found}


def paragraphs(rules: Rules) -> Iterator[tuple[str, str]]:
    options = rules.options
    yield "Turns", "Every matching line counts. Roll on until none does; then the dice go left."
    yield "The hat", _ELECTIONS[options["election"]]
    if options["escape"] in _ESCAPES:
        parting = (
            ", after a last sip for it." if options["parting_sip"] else ", and takes no sip for it."
        )
        yield "Escape", _ESCAPES[options["escape"]] + parting
    locks = options["spill"] == "crown" and options["spill_lock"]
    yield "Dice off the table", _SPILLS[options["spill"]] + _LOCK * locks
    yield from _side_games(used(rules), options)
    if options["three_men"] == 2:
        yield "Two hats", "While four or more play there are two Three Men, and both drink."
    for key, (heading, text) in _EXTRAS.items():
        if options[key]:
            yield heading, text.format(options[key])


def _side_games(effects: set[str], options: dict[str, Any]) -> Iterator[tuple[str, str]]:
    both = (
        " One player given both drinks the total; on a double the roller rolls, and drinks twice."
    )
    games = {
        "tombstone": "The roller mimes a gunfight, and hands a chug (6 sips) to one player.",
        "ship": "Pour into a floating glass in turn. Whoever sinks it chugs (6 sips).",
        "roll_off": "Two players get a die each, and the lower drinks the difference."
        + both * options["both_dice"],
        "war": "Two players get a die each, and the lower drinks 1. A tie rolls again, for one"
        " more. Each 3 costs the Three Man 1.",
        "pass_dice": "One or two players get the dice, and drink what they roll. "
        + _PASSES[options["pass_doubles"]],
    }
    for name, text in games.items():
        if name in effects:
            yield EFFECTS[name].capitalize(), text


def rolls_side_by_side() -> list[list[str]]:
    """A row for each key: the key, then each set's line."""
    sets = [Rules(name) for name in SET_NAMES]
    rows = [[key, *(rules.rolls.get(key, "") for rules in sets)] for key in roll_keys()]
    return [row for row in rows if any(row[1:])]


def options_side_by_side() -> list[list[str]]:
    """A row for each option on which the sets differ. Blank is off."""
    sets = [Rules(name) for name in SET_NAMES]
    rows = [[key, *(str(rules.options[key] or "").lower() for rules in sets)] for key in OPTIONS]
    return [row for row in rows if len(set(row[1:])) > 1]
