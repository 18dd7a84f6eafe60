"""The house rules' editor: its lists, what a draft comes to, and the draft as a tower.toml."""

import json
from collections.abc import Callable, Mapping
from typing import TypedDict

from dicetower.portable import house_checks, rulebook, sayings
from dicetower.portable.outcomes import PAIRS, outcome
from dicetower.portable.words import Words, in_a_row
from threeman import Rules, house, lines, sets
from threeman.effects import EFFECTS, WHOLE_DRINKS, Argument
from threeman.records import GESTURES
from threeman.rules import BLANK
from tower.settings.model import NameSettings, RuleSet
from tower.story.phrases import phrase

from .stored import Draft, House, Json, Titles

_SHOWN_FIRST = ("election", "escape", "successor", "mercy", "max_sips", "keep_dice", "direction")


class Lists(TypedDict):
    """What the editor offers. Each choice is a value and its label."""

    keys: list[tuple[str, str]]
    effects: list[tuple[str, str, Argument | None]]
    amounts: list[tuple[str, str]]
    options: list[tuple[str, str, list[tuple[object, str]]]]


class Trial(TypedDict, total=False):
    """What a draft comes to, or else why it cannot be played."""

    rows: list[tuple[str, str, str]]  # each roll, what it does, and where the dice go
    warnings: list[tuple[str, str]]  # each with the key of its line, if it has one
    is_in_play: bool  # it is the table that is being played
    error: str


def lists(words: Words) -> Lists:
    blank = Rules(BLANK)
    effects: list[tuple[str, str, Argument | None]] = []
    for name, effect in EFFECTS.items():
        label = words.say("page.edit." + name) if name in ("give", "race", "say") else ""
        if effect.argument == "drink":
            label = words.say("page.edit.drinks", who=phrase("who." + name))
        effects.append((name, label or words.effect(name), effect.argument))
    effects += [("race " + gesture, words.effect("race", gesture), None) for gesture in GESTURES]
    named = [(name, words.say("page.edit." + name)) for name in ("face", "total") + WHOLE_DRINKS]
    others = [key for key in sets.OPTIONS if key not in _SHOWN_FIRST]
    others.sort(key=lambda key: words.say("page.option." + key))  # a dict has no order here
    numbers = [(str(number), str(number)) for number in range(1, 100)]
    return {
        "keys": [
            (key, rulebook.roll(blank, key, words))
            for key in house.roll_keys() + house.streak_keys()
        ],
        "effects": sorted(effects, key=lambda each: (each[2] != "drink", each[1].lower())),
        "amounts": numbers[:6] + named + numbers[6:],
        "options": [_option(key, words) for key in _SHOWN_FIRST + tuple(others)],
    }


def _option(key: str, words: Words) -> tuple[str, str, list[tuple[object, str]]]:
    choices = []
    for value in sets.OPTIONS[key]:
        if isinstance(value, str):
            own = "page.value.%s_%s" % (key, value)
            label = words.say(own if words.has(own) else "page.value." + value)
        elif isinstance(value, bool) or not value:
            label = words.say("page.yes" if value else "page.no")
        else:
            label = str(value)
        choices.append((value, label))
    return key, words.say("page.option." + key), choices


def draft_of(rule_set: RuleSet, names: Titles) -> Draft:
    """Return a set with any changes of the house's, written out in full on a blank table."""
    whole = dict(sets.ROLLS[rule_set.base])
    whole.update(rule_set.rolls or {})
    rows = []
    for key in house.roll_keys() + house.streak_keys():
        for match in lines.effects(whole, key):
            is_a_gesture = match.name == "race" and match.value in GESTURES
            effect = ["race " + match.value, ""] if is_a_gesture else [match.name, match.value]
            rows.append([key] + effect)
    options = Rules(rule_set.base, rule_set.options, rule_set.rolls).options
    return {"lines": rows, "options": options, "names": names}


