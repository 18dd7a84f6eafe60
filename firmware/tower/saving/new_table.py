"""Makes the table what new settings say. Whatever somebody has goes with their name."""

from threeman import Rules, reseating
from threeman.seating import renumbered
from tower.play import people, places
from tower.play.evening import Evening


def who_goes_where(sitting: list[str], players: list[str], seats: int) -> list[int]:
    """For each new seat, the one that its person had, or 0. `sitting` has each old seat's name.

    Somebody with no name keeps their seat's number, unless a name from the table moves there.
    """
    order = []
    for at in range(seats):
        name = players[at] if at < len(players) else ""
        if name and name in sitting:
            order.append(sitting.index(name) + 1)
        else:
            order.append(at + 1 if at < len(sitting) and not sitting[at] else 0)
    return order


def are_strangers(sitting: list[str], players: list[str]) -> bool:
    """Whether the table had names, and the list has none of them."""
    return bool(players) and any(sitting) and not any(name and name in sitting for name in players)


def reseated(old: Evening, order: list[int], rules: Rules, leds: int, names: list[int]) -> Evening:
    """The seats get the first of those names."""
    before, seats = old.people, len(order)
    is_as_many = seats == len(before.places)
    seated = people.People(
        places=before.places if is_as_many else places.spread(leds, seats, before.places[0]),
        names=people.seated(leds, seats, names).names,
        arranged=before.arranged and is_as_many,
        leaver=people.NO_NAME,
        handed=renumbered(before.handed, order),
    )
    if order == list(range(1, len(before.places) + 1)):
        return Evening(old.rule_set, seated, *old[2:])
    game, is_giving = reseating.reseated(old.game, rules, order)
    return Evening(
        rule_set=old.rule_set,
        people=seated,
        game=game,
        begun=old.begun,
        owed=_in_order(old.owed, order),
        given=_in_order(old.given, order) if is_giving else b"",
        start=b"",
        moves=b"",
        dice=old.dice,
    )


def _in_order(sips: bytes, order: list[int]) -> bytes:
    return bytes([sips[seat - 1] if 0 < seat <= len(sips) else 0 for seat in order]).rstrip(b"\0")
