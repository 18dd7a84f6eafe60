"""The house rules' editor: its lists, what a draft comes to, and the draft as a tower.toml.

A draft has `lines`, each a roll's key, an effect and its value; `options`; and `names`.
"""

import json

from dicetower.portable import house_checks, letters, rulebook
from dicetower.portable.outcomes import PAIRS, outcome
from dicetower.portable.words import in_a_row
from threeman import Rules, lines
from threeman.effects import DRINK, EFFECTS, WHOLE_DRINKS, WORDS
from threeman.rules import BLANK
from threeman.startup import house
from threeman.why import GESTURES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from dicetower.portable.words import Words

    Draft = dict[str, Any]


def lists(words: "Words") -> "dict[str, Any]":
    """Each choice is a value and its label."""
    from threeman.startup.sets import OPTIONS

    blank, effects = Rules(BLANK), []
    for name, effect in EFFECTS.items():
        label = words.say("page.edit." + name) if name in ("give", "race", "say") else ""
        if effect.argument == DRINK:
            label = words.say("page.edit.drinks", who=("who." + name, {}))
        effects.append([name, label or words.effect(name), effect.argument])
    effects += [["race " + gesture, words.effect("race", gesture), None] for gesture in GESTURES]
    named = [[name, words.say("page.edit." + name)] for name in ("face", "total") + WHOLE_DRINKS]
    numbers = [[str(number)] * 2 for number in range(1, 100)]
    return {
        "keys": [[key, rulebook.roll(blank, key, words)] for key in house.roll_keys()],
        "effects": sorted(effects, key=lambda each: (each[2] != DRINK, str(each[1]).lower())),
        "amounts": numbers[:6] + named + numbers[6:],
        "options": [[key, list(OPTIONS[key])] for key in sorted(OPTIONS)],
    }


def draft_of(name: str, options: "dict[str, Any]", rolls: dict[str, str], names: "Any") -> "Draft":
    """A set with a house's changes, written out in full on a blank table."""
    from threeman.startup.sets import ROLLS

    whole = dict(ROLLS[name])
    whole.update(rolls)
    rows = [list(match) for key in house.roll_keys() for match in lines.effects(whole, key)]
    for row in rows:
        if row[1] == "race" and row[2] in GESTURES:
            row[1:] = ["race " + row[2], ""]
    return {"lines": rows, "options": Rules(name, options, rolls).options, "names": names}


def settings_of(draft: "Draft", bad_words: str = "") -> "dict[str, Any]":
    """Its sections of the settings. Raises ValueError, with the reason, if it is no table."""
    rolls: dict[str, str] = {}
    for key, effect, value in draft["lines"]:
        kind = EFFECTS[effect].argument if effect in EFFECTS else None
        if kind == WORDS:
            value = " ".join(value.split())
            bare = value.replace(" ", "")
            if not 0 < len(value) <= house.MAX_WORDS or any(
                '"' + c in bare for c in ",;\uff0c\u3001"
            ):
                raise ValueError(bad_words)
            value = '"%s"' % value
        said = effect + " " + value if kind else effect
        rolls[key] = rolls[key] + ", " + said if key in rolls else said
    usual = Rules(BLANK).options
    options = {key: value for key, value in draft["options"].items() if value != usual[key]}
    names = {key: _name(value) for key, value in draft["names"].items() if _name(value)}
    Rules(BLANK, options, rolls)
    return {"options": options, "rolls": rolls, "names": names}


def _name(typed: str) -> str:
    kept = "".join(char for char in typed if char >= " ")
    return " ".join(kept.split())[: house_checks.MAX_NAME]


def preview(
    own: "dict[str, Any]", words: "Words", width: "Callable[[str], int]"
) -> "dict[str, Any]":
    rules, rows = Rules(BLANK, own["options"], own["rolls"]), []
    for a, b in PAIRS:
        came_to = outcome(rules, a, b)
        said = [words.text(reason.phrase) for reason in came_to.reasons]
        then = words.say("does.again" if came_to.keeps_dice else "does.end_turn")
        rows.append(["%d-%d" % (a, b), in_a_row(said) or words.say("does.nothing"), then])
    doubts = house_checks.warnings(rules, own["rolls"], width)
    return {"rows": rows, "warnings": [words.text(said) for _, said in doubts]}


def letters_for(own: "dict[str, Any]") -> str:
    return letters.plain_letters(list(own["rolls"].values()) + list(own["names"].values()))


def as_toml(settings: "dict[str, Any]") -> str:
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