def house_of(draft: Draft) -> House:
    """Return the table that a draft describes. Raises BadWords."""
    rolls: dict[str, str] = {}
    for key, effect, value in draft["lines"]:
        kind = EFFECTS[effect].argument if effect in EFFECTS else None
        if kind == "words":
            said = sayings.plain(effect, " ".join(value.split()))
        else:
            said = effect + " " + value if kind else effect
        rolls[key] = rolls[key] + ", " + said if key in rolls else said
    usual: Mapping[str, object] = Rules(BLANK).options
    options = {key: value for key, value in draft["options"].items() if value != usual[key]}
    names: Titles = {}
    if three_man := sayings.tidied(draft["names"].get("three_man", "")):
        names["three_man"] = three_man[: house_checks.MAX_NAME].strip()
    if title := sayings.tidied(draft["names"].get("title", "")):
        names["title"] = title[: house_checks.MAX_NAME].strip()
    return {"rules": BLANK, "options": options, "rolls": rolls, "names": names}


def refusal(draft: Draft, own: House, words: Words) -> str:
    """Return why the engine would not take the draft, or "" if it would."""
    keys, used = [line[0] for line in draft["lines"]], [line[1] for line in draft["lines"]]
    for key in keys:
        if keys.count(key) > house.MAX_EFFECTS:
            roll = rulebook.roll(Rules(BLANK), key, words)
            return words.say("page.edit.too_many", what=roll, n=house.MAX_EFFECTS)
    options = sets.options_of(BLANK, own["options"])
    wrong, effects = house.clashes(options, own["options"], lambda effect: effect in used)
    said = [words.say("page.option." + key) for key in wrong] + [words.effect(e) for e in effects]
    kind = "no_hat" if options["election"] == "none" else "many_hats"
    return words.say("page.edit." + kind, what="; ".join(said)) if said else ""


def is_the_same(own: House, rules: Rules, called: NameSettings) -> bool:
    """Whether a house's table is just those rules, with those names."""
    drafted, names = Rules(BLANK, own["options"], own["rolls"]), own["names"]
    titles = (names.get("three_man", ""), names.get("title", ""))
    has_same_lines = drafted.rolls == rules.rolls and drafted.options == rules.options
    return has_same_lines and titles == (called.three_man, called.title)


def try_out(own: House, words: Words, width: Callable[[str], int]) -> Trial:
    """Return what each roll comes to, and any warnings."""
    rules, rows = Rules(BLANK, own["options"], own["rolls"]), []
    for a, b in PAIRS:
        came_to = outcome(rules, a, b)
        said = [words.text(reason.phrase) for reason in came_to.reasons]
        then = words.say("does.again" if came_to.keeps_dice else "does.end_turn")
        rows.append(("%d-%d" % (a, b), in_a_row(said) or words.say("does.nothing"), then))
    rows += [(roll, does, "") for roll, does in rulebook.streaks(rules, words)]
    warnings = []
    for key, doubt in house_checks.warnings(rules, own["rolls"], width):
        if doubt.key == "check.shut_out":  # `check` shows the line as it is typed
            doubt.values["what"] = rulebook.effects(rules, "double", words)
        text = words.text(doubt)
        roll = rulebook.roll(rules, key, words) if key else ""
        warnings.append((key, words.say("reason", why=roll, what=text) if key else text))
    return {"rows": rows, "warnings": warnings}


def as_toml(settings: Json) -> str:
    """Write settings as TOML, whose strings, numbers and booleans are the same as JSON's."""
    out = ["board = " + json.dumps(settings["board"])] if "board" in settings else []
    for name in sorted(settings):
        if name != "board" and settings[name]:
            out += ["", "[%s]" % name]
            for key, value in sorted(settings[name].items()):
                if name == "rolls":
                    key, value = json.dumps(key), sayings.written(value)
                out.append("%s = %s" % (key, json.dumps(value)))
    return "\n".join(out).strip() + "\n"
