"""The front door: whatever anybody wants of the tower comes in here, as an intent.

It holds what every client needs: when an intent may come, what the big button means, and when a
second press is an accident. intents.py has an entry for each intent.
"""

from collections.abc import Callable

from threeman.records import Ask
from tower import Task, advance
from tower.play import allowed, move_log
from tower.play.allowed import Values
from tower.play.evening import Step, open_step
from tower.play.intents import INTENTS, Intent, IntentName
from tower.play.session import Session
from tower.story import beats, storyboard
from tower.story.beats import Beat, Pointer, Preview
from tower.story.facts import FaultName, Headline, Result
from tower.story.timeline import Timeline

_DEAF_MS = 700  # after the big button, against double taps
_SEEN_MS = 5000  # idle time after which a roll counts as seen


class Door:
    """Checks intents, has the session carry them out, and has the timeline tell the results.

    `table` is a new object whenever an intent has changed it. `has_words` says whether a screen or
    a voice is working. `dropped` is a question that new settings have closed.
    """

    def __init__(
        self,
        session: Session,
        has_words: Callable[[], bool] = lambda: True,
        dropped: Ask | None = None,
    ) -> None:
        self._session, self.has_words, self._intents = session, has_words, INTENTS
        self.settings, self.preferences = session.settings, session.preferences
        session.resume()
        self.table = session.as_table("resumed" if session.begun else "new", dropped)
        self.timeline = Timeline(self.table)
        self.task: Task | None = None  # the rest of the intent in hand
        self._shows_dice_slowly = self.settings.ring.leds < beats.SMALL_RING
        self._deaf_ms = 0
        if session.unseen:  # only once, since its light or sound may be what cut the power
            session.mark_seen()
            self.timeline.play(self._replay())

    def values_for(self, name: IntentName) -> Values:
        """Return the first values that the game allows an intent now, or none if it is barred."""
        return self._intents[name].allowed(self._session)

    def is_ready_for(self, name: IntentName) -> bool:
        """Whether an intent can come now, without costing anything that has yet to be shown."""
        timeline, waits_for = self.timeline, self._intents[name].waits_for
        if self.task or waits_for in (None, "engine"):
            return not (self.task and waits_for)
        if waits_for == "story":
            return not timeline.is_busy()
        is_unasked = not timeline.is_idle() and self.table.ask not in (None, "election")
        return not (timeline.has_news() or is_unasked)

    def take(self, name: IntentName, *values: int) -> bool:
        """Begin on an intent. Returns False, having changed nothing, if it is not possible now."""
        intent = self._intents[name]
        if intent.check:
            is_allowed = intent.check(self._session, values)
        else:
            values = values or (0,)
            is_allowed = len(values) == 1 and values[0] in self.values_for(name)
        if not (is_allowed and self.is_ready_for(name)):
            return False
        self.task = advance(self._carry_out(intent, values)) or self.task
        return True

    def big_button(self, seat: int = 0, seats: int = 0) -> tuple[IntentName, int]:
        """Return its intent and value now, with a pointer on `seat` or `seats` on offer."""
        table = self.table
        if not self.is_ready_for("roll"):
            return "hurry", 0
        if table.choices and not table.can_skip:
            return "pick", seat
        if seats and self.values_for("start"):
            return "start", seats
        return "skip" if table.choices and not self.values_for("roll") else "roll", 0

    def accepts_press(self) -> bool:
        """Count a press of the big button. Returns False for the second of a double tap."""
        if self._deaf_ms > 0:
            return False
        self._deaf_ms = _DEAF_MS
        return True

    def spare_names(self) -> list[int]:
        """Return the settings' names that nobody at the table has."""
        return allowed.spare_names(self._session)

    def offer(self, preview: Preview | None, pointer: Pointer | None) -> None:
        """Have what the dial is on shown whenever no story is being told."""
        self.timeline.wait_with(self.table, preview, pointer)

    def draw_attention(self, clicked: bool) -> None:
        """Show the offer at once, since a hand has just changed it."""
        self.timeline.interrupt(clicked)

    def announce(self, fault: FaultName) -> None:
        self._refresh(fault)
        self.timeline.add_fault(fault)

    def note_a_lapse(self) -> None:
        """Say that the tower has stopped asking about the people."""
        self._refresh("lapsed")

    def continue_task(self) -> None:
        """Do the next piece of the intent in hand."""
        self.task = self.task and advance(self.task)

    def update(self, ms: int) -> None:
        """Let time pass."""
        timeline = self.timeline
        if self._deaf_ms > 0:
            self._deaf_ms -= ms
        timeline.update(ms)
        if self._session.unseen and timeline.is_idle() and timeline.age_ms > _SEEN_MS:
            self._session.mark_seen()

    def _carry_out(self, intent: Intent, values: Values) -> Task:
        # It keeps no table, which would keep the last roll in memory beside the next.
        session, asked, headline = self._session, self.table.ask, self.table.headline
        dropped = None if intent.answers or asked == "election" else asked
        last_step = session.steps[-1] if session.steps else None
        if intent.opens and self.timeline.open_with(intent.opens):
            yield  # the engine has much to do, so the ring answers first
            session.round.drop_results()  # two long rolls may not fit in memory at once
            self._refresh()
        story: list[Beat] = []
        has_results = False
        for result in intent.does(session, values):
            if result:
                session.ask_for_second()
                self._refresh(None, dropped, result)
                story += self._story(result)
                has_results = True
            else:
                yield
        if has_results:
            self.timeline.play(story)
            yield  # so that the ring answers before the step is packed away
        if intent.label:
            session.ask_for_second()
            session.end_step(intent.label)
        if intent.shows == "undone" and last_step:
            self._show_undone(last_step)
        elif not has_results:
            self._show_change(intent, headline, dropped)

    def _show_change(self, intent: Intent, headline: Headline | None, dropped: Ask | None) -> None:
        """Show what an intent did that gave no result. `headline` is the one that stood before."""
        session, shows = self._session, intent.shows
        if shows == "next":
            self.timeline.skip_ahead()
        elif shows == "replay":
            self.timeline.play(self._replay())
        elif shows in ("new", "rules") and not session.begun:
            self._refresh("new")
        elif shows in ("new", "rules") and not session.round.results:
            self._refresh(shows, dropped)
        elif shows:
            self._refresh(headline if headline in ("new", "resumed") else None)
        if shows == "new" or intent.opens:
            self.timeline.play([])

    def _show_undone(self, step: Step) -> None:
        """Say what was taken back. If the roll itself stands, show its drinkers again."""
        self._refresh("undone", undone=step.label)
        _, _, moves = open_step(step)
        story = [] if move_log.has_a_throw(moves) else self._replay()
        self.timeline.play([beat for beat in story if beat.kind == "drinkers"])

    def _replay(self) -> list[Beat]:
        """Return the beats of all that stands of the last roll."""
        return [beat for result in self.table.results for beat in self._story(result, True)]

    def _story(self, result: Result, is_replay: bool = False) -> list[Beat]:
        return storyboard.story(result, self.table, is_replay, self._shows_dice_slowly)

    def _refresh(
        self,
        headline: Headline | None = None,
        dropped: Ask | None = None,
        news: Result | None = None,
        undone: str = "",
    ) -> None:
        """Make `table` anew from the session."""
        self.table = self._session.as_table(headline, dropped, news, undone)
        self.timeline.wait_with(self.table)
