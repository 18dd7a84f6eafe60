"""What anybody can want of the tower, and whether the game allows it now.

roll                throw the dice, skipping first a question that costs nothing to skip
thrown FACES        the table has thrown real dice; its one option is how many
start N             before play: seat N, and roll
skip, pick SEAT     answer the question
hurry, replay       jump on in the story; tell the last roll again
undo, spill, new game
foul SEAT, hat SEAT, away SEAT (or back), leave SEAT
join SEAT NAME      a newcomer becomes that seat
move SEAT LED       its person sits there, past others if need be
names NAMES         a name's number for each seat, or 0
seats N             before play
places LEDS         an LED for each seat; or None, to spread them evenly
rules NAME, aim LED, brightness PERCENT, volume PERCENT, voice 0 to 2
"""

from threeman.state import MIN_SEATS
from tower.play import places
from tower.settings.given import LOOKS, RULE_SETS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from tower.play.session import Session

_SEATING = ("foul", "hat", "away", "join", "leave", "seats", "start")


def options(session: "Session", intent: str) -> "Sequence[Any]":
    """The values that it may have. One that takes no value has None, if it is possible."""
    game, settings = session.game, session.settings
    if intent in LOOKS:
        return _looks(session, intent)
    if intent in _SEATING:
        return _seats(session, intent) if _is_between_questions(session) else ()
    if intent == "rules":
        return list(RULE_SETS if settings.has_house else RULE_SETS[:-1])
    if intent == "pick":
        # The engine caps each move; here, a whole hand-out is capped as well.
        most, given = game.rules.options["max_sips"], session.round.given
        return [seat for seat in game.choices if not (most and given and given[seat - 1] >= most)]
    if intent == "thrown":
        return [game.dice_wanted] if game.dice_wanted else ()
    return (None,) if _is_possible(session, intent) else ()


def allows(session: "Session", intent: str, value: "Any", detail: int) -> bool:
    seats, leds = session.game.seats, session.settings.ring.leds
    if intent == "places" and value is not None:
        return len(value) == seats and places.are_in_order(value, leds)
    if intent in ("names", "move"):
        from tower.play import touch

        if intent == "names":
            return touch.are_names(session, value)
        to = touch.seat_at(session, value, detail)
        return to > 0 and (to == value or _is_between_questions(session))
    if intent == "thrown":
        faces = value if isinstance(value, list) else []
        return len(faces) in options(session, intent) and all(f in range(1, 7) for f in faces)
    return value in options(session, intent) and (not detail or detail in spare_names(session))


def spare_names(session: "Session") -> list[int]:
    """Those of the settings' names that nobody at the table has."""
    count, taken = len(session.settings.players), session.people.names
    return [name for name in range(1, count + 1) if name not in taken]


def may_leave(session: "Session") -> list[int]:
    present = session.game.present
    staying = present if len(present) == MIN_SEATS else ()
    return [seat for seat in range(1, session.game.seats + 1) if seat not in staying]


def _is_between_questions(session: "Session") -> bool:
    """A question that can be skipped bars nothing."""
    return session.game.ask == "election" or session.game.can_skip_all


def _is_possible(session: "Session", intent: str) -> bool:
    game = session.game
    if intent == "roll":
        rolls_on = game.skip_is_plain and not session.round.given
        return not session.dice.are_real and bool(game.dice_wanted or rolls_on)
    if intent == "skip":
        return game.can_skip
    if intent == "spill":
        return not game.ask
    if intent == "undo":
        return bool(session.steps)
    return intent in ("hurry", "replay", "places", "new game")


def _looks(session: "Session", intent: str) -> range:
    pins = session.settings.pins
    if intent == "aim":
        return range(session.settings.ring.leds)
    if intent == "brightness":
        return range(1, 101)
    if intent == "volume" and ("speaker_data" in pins or "beeper" in pins):
        return range(101)
    return range(3 if "speaker_data" in pins else 0)


def _seats(session: "Session", intent: str) -> "Sequence[int]":
    game, most = session.game, session.settings.max_seats
    if intent in ("seats", "start"):
        barred = session.begun or (intent == "start" and session.dice.are_real)
        return () if barred else range(MIN_SEATS, most + 1)
    if intent == "join":
        return range(1, game.seats + 2) if game.seats < most else ()
    if intent == "hat" and game.state.hats_in_use() not in (1, 2):  # none, or any number
        return [
            seat for seat in game.present if game.state.hats_in_use() and game.state.hats != [seat]
        ]
    return game.present if intent in ("foul", "hat") else may_leave(session)
