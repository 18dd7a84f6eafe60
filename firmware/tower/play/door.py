"""The front door: whatever anybody wants of the tower comes in here, as an intent.

It holds what every client needs: when an intent may come, what the big button means, and when a
second tap is an accident. intents.py says what the game allows, and actions.py does it.
"""

from tower import advance
from tower.play import actions, intents
from tower.play.view import table_of
from tower.settings.given import LOOKS
from tower.story import beats
from tower.story.teller import Teller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from tower import Work
    from tower.play.session import Session
    from tower.story.beats import Choice, Pointer, Result, Table

_DEAF_MS = 700  # after the big button or a throw, against double taps
_DEAF_AFTER_A_TAP_MS = 450  # a second tap this soon was meant for what the first one answered
_SEEN_MS = 5000  # of rest. By then the next roll's save has usually made this one needless
_THROWS = ("roll", "start", "thrown")
_QUIET = ("places", "names", "rules")  # the story that is being told goes on through these
_ANY_TIME = _QUIET + ("hurry", "new game", "undo")


class Door:
    """`table` is a new object whenever an intent has changed it."""

    def __init__(self, session: "Session") -> None:
        self.session = session
        self.settings, self.choices = session.settings, session.choices
        self.table = table_of(session, "resumed" if session.begun else "new")
        self.teller = Teller(self.table)
        self.work: Work | None = None  # on the intent in hand
        self.by_touch = False  # seats are tapped, and the words are read and not the ring
        self._deaf_ms = 0
        if session.unseen:
            self.teller.retell(self.table)

    def options(self, intent: str) -> "Sequence[Any]":
        """The values with which the game allows an intent now; none if it does not."""
        return intents.options(self.session, intent)

    def is_ready_for(self, intent: str) -> bool:
        """False while it would cost something that has yet to be shown."""
        teller = self.teller
        if self.work or intent in LOOKS or intent in _ANY_TIME:
            return intent in LOOKS or not self.work
        if intent not in _THROWS and intent != "skip":
            return not teller.busy()
        if self.by_touch and teller.shows_dice():  # even a miss has words to be read
            return False
        unasked = not teller.resting() and self.table.ask not in (None, "election")
        return not (teller.has_news() or unasked)

    def take(self, intent: str, value: "Any" = None, detail: int = 0) -> bool:
        """Begin on an intent. False, having changed nothing, if it is not possible just now."""
        if not (self.is_ready_for(intent) and intents.allows(self.session, intent, value, detail)):
            return False
        if intent in LOOKS:
            self.choices[intent], self.session.unsaved = value, True
        elif intent == "hurry":
            self.teller.jump()
        elif intent == "replay":
            self.teller.retell(self.table)
        else:
            work = self._undo() if intent == "undo" else self._do(intent, value, detail)
            self.work = advance(work)
        return True

    def big_button(self, seat: int = 0, seats: int = 0) -> "tuple[str, Any]":
        """What it means now, with a pointer on `seat`, or with a count of `seats` on offer."""
        table = self.table
        if not self.is_ready_for("roll"):
            return "hurry", None
        if table.choices and not table.can_skip:
            return "pick", seat
        if seats and self.options("start"):
            return "start", seats
        if table.choices and (self.by_touch or not self.options("roll")):
            return "skip", None
        return "roll", None

    def spare_names(self) -> list[int]:
        return intents.spare_names(self.session)

    def is_at_rest(self) -> bool:
        return self.teller.resting()

    def is_deaf(self) -> bool:
        return self._deaf_ms > 0

    def hears_a_press(self) -> bool:
        """Call it for each press of the big button. False if that is the second of a double tap."""
        if self.is_deaf():
            return False
        self._deaf_ms = _DEAF_MS
        return True

    def tap(self, intent: str, value: "Any" = None, detail: int = 0) -> bool:
        """As `take`, for a touch that could be the second of a double tap."""
        if intent in LOOKS or intent in _QUIET or intent in ("seats", "move"):
            return self.take(intent, value, detail)
        if self.is_deaf() or not self.take(intent, value, detail):
            return False
        if not (intent == "pick" and self.table.given):  # in a hand-out, every tap counts
            self._deaf_ms = _DEAF_MS if intent in _THROWS else _DEAF_AFTER_A_TAP_MS
        return True

    def offer(self, choice: "Choice | None", pointer: "Pointer | None") -> None:
        """Say what a dial is on, to be shown whenever no story is being told."""
        self.teller.rest_on(self.table, choice, pointer)

    def draw_attention(self, clicked: bool) -> None:
        """A hand has just changed the offer."""
        self.teller.interrupt(clicked)

    def go_on(self) -> None:
        """Do the next piece of `work`."""
        self.work = self.work and advance(self.work)

    def elapse(self, ms: int) -> None:
        teller, session = self.teller, self.session
        if self._deaf_ms > 0:
            self._deaf_ms -= ms
        teller.elapse(ms)
        if session.unseen and teller.resting() and teller.age_ms > _SEEN_MS:
            session.unseen, session.unsaved = 0, True

    def announce(self, fault: str) -> None:
        self.refresh(fault)
        self.teller.add_fault(fault)

    def _do(self, intent: str, value: "Any", detail: int) -> "Work":
        session, before = self.session, self.table
        if self.teller.open_for(intent):
            yield  # the engine has much to do, so the ring answers first
            self._drop_results()
        told = []
        for result in actions.carry_out(session, intent, value, detail):
            if result:
                told.append((result, self.refresh("", _dropped(intent, before), result)))
            else:
                yield
        session.end_step(intent)
        if intent in _THROWS and any(session.round.owed):
            session.unseen = 1
        if not told:
            self._refresh_after_a_quiet(intent, before)
        if told or intent in ("seats", "start", "new game"):
            self.teller.tell(told)

    def _refresh_after_a_quiet(self, intent: str, before: "Table") -> None:
        """An intent that has no result to tell."""
        if intent == "rules" and self.session.begun and not self.session.round.results:
            self.refresh("rules", _dropped(intent, before))
        elif intent in ("rules", "seats", "start", "new game") and not self.session.begun:
            self.refresh("new")
        else:
            self.refresh(before.headline if before.headline in ("new", "resumed") else "")

    def _undo(self) -> "Work":
        """If the roll itself stands, its drinkers are shown again."""
        session = self.session
        deed = session.steps[-1].deed
        self.teller.open_for("undo")
        yield
        self._drop_results()
        yield from session.undo()
        self.refresh("undone", deed)
        if deed in _THROWS or deed == "spill":
            self.teller.tell([])
        else:
            self.teller.retell(self.table, beats.DRINKERS)

    def _drop_results(self) -> None:
        """Before others are made: two long rolls may not fit in memory at once."""
        self.session.round.results = []
        self.refresh("")

    def refresh(self, headline: str, detail: str = "", news: "Result | None" = None) -> "Table":
        """Make `table` anew from the session."""
        self.table = table_of(self.session, headline, detail, news)
        self.teller.rest_on(self.table)
        return self.table


def _dropped(intent: str, before: "Table") -> str:
    """The question that an intent has closed unanswered, though it was about something else."""
    is_an_answer = intent in _THROWS or intent in ("pick", "skip")
    return before.ask if before.choices and not is_an_answer else ""
