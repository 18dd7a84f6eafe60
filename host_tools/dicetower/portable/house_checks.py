"""Looks for house rules that are legal, but will not do what their writer expects."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from dicetower.portable import letters, turns
from dicetower.portable.outcomes import PAIRS, can_lose_the_hat, outcome, streak_effects
from threeman import Rules, lines
from threeman.effects import EFFECTS
from threeman.records import GESTURES
from threeman.sets import ROLLS
from tower.story.phrases import Phrase, phrase

Doubt: TypeAlias = tuple[str, Phrase]  # with the key of its line, if it is about one

MAX_SAYINGS, MAX_NAME = 24, 20
MAX_BYTES = 8192  # of the lines and their letters, as the board gets them
_MOST_EFFECTS = 48  # in one roll, which is six full lines
_BYTES_BESIDE_A_SPEAKER, _EFFECTS_BESIDE_A_SPEAKER = 2048, 12


def sayings(rolls: dict[str, str]) -> list[tuple[str, str, str]]:
    """Return the key, effect and words of everything that the house has the tower say."""
    return [
        (key, name, value)
        for each in rolls
        for key, name, value in lines.effects(rolls, each)
        if EFFECTS[name].argument == "words" and not (name == "race" and value in GESTURES)
    ]


def size_of(house: dict[str, str]) -> int:
    """Return the bytes that the lines and their letters take on the board."""
    size = sum(len(key) + len(line.encode()) + 6 for key, line in house.items())
    return size + len(letters.plain_letters(words for _, _, words in sayings(house)).encode())


def too_much(house: dict[str, str], has_speaker: bool) -> Phrase | None:
    """Return an error if the lines take more memory than the board has for them."""
    said = [words for _, _, words in sayings(house)]
    size = size_of(house)
    limits = [("sayings", len(said), MAX_SAYINGS), ("bytes", size, MAX_BYTES)]
    busiest = max(len(lines.matches(house, a, b)) for a, b in PAIRS)
    busiest += sum(len(lines.effects(house, key)) for key in house if lines.is_a_streak(key))
    limits.append(("effects", busiest, _MOST_EFFECTS))
    if has_speaker:
        limits.append(("speaker_bytes", size, _BYTES_BESIDE_A_SPEAKER))
        limits.append(("speaker_effects", busiest, _EFFECTS_BESIDE_A_SPEAKER))
    for key, count, most in limits:
        if count > most:
            return phrase("check." + key, n=count, most=most)
    return None


def never_fires(rolls: dict[str, str], keeps_on_a_hit: bool) -> Phrase | None:
    """Return an error for a streak or an escape that cannot happen, or a hat that moves twice."""
    throws = turns.throws(rolls, keeps_on_a_hit)
    escapes, fires = [], []
    for matches in throws:
        keys = {match.name: match.key for match in matches}
        passes = [keys[name] for name in keys if name.startswith("pass_hat")]
        moves = [name for name in ("crown", "uncrown", "recrown", "escape") if name in keys]
        if passes and moves:
            return phrase("check.two_moves", keys=passes[0], what=moves[0])
        own = [match.key for match in matches if match.name == "escape"]
        escapes += own
        fires += [] if "crown" in keys else own
    if dead := [key for key in escapes if key not in fires]:
        return phrase("check.dead_escape", keys=dead[0])
    fired = {match.key for matches in throws for match in matches}
    dead = [
        key for key in sorted(rolls) if lines.is_a_streak(key) and rolls[key] and key not in fired
    ]
    return phrase("check.dead_streak", keys=dead[0]) if dead else None


def warnings(rules: Rules, house: dict[str, str], width: Callable[[str], int]) -> list[Doubt]:
    """Return each doubt. `house` has the lines as typed, and `rules` is what they came to."""
    found = list(_doubled(rules, house)) + list(_idle(rules, house)) + list(_shut_out(rules))
    for face in "123456":
        same, either = face + "-" + face, "any " + face
        if same in house and house[same] and either in rules.rolls:
            found.append((same, phrase("check.counts_too", rolls=same, keys=either)))
    for key, _, words in sayings(house):
        if doubt := letters.doubt_about(words, width):
            found.append((key, doubt))
    outcomes = [outcome(rules, *dice) for dice in PAIRS]
    in_a_run = streak_effects(rules)
    makes_a_three_man = "three_man" in in_a_run or any("three_man" in o.effects for o in outcomes)
    for key, holds in (
        ("endless", "end_turn" not in in_a_run and all(result.keeps_dice for result in outcomes)),
        ("lost_hat", can_lose_the_hat(rules)),
        ("no_title", rules.uses("titled") and not rules.uses("title")),
        ("no_three_man", rules.options["election"] != "none" and not makes_a_three_man),
    ):
        if holds:
            found.append(("", phrase("check." + key)))
    return found


def _doubled(rules: Rules, house: dict[str, str]) -> Iterator[Doubt]:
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
        rolls, keys = (", ".join(sorted(set(clash[part]))) for part in ("rolls", "keys"))
        yield key, phrase("check.adds_up", rolls=rolls, what=effect, keys=keys, base=rules.name)


def _idle(rules: Rules, house: dict[str, str]) -> Iterator[Doubt]:
    for key, line in house.items():
        if not line and key not in ROLLS[rules.name]:
            kind = "idle_double" if key[0] == key[-1] else "idle"
            yield key, phrase("check." + kind, base=rules.name)
    for a, b in PAIRS:
        matches = lines.matches(rules.rolls, a, b) or rules.line("miss")
        matches = matches or rules.line("first miss")
        names = {match.name: match.key for match in matches}
        if "crown_last" in names and "race" not in names:
            yield names["crown_last"], phrase("check.no_race", rolls=f"{a}-{b}")
            return


def _shut_out(rules: Rules) -> Iterator[Doubt]:
    """Warn of a pair's line that replaces `double`, unless that is plainly what was meant."""
    double = rules.rolls.get("double", "")
    for key in (f"{face}-{face}" for face in range(1, 7)):
        own = [match.name for match in rules.line(key)]
        lost = [match for match in rules.line("double") if match.name not in own]
        published = any(
            (rolls.get(key), rolls.get("double")) == (rules.rolls.get(key), double)
            for rolls in ROLLS.values()
        )
        if own and lost and "nothing" not in own and not published:
            yield key, phrase("check.shut_out", rolls=key, what=double)
