"""Whatever the dial chooses: turn to a value, push to take it."""

from threeman.state import MIN_SEATS
from tower.play import places
from tower.story.beats import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from tower.play.door import Door

# An item keeps its number for good; new ones go at the end. Each is the name of an intent.
ITEMS = (
    "undo", "aim", "foul", "hat", "away", "rules", "brightness", "new game", "volume", "places",
    "seats", "voice",
)  # fmt: skip
LAPSE_MS = 15_000  # untouched for this long, a picker goes away


class Picker:
    may_be_an_accident = False  # nobody may have meant to bring it up

    def __init__(
        self, topic: str, values: "Sequence[Any]", start: object = None, lapse_ms: int = LAPSE_MS
    ) -> None:
        self.topic = topic
        self.values = list(values)
        self.at: Any = self.values.index(start) if start in self.values else 0
        self.lapse_ms = lapse_ms

    def turn(self, clicks: int) -> None:
        """An amount has ends; other things go round."""
        at, count = self.at + clicks, len(self.values)
        is_amount = self.topic in ("seats", "brightness", "volume")
        self.at = max(0, min(at, count - 1)) if is_amount else at % count

    def choice(self, door: "Door") -> Choice:
        """A change of seats has the places that it would give for its value, and its own number."""
        topic, value, table = self.topic, self.values[self.at], door.table
        leds = door.settings.ring.leds
        if topic == "seats":
            return Choice(topic, places.spread(leds, value, table.places[0]), value, True)
        if topic == "join":
            return Choice(topic, places.joined(table.places, leds, value), value, True)
        return Choice(topic, value, self.at + 1, topic != "menu" or _is_possible(door, value))


class Placer(Picker):
    """Turns one seat's light to face its player. `at` has all the places."""

    def __init__(self, seat: int, now: list[int], leds: int) -> None:
        self.topic, self.seat, self.at, self.lapse_ms = "place", seat, now, LAPSE_MS
        self._leds = leds

    def turn(self, clicks: int) -> None:
        self.at = places.moved(self.at, self._leds, self.seat, clicks)

    def choice(self, door: "Door") -> Choice:
        return Choice(self.topic, self.at, self.seat, True)


def _is_possible(door: "Door", item: str) -> bool:
    intents = ("join", "leave") if item == "seats" else (item,)
    return any(door.options(intent) for intent in intents)


def offer(door: "Door", item: str) -> Picker:
    """What is asked after a push on any item but undo; or about a newcomer or a leaver."""
    table, options = door.table, door.options(item)
    if item in ("brightness", "volume"):
        now = door.choices[item]
        return Picker(item, [step for step in options if step % 10 == 0 or step == now], now)
    if item == "seats":
        counts = range(MIN_SEATS, door.settings.max_seats + 1)
        return Picker(item, counts, table.seats)
    if item == "places":
        return Picker(item, ("spread", "place"))
    if item in ("join", "leave"):  # before the first seat is the same gap as after the last
        return Picker(item, options[1:] if item == "join" else options, options[-1])
    start = {"aim": door.choices["aim"], "voice": door.choices["voice"], "rules": table.rule_set}
    return Picker(item, options, start.get(item, table.roller))
