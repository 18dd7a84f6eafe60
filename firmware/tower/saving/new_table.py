"""Makes the table what the settings say. Whatever somebody has goes with their name."""

from collections.abc import Iterator

from threeman import Game, reseating
from threeman.seating import renumbered
from tower.play import places
from tower.play.evening import Evening
from tower.play.people import NO_NAME, People
from tower.play.round import in_order
from tower.play.session import as_bytes
from tower.saving.saver import Notice
from tower.settings.model import RuleSet, Settings, rules_of
from tower.words.catalogue import Catalogue


def new_evening(settings: Settings, rule_set: RuleSet | None = None, seats: int = 0) -> Evening:
    """Return a new game for the settings' players. `seats` counts only if they give none."""
    rule_set = rule_set or settings.rule_set
    seats = settings.game.seats if settings.has_seats or not seats else seats
    people = People(places.spread(settings.ring.leds, seats), _name_ids(settings, seats))
    return Evening(rule_set, people, Game(rules_of(settings, rule_set), seats).snapshot())


def as_listed(
    settings: Settings,
    old: Evening,
    before: list[str],
    players: list[str],
    words: Catalogue,
    notice: Notice,
) -> Evening:
    """Return the evening with the settings' players and seats, and say what that has changed.

    `before` is the list that its names are numbered by, if that is known.
    """
    name_ids = old.people.name_ids
    seats = settings.game.seats if settings.has_seats else min(len(name_ids), settings.ring.leds)
    names = [before[name_id - 1] if 0 < name_id <= len(before) else "" for name_id in name_ids]
    # With no new list, everybody stays where they are.
    sitting = [identity(name, words) if players else b"" for name in names]
    listed = [identity(name, words) for name in players]
    why = ""
    if players and any(name_ids) and not before:
        why = "the old list of players is lost, so the tower cannot tell who was who"
    elif are_strangers(sitting, listed):
        why = "nobody at the table is among the new players"
    if why:
        if old.begun:
            notice("game", "new, as " + why)
        return new_evening(settings, old.rule_set, seats)
    order = who_goes_where(sitting, listed, seats)
    game = Game(rules_of(settings, old.rule_set))
    game.restore(old.game)
    for change in _changes(order, names, players, game.three_men):
        notice("game", change)
    return reseated(old, order, settings)


def _changes(
    order: list[int], names: list[str], players: list[str], wearers: list[int]
) -> Iterator[str]:
    """Yield who has left, who has come, and the number of seats if that is new."""
    for seat, name in enumerate(names, 1):
        if seat not in order and (name or seat in wearers):
            hat = ", and their hat comes off" if seat in wearers else ""
            yield "%s has left%s" % (name or "seat %d" % seat, hat)
    for old_seat, name in zip(order, players):
        if name and not old_seat:
            yield name + " has come"
    if len(order) != len(names):
        yield "%d seats, where there were %d" % (len(order), len(names))


def _name_ids(settings: Settings, seats: int) -> list[int]:
    return (settings.name_ids + [NO_NAME] * seats)[:seats]


def identity(name: str, words: Catalogue) -> bytes:
    """Return what a name has in common with itself in any other letter case.

    MicroPython knows the cases of A to Z alone. So the catalogue has a line for each other letter
    that matters to the settings' names.
    """
    letters = [name[at : at + 1] for at in range(len(name))]
    return "".join(words.entry("fold.%d" % ord(each)) or each for each in letters).encode().lower()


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


def reseated(old: Evening, order: list[int], settings: Settings) -> Evening:
    """Return the evening with its seats in that order, and with the settings' names on them."""
    before, seats = old.people, len(order)
    is_as_many = seats == len(before.places)
    spread = places.spread(settings.ring.leds, seats, before.places[0])
    people = People(
        places=before.places if is_as_many else spread,
        name_ids=_name_ids(settings, seats),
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
