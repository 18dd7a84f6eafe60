"""Looks for house rules that are legal, but will not do what their writer expects."""

from dicetower.portable import letters
from dicetower.portable.outcomes import PAIRS, can_lose_the_hat, outcome
from dicetower.portable.words import listed
from threeman import Rules, lines
from threeman.effects import EFFECTS, WORDS
from threeman.rules import BLANK
from threeman.startup.sets import ROLLS
from threeman.why import GESTURES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Iterator

MAX_SAYINGS, MAX_NAME = 24, 20
MAX_BYTES = 8192  # of the lines and their letters, as the board gets them
_BYTES_BESIDE_A_SPEAKER, _EFFECTS_BESIDE_A_SPEAKER = 2048, 12
LOST_HAT = "once `uncrown` has taken the hat off, no roll brings it back"
_START_BLANK = f'to start from an empty table, set rules = "{BLANK}" under [game]'


def sayings(rolls: dict[str, str]) -> list[tuple[str, str, str]]:
    """The key, effect and words of everything that the house has the tower say."""
    return [
        (key, name, value)
        for each in rolls
        for key, name, value in lines.effects(rolls, each)
        if EFFECTS[name].argument == WORDS and not (name == "race" and value in GESTURES)
    ]


def too_much(house: dict[str, str], has_speaker: bool) -> list[str]:
    """More than the board has memory for."""
    said = [words for _, _, words in sayings(house)]
    size = sum(len(key) + len(line.encode()) + 6 for key, line in house.items())
    size += len(letters.plain_letters(said).encode())
    limits = [
        (len(said), "sayings", MAX_SAYINGS, "the tower"),
        (size, "bytes", MAX_BYTES, "the tower"),
    ]
    if has_speaker:
        busiest = max(len(lines.matches(house, a, b)) for a, b in PAIRS)
        limits += [
            (size, "bytes", _BYTES_BESIDE_A_SPEAKER, "a tower with a speaker"),
            (busiest, "effects for one roll", _EFFECTS_BESIDE_A_SPEAKER, "a tower with a speaker"),
        ]
    return [
        "[rolls] has %d %s, and %s has room for %d" % (count, what, who, most)
        for count, what, most, who in limits
        if count > most
    ][:1]


def warnings(rules: Rules, house: dict[str, str], width: "Callable[[str], int]") -> list[str]:
    """`house` has the lines that were typed; `rules` is what they came to."""
    found = list(_doubled(rules, house)) + list(_idle(rules, house))
    for key, _, words in sayings(house):
        if doubt := letters.doubt_about(words, width):
            found.append(f"[rolls] {key}: {doubt}")
    outcomes = [outcome(rules, *dice) for dice in PAIRS]
    if all(result.keeps_dice for result in outcomes):
        found.append("every roll keeps the dice, so a turn can never end; add an `end_turn`")
    if can_lose_the_hat(rules):
        found.append(LOST_HAT + '; add a `crown`, or set successor = "dice"')
    has_a_hat = rules.options["election"] != "none"
    if rules.uses("titled") and not rules.uses("title"):
        found.append("`titled` never drinks, as no roll has a `title` effect to give the title")
    if has_a_hat and not any("three_man" in result.effects for result in outcomes):
        found.append("no roll has a `three_man` effect, so these rules make no real Three Man")
    return found


def _doubled(rules: Rules, house: dict[str, str]) -> "Iterator[str]":
    clashes: dict[tuple[str, str], dict[str, list[str]]] = {}
    for a, b in PAIRS:
        matches = lines.matches(rules.rolls, a, b)
        for own in matches:
            for other in matches:
                inherited = other.key not in house and other.key in ROLLS[rules.name]
                if own.key in house and inherited and own.name == other.name:
                    clash = clashes.setdefault((own.key, own.name), {"rolls": [], "keys": []})
                    clash["rolls"].append(f"{a}-{b}")
                    clash["keys"].append(f"'{other.key}'")
    for (key, effect), clash in clashes.items():
        rolls, keys = (listed(sorted(set(clash[part]))) for part in ("rolls", "keys"))
        said = (key, rolls, effect, keys, rules.name, _START_BLANK)
        yield "[rolls] %s: on %s, `%s` also comes from %s of %s, and they add up; %s" % said


def _idle(rules: Rules, house: dict[str, str]) -> "Iterator[str]":
    for key, line in house.items():
        if not line and key not in ROLLS[rules.name]:
            hint = ' to shut `double` out, write "nothing";' if key[0] == key[-1] else ""
            start = "" if rules.name == BLANK else " " + _START_BLANK
            nothing = f"{rules.name} has no such line, so this removes nothing;{hint}{start}"
            yield f"[rolls] {key}: " + nothing.rstrip(";")
    for a, b in PAIRS:
        matches = lines.matches(rules.rolls, a, b) or rules.line("miss")
        matches = matches or rules.line("first miss")
        names = {match.name: match.key for match in matches}
        if "crown_last" in names and "race" not in names:
            yield f"[rolls] {names['crown_last']}: `crown_last` does nothing on {a}-{b}: no race"
            return
