"""A rule set in plain words. Each roll is in the words that the tower itself uses."""

from collections.abc import Iterator
from typing import Any

from dicetower.text import listed
from threeman import SET_NAMES, Rules
from threeman.house import roll_keys
from threeman.rules import BLANK
from threeman.sets import OPTIONS
from tower.words import lines as said

TITLES = {
    "eus": "Three King's Men Die",
    "classic": "Classic",
    "oakville": "Oakville",
    "obx": "Outer Banks",
    "redstone": "Redstone Lake",
    "chester": "Chester",
}

_ELECTIONS = {
    "lowest": "Everyone rolls two dice, and the lowest total takes the hat. Ties roll again.",
    "play": "There is no election: the first to roll 1-2 takes the hat.",
    "one_die": "One die goes round, and the first 3 takes the hat.",
    "three": "Two dice go round, and the first 3, on a die or in total, takes the hat.",
    "face": "Two dice go round, and the first 3 on a die takes the hat.",
    "seven": "Two dice go round, and the first 7 takes the hat.",
}
_ESCAPES = {
    "three": "A Three Man who rolls a 3, on a die or in total, {}",
    "face": "A Three Man who rolls a 3 on a die {}",
}
_SPILLS = {
    "crown": "The roller takes the hat, and the turn ends.",
    "sips": "The roller drinks 1 for each fallen die, and {}.",
    "chug": "The roller chugs (6 sips), and {}.",
    "finish": "The roller finishes their drink (6 sips), and {}.",
    "none": "The roller {}.",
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
    "reign_limit": ("Reign", "After {} turns in the hat, a Three Man gives it up."),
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


# What the tower cannot see: in the set that has it, or beside the effect that invites it.
_FOULS = {
    "eus": "Buffalo (drinking with the wrong hand), a thumb resting on the table",
    "race": "the wrong gesture",
    "tombstone": "a feeble Tombstone",
}


def title(rules: Rules, house: bool = False) -> str:
    if rules.name == BLANK:
        return "House rules"
    return f"House rules, on {TITLES[rules.name]}" if house else TITLES[rules.name]


def lines(rules: Rules) -> list[tuple[str, str]]:
    """Each roll of the table, and what it does."""
    special = any(key[0] == key[-1] and "-" in key for key in rules.rolls)
    rows = []
    for key in sorted(rules.rolls, key=roll_keys().index):
        does = "; ".join(_effect(match.name, match.value) for match in rules.line(key))
        if key == "double":
            does = does.replace("the higher die", "one die's number")
            key = "other double" if special else key
        rows.append(
            ("Anything else" if key == "miss" else key.capitalize(), does[0].upper() + does[1:])
        )
    return rows


def _effect(name: str, value: str) -> str:
    if name == "recrown":
        return "roller names a new Three Man, or the old one drinks 2"
    return said.effect(name, value) + " Last one drinks" * (name == "race")


def used(rules: Rules) -> set[str]:
    return {match.name for key in rules.rolls for match in rules.line(key)}


def paragraphs(rules: Rules) -> Iterator[tuple[str, str]]:
    options = rules.options
    keeps = options["keep_dice"] == "hit"
    turn = "Roll on until none does; then" if keeps else "After one roll,"
    yield "Turns", f"Every matching line counts. {turn} the dice go left."
    yield "The hat", _ELECTIONS[options["election"]]
    yield from _leaving_the_hat(rules)
    locks = options["spill"] == "crown" and options["spill_lock"]
    then = "loses the turn" if options["spill_ends_turn"] else "rolls again"
    yield "Dice off the table", _SPILLS[options["spill"]].format(then) + _LOCK * locks
    yield from _side_games(used(rules), options)
    if options["three_men"] == 2:
        yield "Two hats", "While four or more play there are two Three Men, and both drink."
    for key, (heading, text) in _EXTRAS.items():
        if options[key]:
            yield heading, text.format(options[key])


def calls(rules: Rules) -> str:
    """What only people can call, and how they tell the tower."""
    fouls = [foul for key, foul in _FOULS.items() if key in {rules.name, *used(rules)}]
    every = listed([*fouls, "a broken rule of your own"], "or")
    return f"A volunteer may be Three Man (menu: hat). A foul costs a sip (menu: foul): {every}."


def _leaving_the_hat(rules: Rules) -> Iterator[tuple[str, str]]:
    options = rules.options
    by_dice = options["successor"] == "dice"
    if options["escape"] in _ESCAPES:
        does = _ESCAPES[options["escape"]].format("is free" if by_dice else "names a successor")
        sip = "after a last sip" if options["parting_sip"] else "and takes no sip"
        yield "Escape", f"{does}, {sip} for it."
    if by_dice:
        yield "A free hat", "It goes to the next to roll a 3."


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
        "duel": "The roller picks a rival. Each rolls a die, and the lower drinks the difference.",
        "pass_dice": "One or two players get the dice, and drink what they roll. "
        + _PASSES[options["pass_doubles"]],
    }
    for name, text in games.items():
        if name in effects:
            yield said.effect(name).strip("!").removeprefix("a ").capitalize(), text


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
