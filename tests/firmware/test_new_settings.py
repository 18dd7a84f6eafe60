"""New players or seats give the table that they describe, and nothing changes hands."""

import random
from pathlib import Path
from types import SimpleNamespace

import pytest

from devtools.quick_board import QuickBoard
from devtools.random_play import take_any
from dicetower import build
from dicetower.settings import reading

DATA = Path(__file__).parents[1] / "data"
NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo"]
GAMES = [
    'rules = "eus"',
    'rules = "classic"\n[options]\nthree_men = 2\n[rolls]\n"total 8" = "title"',
    'rules = "blank"\n[options]\nelection = "lap"\n[rolls]\nmiss = "left 1, title"\ndouble = "war"',
    'rules = "chester"\n[options]\nreign_limit = 1',
]
INTENTS = ["roll"] * 8 + ["pick"] * 4 + ["away", "join", "leave", "hat"]
SOURCES = build.sources(reading.parse())


def flashed(files, game, players, seats):
    count = f"seats = {seats}" if seats else ""
    config = reading.parse(f"[names]\nplayers = {players}\n[game]\n{count}\n{game}")
    new = {"tower.json": config.compact(), "tower/words.toml": config.catalogue(True)}
    board = QuickBoard(SOURCES | files | new, random.Random(len(files)))
    board.print_all()
    assert "# fault" not in board.printed, board.printed
    return board


def play(board, chance, moves):
    door = board.door
    for _ in range(moves):
        take_any(door, chance, INTENTS)
        while door.task or not door.timeline.is_idle():
            door.continue_task()
            door.take("hurry")
    board.run(1000)
    board.print_all()
    assert "# fault" not in board.printed, board.printed
    assert door.values_for("roll") or door.values_for("pick"), "the game can go on"


def people(board):
    """Each seat's name, and what its person has."""
    table, words = board.door.table, board.app.outputs.words
    return [
        (
            words.player(name),
            {
                "hat": seat in table.three_men,
                "title": seat == table.titled,
                "break": seat not in table.present,
                "sips": table.owed[seat - 1],
            },
        )
        for seat, name in enumerate(table.name_ids, 1)
    ]


def edited(players, chance):
    players = list(players)
    for change in chance.sample(["add", "drop", "respell", "move"], chance.randint(1, 2)):
        at = chance.randrange(len(players))
        if change == "add":
            players.insert(at, chance.choice(NAMES) + str(chance.randrange(999)))
        elif change == "respell":
            players[at] = players[at][:9] + "e"
        elif change == "move":
            players.insert(chance.randrange(len(players)), players.pop(at))
        elif len(players) > 1:
            del players[at]
    return players


@pytest.mark.parametrize("seed", range(60))
def test_everything_stays_with_its_name_through_any_new_list(seed):
    chance, game = random.Random(seed), GAMES[seed % len(GAMES)]
    players = NAMES[: chance.randint(2, 7)]
    board = flashed({}, game, players, chance.choice([0, 4, 8]))
    for _ in range(3):
        play(board, chance, chance.randint(1, 25))
        before, roller, old = people(board), board.door.table.roller, board.door.table
        was, players = players, edited(players, chance)
        seats = chance.choice([0, chance.randint(2, 9)])
        if players == was:
            break
        board = flashed(board.flash, game, players, seats)
        after, table = people(board), board.door.table
        count = seats or max(2, len(players))
        assert [name for name, _ in after] == (players + [""] * count)[:count]
        had = {name: things for name, things in before if name}
        if had and not set(had) & set(players):
            assert not table.begun
        elif old.ask != "election":  # which starts again
            for at, (name, things) in enumerate(after):
                stays = before[at][1] if at < len(before) and not before[at][0] else None
                own = had.get(name) or stays or dict.fromkeys(things, 0)
                assert (things["title"], things["sips"]) == (own["title"], own["sips"])
                assert things["break"] == own["break"] or len(table.present) == 2
                too_few_for_two = "three_men" in game and len(table.present) < 4
                assert things["hat"] == own["hat"] or (own["hat"] and too_few_for_two)
            if before[roller - 1][0] in players[:count] and not old.ask:
                assert after[table.roller - 1][0] == before[roller - 1][0]
        again = flashed(board.flash, game, players, seats)
        assert (again.flash, people(again)) == (board.flash, after)


