"""A house's wording is read one way, or refused with its readings."""

import json
import random
from itertools import chain
from pathlib import Path

import pytest

from dicetower.english import ENGLISH
from dicetower.errors import Mistake
from dicetower.settings import reading
from dicetower.settings.house.parsing import Reader
from dicetower.settings.house.refusal import Refused
from threeman.effects import EFFECTS

READER = Reader(ENGLISH)
DRINKERS = {
    "left": ["left", "the player to the left of the roller", "your left neighbour"],
    "right": ["right", "the person on your right", "roller's right"],
    "roller": ["roller", "you"],
    "three_man": ["three man", "the Three Man", "three_man"],
    "everyone": ["everyone", "social"],
    "others": ["everyone but the roller", "everybody else"],
    "opposite": ["across", "the player opposite"],
    "previous": ["the previous player", "player behind"],
}
AMOUNTS = {
    "2": ["2", "twice", "two sips"],
    "13": ["13"],
    "total": ["the total"],
    "1": ["", "a sip"],
}
DEEDS = {
    "war": "war",
    "again": "roll again",
    "give 3": "hand out three",
    "reverse": "change direction",
}


def table(line, key="total 8", more=""):
    written = f"{json.dumps(key)} = {json.dumps(line, ensure_ascii=False)}"
    return reading.parse(f'[game]\nrules = "blank"\n{more}\n[rolls]\n{written}')


def meaning(line):
    try:
        return READER.effects(line, [])
    except ValueError:
        return None


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("left and right drink 2", "left 2, right 2"),
        ("roller, left & right chug", "roller chug, left chug, right chug"),
        ("left drinks twice, roller chugs, take 1", "left 2, roller chug, roller 1"),
        ("social, across, roll again, make a rule", "everyone 1, opposite 1, again, make_rule"),
        *((typed, "end_turn") for typed in ("pass turn", "pass the dice to the left")),
        ("change direction", "reverse"),
        ("thumb to table", "race thumb"),
        ("finish your drink", "roller finish"),
        ("player to the left of the roller drinks", "left 1"),
        ("roller becomes the new three man", "crown"),
        ("everyone but the roller drinks", "others 1"),
        ("next player drinks", "next 1"),
        ("pass the dice", "pass_dice"),
        ("left drinks and then roll again", "left 1, again"),
        ("crown, three_man 2", "crown, three_man 2"),
        ("ahead, behind", "next 1, previous 1"),
        ("roller drinks and rolls again", "roller 1, again"),
        ("next player rolls", "end_turn"),
        ("pass out 2 sips", "give 2"),
        *((typed, "everyone 1") for typed in ("alle trinken", "todos beben")),
        ("say Rock and roll", "say Rock and roll"),
        ("say Hey, you drink", "say Hey, roller 1"),
        ("say Prost; you", 'say "Prost; you"'),
        ('say "Hey, you", left', 'say "Hey, you", left 1'),
        ('say He said "hi", say The end', 'say He said "hi", say The end'),
        ("race thumb, last player drinks", "race thumb"),
        ("race thumb, left", "race thumb, left 1"),
        ("race Moo!, the slowest drinks 1, left 2", "race Moo!, left 2"),
        ("thumbs on the table! Last one drinks 1; war! left 2", "race thumb, war, left 2"),
    ],
)
def test_a_line_with_one_meaning_is_read(typed, plain):
    assert READER.effects(typed, ["total 8"]) == plain


def test_one_verb_serves_any_two_drinkers():
    for a in DRINKERS:
        for b in DRINKERS.keys() - {a}:
            assert meaning(f"{DRINKERS[a][-1]}, {DRINKERS[b][1]} drink 2") == f"{a} 2, {b} 2"


