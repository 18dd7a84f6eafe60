"""An intent is what somebody wants of the tower, whatever they touched. Each has one entry here.

Its values are whole numbers, as a move's are: `door.take("pick", 3)`.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from tower.play import actions, allowed
from tower.play.actions import Action, Results
from tower.play.allowed import Values
from tower.play.session import Session
from tower.settings.preferences import Preference
from tower.story.storyboard import Opening

IntentName: TypeAlias = Literal[
    "roll", "start", "skip", "pick", "spill", "foul", "hat", "away", "leave", "join", "seats",
    "places", "rules", "name", "new_game", "undo", "hurry", "replay", Preference,
    "thrown", "names", "move", "swap", "table",  # only a touch screen has these: see touch.py
]  # fmt: skip


class Intent(NamedTuple):
    """When an intent is possible, what it does, and how that is shown."""

    allowed: Callable[[Session], Values]  # the first values that it may have now
    does: Action
    # What an undo calls it, as a key under `deed.` in words.toml. With none, it makes no step.
    label: str = ""
    # It is refused until: the story has ended; no news is left that it would hide; or the engine
    # has finished the intent before it.
    waits_for: Literal["story", "news", "engine"] | None = "story"
    opens: Opening | None = None  # the beat that answers at once, if the engine has much to do
    # What follows if it gave no result: the table as it is, or under a headline; the story's next
    # news; or the last roll again.
    shows: Literal["table", "new", "rules", "undone", "next", "replay"] | None = "table"
    answers: bool = False  # it answers an open question, which any other step drops
    check: Callable[[Session, Values], bool] | None = None  # for one that takes several values


def _preference(name: Preference, values: Callable[[Session], Values]) -> Intent:
    def choose(session: Session, value: Values) -> Results:
        session.preferences[name] = value[0]
        return ()

    return Intent(values, choose, waits_for=None, shows=None)


INTENTS: dict[IntentName, Intent] = {
    # Throw the dice, skipping first a question that costs nothing to skip.
    "roll": Intent(allowed.roll, actions.roll, "roll", "news", "tumble", answers=True),
    # Before play: seat this many, and roll.
    "start": Intent(allowed.counts, actions.start, "roll", "news", "tumble", answers=True),
    "skip": Intent(allowed.skip, actions.skip, "skip", "news", answers=True),
    "pick": Intent(allowed.picks, actions.pick, "pick", answers=True),
    "spill": Intent(allowed.spill, actions.spill, "spill"),
    "foul": Intent(allowed.present, actions.foul, "foul"),
    "hat": Intent(allowed.wearers, actions.hat, "hat"),
    "away": Intent(allowed.leavers, actions.away_or_back, "away"),
    "leave": Intent(allowed.leavers, actions.leave, "leave"),
    # Takes the newcomer's seat, and the number of their name or 0.
    "join": Intent(allowed.gaps, actions.join, "join", check=allowed.is_a_newcomer),
    "seats": Intent(allowed.counts, actions.set_seats, "seats", opens="seated", shows="new"),
    # Takes an LED for each seat; or nothing, to spread them evenly.
    "places": Intent(
        allowed.always, actions.set_places, "places", "engine", check=allowed.are_places
    ),
    # Takes a place in RULE_SETS.
    "rules": Intent(allowed.rule_sets, actions.change_rules, "rules", "engine", shows="rules"),
    # Before play: takes a seat, and the number of its person's name.
    "name": Intent(allowed.present, actions.name_one, "names", check=allowed.is_a_naming),
    # Takes 0 for the same people; or 1 for others, and then every name comes off.
    "new_game": Intent(lambda _: (0, 1), actions.new_game, "new_game", "engine", shows="new"),
    "undo": Intent(allowed.undo, actions.undo, waits_for="engine", opens="undo", shows="undone"),
    "hurry": Intent(allowed.always, actions.nothing, waits_for="engine", shows="next"),
    "replay": Intent(allowed.always, actions.nothing, shows="replay"),
    "aim": _preference("aim", lambda session: range(session.settings.ring.leds)),
    "brightness": _preference("brightness", lambda _: range(1, 101)),
    "volume": _preference("volume", allowed.volumes),
    "voice": _preference("voice", allowed.voices),
}
