import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from devtools.random_play import any_move
from dicetower.english import ENGLISH
from tables import SETS, undo_depth
from threeman import Game, IllegalMove, Rules, lines, notation, restoring
from threeman.effects import EFFECTS
from threeman.game import MOVES
from threeman.house import roll_keys
from threeman.sets import OPTIONS
from tower.play.people import People
from tower.play.round import Round
from tower.words import reasons

ARGUMENTS = {
    None: [""],
    "sips": ["1", "99", "total", "face", "chug", "finish"],
    "drink": ["1", "99", "total", "chug", "finish"],
    "words": ["ear", "¡Olé!", '"Yes, you"'],
}
WRITTEN = [f"{name} {value}" for name in EFFECTS for value in ARGUMENTS[EFFECTS[name].argument]]
WORDS = sorted(MOVES)

any_effect = st.sampled_from(sorted(EFFECTS)).flatmap(
    lambda name: st.sampled_from([each.strip() for each in WRITTEN if each.split()[0] == name])
)


def allowed(name, options, rolls):
    """Whatever cannot go with the election is dropped, so that laps and no hats are played too."""
    for _ in range(3):
        try:
            return Rules(name, options, rolls)
        except ValueError as error:
            wrong = re.findall(r"(?:with|,) (\w+)", str(error))
            name, options = "blank", {key: options[key] for key in options if key not in wrong}
            rolls = {
                key: ", ".join(p for p in lines.split(line) if {*p.split()[:1]}.isdisjoint(wrong))
                for key, line in rolls.items()
            }
    raise AssertionError(wrong)


any_rules = st.builds(
    allowed,
    st.sampled_from([*SETS, "blank", "blank"]),
    st.fixed_dictionaries(
        {"election": st.sampled_from([*OPTIONS["election"], "lap", "lap_two"])},
        optional={k: st.sampled_from(list(v)) for k, v in OPTIONS.items() if k != "election"},
    ),
    st.dictionaries(
        st.sampled_from(roll_keys()), st.lists(any_effect, max_size=4).map(", ".join), max_size=8
    ),
)


def wild_move(game, chance):
    numbers = [chance.randint(0, game.seats + 1) for _ in range(chance.choice([0, 1, 1, 1, 2]))]
    return " ".join([chance.choice(WORDS), *map(str, numbers)])


def check(game, record):
    present = game.present
    drinkers = [seat for seat, sips in enumerate(record["sips"], 1) if sips]
    assert len(record["sips"]) == game.seats
    assert min(record["sips"]) >= 0
    assert (record.get("give", 0) > 0) == (record["ask"] == "give")
    assert len(present) >= 2
    assert {*drinkers, record["roller"], *record["three_men"], *game.choices} <= set(present)
    assert record["three_men"] == sorted(set(record["three_men"]))
    two = game.rules.options["three_men"] == 2 and len(present) >= 4
    most = {"lap": 20, "lap_two": 20, "none": 0}.get(game.rules.options["election"], 1 + two)
    assert len(record["three_men"]) <= most
    assert set(record.get("doubled", [])) <= set(record["three_men"])
    assert 0 <= record.get("titled", 0) <= game.seats
    assert max(record["sips"]) <= (game.rules.options["max_sips"] or 10_000)


def check_why(game, record, result):
    most = game.rules.options["max_sips"] or 10_000
    for seat, sips in enumerate(record["sips"], 1):
        owed = sum(entry["sips"] * entry["seats"].count(seat) for entry in record["why"])
        assert sips == min(owed, most)
    said = list(reasons.of(result))
    assert said or record["move"] in ("skip", "second")
    assert all(ENGLISH.text(reason.phrase).strip() for reason in said)
    drinkers = {seat for seat, sips in enumerate(record["sips"], 1) if sips}
    assert drinkers <= {seat for reason in said for seat in reason.seats}


@settings(max_examples=250, derandomize=True, deadline=None, database=None)
@given(any_rules, st.one_of(st.integers(2, 5), st.integers(2, 20)), st.integers())
@pytest.mark.slow
def test_random_legal_and_illegal_play(rules, seats, seed):
    game, twin, chance = Game(rules, seats), Game(rules), random.Random(seed)
    for _ in range(200):
        before, depth = game.snapshot(), undo_depth(game)
        wild = chance.random() < 0.4
        move = wild_move(game, chance) if wild else any_move(game, chance)
        try:
            record = game.play(move)
        except IllegalMove:
            assert wild, "some legal move always exists"
            assert (game.snapshot(), undo_depth(game)) == (before, depth)
            continue
        check(game, record)
        if move != "undo":
            twin.restore(restoring.checked(before, twin.rules))
            result = Round(twin).play(twin, *notation.parse(move), People([], [0] * 20))
            assert notation.as_data(result.record) == record, "a snapshot holds all of a game"
            check_why(game, record, result)
            twin.restore(before)
            assert twin.snapshot() == before


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(any_rules, st.integers(2, 8), st.integers())
@pytest.mark.slow
def test_every_question_comes_to_an_end_with_the_button_alone(rules, seats, seed):
    game, chance, since_a_main_roll = Game(rules, seats), random.Random(seed), 0
    for _ in range(400):
        since_a_main_roll = since_a_main_roll + 1 if game.ask else 0
        assert since_a_main_roll < 120
        game.play("skip" if game.can_skip else any_move(game, chance))
