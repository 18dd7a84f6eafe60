"""The catalogues, a user's own, and the table's own names."""

import re
from pathlib import Path

import pytest

from dicetower import build
from dicetower.settings import languages, reading
from dicetower.views import tower_card
from tower.outputs.sound.clips import file_of


@pytest.mark.parametrize("code", languages.codes())
def test_every_phrase_is_in_every_catalogue_and_suits_the_screen(code):
    entries, warnings = languages.load(code)
    assert (set(entries), warnings) == (set(languages.ENGLISH), [])
    assert len(languages.codes()) == 4


@pytest.mark.parametrize(
    ("code", "one", "many"),
    [
        ("en", "1 sip given", "2 sips given"),
        ("es", "Recibe 1 sorbo", "Recibe 2 sorbos"),
        ("de", "1 Schluck vergeben", "2 Schlucke vergeben"),
        ("fr", "1 gorgée donnée", "2 gorgées données"),
    ],
)
def test_the_tower_speaks_the_tables_language_with_right_plurals(tower, code, one, many):
    party = tower(f'[game]\nlanguage = "{code}"', micropython=True)
    assert party.notices == ["running: dicetower 2.1.0, eus, 6 seats"]
    party.elect().do("dice 4 4; press; wait 3; turn 1; wait 0.2; push; wait 1")
    assert one in party.words
    assert party.do("push; wait 1")[0]["move"] == "pick"
    assert many in party.screen()


def test_only_the_tables_language_goes_on_the_board_and_none_of_the_card():
    on_board = build.sources(reading.parse('[game]\nlanguage = "de"'))["tower/words.toml"].decode()
    assert ("trinkt" in on_board, "drinks" in on_board, "card." in on_board) == (True, False, False)


def test_a_name_renames_the_three_man_everywhere(run, tower, few_hours):
    settings = '[names]\nthree_man = "Biscuit|<b>"\n[options]\nreign_limit = 2'
    Path("tower.toml").write_text(settings)
    party = tower(settings).elect()
    party.do("dice 3 5; press; wait 3")
    said = [run(*words.split(), typed=b"hat 1\nroll 3 5").out for words in _COMMANDS]
    for text in [*said, " ".join(party.words)]:
        assert ("Biscuit|" in text, "Three Man" in text) == (True, False), text
    assert "Biscuit|<b>" not in tower_card.page(reading.load())


_COMMANDS = ("referee", "rules house", "card", "odds", "check", "play")


def test_a_copied_file_is_a_language_and_english_fills_its_gaps(run):
    Path("nl.toml").write_text('[drink]\nsips = "{who} drinkt {n}"\n', encoding="utf-16")
    Path("tower.toml").write_text('[game]\nlanguage = "nl.toml"')
    ran = run("referee", "--three-man", 1, typed=b"roll 3 5")
    assert ran.out.startswith("A 3: Three Man drinkt 1")
    assert re.search(r"nl.toml: \d+ phrases stay in English", ran.err)


@pytest.mark.parametrize(
    ("line", "cause", "status"),
    [
        ('drink.sip = "x"', "did you mean 'drink.sips'", 2),
        ('drink.sips = "{wie} drinkt {n}"', "nothing fills {wie}", 2),
        ('drink.sips = "{who} drinkt"', "{n} is missing", 2),
        ('ask.race = "de {laatste"', "stands alone", 2),
        ("ask.race = 3", "text in quotes", 2),
        ('ask.race = "\\u001b[2J"', "one line", 2),
        ('next.roll = "Druk op de grote knop om te gooien"', "wider than the screen", 0),
        ('ask.race = "Последний пьёт"', "the screen lacks", 0),
    ],
)
def test_check_names_a_catalogues_mistakes(run, line, cause, status):
    Path("nl.toml").write_text(line, encoding="utf-8")
    Path("tower.toml").write_text('[game]\nlanguage = "nl.toml"')
    ran = run("check")
    assert (ran.status, cause in ran.err, line.split()[0] in ran.err) == (status, True, True)


def test_a_language_file_of_release_1_2_still_speaks_for_itself(run):
    old = Path(__file__).parents[1] / "data" / "language-1.2.0.toml"
    Path("tower.toml").write_text(f"[game]\nlanguage = '{old}'")
    ran = run("referee", "--three-man", 1, typed=b"roll 3 5\nleave 4")
    assert (ran.status, "bebe 1" in ran.out, "leaves" in ran.out) == (0, True, False)


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        (",".join(f"P{n}" for n in range(21)), "'P20' is one too many"),
        ("Ana,Bartholomew Jr", "'Bartholomew Jr' has over 12"),
        ("Ana,Ben,ana", "cannot tell 'ana' from 'Ana'"),
        ("Ana,B\x1b[2J", "control character"),
    ],
)
def test_a_list_of_names_that_cannot_be_is_refused_by_name(run, players, cause):
    ran = run("referee", "--players", players)
    assert (ran.status, cause in ran.err) == (2, True)


def test_referee_has_as_many_seats_as_players_and_their_names_follow_them(run):
    typed = b"sit 1 3\nleave 2\nundo\nroll 3 5"
    out = run("referee", "--players", "Ana, Ben, Cleo", "--three-man", 1, typed=typed).out
    assert [line.split(".")[0] for line in out.splitlines()] == [
        "Ana changes seats (seat 3)",
        "Cleo leaves",
        "Taken back",
        "A 3: Ana, the Three Man, drinks 1 (seat 3)",
    ]
    assert "Ana" in run("play", "--players", "Ana,Ben", "--seed", 1).out


def test_the_joiners_of_persian_are_no_control_characters():
    name = "سه\u200cنفره"
    assert reading.parse(f'[names]\nthree_man = "{name}"').words.say("who.three_man") == name


def test_with_no_piper_the_build_says_how_to_get_names(run, monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    Path("tower.toml").write_text('[speaker]\nfitted = true\n[names]\nplayers = "Xyzzy, Plugh"')
    ran = run("build", "--out", "out")
    assert (ran.status, "roles for names" in ran.out, "pipx install" in ran.out) == (0, True, True)


def test_a_new_player_changes_only_small_files(recorded):
    old, new = (
        build.compiled(reading.parse(f'[speaker]\nfitted = true\n[names]\nplayers = "{players}"'))
        for players in ("Ana, Ben", "Ana, Ben, Cleo")
    )
    sent = [name for name in new if new[name] != old.get(name)]
    assert sorted(sent) == ["tower.json", file_of("Cleo"), "tower/words.toml"]
