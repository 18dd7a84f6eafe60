"""Takes up a saved game, and decides what becomes of it if the settings have changed."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from threeman import Game, restoring
from tower.play import people, places
from tower.play.evening import Evening
from tower.play.session import Session
from tower.saving import name_lists, new_table, reader, stamps
from tower.saving.format import encoded
from tower.saving.reader import Saved
from tower.saving.store import Store
from tower.settings.model import RuleSet, Settings
from tower.words.catalogue import Catalogue

if TYPE_CHECKING:
    from tower.hardware import Board

Notice: TypeAlias = Callable[[str, str], None]

NEW_GAME = "tower.new"  # `flash --new-game` leaves this file


def from_the_flash(
    session: Session, board: Board, store: Store, words: Catalogue, notice: Notice
) -> tuple[bytes, str]:
    """Returns the stamp for the saves to come, and the name of any fault to show."""
    settings, afresh = session.settings, session.evening
    players = [words.player(number) for number in settings.players]
    stamp, fault = stamps.of(settings, players), "settings" if settings.unreadable else ""
    known, before = name_lists.read(board), []
    try:
        data = store.load()
        if data is not None:
            saved = reader.decode(data, settings, [players] + known)
            if settings.unreadable:  # the defaults are not a change that anybody made
                stamp = saved.stamp
            changed = stamps.changes(saved.stamp, stamp)
            before = name_lists.find(known, changed["players"]) if "players" in changed else players
            _resume(session, saved, changed, before, players)
            if saved.evening.begun and not session.begun:
                notice("game", "new, as nobody at the table is among the new players")
    except (ValueError, OSError) as error:
        why, fault = "unreadable" if isinstance(error, OSError) else str(error), "save"
        notice("fault", "the saved game is %s; %s; starting a new one" % (why, _set_aside(store)))
        session.choices.made.clear()
        session.take_up(afresh)
    try:
        name_lists.keep(board, players, before)
        if board.size(NEW_GAME) is not None:
            session.take_up(_afresh(settings, session.rule_set, len(session.people.names)))
            session.unseen = False
            store.save(encoded(session, stamp))
            board.remove(NEW_GAME)
    except OSError:
        session.unsaved = True  # the save that follows fails too, and says so
    return stamp, fault


def tell_the_table(session: Session, words: Catalogue, notice: Notice) -> None:
    """For `flash` to print: who sits where, and who has the hat and the dice."""
    game = session.game
    for seat, name in enumerate(session.people.names, 1):
        facts = [words.player(name) or "(no name)"]
        if seat in game.three_men:
            facts.append("has the hat")
        if seat == game.roller:
            facts.append("has the dice")
        if seat not in game.present:
            facts.append("is on a break")
        notice("seat %d" % seat, ", ".join(facts))


def _set_aside(store: Store) -> str:
    try:
        return "kept as " + store.set_aside()
    except OSError:
        return "left in place"


def _afresh(settings: Settings, rule_set: RuleSet, seats: int) -> Evening:
    """With the settings' people, if they have any."""
    seats = settings.game.seats if settings.has_seats else seats
    seated = people.seated(settings.ring.leds, seats, settings.players)
    game = Game(settings.rules_of(rule_set), seats).snapshot()
    return Evening(rule_set, seated, game, False, b"", b"", b"", b"", b"")


def _resume(
    session: Session,
    saved: Saved,
    changed: dict[str, int],
    before: list[str],
    players: list[str],
) -> None:
    """A choice made at the table holds until the setting that it overrules is changed."""
    for name, value in saved.choices.items():
        if name not in changed:
            session.choices[name] = value
    evening = _under_the_settings(session.settings, saved, changed)
    evening = _at_their_table(session.settings, evening, changed, before, players)
    try:
        session.take_up(evening)
    except Exception:  # the game itself is sound, and telling its last roll again must not cost it
        session.take_up(Evening(*evening[:-3], start=b"", moves=b"", dice=evening.dice))
    session.unseen = bool(saved.unseen and session.round.results)
    session.unsaved = bool(changed)
    if session.begun and not session.game.ask:
        session.dropped = restoring.asked_in(saved.evening.game, session.game.rules)


def _under_the_settings(settings: Settings, saved: Saved, changed: dict[str, int]) -> Evening:
    """Their rules, and their ring."""
    old, is_stand_in = saved.evening, saved.stand_in or settings.unreadable
    rule_set = settings.rule_set if "rule_set" in changed else old.rule_set
    rules, same_rules = settings.rules_of(rule_set), "rule_set" not in changed and not is_stand_in
    try:
        game, given = restoring.checked(old.game, rules), old.given
    except ValueError:
        if same_rules:
            raise ValueError("damaged")
        game, given = restoring.carried_over(old.game, rules), b""
    if "direction" in changed:
        game = restoring.as_directed(game, rules)
    seated, seats = old.people, len(old.people.names)
    if is_stand_in or "aim" in changed or len(seated.places) != seats:
        seated = people.placed(seated, places.spread(settings.ring.leds, seats), False)
    start, moves = (old.start, old.moves) if same_rules else (b"", b"")
    return Evening(rule_set, seated, game, old.begun, old.owed, given, start, moves, old.dice)


def _at_their_table(
    settings: Settings,
    old: Evening,
    changed: dict[str, int],
    before: list[str],
    players: list[str],
) -> Evening:
    """Untouched, unless the players or the seats are new, or the ring is too small for it."""
    seats, leds = len(old.people.names), settings.ring.leds
    is_new = "players" in changed or ("seats" in changed and settings.has_seats)
    if not is_new and seats <= leds:
        return old
    wanted = settings.game.seats if settings.has_seats else min(seats, leds)
    known = before if players else []  # with no list, everybody stays where they are
    sitting = [
        known[name - 1].lower() if 0 < name <= len(known) else "" for name in old.people.names
    ]
    listed = [name.lower() for name in players]
    if new_table.are_strangers(sitting, listed):
        return _afresh(settings, old.rule_set, wanted)
    order = new_table.who_goes_where(sitting, listed, wanted)
    return new_table.reseated(old, order, settings.rules_of(old.rule_set), leds, settings.players)
