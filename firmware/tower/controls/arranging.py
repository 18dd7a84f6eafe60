"""The dial changes who is at the table, and where they sit."""

from threeman.state import MIN_SEATS
from tower.controls.mode import Mode, Picker
from tower.play import places
from tower.story import beats
from tower.story.beats import Choice, choice
from tower.words.catalogue import Phrase
from tower.words.reasons import phrase


class SeatCount(Picker):
    """Once play has begun, it goes on to ask who came or went."""

    gives_way = has_ends = True

    def __init__(self, under: Mode) -> None:
        counts = range(MIN_SEATS, under.door.settings.max_seats + 1)
        super().__init__(under, "seats", counts, under.door.table.seats)
        self.asks: list[Phrase] = []  # if the tower itself has asked for it

    def choice(self) -> Choice:
        door, count = self.door, self.value()
        spread = places.spread(door.settings.ring.leds, count, door.table.places[0])
        return choice(
            beats.COUNT, count, self.asks + [phrase("status.seats", n=count)], places=spread
        )

    def press(self) -> Mode | None:
        return self.push() if self.asks else self.under

    def take(self) -> Mode | None:
        if not self.door.table.begun:
            return super().take()
        self.root.then = None
        return _ask_who(self.root, self.value())


def _ask_who(root: Mode, wanted: int) -> Mode:
    """One person at a time, until the table has as many seats as are wanted."""
    more = wanted - root.door.table.seats
    seats = root.door.options("join" if more > 0 else "leave")
    if not (more and seats):
        return root
    if more > 0:  # before the first seat is the same gap as after the last
        asking: Mode = Joining(root, "join", seats[1:], seats[-1])
    else:
        asking = Seating(root, "leave", seats, seats[-1])
    asking.then = lambda next_root: _ask_next(next_root, wanted)
    return asking


def _ask_next(root: Mode, wanted: int) -> Mode:
    """The game's own question comes first."""
    if root.door.table.ask in (None, "election"):
        return _ask_who(root, wanted)
    root.then = lambda next_root: _ask_next(next_root, wanted)
    return root


class Seating(Picker):
    """Who is leaving. The button takes the answer, as a push does."""

    stands = True

    def choice(self) -> Choice:
        return choice(beats.SEAT, self.value(), [phrase("offer.leave", n=self.at)], "leave")

    def press(self) -> Mode | None:
        return self.push()


class Joining(Seating):
    """Where a newcomer sits."""

    def choice(self) -> Choice:
        door, seat = self.door, self.value()
        joined = places.joined(door.table.places, door.settings.ring.leds, seat)
        return choice(beats.GAP, seat, [phrase("offer.join", n=seat)], "join", joined)

    def take(self) -> Mode | None:
        names = self.door.spare_names()
        if not (names and self.door.has_words()):
            return super().take()
        naming = Naming(self.root, "join", names + [0])
        naming.seat, naming.then = self.value(), self.then
        return naming


class Naming(Seating):
    """Who sits at that `seat`."""

    seat = 0

    def choice(self) -> Choice:
        name = self.value()
        says = phrase("player.%d" % name if name else "status.no_name", n=name)
        if self.intent == "join":
            return choice(
                beats.OPTION, self.at + 1, [phrase("offer.name"), says], "join", player=name
            )
        return choice(beats.SEAT, self.seat, [phrase("offer.who"), says], "join", player=name)

    def take(self) -> Mode | None:
        return self.ask(self.intent, self.seat, self.value())


class NewGame(Picker):
    """Same people? If not, it goes on to ask how many, and who."""

    def choice(self) -> Choice:
        says = [phrase("offer.same_people"), phrase("status.no" if self.at else "status.yes")]
        return choice(beats.OPTION, self.at + 1, says)

    def take(self) -> Mode | None:
        if self.at:
            self.then = _ask_how_many
        return super().take()


def _ask_how_many(root: Mode) -> Mode:
    count = SeatCount(root)
    count.asks, count.then = [phrase("offer.count")], lambda next_root: _ask_name(next_root, 1)
    return count


def _ask_name(root: Mode, seat: int) -> Mode:
    names = root.door.spare_names()
    if not (names and seat <= root.door.table.seats and root.door.has_words()):
        return root
    naming = Naming(root, "name", names + [0])
    naming.seat, naming.then = seat, lambda next_root: _ask_name(next_root, seat + 1)
    return naming


class Places(Picker):
    """Spread the seats evenly, or go on to turn each."""

    def __init__(self, under: Mode) -> None:
        super().__init__(under, "places", ("spread", "place"))

    def choice(self) -> Choice:
        return choice(beats.OPTION, self.at + 1, [phrase("item." + self.value())])

    def take(self) -> Mode | None:
        return Placing(self.under, self.door.table.places) if self.at else self.ask(self.intent)


class Placing(Picker):
    """Turns each seat's light in turn to face its player. `at` has all the places."""

    def __init__(self, under: Mode, now: list[int]) -> None:
        super().__init__(under, "places", ())
        self.seat, self.at = 1, now

    def choice(self) -> Choice:
        return choice(
            beats.PLACING, self.seat, [phrase("offer.place", n=self.seat)], places=self.at
        )

    def turn(self, clicks: int) -> Mode:
        self.at = places.moved(self.at, self.door.settings.ring.leds, self.seat, clicks)
        return self

    def take(self) -> Mode | None:
        if self.seat == len(self.at):
            return self.ask(self.intent, self.at)
        self.seat += 1
        return self
