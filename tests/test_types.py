"""The type checker names mistakes that are planted in a copy of the firmware."""

import ast
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from threeman.options import Options
from threeman.records import Record
from tower.play.intents import IntentName

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
KEYS = {*Options.__annotations__, *Record.__annotations__}


def fields(function):
    """Each `.name` that is read."""
    nodes = [node for node in ast.walk(function) if isinstance(node, ast.Attribute)]
    return [(node.end_lineno, node.end_col_offset) for node in nodes if type(node.ctx) is ast.Load]


def keys(function):
    """Each key of a record or an option."""
    return [
        (node.slice.end_lineno, node.slice.end_col_offset - 1)
        for node in ast.walk(function)
        if isinstance(node, ast.Subscript)
        and getattr(node.slice, "value", None) in KEYS
        and ast.unparse(node.value).endswith(("record", "options"))
    ]


def intents(function):
    """Each intent that the door is given, or is asked about."""
    asks = ("take", "submit", "values_for", "is_ready_for")
    return [
        (node.args[0].end_lineno, node.args[0].end_col_offset - 1)
        for node in ast.walk(function)
        if isinstance(node, ast.Call)
        and ast.unparse(node.func).rpartition(".")[2] in asks
        and getattr(node.args[0], "value", None) in get_args(IntentName)
    ]


def effects(function):
    """Each effect that a move notes, or that an entry of a record is compared with."""
    found = []
    for node in ast.walk(function):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("state.note", "state.drink"):
            found.append(node.args[1])
        elif isinstance(node, ast.Compare) and ast.unparse(node.left).endswith(".effect"):
            found += node.comparators
    named = [node for node in found if isinstance(node, ast.Constant)]
    return [(node.end_lineno, node.end_col_offset - 1) for node in named]


def plant(find, round_):
    """Misspells one place in each function, since one mistake can hide the next."""
    shutil.copytree(ROOT / "firmware", "firmware", dirs_exist_ok=True)
    planted = set()
    for path in sorted(Path("firmware").rglob("*.py")):
        lines, tree = path.read_bytes().split(b"\n"), ast.parse(path.read_bytes())
        members = [m for n in tree.body for m in (n.body if isinstance(n, ast.ClassDef) else [n])]
        for function in [node for node in members if isinstance(node, ast.FunctionDef)]:
            places = find(function)
            random.Random(function.name).shuffle(places)
            for line, column in places[round_ : round_ + 1]:
                ending = f"_z{len(planted)}z"
                lines[line - 1] = (
                    lines[line - 1][:column] + ending.encode() + lines[line - 1][column:]
                )
                planted.add((ending, f"{path}:{line}"))
        path.write_bytes(b"\n".join(lines))
        os.utime(path, (round_, round_))  # or mypy would take it for the last round's
    return planted


def missed(find, rounds):
    """Returns how many mistakes were planted, and where those are that mypy does not name."""
    Path("typings").symlink_to(ROOT / "typings")
    count, unnamed = 0, []
    for round_ in range(rounds):
        if not (planted := plant(find, round_)):
            break
        command = [sys.executable, "-m", "mypy", "--config-file", "firmware/mypy.ini"]
        said = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        count += len(planted)
        unnamed += [place for ending, place in planted if ending not in said]
    return count, unnamed


def test_it_names_97_in_100_misspelt_fields(stubs):
    count, unnamed = missed(fields, 3)
    assert count > 1000
    assert len(unnamed) <= 0.03 * count, unnamed


@pytest.mark.parametrize(("find", "least"), [(keys, 90), (intents, 8), (effects, 50)])
def test_it_names_every_misspelt_key_intent_and_effect(stubs, find, least):
    count, unnamed = missed(find, 20)
    assert count >= least
    assert unnamed == []
