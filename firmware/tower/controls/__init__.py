"""What each gesture means just now."""

from threeman.const import const
from tower import beats, story
from tower.beats import Beat, Choice
from tower.controls import menu
from tower.controls.picker import Picker
from tower.controls.question import Question
from tower.inputs import HOLD, JOGGED, PRESS, PUSH, TIPPED, TURN
from tower.teller import Teller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tower.beats import Result
    from tower.play.session import Session
    from tower.work import Work

_DEAF_MS = const(700)  # after a press, against double taps
_SPILL_MS = const(10_000)  # for an offered spill, once the tower is upright
_LYING_MS = const(60_000)  # and while it is not


class Controls:
    """The dial works on `picker` (the menu, a seat count, a spill) or else on `question`."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self.picker: Picker | None = None
        self.question: Question | None = None
        self.deaf_ms = self._lapse_ms = 0
        self._seats_wanted = 0  # a confirmed seat count that is not reached yet
        self._lying = self._clicked = False
        self._before_turn: tuple[Picker | None, Any] = (None, None)
        self._ask()
        self.teller = Teller(self._resting_beat)

    def tick(self, ms: int) -> None:
        if self.deaf_ms > 0:
            self.deaf_ms -= ms
        if self.picker:
            self._lapse_ms -= ms
            if self._lapse_ms <= 0:
                self._dismiss()
        elif self.question and self.teller.resting() and self.question.tick(ms):
            self.teller.touch_up()

    def handle(self, gesture: int, clicks: int) -> "Work":
        """Yields wherever the ring should be drawn, or the inputs read, before going on."""
        if gesture == PRESS:
            if self.deaf_ms <= 0:
                self.deaf_ms = _DEAF_MS
                yield from self._press()
        elif gesture == PUSH:
            yield from self._push()
        elif gesture == TURN:
            self._turn(clicks)
        elif gesture == JOGGED:
            self._turn_back()
        elif gesture == HOLD:
            self._seats_wanted = 0
            self._open(menu.items(self._session))
            self.teller.refresh()
        else:
            self._tip(gesture == TIPPED)
        self._session.end_gesture()

    def _press(self) -> "Work":
        session, picker, question = self._session, self.picker, self.question
        topic = picker.topic if picker else ""
        if topic in ("", "seats") or (topic == "spill" and self._lying):
            self._open(None)
        elif picker and topic in ("join", "leave"):
            return self._tell(session.play(topic, picker.values[-1]))
        else:
            return self._dismiss()

        if self.teller.has_news() or (session.game.ask and self._question_unseen()):
            self.teller.jump()
        elif question and question.pointer and not session.game.can_skip:
            self._tell(session.play("pick", question.pointer.seat))
        elif not question or (session.game.skip_is_plain and not session.given) or self._skip():
            wanted = picker.choice().value if picker and topic == "seats" else 0
            yield from self._roll(0 if session.begun else wanted)

    def _question_unseen(self) -> bool:
        return not self.teller.resting() and self._session.game.ask != "election"

    def _skip(self) -> bool:
        """Whether the same press may go on to roll."""
        result = self._session.play("skip")
        if result.record["ask"] or any(result.sips):
            self._tell(result)
            return False
        return True

    def _roll(self, seats: int) -> "Work":
        """The ring answers first, and the engine works while the dice tumble."""
        self.question = None
        self.teller.open_with(Beat(beats.TUMBLE, story.TUMBLE_MS))
        yield
        if self._session.game.can_skip:
            self._session.play("skip")
            yield
        yield from self._reseat(seats)
        yield from self._session.roll()
        yield
        self._tell(self._session.last)

    def _push(self) -> "Work":
        session, question, teller = self._session, self.question, self.teller
        pointer = question.pointer if question else None
        if teller.busy() or ((self.picker or pointer) and not teller.resting()):
            teller.jump()
        elif self.picker:
            yield from self._take(self.picker.choice())
        elif question and pointer:
            if session.may_be_given(pointer.seat):
                self._tell(session.play("pick", pointer.seat))
            question.hold(pointer)
        else:
            self._replay()

    def _replay(self) -> None:
        table = self._session.table()
        self.teller.tell([b for result in table.results for b in story.tell(result, table, True)])

    def _take(self, choice: Choice) -> "Work":
        session = self._session
        if not choice.possible:
            self._open(self.picker)
        elif choice.value == "undo":
            yield from self._behind(Beat(beats.UNDO, story.CUE_MS), session.undo())
        elif choice.topic == "menu":
            self._open(menu.offer(session, choice.value))
            self.teller.refresh()
        elif choice.topic == "seats" and not session.begun:
            seated = Beat(beats.SEATED, story.TUMBLE_MS, choice=choice)
            yield from self._behind(seated, self._reseat(choice.value))
        elif choice.topic == "seats":
            self._seats_wanted = choice.value
            self._tell(None)
        else:
            self._tell(menu.take(session, choice))

    def _behind(self, beat: Beat, work: "Work") -> "Work":
        """The ring answers first: many moves take the engine a while."""
        self._open(None)
        self.question = None
        self.teller.open_with(beat)
        yield
        yield from work
        self._tell(None)

    def _reseat(self, seats: int) -> "Work":
        """Before the first roll nobody has a place to keep, so there is nothing to ask."""
        while change := menu.seat_change(self._session, seats):
            menu.take(self._session, change.choice())
            self._session.announce("new")
            yield

    def _turn(self, clicks: int) -> None:
        picker, question = self.picker, self.question
        self._before_turn = (picker, picker.at if picker else question and question.pointer)
        if question and not picker:
            question.turn(clicks)
        elif picker and picker.topic == "spill":
            return
        elif picker or self._session.game.ask != "side_roll":
            picker = picker or menu.seat_count(self._session)
            picker.turn(clicks)
            self._open(picker)
        self._clicked = True
        self.teller.refresh()
        self._clicked = False

    def _turn_back(self) -> None:
        picker, was = self._before_turn
        if picker and picker is self.picker:
            picker.at = was
        elif not picker and self.question:
            self.question.hold(was if was and was.seat in self.question.seats else None)
        elif not picker:
            self._open(None)
        self.teller.refresh()

    def _tip(self, lying: bool) -> None:
        self._lying = lying
        topic = self.picker.topic if self.picker else ""
        if lying and self._session.game.ask is None and topic in ("", "seats", "spill"):
            self._open(Picker("spill", ("spill",), lapse_ms=_LYING_MS))
            self.teller.refresh()
        elif topic == "spill":
            self._lapse_ms = _SPILL_MS

    def _tell(self, result: "Result | None") -> None:
        session = self._session
        if not (self.question and session.given):  # in a hand-out, the pointer stays where it is
            self._ask()
        if self._seats_wanted == session.game.seats:
            self._seats_wanted = 0
        self._open(menu.seat_change(session, self._seats_wanted))
        self.teller.tell(story.tell(result, session.table()) if result else [])

    def _ask(self) -> None:
        game = self._session.game
        self.question = Question(game) if game.choices else None
        self._before_turn = (None, self.question and self.question.pointer)

    def _open(self, picker: Picker | None) -> None:
        self.picker = picker
        self._lapse_ms = picker.lapse_ms if picker else 0

    def _dismiss(self) -> None:
        self._seats_wanted = 0
        self._open(None)
        self.teller.refresh()

    def _resting_beat(self) -> Beat:
        table, clicked = self._session.table(), self._clicked
        if self.picker:
            return Beat(beats.CHOICE, table=table, choice=self.picker.choice(), clicked=clicked)
        if self.question:
            return Beat(beats.QUESTION, table=table, pointer=self.question.pointer, clicked=clicked)
        return Beat(beats.TABLE, table=table)
