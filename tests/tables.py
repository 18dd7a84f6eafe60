"""Helpers for playing the engine alone."""

from threeman import Game, Rules

SETS = ("eus", "classic", "oakville", "obx", "redstone", "chester")
SWITCHES = (
    *("parting_sip", "spill_lock", "double_double", "both_dice", "rule_streak", "gestures"),
    *("faceoff", "sink_the_ship", "sixths", "awkward_three"),
)


def table(name="eus", seats=6, hat=1, rolls=None, **options):
    """By default seat 1 has the hat, so seat 2 has the dice."""
    return Game(Rules(name, options, rolls), seats, hat)


def play(game, moves):
    """The record of the last of these moves."""
    return [game.play(move) for move in moves.split(";")][-1]


def drinks(game, moves):
    """Who drinks how much on the last of these moves."""
    return {seat: n for seat, n in enumerate(play(game, moves)["sips"], 1) if n}


def after(game, moves):
    record = play(game, moves)
    return record["ask"], record["roller"], record["three_men"]


def pass_dice_to(game, seat):
    """1-5 fires nothing in any set."""
    for _ in range(game.seats):
        if game.roller != seat:
            game.play("roll 1 5")
    assert game.roller == seat
    return game


def undo_depth(game):
    return len(game.history.states) if game.history else 0
