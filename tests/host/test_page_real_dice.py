"""The page as the referee of a table that throws its own dice."""

import pytest

from threeman.sets import OPTIONS

pytestmark = pytest.mark.slow

FOUR = "[names]\nplayers = 'Ann, Ben, Cleo, Dev'\n"


def playing(open_tab, rolls=""):
    """After four rolls, Dev has the hat and Ann the dice."""
    return open_tab(settings=f"{FOUR}[rolls]\n{rolls}").start(4).switch("real_dice")


def test_undo_takes_back_a_waiting_face_and_nothing_else(open_tab):
    tab = playing(open_tab).faces(3, 5)
    assert tab.prompt == "Ann: roll again, and tap both faces"
    assert tab.faces(6).prompt == "A 6. Now tap the other die"
    assert tab.page.locator("#dice .die").first.get_attribute("aria-label") == "6"
    tab.tap("Undo", 0.15).tap("Undo", 2).faces(1, 5)
    assert [record["dice"] for record in tab.records[4:]] == [[3, 5], [1, 5]]


def test_a_waiting_face_does_not_outlast_a_new_game(open_tab):
    tab = playing(open_tab).faces(6).tap("More").tap("New game").tap("Yes", 2)
    assert tab.prompt == "Ann: throw, and tap both faces"


def test_undo_works_while_the_roll_is_still_being_told(open_tab):
    tab = playing(open_tab).faces(3, 6, seconds=0.6).tap("Undo", 3)
    assert tab.moves[-2:] == ["roll", "undo"]
    assert tab.faces(1, 5).records[-1]["dice"] == [1, 5]


def test_a_side_game_asks_for_each_die_by_name(open_tab):
    tab = playing(open_tab, "8 = 'duel'").faces(2, 6).seat(3, 3)
    assert tab.prompt == "Ann: throw your die, and tap its face"
    assert ["has a die" in badge for badge in tab.badges] == [True, False, True, False]
    assert tab.faces(6).prompt == "A 6. Now Cleo: tap your die's face"
    assert [bool(sips) for sips in tab.faces(1).records[-1]["sips"]] == [False, False, True, False]


def test_one_player_with_both_dice_is_named_once(open_tab):
    tab = playing(open_tab, "8 = 'roll_off'\n[options]\nboth_dice = true").faces(2, 6).seat(2, 1)
    assert "has a die" in tab.badges[1]
    assert tab.tap("Ben gets both dice", 3).prompt == "Ben: throw, and tap both faces"


@pytest.mark.parametrize("game", ["tombstone", "ship", "war", "pass_dice"])
def test_following_the_prompts_leads_through_a_side_game_to_a_sip(open_tab, game):
    tab = playing(open_tab, f"8 = '{game}'").faces(2, 6)
    for face in (6, 1, 5, 2, 4, 1):
        if not tab.records[-1]["ask"]:
            break
        if "face" in tab.prompt or "other die" in tab.prompt:
            tab.faces(face)
        else:
            tab.page.locator(".offered").nth(face % 2).tap(force=True)
            tab.wait(3)
    assert tab.records[-1]["ask"] is None and sum(tab.records[-1]["sips"]) > 0


def test_a_late_tap_on_a_face_skips_no_question(open_tab):
    tab = playing(open_tab)
    place = tab.page.get_by_role("button", name="2", exact=True).last.bounding_box()
    tab.faces(2, 2).page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
    assert tab.wait(2).prompt.startswith("Ann: tap seats to give 2 sips")


@pytest.mark.parametrize("election", [kind for kind in OPTIONS["election"] if kind != "none"])
def test_every_election_says_what_wins_and_ends_in_a_hat(open_tab, election):
    settings = f"{FOUR}[game]\nrules = 'blank'\n[options]\nelection = '{election}'"
    tab = open_tab(settings=settings).switch("real_dice")
    assert "Start" not in tab.words and "hat" in tab.words
    winning = {"seven": (3, 4), "face": (3, 5), "lap_two": (3, 5)}.get(election, (1, 2))
    for seat in range(1, 5):
        if not any("Three Man" in badge for badge in tab.badges):
            is_one_die = "one die" in tab.prompt
            faces = [(5,), (3,)] if is_one_die else [(4, 6), winning]
            tab.faces(*faces[seat == 4], seconds=6)
            tab.tap(tab.big, 3) if tab.big.startswith("Skip") else None
    assert any("Three Man" in badge for badge in tab.badges)


def test_digit_keys_are_faces_and_the_focus_stays(open_tab):
    tab = playing(open_tab)
    tab.page.get_by_role("button", name="1", exact=True).first.focus()
    assert tab.key("3").key("5", 4).records[-1]["dice"] == [3, 5]
    assert tab.key("Enter").key("1", 4).records[-1]["dice"] == [1, 1]
    assert tab.page.evaluate("document.activeElement.ariaLabel") == "1"


def test_the_towers_own_controls_roll_no_dice_of_their_own(open_tab):
    tab = playing(open_tab).switch("builder").tap("Tip", 3).tap("Press", 3)
    assert tab.moves[4:] == []
    assert tab.faces(2, 5).tap("Press", 3).moves[4:] == ["roll", "skip"]


def test_the_card_and_the_towers_screen_ask_for_no_press(open_tab):
    tab = playing(open_tab).switch("builder").wait(1)
    assert [line for line in tab.serial if line.startswith("#")][-1] == "# Throw your own dice"
    assert (
        "Throw your own dice, tap" in tab.tap("Rules").page.locator("#card-text .card").inner_text()
    )
