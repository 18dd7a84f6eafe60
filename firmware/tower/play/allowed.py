"""Says which values the game allows an intent now.

Each function returns the first values that its intent may be given, and nothing if the intent is
not possible. An intent that takes no value has the one value 0. The functions whose names start
with `is_` or `are_` check all of an intent's values together.
"""

from collections.abc import Sequence
from typing import TypeAlias

from threeman.state import MIN_SEATS
from tower.play import places
from tower.play.session import Session
from tower.settings.model import RULE_SETS

Values: TypeAlias = Sequence[int]

_YES, _NO = (0,), ()


def always(session: Session) -> Values:
    return _YES


def roll(session: Session) -> Values:
    game = session.game
    return _YES if game.dice_wanted or (game.skip_is_free and not session.round.given) else _NO


def skip(session: Session) -> Values:
    return _YES if session.game.can_skip else _NO


def spill(session: Session) -> Values:
    return _YES if session.game.can_skip_all else _NO


def undo(session: Session) -> Values:
    return _YES if session.steps else _NO


def picks(session: Session) -> Values:
    """Return the engine's choices, without any seat that has had `max_sips` in this hand-out."""
    game, given = session.game, session.round.given
    most = game.rules.options["max_sips"]
    return [seat for seat in game.choices if not (most and given and given[seat - 1] >= most)]


def is_between_questions(session: Session) -> bool:
    """Whether no answer is needed first. A question that can be skipped bars nothing."""
    return session.game.ask == "election" or session.game.can_skip_all


def present(session: Session) -> Values:
    return session.game.present if is_between_questions(session) else _NO


def wearers(session: Session) -> Values:
    """Return the seats that may get a hat, or lose one of many. The last hat stays on."""
    game = session.game
    if not game.hats_in_use:
        return _NO
    return [seat for seat in present(session) if game.hats_in_use <= 2 or game.three_men != [seat]]


def leavers(session: Session) -> Values:
    """Return the seats that may go. Two players must stay."""
    there = present(session)
    staying = there if len(there) == MIN_SEATS else ()
    return [seat for seat in range(1, session.game.seats + 1) if there and seat not in staying]


def gaps(session: Session) -> Values:
    """Return the seat numbers that a newcomer may take."""
    seats = session.game.seats
    return range(1, seats + 2) if present(session) and seats < session.settings.max_seats else _NO


def counts(session: Session) -> Values:
    """Return the numbers of seats that the table may be set to, before play."""
    is_open = present(session) and not session.begun
    return range(MIN_SEATS, session.settings.max_seats + 1) if is_open else _NO


def rule_sets(session: Session) -> Values:
    """Return places in RULE_SETS. The last is the house's own, if it has one."""
    return range(len(RULE_SETS) if session.settings.has_house else len(RULE_SETS) - 1)


def volumes(session: Session) -> Values:
    return range(101) if voices(session) or "beeper" in session.settings.pins else _NO


def voices(session: Session) -> Values:
    return range(3) if "speaker_data" in session.settings.pins else _NO


def spare_names(session: Session) -> list[int]:
    """Return the settings' names that nobody at the table has."""
    seated = session.people.name_ids
    return [name_id for name_id in session.settings.name_ids if name_id and name_id not in seated]


def is_a_naming(session: Session, values: Values) -> bool:
    seat, name_id = values
    return not session.begun and seat in present(session) and name_id in spare_names(session) + [0]


def is_a_newcomer(session: Session, values: Values) -> bool:
    seat, name_id = values
    return seat in gaps(session) and name_id in spare_names(session) + [0]


def are_places(session: Session, leds: Values) -> bool:
    ring = session.settings.ring.leds
    return not leds or (len(leds) == session.game.seats and places.are_in_order(leds, ring))
