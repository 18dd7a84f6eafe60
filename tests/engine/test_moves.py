import pytest

from tables import SETS, after, drinks, pass_dice_to, play, table, undo_depth
from threeman import Game, IllegalMove, Rules, restoring


def test_a_foul_costs_sips_and_nothing_else():
    game = table(hat=None)
    assert drinks(game, "roll 1 1; foul 4") == {4: 1}
    assert drinks(game, "foul 1 99") == {1: 99}
    assert (game.ask, game.roller) == ("election", 2)


def test_hat_and_dice_stay_with_the_same_people():
    game = table(hat=3)
    record = game.play("join 2")
    assert (len(record["sips"]), record["roller"], record["three_men"]) == (7, 5, [4])
    assert after(game, "join 8; join 5") == (None, 6, [4])
    assert after(game, "leave 1") == (None, 5, [3])


@pytest.mark.parametrize(
    ("move", "roller", "hat", "away"),
    [("sit 1 4", 1, 4, 5), ("sit 5 1", 3, 2, 1), ("sit 2 6", 6, 1, 4), ("sit 3 3", 2, 1, 5)],
)
def test_whoever_changes_seats_keeps_their_hat_their_dice_and_their_break(move, roller, hat, away):
    game = table()
    assert after(game, "away 5;" + move) == (None, roller, [hat])
    assert set(range(1, 7)) - set(game.present) == {away}


@pytest.mark.parametrize(("move", "seat"), [("join 1", 2), ("sit 1 3", 3), ("sit 6 1", 2)])
def test_a_spills_lock_follows_its_seat(move, seat):
    game = pass_dice_to(table(), 1)
    play(game, "spill;" + move)
    assert after(pass_dice_to(game, seat), "roll 3 5") == (None, seat, [seat]), "no escape"


def test_a_spiller_follows_their_seat_so_that_they_are_never_the_second():
    game = pass_dice_to(table(), 1)
    play(game, "spill; spill; sit 2 4")
    assert after(pass_dice_to(game, 4), "spill")[2] == [1]


def test_after_a_lap_the_dice_go_to_the_first_winners_neighbour_hat_or_no_hat():
    game = table("blank", seats=4, hat=None, election="lap")
    assert after(game, "roll 3; roll 3; roll 1; roll 1") == (None, 2, [1, 2])


def test_undo_keeps_the_order_of_many_hats():
    game = table("blank", hat=None, election="lap")
    play(game, "hat 5 3 6 1; foul 2; undo")
    assert game.wearers == [5, 3, 6, 1]


def test_an_away_seat_keeps_its_person_through_renumbering():
    game = table()
    play(game, "away 4; join 1; leave 3")
    assert game.present == [1, 2, 3, 5, 6]
    assert drinks(game, "back 4; foul 4") == {4: 1}


@pytest.mark.parametrize(("move", "roller"), [("away 2", 3), ("leave 2", 2)])
def test_if_the_roller_goes_the_dice_go_left(move, roller):
    assert after(table(), move) == (None, roller, [1])


def test_if_the_three_man_goes_a_successor_is_picked_and_the_dice_stay():
    game = table()
    assert after(game, "away 1") == ("successor", 2, [])
    assert after(game, "pick 5") == (None, 2, [5])


@pytest.mark.parametrize("move", ["join 3", "leave 6", "away 5", "sit 1 4"])
def test_a_change_of_seats_restarts_an_election(move):
    assert after(table(hat=None), f"roll 1 1; roll 2 2; {move}") == ("election", 1, [])


def test_an_election_starts_at_the_first_present_seat():
    assert after(table(hat=None), "away 1") == ("election", 2, [])


def test_undo_goes_twenty_deep_and_carries_nothing():
    game = table()
    before = [game.snapshot() for _ in range(20) if game.play("roll 1 5")]
    play(game, "roll 3 4")
    for snapshot in reversed(before):
        record = game.play("undo")
        assert (record["dice"], record["cues"], any(record["sips"])) == ([], [], False)
        assert game.snapshot() == snapshot


