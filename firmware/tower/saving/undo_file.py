"""Keeps the undo history in a file, for a phone that reloads its page. A tower never loads this."""

from __future__ import annotations

import binascii
import json
from typing import TYPE_CHECKING

from tower.play import evening
from tower.play.evening import Evening, Step
from tower.play.people import People
from tower.settings.model import RuleSet

if TYPE_CHECKING:
    from tower.hardware import Board, Json

FILE = "steps.json"


def write(board: Board, steps: list[Step], now: Evening) -> None:
    """Store the steps, with the evening that they led to."""
    rule_sets: list[RuleSet] = []  # each only once, since a house's can be long
    for step in steps:
        if step.rule_set not in rule_sets:
            rule_sets.append(step.rule_set)
    kept = {
        "evening": _as_text(evening.encode(now)),
        "rule_sets": [
            [each.name, each.base, each.options, each.rolls, each.three_man, each.title]
            for each in rule_sets
        ],
        "steps": [
            [each.label, rule_sets.index(each.rule_set), _as_text(each.data)] for each in steps
        ],
    }
    board.write(FILE, json.dumps(kept).encode())


def read(board: Board, now: Evening) -> list[Step]:
    """Return the stored steps, or none if they are damaged or led to another evening."""
    try:
        kept = board.read_json(FILE)
        if "game" in kept:
            return _of_release_2_0(kept) if kept["game"] == _as_text(now.game) else []
        if kept["evening"] != _as_text(evening.encode(now)):
            return []
        rule_sets = [
            RuleSet(name, base, options, rolls, three_man, title)
            for name, base, options, rolls, three_man, title in kept["rule_sets"]
        ]
        return [
            Step(label, rule_sets[at], binascii.unhexlify(data))
            for label, at, data in kept["steps"]
        ]
    except (OSError, ValueError, TypeError, LookupError):
        return []


def _of_release_2_0(kept: Json) -> list[Step]:
    rule_sets, steps = [], []
    for name, base, options, rolls, names in kept["rule_sets"]:
        title, _, three_man = names or ("", "", "")  # in the order of MicroPython's dict
        rule_sets.append(RuleSet(name, base, options, rolls, three_man, title))
    for label, at, (places, name_ids, arranged, leaver_id, handed), text in kept["steps"]:
        data = binascii.unhexlify(text)
        (game, owed, given, start, moves, dice, thrown), played = evening.split_fields(data[1:], 7)
        people = People(places, name_ids, arranged, leaver_id, handed)
        before = Evening(
            rule_sets[at], people, game, bool(data[0]), owed, given, start, moves, dice
        )
        steps.append(evening.make_step(label, before, thrown, played))
    return steps


def _as_text(data: bytes) -> str:
    return binascii.hexlify(data).decode()
