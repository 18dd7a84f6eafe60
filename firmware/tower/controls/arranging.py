"""The modes in which the dial changes who is at the table, and where they sit."""

from collections.abc import Sequence

from threeman.state import MIN_SEATS
from tower.controls.mode import Mode, Picker
from tower.play import places
from tower.play.intents import IntentName
from tower.story.beats import Preview
from tower.story.phrases import name_phrase, phrase

_TENTATIVE_MS = 5000


class SeatCount(Picker):
    """Picks the number of seats. Once play has begun, it goes on to ask who came or went."""

    allows_spill = has_ends = True

    def __init__(self, under: Mode) -> None:
        counts = range(MIN_SEATS, under.door.settings.max_seats + 1)
        super().__init__(under, "seats", counts, under.door.table.seats)

    def preview(self) -> Preview:
        door, count = self.door, self.value()
        spread = places.spread(door.settings.ring.leds, count, door.table.places[0])
        asks = [phrase("offer.count")] if self.then else []
        return Preview("count", count, asks + [phrase("status.seats", n=count)], places=spread)

    def press(self) -> Mode | None:
        """If the tower itself has asked, take the count, and ask no more."""
        return self.followed_by(None).push() if self.then else self.under

    def confirm(self) -> Mode | None:
        if not self.door.table.begun:
            return super().confirm()
        return ask_who(self.root.followed_by(None), self.value())


class TentativeSeatCount(SeatCount):
    """A count of seats that a turn of the dial has brought up, perhaps by accident."""

    lapse_ms = _TENTATIVE_MS
    is_tentative = True


def ask_who(root: Mode, wanted: int) -> Mode:
    """Ask about one person at a time, until the table has as many seats as are wanted."""
    more = wanted - root.door.table.seats
    seats = root.door.values_for("join" if more > 0 else "leave")
    if not (more and seats):
        return root
    if more > 0:  # before the first seat is the same gap as after the last
        asking: Mode = Joining(root, "join", seats[1:], seats[-1])
    else:
        asking = Leaving(root, "leave", seats, seats[-1])
    return asking.followed_by(lambda next_root: _ask_next(next_root, wanted))


def _ask_next(root: Mode, wanted: int) -> Mode:
    """Ask about the next person, once any question of the game's own has been answered."""
    if root.door.table.ask in (None, "election"):
        return ask_who(root, wanted)
    return root.followed_by(lambda next_root: _ask_next(next_root, wanted))


class Leaving(Picker):
    """Picks who is leaving. The button takes the answer, as a push does."""

    stays_under_menu = tells_of_lapse = True

    def preview(self) -> Preview:
        name = name_phrase(self.door.table.name_ids[self.value() - 1])
        return Preview("seat", self.value(), [phrase("offer.leave", n=self.at)] + name, "leave")

    def press(self) -> Mode | None:
        return self.push()


class Joining(Leaving):
    """Picks where a newcomer sits, and goes on to their name if there is one to give."""

    def preview(self) -> Preview:
        door, seat = self.door, self.value()
        joined = places.joined(door.table.places, door.settings.ring.leds, seat)
        return Preview("gap", seat, [phrase("offer.join", n=seat)], "join", joined)

    def confirm(self) -> Mode | None:
        names = self.door.spare_names()
        if not (names and self.door.has_words()):
            return self.submit("join", self.value(), 0)
        return Naming(self.root, "join", names + [0], self.value()).followed_by(self.then)


class Naming(Leaving):
    """Picks the name of whoever sits at `seat`, or is about to."""

    def __init__(self, under: Mode, intent: IntentName, name_ids: Sequence[int], seat: int) -> None:
        super().__init__(under, intent, name_ids)
        self._seat = seat

    def preview(self) -> Preview:
        name_id = self.value()
        name = name_phrase(name_id) or [phrase("status.no_name")]
        if self.intent == "join":
            says = [phrase("offer.name")] + name
            return Preview("option", self.at + 1, says, "join", name_id=name_id)
        return Preview("seat", self._seat, [phrase("offer.who")] + name, name_id=name_id)

    def press(self) -> Mode | None:
        return self.push() if self.intent == "join" else self.under

    def confirm(self) -> Mode | None:
        return self.submit(self.intent, self._seat, self.value())


class NewGame(Picker):
    """Asks "Same people?". If not, it goes on to ask how many, and who."""

    def preview(self) -> Preview:
        says = [phrase("offer.same_people"), phrase("status.no" if self.at else "status.yes")]
        return Preview("option", self.at + 1, says)

    def confirm(self) -> Mode | None:
        if self.at:
            self.then = _ask_how_many
        return super().confirm()


def _ask_how_many(root: Mode) -> Mode:
    return SeatCount(root).patiently().followed_by(lambda next_root: _ask_name(next_root, 1))


def _ask_name(root: Mode, seat: int) -> Mode:
    """Ask who sits at a seat. After "no name", the next seat starts on that too."""
    table, names = root.door.table, root.door.spare_names()
    if not (names and seat <= table.seats and root.door.has_words()):
        return root
    naming = Naming(root, "name", names + [0], seat)
    if seat > 1 and not table.name_ids[seat - 2]:
        naming.turn(len(names))
    return naming.patiently().followed_by(lambda next_root: _ask_name(next_root, seat + 1))


class Places(Picker):
    """Offers to spread the seats evenly, or to go on and turn each."""

    def preview(self) -> Preview:
        return Preview("option", self.at + 1, [phrase("item.place" if self.at else "item.spread")])

    def confirm(self) -> Mode | None:
        return Placing(self.under) if self.at else self.submit("places")


class Placing(Picker):
    """Turns each seat's light in turn to face its player."""

    def __init__(self, under: Mode) -> None:
        super().__init__(under, "places", ())
        self._seat, self._places = 1, under.door.table.places

    def preview(self) -> Preview:
        says = [phrase("offer.place", n=self._seat)]
        return Preview("placing", self._seat, says, places=self._places)

    def turn(self, clicks: int) -> Mode:
        self._places_before = self._places
        self._places = places.moved(self._places, self.door.settings.ring.leds, self._seat, clicks)
        return self

    def turn_back(self) -> None:
        self._places = self._places_before

    def confirm(self) -> Mode | None:
        if self._seat == len(self._places):
            return self.submit("places", *self._places)
        self._seat += 1
        return self
