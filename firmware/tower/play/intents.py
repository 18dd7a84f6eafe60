"""What anybody can want of the tower. One entry an intent: its values, and what it does."""

from collections import namedtuple
from collections.abc import Callable, Sequence
from typing import Any

from tower.play import actions, allowed
from tower.play.session import Session
from tower.story import beats

# What an intent waits for: nothing; the engine; whatever a roll would hide; or the story's end.
NOTHING, THE_ENGINE, THE_NEWS, THE_STORY = 0, 1, 2, 3

Intent = namedtuple(
    "Intent",
    [
        "values",  # of the session: those that it may have now, or None for one that takes none
        "does",  # with a deed, an action. Without, it is given the door and the value
        "deed",  # what an undo calls it, under `deed.` in the words; or "" if it makes no step
        "waits",
        "opens",  # the kind of beat that answers at once, where the engine has much to do
        "headline",  # what to say if it has no result to tell. "new" cuts the story short
        "answers",  # it answers an open question, which any other intent drops
        "accepts",  # a check of the value and the detail, where `values` cannot list them
    ],
)


def intent(
    values: Callable[[Session], Sequence[Any]],
    does: Callable[..., Any],
    deed: str = "",
    waits: int = THE_STORY,
    opens: str = "",
    headline: str = "",
    answers: bool = False,
    accepts: Callable[[Session, Any, int], bool] | None = None,
) -> Intent:
    return Intent(values, does, deed, waits, opens, headline, answers, accepts)


def _look(name: str, values: Callable[[Session], Sequence[Any]]) -> Intent:
    return intent(values, lambda door, value: door.session.choose(name, value), waits=NOTHING)


INTENTS = {
    # Throw the dice, skipping first a question that costs nothing to skip.
    "roll": intent(allowed.roll, actions.roll, "roll", THE_NEWS, beats.TUMBLE, answers=True),
    # Before play: seat this many, and roll.
    "start": intent(allowed.counts, actions.start, "roll", THE_NEWS, beats.TUMBLE, answers=True),
    "skip": intent(allowed.skip, actions.skip, "skip", THE_NEWS, answers=True),
    "pick": intent(allowed.picks, actions.pick, "pick", answers=True),
    "spill": intent(allowed.spill, actions.spill, "spill"),
    "foul": intent(allowed.present, actions.foul, "foul"),
    "hat": intent(allowed.wearers, actions.hat, "hat"),
    "away": intent(allowed.leavers, actions.away_or_back, "away"),
    "leave": intent(allowed.leavers, actions.leave, "leave"),
    # The newcomer becomes this seat. The detail is the number of their name.
    "join": intent(allowed.gaps, actions.join, "join", accepts=allowed.is_a_newcomer),
    "seats": intent(allowed.counts, actions.seat, "seats", THE_STORY, beats.SEATED, "new"),
    # An LED for each seat; or None, to spread them evenly.
    "places": intent(
        allowed.always, actions.place, "places", THE_ENGINE, accepts=allowed.are_places
    ),
    "rules": intent(allowed.rule_sets, actions.rules, "rules", THE_ENGINE, headline="rules"),
    # Before play: that seat's person has the name whose number is the detail.
    "name": intent(allowed.present, actions.name, "names", accepts=allowed.is_a_naming),
    # For the same people; or for "others", and then every name comes off.
    "new game": intent(
        lambda _: (None, "others"), actions.new_game, "new_game", THE_ENGINE, headline="new"
    ),
    "undo": intent(allowed.undo, lambda door, _: door.undo(), waits=THE_ENGINE),
    "hurry": intent(allowed.always, lambda door, _: door.teller.jump(), waits=THE_ENGINE),
    "replay": intent(allowed.always, lambda door, _: door.teller.retell(door.table)),
    "aim": _look("aim", lambda session: range(session.settings.ring.leds)),
    "brightness": _look("brightness", lambda session: range(1, 101)),
    "volume": _look("volume", allowed.volumes),
    "voice": _look("voice", allowed.voices),
}
