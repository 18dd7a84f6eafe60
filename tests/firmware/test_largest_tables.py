"""Whatever `check` accepts plays in a plain ESP32's heap, at 20 seats on 144 LEDs."""

import random

import pytest

from dicetower.errors import Mistake
from dicetower.settings import reading
from threeman.house import roll_keys

LARGEST = "[game]\nseats = 20\n[ring]\nleds = 144\n[rolls]\n"
DRINKS = ["everyone 1", "others 2", "left 3", "right 4", "opposite 5", "hat_left 6"]
LONG = ["three_man finish", "hat_right total", "everyone total", "others finish", "opposite face"]
ALPHABETS = [(0x4E00, 0x9FA5), (0xC0, 0x17F), (0x1F600, 0x1F640), (0x61, 0x7A), (0xFB00, 0xFB04)]


def as_settings(lines):
    return LARGEST + "".join(f'"{key}" = "{", ".join(line)}"\n' for key, line in lines.items())


def saying(chance, alphabet, length):
    letters = (chr(chance.randint(*alphabet)) if at % 9 < 8 else " " for at in range(length))
    return "say " + "".join(letters)


def grown(seed):
    """Effects are added at random, and most where a roll of 3-4 meets them, until it is full."""
    chance = random.Random(seed)
    lines = {key: [] for key in roll_keys()}
    busy = ["each 3", "each 4", "3-4", "total 7", "any 3", "any 4"]
    for key in chance.sample(busy * 4, 24):
        lines[key].append(saying(chance, ALPHABETS[seed], 40))
    for key in busy * 4 + chance.sample(list(lines) * 8, 8 * len(lines)):
        if len(lines[key]) < 8:
            lines[key].append(chance.choice(LONG + DRINKS))
    while True:
        try:
            reading.parse(as_settings(lines))
            return lines
        except Mistake:
            for key in chance.sample([key for key in lines if key not in busy and lines[key]], 4):
                lines[key].pop()


def chinese():
    chance = random.Random(1)
    return {key: [saying(chance, ALPHABETS[0], 13)] for key in roll_keys()[:24]}


TABLES = {
    "every key": lambda: dict.fromkeys(roll_keys(), DRINKS),
    "chinese": chinese,
    **{f"grown {seed}": lambda seed=seed: grown(seed) for seed in range(len(ALPHABETS))},
}


@pytest.mark.parametrize("name", TABLES)
def test_it_plays_undoes_and_resumes(tower, name):
    party = tower(as_settings(TABLES[name]()), micropython=True, film=False).elect()
    hurried = "dice 3 4; press; wait 0.8;" + "press; wait 0.8;" * 3
    records = party.do("dice 3 4; press; wait 14; push; wait 3;" + hurried * 5 + "wait 20")
    assert (len(records) > 5, party.notices) == (True, [])
    assert party.do("hold; push; wait 4; dice 4 4; press; wait 9")[0]["move"] == "undo"
    assert (party.notices, len(party.restart()), party.board.died) == ([], 1, [])
