"""Loads the saved game, and decides what becomes of it if the settings have changed."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from threeman import restoring
from threeman.records import Ask
from tower.play import people, places
from tower.play.evening import Evening
from tower.play.session import Session
from tower.saving import format, name_lists, new_table, reader, stamps
from tower.saving.reader import Saved
from tower.saving.saver import Notice
from tower.saving.stamps import Stamp
from tower.saving.store import Store
from tower.settings.model import Settings, rules_of
from tower.story.facts import FaultName
from tower.words.catalogue import Catalogue

if TYPE_CHECKING:
    from tower.hardware import Board

NEW_GAME = "tower.new"  # `flash --new-game` leaves this file


class Resumed(NamedTuple):
    """What loading has found."""

    stamp: bytes  # for the saves to come
    fault: FaultName | None
    dropped: Ask | None  # a question that new settings have closed
    is_dirty: bool  # the flash does not hold the session as it now is


def load(session: Session, board: Board, store: Store, words: Catalogue, notice: Notice) -> Resumed:
    """Put the saved game, if there is one, into a session that holds a new game."""
    settings, new_game = session.settings, session.evening
    players = [words.player(name_id) for name_id in settings.name_ids]
    stamp, known = stamps.of(settings, players), name_lists.read(board)
    fault: FaultName | None = "settings" if settings.unreadable else None
    before: list[str] = []
    dropped, is_dirty = None, False
    try:
        if (data := store.load()) is not None:
            saved = reader.decode(data, settings, [players] + known)
            if settings.unreadable:  # the defaults are not a change that anybody made
                stamp = saved.stamp
            is_same_list = saved.stamp.players == stamp.players
            before = players if is_same_list else name_lists.find(known, saved.stamp.players)
            evening = _under_the_rules(settings, saved, stamp)
            if _has_other_people(settings, evening, saved.stamp, stamp):
                evening = new_table.as_listed(settings, evening, before, players, words, notice)
            dropped, is_dirty = _restore(session, saved, evening, stamp), saved.stamp != stamp
    except (ValueError, OSError) as error:
        why, fault = "unreadable" if isinstance(error, OSError) else str(error), "save"
        notice("fault", "the saved game is %s; %s; starting a new one" % (why, _set_aside(store)))
        session.restore(new_game, [])
    try:
        name_lists.keep(board, players, before)
        _start_afresh_if_asked(session, board, store, stamp)
    except OSError:
        is_dirty = True  # the save that follows fails too, and says so
    return Resumed(stamps.encode(stamp), fault, dropped, is_dirty)


def _set_aside(store: Store) -> str:
    try:
        return "kept as " + store.set_aside()
    except OSError:
        return "left in place"


def _start_afresh_if_asked(session: Session, board: Board, store: Store, stamp: Stamp) -> None:
    if board.size(NEW_GAME) is not None:
        seats = session.game.seats
        session.restore(new_table.new_evening(session.settings, session.rule_set, seats), [])
        store.save(format.encode(session, stamps.encode(stamp)))
        board.remove(NEW_GAME)


def _restore(session: Session, saved: Saved, evening: Evening, stamp: Stamp) -> Ask | None:
    """Restore the adapted evening and the preferences. Returns a question that has been dropped."""
    try:
        session.restore(evening, [], saved.unseen)
    except Exception:  # the game itself is sound, and telling its last roll again must not cost it
        session.restore(evening._replace(start=b"", moves=b""), [])
    # A choice made at the table holds until the setting that it overrules is changed.
    still_holds = {
        "aim": saved.stamp.ring == stamp.ring,
        "brightness": saved.stamp.brightness == stamp.brightness,
        "volume": saved.stamp.volume == stamp.volume,
    }
    for name, value in saved.preferences.items():
        if still_holds.get(name, True):
            session.preferences[name] = value
    if session.begun:
        return restoring.asked_in(saved.evening.game, session.game.rules)
    return None


def _under_the_rules(settings: Settings, saved: Saved, stamp: Stamp) -> Evening:
    """Adapt a saved evening to the current rules and ring."""
    old, by_stand_in = saved.evening, saved.by_stand_in or settings.unreadable
    rule_set = old.rule_set if saved.stamp.rules == stamp.rules else settings.rule_set
    rules = rules_of(settings, rule_set)
    are_same_rules = saved.stamp.rules == stamp.rules and not by_stand_in
    try:
        game, given = restoring.checked(old.game, rules), old.given
    except ValueError:
        if are_same_rules:
            raise ValueError("damaged")
        game, given = restoring.carried_over(old.game, rules), b""
    if saved.stamp.goes_right != stamp.goes_right:
        game = restoring.as_directed(game, rules)
    seated, seats = old.people, len(old.people.name_ids)
    if by_stand_in or saved.stamp.ring != stamp.ring or len(seated.places) != seats:
        seated = people.placed(seated, places.spread(settings.ring.leds, seats), False)
    start, moves = (old.start, old.moves) if are_same_rules else (b"", b"")
    return Evening(rule_set, seated, game, old.begun, old.owed, given, start, moves, old.dice)


def _has_other_people(settings: Settings, old: Evening, then: Stamp, now: Stamp) -> bool:
    """Whether the settings have new players or seats, or a ring too small for the old table."""
    is_new = then.players != now.players or (then.seats != now.seats and settings.has_seats)
    return is_new or len(old.people.name_ids) > settings.ring.leds
