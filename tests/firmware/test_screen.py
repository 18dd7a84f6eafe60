"""The screen, read from the simulated glass."""

from itertools import pairwise

import pytest

from devtools import screens
from dicetower import build
from dicetower.lettering import text_width
from dicetower.settings import languages, reading
from eyes import as_read, read_text

MODULES = "import sys; reply([name for name in sys.modules if name.startswith('tower.')])"


@pytest.fixture
def party(tower):
    return tower().elect()


@pytest.mark.parametrize("address", [0x3C, 0x3D])
@pytest.mark.parametrize("kind", ["ssd1306", "sh1106"])
def test_either_controller_at_either_address_needs_no_settings_and_shows_no_noise(
    tower, kind, address
):
    party, usual = tower(screen=kind, screen_address=address), tower()
    assert party.screen() == ["Three King's Men Die", "6 seats", "Press to start"]
    assert {picture.data for picture in party.board.pictures} == {
        bytes(1024),
        usual.board.picture.data,
    }


@pytest.mark.parametrize("kind", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("faces", ["front", "back"])
@pytest.mark.parametrize("glass", ["mirror = true", 'rows = "sequential"'])
def test_a_glass_that_is_wired_otherwise_is_right_only_with_its_setting(tower, glass, faces, kind):
    usual = f'[screen]\nfaces = "{faces}"\n'
    right, wrong = (
        tower(usual + glass, screen=kind, files=build.sources(reading.parse(settings)))
        for settings in (usual + glass, usual)
    )
    assert wrong.board.picture.data != right.board.picture.data == tower(usual).board.picture.data


def test_the_setting_overrules_the_guess(tower):
    assert tower('[screen]\nkind = "sh1106"', screen="ssd1306").screen() == []


@pytest.mark.parametrize(
    ("roll", "lines"),
    [
        ("3 6", ["A 3: Three Man drinks 1", "9: roller's right drinks 1", "Roll again"]),
        ("2 5", ["7: thumbs on the table!", "Last one drinks 1", "Press to go on"]),
        ("4 4", ["Double:", "roller gives out 4 sips", "Tell them, then press"]),
        ("1 4", ["Nothing. Pass left", "Press to roll"]),
    ],
)
def test_it_says_who_drinks_and_why_until_the_next_roll(party, roll, lines):
    party.do(f"dice 1 4 {roll}; press; wait 2; press; wait 1")
    assert party.screen() == ["Watch the ring"], "no word before the ring has told it"
    party.do("wait 60")
    assert party.screen() == lines


def pips(picture):
    """The dark islands within each bright island that is large enough to be a die."""
    rows = picture.rows()

    def islands(points):
        while points:
            island, edge = set(), [points.pop()]
            while edge:
                x, y = edge.pop()
                island.add((x, y))
                near = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & points
                points -= near
                edge += near
            yield island

    found = []
    for face in islands({(x, y) for y in range(49) for x in range(128) if rows[y][x]}):
        if len(face) > 300:
            (left, *_, right), (top, *_, foot) = (sorted(axis) for axis in zip(*face, strict=True))
            inside = {(x, y) for x in range(left + 1, right) for y in range(top + 1, foot)}
            found.append((left, len(list(islands(inside - face)))))
    return [count for _, count in sorted(found)]


@pytest.mark.parametrize("dice", [[1, 6], [5, 2], [4, 3]])
def test_the_dice_are_faces_large_at_first_and_then_beside_the_words(party, dice):
    party.do("dice {} {}; press; wait 0.4".format(*dice))
    assert pips(party.board.picture) == dice
    party.do("wait 5")
    assert pips(party.board.picture) == dice


def test_an_election_shows_the_winners_roll(tower):
    party = tower()
    party.do("dice 6 6 1 2 4 4 5 5 6 5 3 3; press; wait 6")
    assert pips(party.board.picture) == [1, 2]
    assert party.screen()[:2] == ["Lowest roll is Three Man", "Gold drinks on every 3"]


def test_what_does_not_fit_is_paged_round_and_round(tower):
    party = tower('[rolls]\n"1-4" = "left 2, right 3, roller 4"').elect()
    party.do("dice 1 4; press; wait 2")
    seen = [party.screen() for _ in range(6) if party.do("wait 2.2") == []]
    assert seen[:3] == seen[3:]
    assert {" ".join(sheet[:-1])[-8:] for sheet in seen} == {"drinks 2", "drinks 3", "drinks 4"}


@pytest.mark.parametrize("language", languages.codes())
@pytest.mark.slow
def test_every_screen_of_every_set_and_the_menu_is_whole(language):
    catalogue = reading.parse(f'[game]\nlanguage = "{language}"').words
    found = screens.every_screen(catalogue)
    assert len(found) > 150
    for words, pictures in found.items():
        read = [read_text(picture) for picture in pictures]
        *sentences, action, more = map(as_read, [*words, catalogue.say("next.read_on")])
        assert read[-1][-1] == action and {lines[-1] for lines in read} <= {action, more}, words
        shown = " ".join(line for lines in read for line in lines[:-1])
        enlarged = len(sentences) == 1 and text_width(sentences[0]) < 63 and not shown
        assert enlarged or shown.split() == " ".join(sentences).split()


def test_letters_that_the_font_lacks_become_plain_ones_on_the_glass_alone(tower):
    party = tower('[rolls]\n"1-4" = "say ¡Grüße Łódź!"', micropython=True).elect()
    assert party.do("dice 1 4; press; wait 3")[0]["words"] == ["¡Grüße Łódź!"]
    assert party.screen()[0] == '1 and 4: "¡Grüße Lódz!"'
    assert '1 and 4: "¡Grüße Łódź!"' in party.words


def test_a_page_a_pass_and_only_those_that_changed(party):
    party.do("dice 4 4; press; wait 3")
    party.board.forget()
    party.do("turn 1; wait 10")  # only the last line changes
    assert len(party.board.pictures) == 2
    assert max(b.us - a.us for a, b in pairwise(party.frames)) < 25_000


def turned(picture):
    return [row[::-1] for row in picture.rows()[::-1]]


def test_it_can_face_the_back_or_the_roller(tower):
    front, back, flat = (
        tower(f'[screen]\nfaces = "{way}"\n[rolls]\n5 = "left, end_turn"', screen=kind).elect()
        for way, kind in (("front", "ssd1306"), ("back", "sh1106"), ("roller", "ssd1306"))
    )
    assert turned(back.board.picture) == front.board.picture.rows() == flat.board.picture.rows()
    for each in (front, flat):
        each.do("dice 1 4; press; wait 3")  # to seat 3, on the far side
    assert turned(flat.board.picture) == front.board.picture.rows()


def test_it_dims_with_the_ring_and_is_blank_after_half_an_hour(tower):
    party = tower(frame_ms=45)
    party.do("wait 5")
    awake = party.board.picture
    party.do("wait 1790")
    assert party.board.picture.contrast < awake.contrast
    assert party.board.picture.data == awake.data
    party.do("wait 10")
    assert not any(party.board.picture.data)
    party.do("turn 1; wait 9")
    assert party.board.picture[1:] == awake[1:]


@pytest.mark.parametrize("trouble", ["unplug", "short"])
@pytest.mark.parametrize("after", [0.385, 0.392, 0.4, 3])
def test_a_screen_in_trouble_is_said_once_slows_nothing_and_comes_back(tower, trouble, after):
    party, calm = tower().elect(), tower().elect()
    party.do(f"dice 5 6; press; wait {after - 0.15}; {trouble}; wait 4")
    notices = party.notices
    assert party.moves("dice 1 4; press; wait 20") == ["roll 1 4"]
    assert sorted(b.us - a.us for a, b in pairwise(party.frames))[-2] < 25_000  # one is the save
    assert [notice[:17] for notice in notices + party.notices] == ["fault: the screen"]
    party.do("plug; wait 4")
    calm.do("dice 5 6; press; wait 4; dice 1 4; press; wait 4")
    assert party.board.picture.data == calm.board.picture.data


@pytest.mark.parametrize("after", [0.385, 0.392, 0.4, 3])
def test_a_screen_that_holds_its_bus_is_clocked_free_and_shows_the_next_roll(tower, after):
    party, calm = tower().elect(), tower().elect()
    party.do(f"dice 5 6; press; wait {after - 0.15}; jam; wait 4")
    party.do("dice 1 4; press; wait 4")
    assert sorted(b.us - a.us for a, b in pairwise(party.frames))[-2] < 25_000  # one is the save
    calm.do("dice 5 6; press; wait 4; dice 1 4; press; wait 4")
    assert party.board.picture.data == calm.board.picture.data


def test_the_timeout_of_release_1_1_leaves_the_screen_dark(tower):
    files = build.sources(reading.parse())
    files["tower/hardware.py"] = files["tower/hardware.py"].replace(b"20_000", b"2000")
    assert tower(files=files).elect().board.pictures == []


def test_a_screen_that_fails_again_is_said_again(party):
    party.do("unplug; wait 4; plug; wait 4; unplug; wait 4")
    assert party.notices == ["fault: the screen does not answer; playing on"] * 2


def test_it_says_which_way_the_dice_go(tower):
    party = tower('[rolls]\n8 = "reverse"').elect()
    party.do("dice 2 6 1 4; press; wait 3; press; wait 2")
    assert party.screen()[0] == "Nothing. Pass right"


def test_a_screen_that_loses_power_for_an_instant_is_set_up_again(party):
    party.do("wait 2")
    before = party.board.picture.data
    party.do("unplug; wait 0.01; plug; wait 4")
    assert party.board.picture.data == before


@pytest.mark.parametrize(
    ("settings", "loaded"),
    [
        ('[screen]\nkind = "off"\n[pins]\nbeeper = "off"', []),
        ("", ["beeper", "connection"]),
    ],
)
def test_a_tower_without_the_parts_plays_the_same_and_loads_little(tower, settings, loaded):
    bare, full = tower(settings, screen=None, cost="none"), tower(cost="none")
    script = "press; wait 5;" * 10
    assert bare.do(script) == full.do(script)
    assert (bare.notices, bare.frames) == ([], full.frames)
    names = {name.rpartition(".")[2] for name in bare.board.probe(MODULES)}
    assert sorted(names & {"connection", "display", "oled", "beeper", "speaker"}) == loaded
