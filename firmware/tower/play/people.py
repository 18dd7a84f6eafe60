"""The people round the table. Seat numbers change as they come and go; the people do not."""

from collections.abc import Sequence
from typing import NamedTuple

from threeman.records import Move
from threeman.seating import order_after, renumbered
from tower.play import places

NO_NAME = 0


class People(NamedTuple):
    """The people round the table, by seat."""

    places: list[int]  # the LED that faces each seat
    name_ids: list[int]  # the number of each one's name in the catalogue, or NO_NAME
    arranged: bool = False  # somebody has chosen the places, so they are never spread unasked
    leaver_id: int = 0  # the name of whoever left last
    handed: int = 0  # the seat that was last handed one of two hats


def placed(people: People, leds: list[int], arranged: bool) -> People:
    """Return the same people at other places."""
    return people._replace(places=leds, arranged=arranged)


def reseated(
    people: People,
    move: Move,
    numbers: Sequence[int],
    leds: int,
    led: int = -1,
    name_id: int = NO_NAME,
) -> People:
    """Return the people after `join`, `leave` or `sit`. Whoever sits takes `led`, or the middle."""
    order, now = order_after(len(people.places), move, numbers), list(people.places)
    if move != "join":
        del now[numbers[0] - 1]
    if move != "leave":
        now = places.joined(now, leds, numbers[-1], led)
    return People(
        places=now,
        name_ids=[people.name_ids[seat - 1] if seat else name_id for seat in order],
        arranged=people.arranged,
        leaver_id=people.name_ids[numbers[0] - 1] if move == "leave" else people.leaver_id,
        handed=renumbered(people.handed, order),
    )
