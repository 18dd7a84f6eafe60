"""The values that the game allows an intent now. One that takes none has None, if it is allowed."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from threeman.state import MIN_SEATS
from tower.play import places
from tower.play.session import Session
from tower.settings.model import RULE_SETS

Values: TypeAlias = Sequence[Any]

_YES, _NO = (None,), ()


def always(session: Session) -> Values:
    return _YES


def roll(session: Session) -> Values:
    game = session.game
    return _YES if game.dice_wanted or (game.skip_is_plain and not session.round.given) else _NO


def skip(session: Session) -> Values:
    return _YES if session.game.can_skip else _NO


def spill(session: Session) -> Values:
    return _NO if session.game.ask else _YES


def undo(session: Session) -> Values:
    return _YES if session.steps else _NO


def picks(session: Session) -> Values:
    """The engine caps each move; here, a whole hand-out is capped as well."""
    game, given = session.game, session.round.given
    most = game.rules.options["max_sips"]
    return [seat for seat in game.choices if not (most and given and given[seat - 1] >= most)]


def is_between_questions(session: Session) -> bool:
    """A question that can be skipped bars nothing."""
    return session.game.ask == "election" or session.game.can_skip_all


def present(session: Session) -> Values:
    return session.game.present if is_between_questions(session) else _NO


def wearers(session: Session) -> Values:
    """Of any number of hats, the last one stays on."""
    state = session.game.state
    if not state.hats_in_use():
        return _NO
    return [seat for seat in present(session) if state.hats_in_use() <= 2 or state.hats != [seat]]


def leavers(session: Session) -> Values:
    there = present(session)
    staying = there if len(there) == MIN_SEATS else ()
    return [seat for seat in range(1, session.game.seats + 1) if there and seat not in staying]


def gaps(session: Session) -> Values:
    seats = session.game.seats
    return range(1, seats + 2) if present(session) and seats < session.settings.max_seats else _NO


def counts(session: Session) -> Values:
    is_open = present(session) and not session.begun
    return range(MIN_SEATS, session.settings.max_seats + 1) if is_open else _NO


def rule_sets(session: Session) -> Values:
    return RULE_SETS if session.settings.has_house else RULE_SETS[:-1]


def volumes(session: Session) -> Values:
    return range(101) if voices(session) or "beeper" in session.settings.pins else _NO


def voices(session: Session) -> Values:
    return range(3) if "speaker_data" in session.settings.pins else _NO


def spare_names(session: Session) -> list[int]:
    """Those of the settings' names that nobody at the table has."""
    return [name for name in session.settings.players if name and name not in session.people.names]


def is_a_naming(session: Session, seat: int, name: int) -> bool:
    return not session.begun and seat in present(session) and name in spare_names(session) + [0]


def is_a_newcomer(session: Session, seat: int, name: int) -> bool:
    return seat in gaps(session) and (not name or name in spare_names(session))


def are_places(session: Session, leds: list[int] | None, _: int) -> bool:
    if leds is None:
        return True
    return len(leds) == session.game.seats and places.are_in_order(leds, session.settings.ring.leds)
