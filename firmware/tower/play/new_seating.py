"""Seats a whole list of people at once. A tower has this loaded only while it starts."""

from threeman import Game, reseating
from threeman.seating import renumbered
from tower.play import places
from tower.play.evening import Evening
from tower.play.people import People
from tower.play.round import in_order
from tower.play.session import as_bytes
from tower.settings.model import RuleSet, Settings, rules_of


def for_people(settings: Settings, rule_set: RuleSet, name_ids: list[int]) -> Evening:
    """Return a new game for people with these names, spread evenly round the ring."""
    seats = len(name_ids)
    people = People(places.spread(settings.ring.leds, seats), name_ids)
    return Evening(rule_set, people, Game(rules_of(settings, rule_set), seats).snapshot())


def who_goes_where(sitting: list[bytes], players: list[bytes], seats: int) -> list[int]:
    """Return each new seat's old number, or 0. `sitting` has each old seat's name, if any.

    Somebody with no name keeps their seat's number, unless a name from the table moves there.
    """
    order = []
    for at in range(seats):
        name = players[at] if at < len(players) else b""
        if name and name in sitting:
            order.append(sitting.index(name) + 1)
        else:
            order.append(at + 1 if at < len(sitting) and not sitting[at] else 0)
    return order


def are_strangers(sitting: list[bytes], players: list[bytes]) -> bool:
    """Whether the table had names, and the list has none of them."""
    return bool(players) and any(sitting) and not any(name and name in sitting for name in players)


def reseated(old: Evening, order: list[int], name_ids: list[int], settings: Settings) -> Evening:
    """Return the evening with its seats in that order, and with those names on them."""
    before, seats = old.people, len(order)
    is_as_many = seats == len(before.places)
    spread = places.spread(settings.ring.leds, seats, before.places[0])
    people = People(
        places=before.places if is_as_many else spread,
        name_ids=name_ids,
        arranged=before.arranged and is_as_many,
        handed=renumbered(before.handed, order),
    )
    if order == list(range(1, len(before.places) + 1)):
        return old._replace(people=people)
    game, is_giving = reseating.reseated(old.game, rules_of(settings, old.rule_set), order)
    return Evening(
        rule_set=old.rule_set,
        people=people,
        game=game,
        begun=old.begun,
        owed=as_bytes(in_order(old.owed, order)),
        given=as_bytes(in_order(old.given, order)) if is_giving else b"",
        dice=old.dice,
    )
