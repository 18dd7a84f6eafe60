"""Makes the table what the settings say. Whatever somebody has goes with their name."""

from collections.abc import Iterator

from threeman import Game
from tower.play.evening import Evening
from tower.play.new_seating import are_strangers, for_people, reseated, who_goes_where
from tower.play.people import NO_NAME
from tower.saving.saver import Notice
from tower.settings.model import RuleSet, Settings, rules_of
from tower.words.catalogue import Catalogue


def new_evening(settings: Settings, rule_set: RuleSet | None = None, seats: int = 0) -> Evening:
    """Return a new game for the settings' players. `seats` counts only if they give none."""
    rule_set = rule_set or settings.rule_set
    seats = settings.game.seats if settings.has_seats or not seats else seats
    return for_people(settings, rule_set, _name_ids(settings, seats))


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
    return reseated(old, order, _name_ids(settings, seats), settings)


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
