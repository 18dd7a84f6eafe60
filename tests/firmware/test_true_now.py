"""What the tower shows and says is true now, on every ring."""

from types import SimpleNamespace

import pytest

from dicetower import build
from dicetower.game.tabletop import Tabletop
from dicetower.settings import reading
from dicetower.sim.frames import Frame
from eyes import colour_name
from tower.outputs.lights.ring import Ring
from tower.outputs.lights.scenes import Scenes
from tower.outputs.part import Levels
from tower.play import places
from tower.settings import schema
from tower.story import beats
from tower.words import prompts

SIX = '[names]\nplayers = "Ana, Ben, Cleo, Dev, Eve, Fay"\n'
TABLE = Tabletop(schema.read(), three_man=1).table


def said(party):
    party.finish()
    words = party.board.wiring.words
    return [words.text(each.phrase, each.name_id) for each in party.board.view()["reasons"]]


def flashed(tower, party, settings):
    files = build.sources(reading.parse(settings))
    return tower(settings, files=files | {"tower.sav": party.read("saved/tower.sav")})


@pytest.mark.parametrize("leds", [*range(12, 25), *range(25, 145, 17)])
def test_the_roller_and_every_hat_can_be_found_at_rest(leds):
    find_them_all(leds)


@pytest.mark.slow
def test_they_can_be_found_on_every_larger_ring():
    for leds in range(25, 145):
        find_them_all(leds)


def find_them_all(leds):
    """The roller wears a hat, drinks, has the title and is locked in; or some of that."""
    given, pixels = schema.read().ring._replace(leds=leds), SimpleNamespace(write=int)
    pixels.buf = bytearray(3 * leds)
    ring = Ring(pixels, given)
    for seats in range(2, min(leds, 20) + 1):
        spread = places.spread(leds, seats)
        for hats, sips, extra in [
            ([1], 0, 1),
            ([1, 2], 1, 1),
            ([1], 1, 0),
            ([2], 1, 2),
            ([1], 0, 0),
        ]:
            table = TABLE._replace(
                seats=seats, places=spread, present=[*range(1, seats + 1)], owed=[sips] * seats
            )._replace(roller=1, three_men=hats, titled=extra, locked=extra)
            scene = Scenes(ring).of(beats.Idle("table", table), 0)
            ring.show(scene, Levels(40))
            seen = set()
            for ms in (600, 1800, 3000):
                ring.draw(ms)
                for led, colour in enumerate(Frame(0, bytes(pixels.buf)).colours(given)):
                    if (name := colour_name(colour)) in ("white", "gold"):
                        far = [min((led - at) % leds, (at - led) % leds) for at in spread]
                        seen.add((name, far.index(min(far)) + 1))
            assert seen == {("white", 1), *(("gold", hat) for hat in hats)}, (leds, seats, table)


@pytest.mark.parametrize("screen", ["ssd1306", None])
def test_on_a_small_ring_each_die_shows_once_for_a_second(tower, screen):
    party = tower("[ring]\nleds = 16", screen=screen).elect()
    party.do("dice 5 6; press; wait 8")
    for colour, pips in (("cyan", 5), ("white", 6)):
        frames = [f for f in party.between(0.4, 8) if len(party.coloured(colour, f)) == pips]
        assert 0.85 < len(frames) * 0.02 < 1.15


@pytest.mark.parametrize("line", ["left 5", "left chug", "left finish"])
def test_under_a_limit_it_gives_the_amount_that_counts(tower, line):
    party = tower(f'{SIX}[options]\nmax_sips = 2\n[rolls]\n11 = "{line}"').elect()
    party.do("dice 5 6; press; wait 4")
    assert said(party) == ["11: Cleo, on the left, drinks 2", "Nobody drinks over 2"]


@pytest.mark.parametrize("then", ["menu hat; turn 2;", "menu away;"])
def test_once_the_dice_have_moved_it_no_longer_says_whose_turn_it_was(tower, then):
    party = tower(SIX).elect()
    party.do("dice 1 4; press; wait 3")
    assert said(party) == ["Nothing. Cleo's turn"]
    party.do(then + "wait 0.2; push; wait 3")
    assert not any("turn" in line for line in said(party))


@pytest.mark.parametrize(
    ("then", "reason"),
    [
        ("turn 1; wait 0.2; push; turn 1; wait 0.2; push", "11: Cleo, on the left, drinks 1"),
        ("turn -1; wait 0.2; push; turn 2; wait 0.2; push", "11: Cleo, on the left, drinks 1"),
        ("menu rules; turn 1; wait 0.2; push", "From before: Cleo drinks 1"),
    ],
)
def test_red_keeps_its_reason_through_a_join_a_leave_and_other_rules(tower, then, reason):
    party = tower(SIX).elect()
    party.do(f"dice 5 6; press; wait 3; {then}; wait 8")
    assert reason in said(party)
    party.do("cut; wait 3")
    assert reason in said(party)


def test_only_the_winner_of_a_tied_election_is_told(tower):
    party = tower('[names]\nplayers = "Ana, Ben"')
    party.do("dice 2 2 1 3 6 6 1 1; press; wait 6")
    assert said(party)[0] == "Lowest roll: Ben is Three Man"


def test_a_new_line_keeps_mercys_count_and_a_new_direction_counts(tower):
    house = '[options]\nmercy = 2\n%s\n[rolls]\n8 = "%s"\n"1-6" = "reverse"'
    party = tower(house % ("", "left")).elect()
    party.do("dice 3 6; press; wait 9")
    party = flashed(tower, party, house % ('direction = "right"', "right"))
    assert party.do("dice 3 6; press; wait 4")[0]["three_men"] == [2]
    assert party.do("dice 1 4; press; wait 2")[0]["roller"] == 1


def test_other_rules_keep_a_lock_and_a_reign():
    def rules(line):
        return reading.parse(f'[options]\nreign_limit = 2\n[rolls]\n8 = "{line}"').settings

    tabletop = Tabletop(rules("left"), three_man=6)
    for move in ["roll 1 4"] * 5 + ["spill"]:
        tabletop.play(move)
    tabletop.session.game.change_rules(rules("right").rules)
    state = tabletop.session.game.state
    assert (state.locked, state.turns) == (6, [1])


def test_a_change_of_rules_says_that_it_has_dropped_a_side_game(tower):
    party = tower('[rolls]\ndouble = "duel"').elect()
    party.do("dice 2 2; press; wait 3; press; wait 2; menu rules; turn 2; wait 0.2; push; wait 1")
    assert "The roll for sips is called off" in party.words


def test_a_break_that_has_ended_is_no_longer_announced():
    tabletop = Tabletop(schema.read(), three_man=1)
    for move in ("roll 5 6", "away 4", "back 4"):
        tabletop.play(move)
    table = tabletop.table
    told = [reason.phrase.key for reason in prompts.reasons_for(table, table.results, [])]
    assert "event.back" in told
    assert "event.away" not in told
