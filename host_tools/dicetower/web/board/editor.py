"""The house rules' editor: its lists, what a draft comes to, and the draft as a tower.toml.

A draft has `lines`, each a roll's key, an effect and its value; `options`; and `names`.
"""

import json
from collections.abc import Callable
from typing import Any, TypeAlias

from dicetower.portable import house_checks, letters, rulebook, sayings
from dicetower.portable.outcomes import PAIRS, outcome
from dicetower.portable.words import Words, in_a_row
from threeman import Rules, house, lines, sets
from threeman.effects import DRINK, EFFECTS, WHOLE_DRINKS, WORDS
from threeman.records import GESTURES
from threeman.rules import BLANK

Draft: TypeAlias = dict[str, Any]
_SHOWN_FIRST = ("election", "escape", "successor", "mercy", "max_sips", "keep_dice", "direction")


def lists(words: Words) -> dict[str, Any]:
    """Each choice is a value and its label."""
    blank, effects = Rules(BLANK), []
    for name, effect in EFFECTS.items():
        label = words.say("page.edit." + name) if name in ("give", "race", "say") else ""
        if effect.argument == DRINK:
            label = words.say("page.edit.drinks", who=("who." + name, {}))
        effects.append([name, label or words.effect(name), effect.argument])
    effects += [["race " + gesture, words.effect("race", gesture), None] for gesture in GESTURES]
    named = [[name, words.say("page.edit." + name)] for name in ("face", "total") + WHOLE_DRINKS]
    others = [key for key in sets.OPTIONS if key not in _SHOWN_FIRST]
    numbers = [[str(number)] * 2 for number in range(1, 100)]
    return {
        "keys": [[key, rulebook.roll(blank, key, words)] for key in house.roll_keys()],
        "effects": sorted(effects, key=lambda each: (each[2] != DRINK, str(each[1]).lower())),
        "amounts": numbers[:6] + named + numbers[6:],
        "options": [_option(key, words) for key in _SHOWN_FIRST + tuple(others)],
    }


def _option(key: str, words: Words) -> list[Any]:
    choices = []
    for value in sets.OPTIONS[key]:
        if isinstance(value, str):
            own = "page.value.%s_%s" % (key, value)
            label = words.say(own if words.has(own) else "page.value." + value)
        elif isinstance(value, bool) or not value:
            label = words.say("page.yes" if value else "page.no")
        else:
            label = str(value)
        choices.append([value, label])
    return [key, words.say("page.option." + key), choices]


def draft_of(name: str, options: dict[str, Any], rolls: dict[str, str], names: Any) -> Draft:
    """A set with a house's changes, written out in full on a blank table."""
    whole = dict(sets.ROLLS[name])
    whole.update(rolls)
    rows = [list(match) for key in house.roll_keys() for match in lines.effects(whole, key)]
    for row in rows:
        if row[1] == "race" and row[2] in GESTURES:
            row[1:] = ["race " + row[2], ""]
    return {"lines": rows, "options": Rules(name, options, rolls).options, "names": names}


def settings_of(draft: Draft) -> dict[str, Any]:
    """Its sections of the settings. Raises BadWords."""
    rolls: dict[str, str] = {}
    for key, effect, value in draft["lines"]:
        kind = EFFECTS[effect].argument if effect in EFFECTS else None
        if kind == WORDS:
            said = sayings.plain(effect, " ".join(value.split()))
        else:
            said = effect + " " + value if kind else effect
        rolls[key] = rolls[key] + ", " + said if key in rolls else said
    usual = Rules(BLANK).options
    options = {key: value for key, value in draft["options"].items() if value != usual[key]}
    names = {key: sayings.tidied(value) for key, value in draft["names"].items()}
    names = {key: name[: house_checks.MAX_NAME] for key, name in names.items() if name}
    return {"options": options, "rolls": rolls, "names": names}


def house_of(draft: Draft) -> dict[str, Any]:
    """Those sections, and the set that they lie on."""
    return dict(settings_of(draft), rules=BLANK)


def refusal(draft: Draft, own: dict[str, Any], words: Words) -> str:
    """Why the engine would not take it, or nothing."""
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


def preview(own: dict[str, Any], words: Words, width: Callable[[str], int]) -> dict[str, Any]:
    rules, rows = Rules(BLANK, own["options"], own["rolls"]), []
    for a, b in PAIRS:
        came_to = outcome(rules, a, b)
        said = [words.text(reason.phrase) for reason in came_to.reasons]
        then = words.say("does.again" if came_to.keeps_dice else "does.end_turn")
        rows.append(["%d-%d" % (a, b), in_a_row(said) or words.say("does.nothing"), then])
    warnings = []
    for key, (doubt, values) in house_checks.warnings(rules, own["rolls"], width):
        if doubt == "check.shut_out":  # `check` shows the line as it is typed
            values["what"] = rulebook.effects(rules, "double", words)
        text = words.text((doubt, values))
        roll = rulebook.roll(rules, key, words) if key else ""
        warnings.append([key, words.say("reason", why=roll, what=text) if key else text])
    return {"rows": rows, "warnings": warnings}


def letters_for(own: dict[str, Any]) -> str:
    return letters.plain_letters(list(own["rolls"].values()) + list(own["names"].values()))


def as_toml(settings: dict[str, Any]) -> str:
    """JSON's strings, numbers and booleans are TOML's too."""
    out = ["board = " + json.dumps(settings["board"])] if "board" in settings else []
    for name in sorted(settings):
        if name != "board" and settings[name]:
            out += ["", "[%s]" % name]
            for key, value in sorted(settings[name].items()):
                out.append(
                    "%s = %s" % (json.dumps(key) if name == "rolls" else key, json.dumps(value))
                )
    return "\n".join(out).strip() + "\n"
