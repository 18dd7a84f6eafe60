"""The front door: whatever anybody wants of the tower comes in here, as an intent.

It holds what every client needs: when an intent may come, what the big button means, and when a
second press is an accident. intents.py has an entry for each intent.
"""

from collections.abc import Callable, Sequence
from typing import Any

from tower import Work, advance
from tower.play import allowed, intents, move_log, steps
from tower.play.intents import Intent
from tower.play.session import Session
from tower.play.view import table_of
from tower.story import beats
from tower.story.beats import Choice, Pointer, Result, Table
from tower.story.timeline import Teller

_DEAF_MS = 700  # after the big button, against double taps
_SEEN_MS = 5000  # of rest. By then the next roll's save has usually made this one needless


class Door:
    """`table` is a new object whenever an intent has changed it."""

    def __init__(self, session: Session, has_words: Callable[[], bool] = lambda: True) -> None:
        """`has_words` says whether a screen or a voice is working."""
        self.session, self.has_words = session, has_words
        self.settings, self.choices = session.settings, session.choices
        self.intents = intents.INTENTS
        self.table = table_of(session, "resumed" if session.begun else "new", session.dropped)
        self.teller = Teller(self.table, self.settings.ring.leds < beats.SMALL_RING, has_words)
        self.work: Work | None = None  # on the intent in hand
        self.by_touch = False  # seats are tapped, and the words are read and not the ring
        self._deaf_ms = 0
        if session.unseen:  # only once, since its light or sound may be what cut the power
            session.unseen, session.unsaved = False, True
            self.teller.retell(self.table)

    def options(self, name: str) -> Sequence[Any]:
        """The values with which the game allows an intent now; none if it does not."""
        values: Sequence[Any] = self.intents[name].values(self.session)
        return values

    def is_ready_for(self, name: str) -> bool:
        """False while it would cost something that has yet to be shown."""
        teller, waits = self.teller, self.intents[name].waits
        if self.work or waits <= intents.THE_ENGINE:
            return waits == intents.NOTHING or not self.work
        if waits == intents.THE_STORY:
            return not teller.busy()
        if self.by_touch and teller.shows_dice():  # even a miss has words to be read
            return False
        unasked = not teller.resting() and self.table.ask not in (None, "election")
        return not (teller.has_news() or unasked)

    def take(self, name: str, value: Any = None, detail: int = 0) -> bool:
        """Begin on an intent. False, having changed nothing, if it is not possible just now."""
        intent = self.intents[name]
        if intent.accepts:
            is_allowed = intent.accepts(self.session, value, detail)
        else:
            is_allowed = value in self.options(name) and not detail
        if not (is_allowed and self.is_ready_for(name)):
            return False
        work = self._step(intent, value, detail) if intent.deed else intent.does(self, value)
        if work:
            self.work = advance(work)
        return True

    def big_button(self, seat: int = 0, seats: int = 0) -> tuple[str, Any]:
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
        return allowed.spare_names(self.session)

    def is_at_rest(self) -> bool:
        return self.teller.resting()

    def hears_a_press(self) -> bool:
        """Call it for each press of the big button. False if that is the second of a double tap."""
        if self._deaf_ms > 0:
            return False
        self._deaf_ms = _DEAF_MS
        return True

    def offer(self, choice: Choice | None, pointer: Pointer | None) -> None:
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
            session.unseen, session.unsaved = False, True

    def announce(self, fault: str) -> None:
        self.refresh(fault)
        self.teller.add_fault(fault)

    def _step(self, intent: Intent, value: Any, detail: int) -> Work:
        # Not the table itself, which would keep the last roll in memory beside the next.
        session, asked, headline = self.session, self.table.ask, self.table.headline
        dropped = "" if intent.answers or asked in (None, "election") else asked
        if self.teller.open_with(intent.opens):
            yield  # the engine has much to do, so the ring answers first
            self._drop_results()
        told = []
        for result in intent.does(session, value, detail) or ():
            if result:
                told.append((result, self.refresh("", dropped, result)))
            else:
                yield
        if told:
            self.teller.tell(told)
            yield  # so that the ring answers before the step is packed away
        session.end_step(intent.deed)
        if not told:
            self._say_what_changed(intent, headline, dropped)

    def _say_what_changed(self, intent: Intent, headline: str, dropped: str) -> None:
        session = self.session
        if intent.headline and not session.begun:
            self.refresh("new")
        elif intent.headline and not session.round.results:
            self.refresh(intent.headline, dropped)
        else:
            self.refresh(headline if headline in ("new", "resumed") else "")
        if intent.headline == "new":
            self.teller.tell([])

    def undo(self) -> Work:
        """If the roll itself stands, its drinkers are shown again."""
        step = self.session.steps[-1]
        self.teller.open_with(beats.UNDO)
        yield
        self._drop_results()
        yield from self.session.undo()
        self.refresh("undone", step.deed)
        if move_log.has_a_throw(steps.unpacked(step)[1]):
            self.teller.tell([])
        else:
            self.teller.retell(self.table, beats.DRINKERS)

    def _drop_results(self) -> None:
        """Before others are made: two long rolls may not fit in memory at once."""
        self.session.round.results = []
        self.refresh("")

    def refresh(self, headline: str, detail: str = "", news: Result | None = None) -> Table:
        """Make `table` anew from the session."""
        self.table = table_of(self.session, headline, detail, news)
        self.teller.rest_on(self.table)
        return self.table
