"""People are called by name, and the voice gets brief once they know the game."""

import pytest

from dicetower import build
from dicetower.errors import Failure
from dicetower.settings import languages, reading
from dicetower.voice import pack, piper
from ears import FITTED, Ears
from tower.outputs.sound.clips import PEOPLE_FILE, file_of, key_of

SIX = '[names]\nplayers = "Ana, Ben, Cleo, Dev, Eve, Fay"\n'
JOIN = "turn 1; wait 0.2; push; wait 0.3; push; wait 1;"
LEAVE = "turn -1; wait 0.2; push; turn %d; wait 0.2; push; wait 2;"


def names(party):
    party.finish()
    return [party.board.wiring.words.player(n) for n in party.board.view()["names"]]


@pytest.fixture
def speaking(tower, recorded):
    """Ana has the hat, and Ben the dice. `hears` gives what is said after some gestures."""

    def make(settings=SIX, without=""):
        files = build.sources(reading.parse(settings + FITTED))
        files.pop(without, None)
        party = tower(settings + FITTED, files=files, screen=None).elect()

        def hears(gestures):
            party.do(gestures + "; wait 8")
            return " ".join(Ears(party, files).said())

        party.hears = hears
        party.do("wait 2")
        return party

    return make


@pytest.mark.parametrize(
    ("roll", "lines"),
    [
        ("3 5", ["A 3: Ana, the Three Man, drinks 1", "Roll again"]),
        ("5 6", ["11: Cleo, on the left, drinks 1", "Roll again"]),
        ("4 4", ["Double: Ben gives out 4 sips", "Tell them, then press"]),
        ("1 4", ["Nothing. Cleo's turn", "Press to roll"]),
    ],
)
def test_the_screen_and_the_serial_port_say_names(tower, roll, lines):
    party = tower(SIX, micropython=True).elect()
    party.do(f"dice {roll}; press; wait 4")
    assert (party.words[0], " ".join(party.screen())) == (lines[0], " ".join(lines))


@pytest.mark.parametrize("code", languages.codes())
def test_each_language_has_names(tower, code):
    party = tower(f'[game]\nlanguage = "{code}"\n' + SIX).elect()
    assert "Ana" in party.words[0]
    party.do("dice 5 6; press; wait 4")
    assert "Cleo" in party.words[0]


@pytest.mark.parametrize(
    "name", ["Zoë", 'O\'Neil "Jr"', "{n}|{who}", "a\\b", "🏴󠁧󠁢󠁳󠁣󠁴󠁿 👩‍🔬 Al", "علی\u200cرضا", "李雷"]
)
def test_a_name_stays_whole(tower, name):
    party = tower(f"[names]\nplayers = ['Ana', '''{name}''']", micropython=True).elect(2)
    assert party.words[0] == f"Lowest roll: {name} is Three Man"


@pytest.mark.parametrize("name", ["李雷", "Œ" * 12, "🎉"])
def test_the_screen_shows_the_role_for_a_name_that_it_cannot_and_check_says_so(tower, name):
    party = tower(f'[names]\nplayers = "Ana, Ben, {name}"').elect()
    party.do("dice 5 6; press; wait 4")
    assert " ".join(party.screen()).startswith("11: roller's left drinks 1")
    assert f"cannot show '{name}'" in party.board.wiring.warnings[0]


def test_a_table_may_be_partly_named(tower):
    party = tower('[game]\nseats = 4\n[names]\nplayers = "Ana, Ben"').elect()
    party.do("dice 5 6; press; wait 4")
    assert party.words[0] == "11: roller's left drinks 1"


def test_the_dial_goes_through_guests_and_leavers_and_no_name(tower):
    party = tower("[game]\nseats = 5\n" + SIX).elect()
    party.do(LEAVE % 3)
    assert "Cleo leaves" in party.words
    party.do(JOIN)
    offered = [party.screen()[1] for _ in range(4) if party.do("turn 1; wait 1") == []]
    assert offered == ["Fay", "No name", "Cleo", "Fay"]
    assert party.moves("press; wait 1") == ["join 5"]
    assert names(party) == ["Ana", "Ben", "Dev", "Eve", "Fay"]
    assert party.moves("menu undo; wait 1") == ["undo"]
    assert names(party) == ["Ana", "Ben", "Dev", "Eve"]


