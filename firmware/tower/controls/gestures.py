"""The button, the dial and the tilt switch as a client of the door: gestures become intents."""

from tower import beats
from tower.beats import Beat
from tower.controls import menu
from tower.controls.menu import Picker, Placer
from tower.controls.pointing import Pointing
from tower.inputs import HOLD, JOGGED, PRESS, PUSH, TIPPED, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tower.beats import Choice
    from tower.play.door import Door

_DEAF_MS = 700  # after a press, against double taps
_PREVIEW_MS = 5000  # for a count of seats that a turn of the dial has brought up
_SPILL_MS = 10_000  # for an offered spill, once the tower is upright
_LYING_MS = 60_000  # and while it is not


class Controls:
    """The dial works on the first of these that there is:

    `_menu`      the menu, what one of its items offers, or a count of seats
    `_asking`    an offered spill, or who came or went; the menu leaves it standing
    `_pointing`  the game's own question
    """

    def __init__(self, door: "Door") -> None:
        self._door, self._teller, self._table = door, door.teller, door.table
        self._menu: Picker | None = None
        self._asking: Picker | None = None
        self._pointing: Pointing | None = None
        self._deaf_ms = self._lapse_ms = 0
        self._seats_wanted = 0  # a confirmed count that is not reached yet
        self._lying = False
        self._follow_the_game()

    def elapse(self, ms: int) -> None:
        if self._deaf_ms > 0:
            self._deaf_ms -= ms
        if self._door.table is not self._table:
            self._follow_the_game()
        elif self._menu or self._asking:
            self._lapse_ms -= ms
            if self._lapse_ms <= 0:
                self._back()
        elif self._pointing and self._teller.resting() and self._pointing.tick(ms):
            self._teller.rest_on(self._beat())

    def handle(self, gesture: int, clicks: int) -> None:
        """Call it only while the door has no work in hand."""
        if gesture == PRESS:
            if self._deaf_ms <= 0:
                self._deaf_ms = _DEAF_MS
                self._press()
        elif gesture == PUSH:
            self._push()
        elif gesture == TURN:
            self._turn(clicks)
        elif gesture == JOGGED:
            self._turn_back()
        elif gesture == HOLD:
            self._open(Picker("menu", menu.ITEMS))
        else:
            self._tip(gesture == TIPPED)

    def _follow_the_game(self) -> None:
        """Whoever has changed it. In a hand-out, the pointer stays where it is."""
        before, table = self._table, self._door.table
        if not (self._pointing and sum(table.given) > sum(before.given)):
            self._pointing = Pointing(table) if table.choices else None
        self._table, self._menu, self._asking = table, None, None
        self._before_turn: tuple[Picker | None, Any] = (None, None)
        if self._pointing:
            self._before_turn = (None, self._pointing.pointer)
        elif table.ask != "side_roll":
            self._ask_about_seats()
        if self._pointing or self._asking:
            self._teller.rest_on(self._beat())

    def _ask_about_seats(self) -> None:
        more = self._seats_wanted - self._table.seats
        topic = "join" if more > 0 else "leave"
        if self._seats_wanted and more and self._door.options(topic):
            self._asking, self._lapse_ms = menu.offer(self._door, topic), menu.LAPSE_MS
        else:
            self._seats_wanted = 0

    def _press(self) -> None:
        door, picker, pointing = self._door, self._menu or self._asking, self._pointing
        topic = picker.topic if picker else ""
        if topic in ("join", "leave"):
            return self._push()
        by_accident = picker and (
            picker.lapse_ms == _PREVIEW_MS or (topic == "spill" and self._lying)
        )
        if picker and not by_accident:
            return self._back()
        if picker:  # a brushed dial, or a tilt switch that has come off, must not swallow a press
            self._menu = self._asking = None
            self._teller.rest_on(self._beat())
        if not door.is_ready_for("roll"):
            door.take("hurry")
        elif pointing and pointing.pointer and not self._table.can_skip:
            door.take("pick", pointing.pointer.seat)
        elif picker and topic == "seats" and door.options("start"):
            door.take("start", picker.values[picker.at])
        elif not door.take("roll"):
            door.take("skip")
        return None

    def _push(self) -> None:
        door, picker, pointing = self._door, self._menu or self._asking, self._pointing
        pointer = pointing.pointer if pointing else None
        if self._teller.busy() or ((picker or pointer) and not self._teller.resting()):
            door.take("hurry")
        elif picker:
            self._take(picker.choice(door))
        elif pointing and pointer:
            door.take("pick", pointer.seat)
            pointing.hold(pointer)
        else:
            door.take("replay")

    def _take(self, choice: "Choice") -> None:
        door, (topic, value, number, possible) = self._door, choice
        if topic == "menu" and value == "undo" and self._asking:
            self._menu = None  # so that it is the asking that is cancelled
        elif not possible or (topic == "menu" and value != "undo"):
            return self._open(menu.offer(door, value) if possible else self._menu)
        elif value == "place" or (topic == "place" and number < self._table.seats):
            now, seat = (self._table.places, 1) if value == "place" else (value, number + 1)
            return self._open(Placer(seat, now, door.settings.ring.leds))
        elif topic == "seats" and self._table.begun:
            self._seats_wanted, self._asking = number, None
            self._ask_about_seats()
        else:
            door.take(*_intent(choice))
            if door.work or door.table is not self._table:
                self._seats_wanted *= topic in ("join", "leave")
                return None
        return self._back()

    def _turn(self, clicks: int) -> None:
        picker, pointing = self._menu or self._asking, self._pointing
        self._before_turn = (picker, picker.at if picker else pointing and pointing.pointer)
        if picker and picker.topic == "spill":
            return
        if pointing and not picker:
            pointing.turn(clicks)
        elif picker or self._table.ask != "side_roll":
            if not picker:
                picker = self._menu = menu.offer(self._door, "seats")
                picker.lapse_ms = _PREVIEW_MS
            picker.turn(clicks)
        self._show(clicked=True)

    def _turn_back(self) -> None:
        picker, was = self._before_turn
        if picker and picker is (self._menu or self._asking):
            picker.at = was
        elif not picker and self._pointing:
            self._pointing.hold(was)
        elif not picker:
            self._menu = None
        self._show()

    def _tip(self, lying: bool) -> None:
        self._lying, picker = lying, self._menu or self._asking
        topic = picker.topic if picker else ""
        if lying and self._door.options("spill") and topic in ("", "seats", "spill"):
            self._asking = Picker("spill", (None,), lapse_ms=_LYING_MS)
            self._open(None)
        elif self._asking and self._asking.topic == "spill":
            self._asking.lapse_ms = self._lapse_ms = _SPILL_MS

    def _open(self, picker: Picker | None) -> None:
        self._menu = picker
        self._show()

    def _back(self) -> None:
        """Close whatever the dial is working on."""
        if not self._menu:
            self._asking, self._seats_wanted = None, 0
        self._open(None)

    def _show(self, clicked: bool = False) -> None:
        picker, beat = self._menu or self._asking, self._beat()
        self._lapse_ms = picker.lapse_ms if picker else 0
        self._teller.rest_on(beat)
        self._teller.interrupt(self._beat(True) if clicked else beat)

    def _beat(self, clicked: bool = False) -> Beat:
        picker, table = self._menu or self._asking, self._table
        if picker:
            choice = picker.choice(self._door)
            return Beat(beats.CHOICE, table=table, choice=choice, clicked=clicked)
        if self._pointing:
            pointer = self._pointing.pointer
            return Beat(beats.QUESTION, table=table, pointer=pointer, clicked=clicked)
        return Beat(beats.TABLE, table=table)


def _intent(choice: "Choice") -> "tuple[str, Any]":
    topic, value = choice.topic, choice.value
    if topic == "menu":
        return value, None
    if topic in ("places", "place"):
        return "places", None if value == "spread" else value
    return topic, choice.number if topic in ("seats", "join") else value
