"""A house's wording is read rightly or asked about, and what a release accepted still works."""

import gzip
import json
from pathlib import Path

import pytest

from dicetower.errors import Mistake
from dicetower.settings import house_keys, house_lines, reading
from dicetower.words import ENGLISH

# For each wording, what releases 1.0.0, 1.1.0 and 1.2.0 made of it, or None if they refused it.
RELEASES = json.loads(
    gzip.decompress((Path(__file__).parents[1] / "data" / "wordings.json.gz").read_bytes())
)
CORRECTED = {
    "say Bottoms up, everybody!": 'say "Bottoms up, everybody!"',
    "say Hi, you": 'say "Hi, you"',
    "say Hi, social": 'say "Hi, social"',
    "say Prost; you": "say Prost; you",
    "race thumb, last player drinks": "race thumb",
    "left, right drink 2": "left 2, right 2",
}


def table(line, key="total 8"):
    settings = '[game]\nrules = "blank"\n[rolls]\n"each 3" = "three man"\n'
    return reading.parse(settings + f"{json.dumps(key)} = {json.dumps(line)}")


def meaning(read, wording):
    try:
        return read(wording)
    except ValueError as error:
        return error


@pytest.mark.parametrize(
    ("kind", "read"),
    [
        ("keys", lambda key: ", ".join(house_keys.keys(key, ENGLISH)[0])),
        ("effects", lambda line: house_lines.effects(line, ENGLISH)),
    ],
)
def test_whatever_a_release_accepted_means_what_it_last_did(kind, read):
    assert len(RELEASES[kind]) > 700
    last = {wording: [*filter(None, made)][-1] for wording, made in RELEASES[kind].items()}
    now = {wording: meaning(read, wording) for wording in last}
    assert {w: now[w] for w in last if now[w] != CORRECTED.get(w, last[w])} == {}


@pytest.mark.parametrize(
    ("typed", "plain", "doubt"),
    [
        ("say Bottoms up, everybody!", 'say "Bottoms up, everybody!"', "part of the words"),
        ("say Hey, you", 'say "Hey, you"', "part of the words"),
        ("say Prost; you", "say Prost; you", "part of the words"),
        ("say Hey, there, friends", 'say "Hey, there, friends"', ""),
        ("say Hey, you drink", "say Hey, roller 1", ""),
        ("say Hey, everybody 2", "say Hey, everyone 2", ""),
        ("say Hey, left", "say Hey, left 1", "the words end at 'Hey'"),
        ("race thumb, last player drinks", "race thumb", ""),
        ("race Moo!, the slowest drinks 1, left 2", "race Moo!, left 2", ""),
        ("last to do it drinks; race nose", "race nose", ""),
        ("last player drinks", "previous 1", "the loser of a race"),
        ("left, right drink 2", "left 2, right 2", ""),
        ("left and right drink 2", "left 2, right 2", ""),
        ("roller, left & right chug", "roller chug, left chug, right chug", ""),
        ("left, right drinks 2", "left 1, right 2", "'left' drinks only 1"),
        ("player ahead", "next 1", ""),
        ("player behind drinks", "previous 1", ""),
        ("give the dice", "pass_dice", ""),
        ("give out drinks", "give 1", "you may mean 'give face'"),
        ("left 2.0", "left 2", ""),
        ("thumbs on the table! Last one drinks 1; war! left 2", "race thumb, war, left 2", ""),
    ],
)
def test_a_line_is_read_as_meant_and_any_doubt_is_said(typed, plain, doubt):
    config = table(typed)
    assert config.sections["rolls"]["total 8"] == plain
    assert [doubt in warning for warning in config.warnings] == ([True] if doubt else [])


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("thumb master", "write 'title'"),
        ("challenge", "'duel', 'roll_off', 'war' and 'pass_dice'"),
        ("player yonder", "to have it announced"),
        ("say Cheers, lfet 2", "did you mean 'left'"),
        ("race thumb, last player drinks 3", "always costs its loser 1"),
    ],
)
def test_what_cannot_be_read_gets_the_right_hint(typed, hint):
    with pytest.raises(Mistake, match=hint):
        table(typed)


@pytest.mark.parametrize(
    ("key", "plain", "other"),
    [("sixes", "total 6", "each 6"), ("3s and 4s", "3-4", "each 4"), ("one 4", "1-4", "any 4")],
)
def test_a_key_of_release_1_1_keeps_its_meaning_and_warns_of_the_other(key, plain, other):
    config = table("war", key)
    assert (config.sections["rolls"][plain], other in config.warnings[0]) == ("war", True)


@pytest.mark.parametrize(("line", "warned"), [("left", 1), ("left, give face", 0), ("nothing", 0)])
def test_a_line_for_one_double_says_that_it_shuts_the_others_line_out(line, warned):
    warnings = reading.parse(f'[rolls]\n"6-6" = "{line}"').warnings
    assert ["to have both, add 'give face'" in warning for warning in warnings] == [True] * warned


@pytest.mark.parametrize(
    "rolls",
    [
        f'"{"7, " * 20_000}" = "war"',
        f'"{"7, " * 2000}" = "war"',
        f'"{"7, " * 300}" = "war"',
        "\n".join(f'"{key}" = "say a{";b" * 490}"' for key in range(2, 60)),
        "\n".join(f'"x{key}" = "{"qq," * 5}"' for key in range(2000)),
    ],
    ids=range(5),
)
def test_absurd_input_gets_a_short_message(run, rolls):
    Path("tower.toml").write_text("[rolls]\n" + rolls)
    ran = run("check")
    assert (ran.status, 0 < len(ran.err) < 4000) == (2, True)