def test_with_no_screen_and_no_voice_a_newcomer_has_no_name(tower):
    party = tower("[game]\nseats = 5\n" + SIX, screen=None).elect()
    assert (party.moves(JOIN), names(party)[-1]) == (["join 6"], "")


def test_it_teaches_a_rule_three_times_and_then_says_only_who_and_how_much(speaking):
    party = speaking()
    said = [party.hears("dice 5 6; press") for _ in range(4)]
    assert said == ["11 Cleo on the left drinks 1 Ben rolls again"] * 3 + ["Cleo drinks 1 sip"]
    assert party.hears("push") == said[0], "a push replays in full"
    assert party.hears("dice 4 6; press") == "10 Ben drinks 1 Ben rolls again", "a new rule"


def test_without_names_it_is_brief_by_role_and_says_when_the_dice_move(speaking):
    party = speaking("")
    briefs = ("thumbs on the table!", "roller's left drinks 1 sip", "Pass the dice left")
    for roll, brief in zip(("2 5", "5 6", "1 4"), briefs, strict=True):
        assert [party.hears(f"dice {roll}; press") for _ in range(4)][-1] == brief
    assert party.hears("menu hat; turn 2; wait 0.2; push").endswith("White's turn")


@pytest.mark.parametrize("news", [JOIN, "menu rules; turn 2; wait 0.2; push; wait 1"])
def test_it_teaches_again_after_a_join_or_a_change_of_rules(speaking, news):
    party = speaking()
    party.do("dice 5 6; press; wait 6;" * 4 + news)
    assert party.hears("dice 5 6; press").startswith("11 Cleo on the left drinks 1")


def test_in_full_it_never_gets_brief(speaking):
    party = speaking()
    party.do("menu voice; turn 1; wait 0.2; push; wait 1;" + "dice 5 6; press; wait 6;" * 4)
    assert party.hears("dice 5 6; press") == "11 Cleo on the left drinks 1 Ben rolls again"


def test_a_name_with_no_clip_is_spoken_as_the_role(speaking):
    party = speaking(without=file_of("Cleo"))
    assert party.hears("dice 5 6; press") == "11 roller's left drinks 1 Ben rolls again"


def test_the_dial_says_each_name_aloud_and_an_undo_what_it_took_back(speaking):
    party = speaking("[game]\nseats = 5\n" + SIX)
    assert (party.hears(JOIN), party.hears("turn 1")) == ("Fay", "No name")
    party.do("press; wait 3")
    assert party.hears("menu undo").startswith("Taken back the newcomer")


def test_after_a_race_the_roller_is_white_unless_more_is_to_be_asked(tower):
    party = tower('[rolls]\n"1-6" = "give 2"').elect()
    party.do("dice 2 5; press; wait 4")
    assert (party.seats_in("white"), party.seats_in("green")) == ({2}, set())
    party.do("dice 1 6; press; wait 4")
    assert party.seats_in("green") == {2}


@pytest.mark.parametrize(
    ("piece", "said"), [("gives 1 sip", "Wait, gives 1 sip"), ("Lowest roll", "Lowest roll")]
)
def test_only_what_follows_a_name_is_recorded_after_another_word(recorded, piece, said):
    files = build.sources(reading.parse(SIX + FITTED))
    clip = pack.unpacked(files[PEOPLE_FILE])[key_of(piece)]
    assert clip.startswith(piper.clips("", [said], print)[said])


def test_a_name_that_cannot_be_recorded_is_reported_as_it_is_written(monkeypatch):
    def fail(*_):
        raise Failure("there is no Piper")

    monkeypatch.setattr(piper, "clips", fail)
    said = []
    build.sources(reading.parse(SIX + FITTED), said.append)
    assert any(line.endswith("such as 'Ana'") for line in said)
