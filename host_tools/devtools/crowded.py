"""Whole evenings on real MicroPython in a small heap, which fails when it lies in small pieces."""

import random
from collections.abc import Callable, Iterator
from unittest import mock

from devtools import large_tables
from dicetower import build
from dicetower.settings import reading
from dicetower.sim import script
from dicetower.sim.board import ChipOptions, VirtualBoard
from dicetower.sim.hands import Hands
from dicetower.voice import piper

Settings = Callable[[int], str]  # the text of a tower.toml, for a seed

_SPEAKER = "[speaker]\nfitted = true\n"
_HOUSE = '[rolls]\n"total 8" = "war"\n"total 6" = "say Cheers, left 2"\n[options]\nmercy = 9\n'
_OPTIONS = """[options]
three_men = 2
mercy = 9
reign_limit = 3
max_sips = 99
"""
_SWITCHES = "parting_sip double_double both_dice rule_streak faceoff sixths double_hat"
_ROUNDS, _PRESSES = 3, 24


def _names(ending: str) -> str:
    players = ", ".join(f"{letter}{ending}" for letter in "ABCDEFGHIJKLMNOPQRST")
    return f'[names]\nplayers = "{players}"\n'


def named(seed: int) -> str:
    """Twenty names of twelve letters, the screen, the speaker and a house table."""
    return _names("lexandrínus") + _SPEAKER + _HOUSE


def largest(seed: int) -> str:
    """Return the largest settings that `check` accepts, with a speaker or without."""
    names = _names("\u1ec7\u0301\u0302\u0303" * 11)
    names += 'three_man = "Großmeister des Hüts"\ntitle = "Żółta królowa kciuka"\n'
    options = _OPTIONS + "".join(f"{key} = true\n" for key in _SWITCHES.split())
    parts = names + options + (_SPEAKER if seed % 2 else "")
    return large_tables.grown(seed, parts).replace("[game]", '[game]\nlanguage = "de"\nfumble = 2')


def noise(voice: str, texts: list[str], say: object) -> dict[str, bytes]:
    """Stand in for Piper, with noise that lasts as long as its English would."""
    return {text: random.Random(text).randbytes(2500 + 330 * len(text)) for text in texts}


def faults(heap_kb: int, settings: str, seed: int, debug: bool = False) -> list[str]:
    """Play an evening in a heap of that size, and return all that went wrong."""
    wiring, chance = reading.parse(settings), random.Random(seed)
    with mock.patch.object(piper, "clips", noise):
        files = build.compiled(wiring, debug=debug)
    chip = ChipOptions(True, seed, film=False, least_sleep_ms=10, heap_kb=heap_kb, flash_kb=8192)
    with VirtualBoard(wiring, chip, files) as board:
        hands = Hands(board, seed)
        hands.plug_in()
        for gestures in _evening(chance):
            script.perform(hands, gestures)
        found = [line for _, line in board.lines if line.startswith("# fault")] + board.traps
        if not found:  # a fault may have cut a record short
            moves = {record["move"] for record in board.records}
            assert moves >= {"roll", "join", "leave", "undo"}, moves
        return found + board.died


def faulty(heap_kb: int, settings: Settings) -> int:
    """Return how many of ten evenings have a fault."""
    return sum(bool(faults(heap_kb, settings(seed), seed)) for seed in range(10))


def _evening(chance: random.Random) -> Iterator[str]:
    """Yield an evening's gestures. Rules change with the undo history full. 3-4 is busiest."""
    yield "wait 3"
    for round_ in range(_ROUNDS):
        for _ in range(_PRESSES):
            dice = chance.choice(["dice 3 4 6;", "", ""])
            yield f"{dice} press; wait {chance.choice([0.8, 0.8, 2, 5])}"
        yield "wait 9;" + _item(6) + f"turn {chance.randint(1, 6)}; wait 0.2; push; wait 2"
        yield "press; wait 9; hold; push; wait 3; hold; push; wait 3"
        yield _item(6) + f"turn {chance.randint(1, 6)}; wait 0.2; push; wait 2"
        yield _item(11) + "turn -1; wait 0.2; push; wait 0.3; push; wait 2; press; wait 9"
        yield _item(11) + "turn 1; wait 0.2; push; wait 0.3; push; wait 1; push; wait 2"
        yield _item(6) + f"turn {chance.randint(1, 6)}; wait 0.2; push; wait 2"
        if round_ == 1:
            yield _item(8) + "push; wait 2; hold; push; wait 3;" + _item(8) + "push; wait 2"


def _item(number: int) -> str:
    return f"hold; turn {number - 1}; wait 0.2; push; wait 0.3;"