def test_a_leaver_who_is_still_in_a_corrected_list_is_back_without_a_hat():
    board = flashed({}, "", ["Ana", "Ben", "Cleo", "Evee"], 0)
    for intent, seat in (("hat", 3), ("leave", 2)):
        assert board.door.take(intent, seat)
        board.run(4000)
    board = flashed(board.flash, "", ["Ana", "Ben", "Cleo", "Eve"], 0)
    assert "# seat 2: Ben, has the dice\n# seat 3: Cleo, has the hat\n" in board.printed


@pytest.mark.parametrize("players", ["", "Dev, Zoë, Ben, Ana, Eve, Fay, Gus, Hal"])
@pytest.mark.parametrize(
    ("version", "seats", "hats"),
    [(1, 7, [1]), (2, 6, [1]), (3, 5, [1, 3]), (4, 4, [3]), (5, 5, [2]), (6, 5, [2])],
)
def test_every_save_opens_with_its_own_settings_and_with_a_new_list(version, seats, hats, players):
    """Versions 5 and 6 keep who was who. Version 4 cannot tell, and the rest had no names."""
    path = DATA / f"version{version}.toml" if version > 2 else None
    config = reading.load(path, names=players or None, seats=8 if players else None)
    files = build.sources(config) | {"tower.sav": (DATA / f"version{version}.sav").read_bytes()}
    if version >= 5:
        files["saved/players.json"] = (DATA / f"version{version}-players.json").read_bytes()
    table = QuickBoard(files, random.Random()).door.table
    if players:
        seats, hats = 8, [3] if version >= 5 else hats
    is_lost = bool(players) and version == 4
    assert (table.begun, table.seats) == (not is_lost, seats)
    assert table.three_men == ([] if is_lost else hats)


def hats(board):
    return [name for name, things in people(board) if things["hat"]]


def test_a_power_cut_straight_after_a_new_list_is_stored_loses_nobodys_hat():
    board = flashed({}, "", ["Ana", "Ben", "Cleo"], 0)
    assert board.door.take("hat", 1)
    board.run(4000)
    old_save = {"saved/tower.sav": board.flash["saved/tower.sav"]}
    board = flashed(board.flash, "", ["Cleo", "Ben", "Ana"], 0)
    assert hats(flashed(board.flash | old_save, "", ["Cleo", "Ben", "Ana"], 0)) == ["Ana"]


def test_sips_given_in_an_open_hand_out_go_with_their_name():
    board = flashed({}, "", ["Ana", "Ben", "Cleo"], 0)
    board.chance = SimpleNamespace(randrange=lambda _: 3)  # every die is a 4
    for intent in (["hat", 1], ["roll"], ["pick", 3]):
        assert board.door.take(*intent)
        board.run(6000)
    assert flashed(board.flash, "", ["Cleo", "Ana", "Ben"], 0).door.table.given == [1, 0, 0]


@pytest.mark.parametrize("micropython", [False, True])
@pytest.mark.parametrize(
    ("first", "second"), [("Zoë", "ZOË"), ("ÉVA", "éva"), ("Оля", "ОЛЯ"), ("Strauß", "STRAUSS")]
)
def test_a_name_in_another_letter_case_keeps_its_hat(tower, first, second, micropython):
    party = tower(f'[names]\nplayers = "{first}, Ben, Cleo"', micropython=micropython).elect()
    settings = f'[names]\nplayers = "Ben, Cleo, {second}"'
    files = (build.compiled if micropython else build.sources)(reading.parse(settings))
    files |= {name: party.read(name) for name in ("saved/tower.sav", "saved/players.json")}
    assert tower(settings, files=files, micropython=micropython).board.view()["three_men"] == [3]
