"""Where people sit: for each seat the LED that faces it, counted clockwise from the aim."""

from collections.abc import Sequence

_CLOSEST = 15  # people who are nearer than this share of the ring are hard to tell apart


def spread(leds: int, seats: int, first: int = 0) -> list[int]:
    """Return places that lie evenly round the ring, from the LED `first`."""
    return [(first + (2 * at * leds + seats) // (2 * seats)) % leds for at in range(seats)]


def are_in_order(places: Sequence[int], leds: int) -> bool:
    """Whether each has an LED of its own, and they go once round the ring."""
    gaps = [(places[at] - places[at - 1]) % leds for at in range(len(places))]
    return sum(gaps) == leds and 0 not in gaps and all(0 <= led < leds for led in places)


def moved(places: list[int], leds: int, seat: int, steps: int, least: int = 1) -> list[int]:
    """Return the places with one seat's turned. It pushes others ahead, `least` LEDs apart."""
    places, way = list(places), 1 if steps > 0 else -1
    for _ in range(abs(steps)):
        at = seat - 1
        for _ in places:
            places[at] = (places[at] + way) % leds
            ahead = (at + way) % len(places)
            if (places[ahead] - places[at]) * way % leds >= least:
                break
            at = ahead
    return places


def joined(places: list[int], leds: int, seat: int, wanted: int = -1) -> list[int]:
    """Return the places with a newcomer's: as near to `wanted` as can be, or else midway.

    If the gap is too small to tell people apart, the fewest neighbours shift just enough.
    """
    count = len(places)
    before, after = (seat - 2) % count, (seat - 1) % count
    least = min((leds + _CLOSEST - 1) // _CLOSEST, leds // (count + 1))
    while (gap := (places[after] - places[before] - 1) % leds + 1) < 2 * least:
        ways = moved(places, leds, after + 1, 1, least), moved(places, leds, before + 1, -1, least)
        shifted = [sum(a != b for a, b in zip(way, places)) for way in ways]
        places = ways[1] if shifted[1] < shifted[0] else ways[0]
    offset = gap // 2 if wanted < 0 else (wanted - places[before]) % leds
    place = (places[before] + max(least, min(offset, gap - least))) % leds
    return places[: seat - 1] + [place] + places[seat - 1 :]
