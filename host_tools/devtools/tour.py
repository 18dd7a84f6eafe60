"""Settings and a script that visit every kind of beat and every choice of the dial."""

from collections.abc import Iterator
from typing import Any

from dicetower.sim import script
from dicetower.sim.hands import Hands

_STEP_S = 0.1


def settings(game: str = "", ring: str = "") -> str:
    return f"""
[game]
fumble = 1
{game}
[ring]
{ring}
[rolls]
"2-4" = "war"
"2-6" = "others 2, left 1, make_rule"
"1-6" = "roller chug"
"""


def _menu(item: int) -> str:
    return f"hold; turn {item - 1}; wait 0.5; push; wait 0.5;"


def scenes(seats: int) -> dict[str, str]:
    """Return the tour's scenes by name. Seat 1 wins the hat, and seat 2 then has the dice."""
    return {
        "seats": "wait 0.5; turn -1; wait 0.6; turn 1; wait 0.6; push; wait 1",
        "election": "dice 1 1" + " 6 6" * (seats - 1) + "; press; wait 4.5",
        "a 3 and a race": "dice 3 4 6; press; wait 3.6; turn 2; wait 0.6; push; wait 1.3",
        "hand-out": "dice 4 4 6; press; wait 2; turn 1; wait 0.5; push; push; turn 1; wait 0.5;"
        "push; wait 0.6; press; wait 1.8",
        "many drinkers": "dice 2 6 6; press; wait 4.6",
        "war": "dice 2 4 6; press; wait 2.6; press; wait 1; press; wait 1;"
        "dice 5 2; press; wait 3.2",
        "chug": "dice 1 6 6; press; wait 5.6; press; wait 0.1",
        "undo": "wait 2; hold; wait 0.5; push; wait 1.2; press; wait 3",
        "fumble": "dice 1 4 1; press; wait 3; hold; push; wait 1; "
        "hold; turn 7; wait 0.2; push; push; wait 1; " + _menu(4) + "push; wait 2",
        "lock": "dice 1 4 6; press; wait 1.6;" * (seats - 1) + "tip 1.7; wait 0.5; push; wait 1",
        "aim": _menu(2) + "turn 3; wait 0.6; push; wait 0.5",
        "foul": _menu(3) + "turn 1; wait 0.6; push; wait 1.2",
        "away": _menu(5) + "turn 1; wait 0.6; push; wait 0.5",
        "leave and join": "turn -1; wait 0.5; push; wait 0.5; press; wait 1; press; wait 3; press;"
        "wait 3; turn 1; wait 0.5; push; wait 0.5; press; wait 1",
        "brightness": _menu(7) + "turn 1; wait 0.6; press; wait 0.8",
        "volume": _menu(9) + "turn -1; wait 0.6; push; wait 0.5",
        "rules": _menu(6) + "turn 1; wait 0.6; push; wait 0.5",
        "new game": _menu(8) + "push; wait 0.5; hold; wait 0.5; press; wait 0.8",
    }


def gestures(seats: int) -> str:
    return ";".join(scenes(seats).values())


def moments(hands: Hands) -> Iterator[tuple[str, dict[str, Any]]]:
    """Play the tour, stopping ten times a second to give the scene's name and the current view."""
    board = hands.board
    for name, text in scenes(board.wiring.settings.game.seats).items():
        for step in script.parse(text):
            step(hands)
        while board.now < hands.now:
            board.run_until(board.now + round(_STEP_S * 1e6))
            if view := board.view():
                yield name, view


def beats(hands: Hands) -> Iterator[tuple[str, dict[str, Any]]]:
    """Play the tour, and yield each moment at which the view has changed."""
    last = None
    for name, view in moments(hands):
        if view != last:
            last = view
            yield name, view