@pytest.mark.parametrize(
    ("key", "typed", "named"),
    [
        ("8", "social, everyone drinks", ["'everyone 1'", "'everyone 1, everyone 1'"]),
        ("8", "left, right drinks 2", ["'left 1, right 2'", "'left 2, right 2'"]),
        ("8", "next player", ["'next 1'", "'end_turn'"]),
        ("anything else", "pass the dice", ["'pass_dice'", "'end_turn'"]),
        ("8", "say Bottoms up, everybody!", ['"Bottoms up, everybody!"', "everyone 1"]),
        ("8", "say Cheers; left 2", ['"Cheers; left 2"', 'say "Cheers", left 2']),
        ("8", "give out drinks", ["'give face'", "'give total'"]),
        ("8", "drink 2", ["'roller 2'", "'everyone 2'"]),
        ("8", "race Two fingers! last drinks 2", ["costs its loser 1", "'say'"]),
        ("8", "crown, escape", ["can never happen"]),
        ("3", "three man drinks", ["'each 3'", "'total 3'", "both"]),
        ("sixes", "war", ["'each 6'", "'total 6'", "'6-6'"]),
        ("3s and 4s", "war", ["'3-4'", "'each 3, each 4'"]),
        ("one 4", "war", ["'1-4'", "'any 4'"]),
        ("any 1 or 6", "war", ["'any 1, any 6'", "'any 1, total 6'"]),
        ("double 3 or 4", "war", ["'3-3, 4-4'", "'3-3, total 4'"]),
        ("5 or 6 on either die", "war", ["'any 5, any 6'", "'total 5, any 6'"]),
        ("6 and 4 or 11", "war", ["'4-6, total 11'", "'total 6, total 4, total 11'"]),
        ("8", "right drinks and takes the hat", ["'right 1, crown' if the roller does"]),
        ("8", "left takes 2 and gives 2", ["'left 2, give 2' if the roller does"]),
        ("8", "left and right drink and give 2", ["does not say who"]),
        ("8", "say Cheers and everyone drinks", ['say "Cheers", everyone 1', "Cheers and every"]),
        ("8", "roller becomes Three Man, Three Man drinks 2", ["'three_man 2, crown' for the old"]),
        ("8", "reverse, pass to the left", ["can go right", "'reverse, end_turn'"]),
        ("2nd double", "war", ["can never happen"]),
        ("8", "crown, pass_hat_left", ["keep one of them"]),
        ("8", "left yonder", ["stops at 'yonder'", "rules --forms", "editor"]),
        ("8", "say Cheers, lfet 2", ["stops at 'lfet'", "'say Cheers, left 2'"]),
        ("8", "left 2.0", ["stops at '0'"]),
        ("8", "left -2", ["stops at '-'"]),
    ],
)
def test_any_other_is_refused_with_its_readings_or_where_it_stopped(key, typed, named):
    with pytest.raises(Mistake) as refusal:
        table(typed, key)
    assert [name for name in named if name not in str(refusal.value)] == []


@pytest.mark.parametrize(
    ("key", "plain"),
    [
        *(("1:2", "1-2"), ("sum 7", "total 7"), ("two of a kind", "double"), ("4", "total 4")),
        *(("3 on either die", "any 3"), ("a five on both dice", "5-5"), ("3", "total 3")),
        ("any die showing 3", "any 3"),
    ],
)
def test_a_key_is_read_with_no_warning(key, plain):
    config = table("war", key)
    assert (list(config.sections["rolls"]), "read" in str(config.warnings).split()) == (
        [plain],
        False,
    )


@pytest.mark.parametrize(
    ("code", "hat", "line"),
    [("de", "Dreimann", "Dreimann trinkt"), ("fr", "Triman", "le Triman boit 1")],
)
def test_a_table_is_read_in_its_own_language(code, hat, line):
    more = f'language = "{code}"\n[names]\nthree_man = "{hat}"'
    assert table(line, "each 3", more).sections["rolls"] == {"each 3": "three_man 1"}


def test_check_points_out_that_a_double_and_its_face_both_count():
    warnings = reading.parse(
        '[game]\nrules = "blank"\n[rolls]\n3-3 = "war"\n"any 3" = "three man"'
    ).warnings
    assert "'any 3' counts too" in str(warnings)


def clause(chance):
    """Its words, and what they mean."""
    if chance.random() < 0.3:
        plain = chance.choice(list(DEEDS))
        return [DEEDS[plain]], [plain]
    drinkers, amount = (
        chance.sample(list(DRINKERS), chance.randint(1, 3)),
        chance.choice(list(AMOUNTS)),
    )
    named = [chance.choice(DRINKERS[who]) + "," for who in drinkers]
    named[-1] = named[-1][:-1]
    verb = "drink" if named[1:] else "drinks"
    return [*named, verb, chance.choice(AMOUNTS[amount])], [f"{who} {amount}" for who in drinkers]


