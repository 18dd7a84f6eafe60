"""The people round the table. Seat numbers change as they come and go; the people do not."""

from collections import namedtuple

from threeman.seating import order_after, renumbered
from tower.play import places

NO_NAME = 0

People = namedtuple(
    "People",
    [
        "places",  # for each seat, the LED that faces its person
        "names",  # for each seat, the number of its person's name: the names stay on the flash
        "arranged",  # somebody has chosen the places, so they are never spread afresh unasked
        "leaver",  # the name of whoever left last
        "handed",  # the seat that was last handed one of two hats
    ],
)


def seated(leds: int, seats: int, names: list[int]) -> People:
    """Evenly round the ring, with the first of those names."""
    numbers = (names + [NO_NAME] * seats)[:seats]
    return People(places.spread(leds, seats), numbers, False, NO_NAME, 0)


def placed(people: People, leds: list[int], arranged: bool) -> People:
    return People(leds, people.names, arranged, people.leaver, people.handed)


def handed_a_hat(people: People, seat: int) -> People:
    return People(people.places, people.names, people.arranged, people.leaver, seat)


def reseated(
    people: People, move: str, numbers: list[int], leds: int, led: int = -1, name: int = NO_NAME
) -> People:
    """After `join`, `leave` or `sit`. Whoever sits down does so at `led`, or else midway."""
    order, now = order_after(len(people.places), move, numbers), list(people.places)
    leaver = people.names[numbers[0] - 1] if move == "leave" else people.leaver
    if move != "join":
        del now[numbers[0] - 1]
    if move != "leave":
        now = places.joined(now, leds, numbers[-1], led)
    names = [people.names[seat - 1] if seat else name for seat in order]
    return People(now, names, people.arranged, leaver, renumbered(people.handed, order))
