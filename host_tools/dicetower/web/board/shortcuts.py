"""What a tap stands for: the turns and pushes that a hand would make on the real tower.

Each shortcut yields gestures one at a time, and looks at where the last one has led.
"""

from tower.controls import menu
from tower.inputs import HOLD, PRESS, PUSH, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from tower.loop import Loop

    Gestures = Iterator[tuple[int, int]]


def _catch_up(loop: "Loop") -> "Gestures":
    """A push skips to the next thing that is still to be seen."""
    teller = loop.controls.teller
    while teller.busy():
        yield PUSH, 0


def _choose(loop: "Loop", value: object) -> "Gestures":
    picker = loop.controls.picker
    if picker and value in picker.values:
        yield TURN, picker.values.index(value) - picker.at
        yield PUSH, 0


def _from_the_menu(loop: "Loop", item: str, value: object = None) -> "Gestures":
    yield from _catch_up(loop)
    yield HOLD, 0
    yield from _choose(loop, item)
    if value is not None:
        yield from _choose(loop, value)


def seat(loop: "Loop", number: int) -> "Gestures":
    """Pick a seat, for whoever is asking."""
    controls = loop.controls
    if number in seats_on_offer(loop):
        yield from _catch_up(loop)
        question = controls.question
        if controls.picker:
            yield from _choose(loop, number)
        elif question:
            yield TURN, 1
            at = question.seats.index
            yield TURN, at(number) - at(question.pointer.seat if question.pointer else number)
            yield PUSH, 0


def seats(loop: "Loop", count: int) -> "Gestures":
    """Once play has begun, the tower goes on to ask who came or went."""
    yield from _catch_up(loop)
    if loop.controls.picker:
        yield HOLD, 0
        yield PRESS, 0  # leaves the menu, and so whatever was open
    if not loop.controls.question:
        yield TURN, 0
        yield from _choose(loop, count)


def undo(loop: "Loop", _: int) -> "Gestures":
    if loop.session.can_undo():
        yield from _from_the_menu(loop, "undo")


def rules(loop: "Loop", place: int) -> "Gestures":
    yield from _from_the_menu(loop, "rules", menu.offer(loop.session, "rules").values[place])


def sound(loop: "Loop", on: int) -> "Gestures":
    usual = loop.session.settings.beeper.volume or 50
    steps = menu.offer(loop.session, "volume").values
    yield from _from_the_menu(loop, "volume", min(steps, key=lambda step: abs(step - usual * on)))


def new_game(loop: "Loop", _: int) -> "Gestures":
    yield from _from_the_menu(loop, "new game", "new game")


def open_menu(loop: "Loop", _: int) -> "Gestures":
    yield HOLD, 0


def seats_on_offer(loop: "Loop") -> list[int]:
    picker, question = loop.controls.picker, loop.controls.question
    if picker:
        return picker.values if picker.topic in menu.SEAT_TOPICS else []
    return question.seats if question else []


SHORTCUTS = {
    "seat": seat,
    "seats": seats,
    "undo": undo,
    "rules": rules,
    "sound": sound,
    "new game": new_game,
    "menu": open_menu,
}
