"""Where people sit: for each seat the LED that faces it, counted clockwise from the aim."""


def spread(leds: int, seats: int, first: int = 0) -> list[int]:
    return [(first + (2 * at * leds + seats) // (2 * seats)) % leds for at in range(seats)]


def are_in_order(places: list[int], leds: int) -> bool:
    """Whether each has an LED of its own, and they go once round the ring."""
    gaps = [(places[at] - places[at - 1]) % leds for at in range(len(places))]
    return sum(gaps) == leds and 0 not in gaps and all(0 <= led < leds for led in places)


def moved(places: list[int], leds: int, seat: int, steps: int) -> list[int]:
    """With one seat's light turned. It pushes others ahead of it, to keep their order."""
    places, way = list(places), 1 if steps > 0 else -1
    for _ in range(abs(steps)):
        at = seat - 1
        places[at] = (places[at] + way) % leds
        while places[(at + way) % len(places)] == places[at]:
            at = (at + way) % len(places)
            places[at] = (places[at] + way) % leds
    return places


def joined(places: list[int], leds: int, seat: int, wanted: int = -1) -> list[int]:
    """With a newcomer at `wanted`, or else midway between their neighbours.

    If there is no LED between those, the fewest neighbours shift by one.
    """
    count = len(places)
    before, after = (seat - 2) % count, (seat - 1) % count
    if (places[after] - places[before]) % leds == 1:
        ways = (moved(places, leds, after + 1, 1), moved(places, leds, before + 1, -1))
        shifted = [sum(a != b for a, b in zip(way, places)) for way in ways]
        places = ways[shifted[1] < shifted[0]]
    gap = (places[after] - places[before]) % leds
    if wanted < 0 or not 0 < (wanted - places[before]) % leds < gap:
        wanted = (places[before] + gap // 2) % leds
    return places[: seat - 1] + [wanted] + places[seat - 1 :]