@pytest.mark.parametrize("seed", range(40))
def test_a_line_means_what_it_was_built_from_and_every_drinker_and_number_counts(seed):
    chance = random.Random(seed)
    (first, meant), (second, more) = clause(chance), clause(chance)
    parts, plain = [*first, chance.choice([",", ";", "and then"]), *second], ", ".join(meant + more)
    assert meaning(" ".join(parts)) == plain
    for at, part in enumerate(parts):
        if part.rstrip(",") in [*chain(*DRINKERS.values()), "2", "twice", "two sips", "13"]:
            assert meaning(" ".join(parts[:at] + parts[at + 1 :])) != plain
        extra = chance.choice(["left", "left,", "everyone,", "5"])
        assert meaning(" ".join([*parts[:at], extra, *parts[at:]])) != plain, (parts, at, extra)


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


@pytest.mark.parametrize(
    "line", ["reroll", "no drinks", "pass to the right", "choose a new three man"]
)
def test_no_cure_is_offered_that_would_be_another_rule(line):
    with pytest.raises(Refused, match="stops at") as refusal:
        READER.effects(line, [])
    assert refusal.value.cures == []


def test_pass_to_the_left_is_refused_where_the_dice_go_right():
    with pytest.raises(Mistake, match="can go right"):
        table("pass to the left", more='[options]\ndirection = "right"')


PARTS = [
    *("hat", "left", "right drinks", "drink 2", "takes the hat", "gives 2", "next player", "pass"),
    *(
        "say Cheers",
        "race Moo!",
        "last drinks",
        "three man drinks",
        "new three man",
        "lfet 2",
        "chug",
    ),
    *("give out drinks", "everyone", "pass the hat left", 'say "a, b"', "evryone drinks"),
]
KEYS = ["any 1", "6", "4", "11", "sixes", "double 3", "each 2", "5 on either die", "4-1", "totl 7"]


@pytest.mark.parametrize("seed", range(6))
def test_every_cure_is_accepted_with_the_reading_that_it_names(seed):
    chance, followed = random.Random(seed), 0
    for _ in range(40):
        for parts, read in ((PARTS, lambda t: READER.effects(t, [])), (KEYS, READER.keys)):
            joint = chance.choice([", ", " and ", "; "] if parts is PARTS else [" or ", ", "])
            try:
                read(joint.join(chance.sample(parts, chance.randint(1, 3))))
            except Refused as refusal:
                meanings = [read(cure.text) for cure in refusal.cures]
                assert len(set(map(str, meanings))) == len(meanings), "each is another reading"
                for cure, meant in zip(refusal.cures, meanings, strict=True):
                    named = meant if parts is PARTS else ", ".join(meant)
                    assert "slip" in cure.when or cure.text.replace('"', "") == named.replace(
                        '"', ""
                    )
                followed += len(meanings)
    assert followed > 20


def test_each_form_that_is_listed_is_accepted(run):
    keys, effects = run("rules", "--forms").out.split("\n\n")[1:]
    forms = [
        [row.split("  ")[0] for row in part.splitlines()[1:] if row[0] != " "]
        for part in (keys, effects)
    ]
    assert all(READER.keys(key) == [key] for key in forms[0])
    assert {READER.effects(line, []).split()[0] for line in forms[1]} == set(EFFECTS)


@pytest.mark.parametrize("part", ["hat, ", "next player, ", "left and ", "say a; ", "chug and "])
def test_a_line_with_countless_readings_is_refused_without_listing_them(part):
    with pytest.raises(ValueError, match=r"holds 8|more than one"):
        READER.effects(part * 24 + "left drinks", [])


def test_the_card_puts_the_old_wearers_sips_first(run):
    Path("tower.toml").write_text('[rolls]\n8 = "crown, three_man 2"')
    assert "Three Man drinks 2; roller takes the hat" in run("card").out