def test_undo_reaches_through_a_whole_long_election():
    game = table(seats=20, hat=None, election="one_die")
    play(game, "roll 1;" * 150 + "roll 3")
    assert after(game, "undo;" * 150 + "undo") == ("election", 1, [])


def test_the_history_is_bounded():
    game = table()
    play(game, "roll 1 5;" * 500 + "roll 1 5")
    assert 20 <= undo_depth(game) <= 32


def test_a_snapshot_carries_an_open_question_and_a_lock():
    game = pass_dice_to(table(), 1)
    play(game, "spill; roll 5 5; pick 3 2")
    resumed = table()
    resumed.restore(restoring.checked(game.snapshot(), resumed.rules))
    assert drinks(resumed, "pick 4 3") == {4: 3}
    assert after(resumed, "spill") == (None, 3, [1])


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ("", "undo", "nothing to undo"),
        ("", "dance", "not a move"),
        ("", "", "not a move"),
        ("leave 1", "roll", "roll A"),
        ("", "roll 3", "waiting for roll A B"),
        ("", "roll 0 7", "1 to 6"),
        ("", "roll three four", "roll A"),
        ("", "roll ³ 4", "roll A"),
        ("", "pick 2", "cannot pick"),
        ("", "skip", "cannot skip"),
        ("", "spill 3", "1 or 2"),
        ("", "foul 7", "no seat 7"),
        ("", "foul 1 100", "1 to 99"),
        ("", "join 8", "1 to 7"),
        ("", "sit 2", "sit SEAT TO"),
        ("", "sit 2 7", "no seat 7"),
        ("roll 2 2", "sit 2 3", "cannot sit"),
        ("", "back 2", "not away"),
        ("away 4", "foul 4", "is away"),
        ("away 4", "hat 4", "is away"),
        ("away 3; away 4; away 5; away 6", "leave 2", "two players"),
        ("roll 2 2", "pick 3 3", "2 left"),
        ("roll 2 2", "join 1", "cannot join"),
        ("roll 2 2", "roll 1 1", "pick SEAT or skip"),
        ("roll 2 5", "pick 3 1", "only a give"),
        ("away 1", "skip", "successor"),
        ("join 1;" * 13 + "join 1", "join 1", "full"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(before, move, reason):
    game = table()
    if before:
        play(game, before)
    state = game.snapshot(), undo_depth(game)
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)
    assert (game.snapshot(), undo_depth(game)) == state


def test_there_is_no_spill_in_an_election():
    with pytest.raises(IllegalMove, match="election"):
        table(hat=None).play("spill")


@pytest.mark.parametrize("seats", [1, 21])
def test_a_table_has_2_to_20_seats(seats):
    with pytest.raises(ValueError, match="2 to 20"):
        Game(seats=seats)


@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize("moves", ["roll 2 5", "roll 4 4", "roll 1 4", "roll 5 6; away 4"])
def test_other_rules_keep_the_hat_and_the_roller_and_drop_the_question(name, moves):
    game = table()
    play(game, moves)
    roller, present = game.roller, game.present
    game.change_rules(Rules(name))
    assert (game.three_men, game.roller, game.ask, game.present) == ([1], roller, None, present)


@pytest.mark.parametrize(("rolls", "next_roller"), [({}, 2), ({"1-6": "reverse"}, 6)])
def test_dice_that_go_right_turn_back_under_rules_that_could_never_turn_them(rolls, next_roller):
    game = table(rolls={"1-4": "reverse, end_turn"})
    game.play("roll 1 4")
    resumed = table(rolls=rolls)
    resumed.restore(restoring.checked(game.snapshot(), resumed.rules))
    game.change_rules(Rules("eus", {}, rolls))
    assert [each.play("roll 1 5")["roller"] for each in (game, resumed)] == [next_roller] * 2
