"""Gestures become intents, or move what the dial is offering."""

from tower.controls import menu
from tower.controls.menu import Picker, Placer
from tower.controls.pointing import Pointing
from tower.inputs import HOLD, JOGGED, PRESS, PUSH, TIPPED, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from tower.play.door import Door
    from tower.story.beats import Choice

_SEATING = ("join", "name", "leave")  # the button takes these as a push does
_PREVIEW_MS = 5000  # for a count of seats that a turn of the dial has brought up
_SPILL_MS = 10_000  # for an offered spill, once the tower is upright
_LYING_MS = 60_000  # and while it is not


class Controls:
    """The dial works on the first of these that there is:

    `_menu`      the menu, what one of its items offers, or a count of seats
    `_asking`    an offered spill, or who came or went; the menu leaves it standing
    `_pointing`  the game's own question
    """

    def __init__(self, door: "Door", has_words: "Callable[[], bool]") -> None:
        """Without a screen or a voice, `has_words` is false and no name can be chosen."""
        self._has_words = has_words
        self._newcomer = 0  # the seat for which a name is being chosen
        self._door, self._table = door, door.table
        self._menu: Picker | None = None
        self._asking: Picker | None = None
        self._pointing: Pointing | None = None
        self._lapse_ms = 0
        self._seats_wanted = 0  # a confirmed count that is not reached yet
        self._follow_the_game()

    def elapse(self, ms: int) -> None:
        if self._door.table is not self._table:
            self._follow_the_game()
        elif self._menu or self._asking:
            self._lapse_ms -= ms
            if self._lapse_ms <= 0:
                self._back()
        elif self._pointing and self._door.is_at_rest() and self._pointing.tick(ms):
            self._offer()

    def handle(self, gesture: int, clicks: int) -> None:
        """Call it only while the door has no work in hand."""
        if gesture == PRESS:
            if self._door.hears_a_press():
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
            self._offer()

    def _ask_about_seats(self) -> None:
        more = self._seats_wanted - self._table.seats
        topic = "join" if more > 0 else "leave"
        if self._seats_wanted and more and self._door.options(topic):
            self._asking, self._lapse_ms = menu.offer(self._door, topic), menu.LAPSE_MS
        else:
            self._seats_wanted = 0

    def _press(self) -> None:
        picker, pointer = self._menu or self._asking, self._pointing and self._pointing.pointer
        if picker and picker.topic in _SEATING:
            self._push()
        elif picker and not picker.may_be_an_accident:
            self._back()
        else:
            if picker:  # a brushed dial, or a tilt switch that has come off, swallows no press
                self._menu = self._asking = None
                self._offer()
            seats = picker.values[picker.at] if picker and picker.topic == "seats" else 0
            self._door.take(*self._door.big_button(pointer.seat if pointer else 0, seats))

    def _push(self) -> None:
        door, picker, pointing = self._door, self._menu or self._asking, self._pointing
        pointer = pointing.pointer if pointing else None
        if not door.is_ready_for("pick") or ((picker or pointer) and not door.is_at_rest()):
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
            self._back()
        elif not possible:
            self._show()
        elif topic == "menu" and value != "undo":
            self._open(menu.offer(door, value))
        elif value == "place" or (topic == "place" and number < self._table.seats):
            now, seat = (self._table.places, 1) if value == "place" else (value, number + 1)
            self._open(Placer(seat, now, door.settings.ring.leds))
        elif topic == "seats" and self._table.begun:
            self._seats_wanted, self._asking = number, None
            self._ask_about_seats()
            self._back()
        elif topic == "join" and door.spare_names() and self._has_words():
            self._newcomer, self._asking = number, Picker("name", door.spare_names() + [0])
            self._show()
        elif topic == "name":
            self._ask_the_door(topic, "join", self._newcomer, value)
        else:
            self._ask_the_door(topic, *_intent(choice))

    def _ask_the_door(self, topic: str, *intent: "Any") -> None:
        self._door.take(*intent)
        if self._door.table is self._table and not self._door.work:
            self._back()
        elif topic not in _SEATING:
            self._seats_wanted = 0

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
                picker.lapse_ms, picker.may_be_an_accident = _PREVIEW_MS, True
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
        picker = self._menu or self._asking
        topic = picker.topic if picker else ""
        if lying and self._door.options("spill") and topic in ("", "seats", "spill"):
            self._asking = Picker("spill", (None,), lapse_ms=_LYING_MS)
            self._asking.may_be_an_accident = True
            self._open(None)
        elif self._asking and self._asking.topic == "spill":
            self._asking.lapse_ms = self._lapse_ms = _SPILL_MS
            self._asking.may_be_an_accident = lying

    def _open(self, picker: Picker | None) -> None:
        self._menu = picker
        self._show()

    def _back(self) -> None:
        """Close whatever the dial is working on."""
        if not self._menu:
            self._asking, self._seats_wanted = None, 0
        self._open(None)

    def _show(self, clicked: bool = False) -> None:
        picker = self._menu or self._asking
        self._lapse_ms = picker.lapse_ms if picker else 0
        self._offer()
        self._door.draw_attention(clicked)

    def _offer(self) -> None:
        picker, pointing = self._menu or self._asking, self._pointing
        if picker:
            self._door.offer(picker.choice(self._door), None)
        else:
            self._door.offer(None, pointing.pointer if pointing else None)


def _intent(choice: "Choice") -> "tuple[str, Any]":
    topic, value = choice.topic, choice.value
    if topic == "menu":
        return value, None
    if topic in ("places", "place"):
        return "places", None if value == "spread" else value
    return topic, choice.number if topic in ("seats", "join") else value
