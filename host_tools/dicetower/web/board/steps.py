"""Undo's steps in a file beside the saved game, since a phone reloads a tab unasked."""

import binascii
import json

from tower.play.people import People
from tower.play.steps import Step
from tower.play.touch import Touch
from tower.settings.model import RuleSet

from .memory import read, write

_FILE = "steps.json"


def keep(touch: Touch) -> None:
    rule_sets: list[RuleSet] = []  # each only once: a house's can be long
    rows = []
    for deed, rule_set, people, rest in touch.steps:
        if rule_set not in rule_sets:
            rule_sets.append(rule_set)
        rows.append([deed, rule_sets.index(rule_set), list(people), _as_text(rest)])
    plain = [list(each[:4]) + [each.names and list(each.names)] for each in rule_sets]
    kept = {"game": _as_text(touch.evening.game), "rule_sets": plain, "steps": rows}
    write(_FILE, json.dumps(kept).encode())


def take_up(touch: Touch) -> None:
    """Unless they are damaged, or led to another game than the saved one."""
    try:
        kept = read(_FILE)
        if kept["game"] == _as_text(touch.evening.game):
            rule_sets = [
                RuleSet(*(row[:4] + [row[4] and tuple(row[4])])) for row in kept["rule_sets"]
            ]
            touch.steps[:] = [
                Step(deed, rule_sets[at], People(*people), binascii.unhexlify(rest))
                for deed, at, people, rest in kept["steps"]
            ]
    except (OSError, ValueError, TypeError, LookupError):
        pass


def _as_text(data: bytes) -> str:
    return binascii.hexlify(data).decode()
