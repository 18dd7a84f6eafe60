"""Rules and odds, laid out for the terminal."""

from fractions import Fraction

from rich import box
from rich.console import Group, JustifyMethod
from rich.table import Table

from dicetower import text
from dicetower.game import odds
from dicetower.game.worst_hour import Hour
from dicetower.portable import rulebook
from dicetower.portable.outcomes import PAIRS, outcome
from dicetower.portable.words import Words, in_a_row
from threeman import SET_NAMES, Rules
from threeman.effects import EFFECTS, WHOLE_DRINKS
from threeman.house import roll_keys
from threeman.records import GESTURES
from threeman.rules import BLANK
from threeman.sets import OPTIONS

BAR_CELLS = 24
_EXAMPLE_KEYS = (
    "each 3",
    "any 6",
    "1-4",
    "total 7",
    "double",
    "6-6",
    "miss",
    "first miss",
    "2nd hit",
    "3rd double",
)
_EXAMPLE_VALUES = {None: "", "sips": "2", "drink": "1", "words": '"Cheers!"'}
_AMOUNTS = ("face", "total", *WHOLE_DRINKS)


def _grid(*columns: JustifyMethod) -> Table:
    """Return a table with no frame. Each column is given as its justification."""
    table = Table.grid(padding=(0, 2))
    for index, justify in enumerate(columns):
        table.add_column(justify=justify, no_wrap=not index, overflow="fold")
    return table


def one_set(rules: Rules, house: bool, words: Words) -> Group:
    rolls, notes = _grid("left", "left"), _grid("left", "left")
    for table, rows in (
        (rolls, rulebook.lines(rules, words)),
        (notes, rulebook.paragraphs(rules, words)),
    ):
        table.columns[0].style = "bold"
        for row in rows:
            table.add_row(*row)
    return Group(f"{rulebook.title(rules, house, words)} ({rules.name})", "", rolls, "", notes)


def every_roll(rules: Rules, words: Words) -> Group:
    table = _grid("left", "left", "left")
    for a, b in PAIRS:
        came_to = outcome(rules, a, b)
        said = in_a_row(words.text(each.phrase) for each in came_to.reasons) or "Nothing"
        table.add_row(f"{a}-{b}", said, "rolls again" if came_to.keeps_dice else "dice go on")
    for row in rulebook.streaks(rules, words):
        table.add_row(*row, "as well")
    table.columns[2].no_wrap = True
    return Group("", "What each roll comes to, for a roller without the hat:", table)


def forms(words: Words) -> Group:
    """Return every key and every effect of a house's lines, each with an example."""
    blank, keys, effects = Rules(BLANK), _grid("left", "left"), _grid("left", "left")
    for key in _EXAMPLE_KEYS:
        keys.add_row(key, rulebook.roll(blank, key, words))
    lines = [
        f"{name} {_EXAMPLE_VALUES[effect.argument]}".strip() for name, effect in EFFECTS.items()
    ]
    lines += [f"race {gesture}" for gesture in GESTURES]
    lines += [f"{name} {amount}" for name in ("left", "give") for amount in _AMOUNTS]
    for line in lines:
        effects.add_row(line, rulebook.effects(Rules(BLANK, {}, {"1-2": line}), "1-2", words))
    return Group(
        "Under [rolls], write \"KEY\" = 'EFFECT, EFFECT'. On the right are the card's words.",
        "",
        *("Keys", keys, "", "Effects, where a number of sips is 1 to 99", effects),
    )


def all_sets() -> Group:
    table = Table("", *SET_NAMES, box=box.SIMPLE_HEAD, padding=0, show_edge=False)
    for rows in (rolls_side_by_side(), options_side_by_side()):
        for key, *cells in rows:
            table.add_row(key, *(cell.replace("three_man", "3-man") for cell in cells))
        table.add_section()
    for column in table.columns:
        column.overflow = "fold"
    table.columns[0].no_wrap = True
    return Group(table, "", "For one set in plain words: dicetower rules NAME")


def _bar(value: float, most: float) -> str:
    eighths = round(8 * BAR_CELLS * value / most) if most else 0
    if not text.can_print("█▏"):
        return "#" * round(eighths / 8)
    return "█" * (eighths // 8) + " ▏▎▍▌▋▊▉"[eighths % 8].strip()


def chances(found: dict[str, Fraction]) -> Table:
    table = _grid("left", "right", "right", "left")
    for name, chance in found.items():
        share = float(chance)
        table.add_row(name, f"{chance * 36}/36", f"{share:.1%}", _bar(share, 1))
    return table


def evening(played: odds.Evening, pace: int, words: Words) -> Group:
    table = _grid("left", "right", "left")
    rates = {"Each player": played.other}
    if played.three_man is not None:
        rates = {words.say("who.three_man"): played.three_man, "Any other player": played.other}
    for who, sips in rates.items():
        table.add_row(who, f"{sips * pace:.0f} sips an hour", _bar(sips, max(rates.values())))
    for streak, share in played.streaks.items():
        table.add_row(streak, f"{share * pace:.1f} times an hour", "")
    if played.three_man is None:
        return Group(table)
    if played.hat_is_lost:
        return Group(table, "", "Sooner or later the hat comes off, and no roll brings it back.")
    if played.reign is None:
        return Group(table, "", "The hat never moves, unless the table moves it.")
    minutes = played.reign * 60 / pace
    return Group(table, "", f"A reign lasts {played.reign:.1f} rolls, or {minutes:.1f} minutes.")


def worst_of_an_hour(hour: Hour) -> str:
    said = f"\nIn a typical hour the unluckiest player takes {hour.unluckiest:.0f} sips"
    reign = f", and the longest reign is {hour.longest_reign:.0f} rolls"
    return said + (reign if hour.longest_reign else "") + "."


def advice(now: Hour, gentler: dict[str, Hour]) -> Group:
    if not gentler:
        return Group("None of the changes that were tried made that much gentler.")
    table = _grid("left", "right", "right")
    table.add_row("", "Unluckiest", "Longest reign" if now.longest_reign else "")
    for flags, hour in gentler.items():
        sips = f"{hour.unluckiest:.0f} sips, {round(now.unluckiest) - round(hour.unluckiest)} fewer"
        table.add_row(flags, sips, f"{hour.longest_reign:.0f} rolls" if now.longest_reign else "")
    return Group("These changes were played in the same way, and made it gentler:", table)


def rolls_side_by_side() -> list[list[str]]:
    """Return a row for each key: the key, then each set's line."""
    sets = [Rules(name) for name in SET_NAMES]
    rows = [[key, *(rules.rolls.get(key, "") for rules in sets)] for key in roll_keys()]
    return [row for row in rows if any(row[1:])]


def options_side_by_side() -> list[list[str]]:
    """Return a row for each option on which the sets differ. Blank is off."""
    sets = [dict(Rules(name).options) for name in SET_NAMES]
    rows = [[key, *(str(options[key] or "").lower() for options in sets)] for key in OPTIONS]
    return [row for row in rows if len(set(row[1:])) > 1]
