"""Who chooses the second hat's wearer, and what new rules do to a question about a hat."""

import pytest

from threeman import Game, IllegalMove, Rules

TWO = Rules("eus", {"three_men": 2})


def played(game, moves):
    return [game.play(move) for move in moves.split(";")][-1]


def test_the_winner_of_the_election_chooses_the_other_hat():
    record = played(Game(TWO, 4), "roll 4 4; roll 1 1; roll 5 4; roll 6 4")
    assert [record[key] for key in ("three_men", "ask", "chooser", "roller")] == [
        [2],
        "second",
        2,
        4,
    ]


@pytest.mark.parametrize(("pick", "roller"), [(3, 4), (1, 3)])
def test_straight_after_a_volunteer_the_dice_go_past_the_pick(pick, roller):
    game = Game(TWO, 5)
    assert played(game, "hat 2; second")["chooser"] == 2
    assert game.play(f"pick {pick}")["roller"] == roller


@pytest.mark.parametrize(("seats", "before"), [(3, "join 4"), (4, "away 4; hat 1; back 4")])
def test_after_an_arrival_the_dice_stay_even_with_the_pick(seats, before):
    record = played(Game(TWO, seats, three_man=1), before + "; second; pick 2")
    assert (record["three_men"], record["roller"]) == ([1, 2], 2)


@pytest.mark.parametrize("game", [Game(TWO, 3, 1), Game(Rules(), 6, 1), Game(TWO, 4)])
def test_second_is_refused_unless_it_is_due(game):
    with pytest.raises(IllegalMove, match="no second hat"):
        game.play("second")


@pytest.mark.parametrize("name", ["classic", "oakville", "obx", "redstone", "chester"])
@pytest.mark.parametrize("moves", ["roll 1 4; roll 1 4; roll 3 5", "leave 3"])
def test_a_successor_is_still_asked_for_under_other_rules(name, moves):
    game = Game(Rules(), 4, three_man=3)
    played(game, moves if "leave" in moves else "roll 1 4;" + moves)
    game.change_rules(Rules(name))
    assert game.ask == "successor"
    assert game.play("pick 1")["three_men"] == [1]
