"""Whatever the tower or the card says for a line can be typed back as that line."""

import json
from pathlib import Path

import pytest

from dicetower.portable import rulebook
from dicetower.portable.outcomes import outcome
from dicetower.settings import languages, reading
from dicetower.settings.house.parsing import Reader
from dicetower.views import tower_card
from threeman import Rules
from threeman.effects import EFFECTS
from threeman.house import roll_keys
from tower.words.reasons import roll_phrase

AMOUNTS = ["1", "2", "3", "12", "99", "face", "total", "chug", "finish"]
VALUES = {
    None: [""],
    "sips": AMOUNTS,
    "drink": AMOUNTS,
    "words": ["ear", "iPhones in!", '"Yes, you"'],
}
LINES = [f"{name} {value}".strip() for name in EFFECTS for value in VALUES[EFFECTS[name].argument]]
_UNSAID = ("nothing", "escape")  # to a roller without the hat
SETTINGS = [f'[game]\nlanguage = "{code}"' for code in languages.codes()]
SETTINGS.append('[names]\nthree_man = "Mr. Biscuits"\ntitle = "The 2nd Dud"')


@pytest.fixture(params=SETTINGS, ids=[*languages.codes(), "names"])
def words(request):
    return reading.parse(request.param).words


@pytest.mark.parametrize("key", ["miss", "double"])
def test_each_effect_as_the_card_has_it(words, key):
    reader = Reader(words)
    for line in [*LINES, ", ".join(LINES[5::22]), "say left 1, race Touch it, recrown, war"]:
        ((_, printed),) = rulebook.lines(Rules("blank", {}, {key: line}), words)
        assert reader.effects(printed, [key]) == line


def test_each_effect_as_the_tower_says_it(words):
    reader = Reader(words)
    plain = [line for line in LINES if not line.endswith(("face", "total")) and line not in _UNSAID]
    for line in plain:
        whole = f"race thumb, {line}" if line == "crown_last" else f"{line}, title, reverse"
        whole = {"title": "title", "reverse": "reverse"}.get(line, whole)
        said = [
            r.phrase[1].get("what")
            for r in outcome(Rules("blank", {}, {"2-6": whole}), 2, 6).reasons
        ]
        read = [reader.effects(words.text(what), []) for what in said if what]
        assert line.replace("race i", "say i").replace('race "', 'say "') in read


def test_each_key_as_either_has_it(words):
    reader = Reader(words)
    for key in roll_keys():
        rolls = {"6-6": "war", key: "duel"}
        printed = {text: name for name, text in rulebook.lines(Rules("blank", {}, rolls), words)}
        for said in (printed[words.effect("duel")], words.text(roll_phrase(key))):
            assert reader.keys(said) == [key]


@pytest.mark.parametrize(
    ("written", "keys"),
    [
        ("7, 11", ["total 7", "total 11"]),
        ("7/11 or doubles", ["total 7", "total 11", "double"]),
        ("2, 12", ["total 2", "total 12"]),
        ("4, 1", ["1-4"]),
    ],
)
def test_a_list_of_rolls(written, keys):
    assert list(reading.parse(f'[rolls]\n"{written}" = "war"').sections["rolls"]) == keys


@pytest.mark.parametrize(
    "said", ["iPhones in the middle", "Drink the higher die", "Nothing. Pass it on", "Cheers 🩷"]
)
def test_a_houses_words_stay_as_typed(run, said):
    Path("tower.toml").write_text(f'[rolls]\ndouble = "say {said}, race Touch the floor"', "utf-8")
    Path("roll.txt").write_text("dice 1 2" + " 6 5" * 5 + " 2 2; press; wait 6; press; wait 1")
    page = tower_card.page(reading.load())
    assert f"&quot;{said}&quot;; &quot;Touch the floor&quot;; Last one drinks" in page
    assert said.split()[0] in run("check").out
    records = [line for line in run("replay", "roll.txt").out.splitlines() if line[0] == "{"]
    assert json.loads(records[-1])["words"] == [said, "Touch the floor"]


def test_check_says_how_it_read_a_file_that_is_not_unicode(run):
    Path("tower.toml").write_text('[rolls]\n8 = "say Grüße"', "cp1252")
    assert "read as windows-1252, with words like 'Grüße'" in run("check").out


def test_odds_says_when_the_hat_is_lost_for_good(run, few_hours):
    Path("tower.toml").write_text('[game]\nrules = "blank"\n[rolls]\n7 = "uncrown"')
    out = run("odds").out
    assert ("no roll brings it back" in out, "reign lasts" in out) == (True, False)


def test_what_is_far_too_long_is_refused_without_being_held(run):
    ran = run("referee", "--three-man", 1, typed=b"x" * 9_000_000 + b"\nroll 1 4")
    assert (ran.status, len(ran.out) < 300, "Nothing. Pass left" in ran.out) == (1, True, True)
    Path("spin.txt").write_text("turn 999\n" * 2000)
    assert "the most that --gif takes" in run("replay", "spin.txt", "--gif", "a.gif").err
