"""The largest tables that `check` accepts, at 20 seats on 144 LEDs."""

import random
from collections.abc import Callable
from functools import partial

from dicetower.errors import Mistake
from dicetower.settings import reading
from threeman.house import roll_keys

Lines = dict[str, list[str]]
LARGEST = "[game]\nseats = 20\n[ring]\nleds = 144\n[rolls]\n"
DRINKS = ["everyone 1", "others 2", "left 3", "right 4", "opposite 5", "hat_left 6"]
LONG = ["three_man finish", "hat_right total", "everyone total", "others finish", "opposite face"]
ALPHABETS = [(0x4E00, 0x9FA5), (0xC0, 0x17F), (0x1F600, 0x1F640), (0x61, 0x7A), (0xFB00, 0xFB04)]


def as_settings(lines: Lines, parts: str = "") -> str:
    return (
        parts + LARGEST + "".join(f'"{key}" = "{", ".join(line)}"\n' for key, line in lines.items())
    )


def saying(chance: random.Random, alphabet: tuple[int, int], length: int) -> str:
    letters = (chr(chance.randint(*alphabet)) if at % 9 < 8 else " " for at in range(length))
    return "say " + "".join(letters)


def grown(seed: int, parts: str = "") -> str:
    """Return a table that is as full as `check` allows, and busiest on a roll of 3-4."""
    chance = random.Random(seed)
    lines: Lines = {key: [] for key in roll_keys()}
    busy = ["each 3", "each 4", "3-4", "total 7", "any 3", "any 4"]
    for key in chance.sample(busy * 4, 24):
        lines[key].append(saying(chance, ALPHABETS[seed % len(ALPHABETS)], 40))
    for key in busy * 4 + chance.sample(list(lines) * 8, 8 * len(lines)):
        if len(lines[key]) < 8:
            lines[key].append(chance.choice(LONG + DRINKS))
    if "speaker" in parts:  # as many effects as a speaker leaves room for
        lines = {key: line[: 2 if key in busy else 1] for key, line in lines.items()}
    while True:
        try:
            reading.parse(as_settings(lines, parts))
            return as_settings(lines, parts)
        except Mistake:
            spare = [key for key in lines if key not in busy and lines[key]]
            for key in (
                chance.sample(spare, 4)
                if len(spare) > 3
                else [max(busy, key=lambda key: len(lines[key]))]
            ):
                lines[key].pop()


def chinese() -> str:
    chance = random.Random(1)
    return as_settings({key: [saying(chance, ALPHABETS[0], 13)] for key in roll_keys()[:24]})


# Each gives the text of a tower.toml.
TABLES: dict[str, Callable[[], str]] = {
    "every key": lambda: as_settings(dict.fromkeys(roll_keys(), DRINKS)),
    "chinese": chinese,
    **{f"grown {seed}": partial(grown, seed) for seed in range(len(ALPHABETS))},
    **{f"speaker {seed}": partial(grown, seed, "[speaker]\nfitted = true\n") for seed in (0, 3)},
}
