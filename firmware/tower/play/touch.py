"""The door of a touch screen, which has more intents than a dial. A tower never loads this."""

from __future__ import annotations

from collections.abc import Callable

from threeman import Rules
from threeman.records import Ask
from threeman.state import MIN_SEATS
from tower.play import actions, allowed, new_seating, people
from tower.play.actions import Results
from tower.play.allowed import Values
from tower.play.door import Door
from tower.play.evening import Evening, Step, open_step
from tower.play.intents import INTENTS, Intent, IntentName
from tower.play.session import Session
from tower.story import beats
from tower.story.beats import Beat
from tower.story.facts import Result

_DISABLED = Intent(lambda _: (), actions.nothing, waits_for="news")


class TouchDoor(Door):
    """A door for taps. `is_a_name` says whether the catalogue has a name with that number."""

    def __init__(
        self,
        session: Session,
        has_words: Callable[[], bool],
        dropped: Ask | None,
        is_a_name: Callable[[int], bool],
    ) -> None:
        self.by_touch = self.real_dice = False
        super().__init__(session, has_words, dropped)
        self._is_a_name = is_a_name
        self._intents = dict(INTENTS)
        self._intents.update(
            {
                # Takes the faces that the table has thrown. Its one allowed value is how many.
                "thrown": Intent(
                    _dice_wanted, _throw, "roll", "news", answers=True, check=_are_faces
                ),
                # Takes a name's number for each seat, or 0.
                "names": Intent(
                    allowed.always, actions.name_all, "names", "engine", check=self._are_names
                ),
                # Takes a seat, and the LED at which its person now sits, past others if need be.
                "move": Intent(allowed.always, _move, "places", check=_may_move),
                # Takes two seats, whose people change places.
                "swap": Intent(allowed.present, _swap, "places", check=_may_swap),
                # Takes each new seat's old number or 0, and then each one's name. See `_as_listed`.
                "table": Intent(
                    allowed.always, _as_listed, "names", shows="new", check=self._is_a_table
                ),
                # As on a tower, but with any name that nobody has.
                "join": Intent(allowed.gaps, actions.join, "join", check=self._is_a_newcomer),
            }
        )

    @property
    def evening(self) -> Evening:
        """The evening, which is another object whenever anything has happened to the table."""
        return self._session.evening

    @property
    def steps(self) -> tuple[Step, ...]:
        """What undo can take back, oldest first."""
        return tuple(self._session.steps)

    @property
    def rules(self) -> Rules:
        return self._session.game.rules

    @property
    def has_many_hats(self) -> bool:
        return self._session.game.hats_in_use > 2

    def set_mode(self, by_touch: bool, real_dice: bool) -> None:
        """Say whether seats are tapped and words read, and whether real dice are thrown."""
        self.by_touch, self.real_dice = by_touch, real_dice
        self._shows_dice_slowly = not by_touch and self.settings.ring.leds < beats.SMALL_RING
        self._intents["roll"] = _DISABLED if real_dice else INTENTS["roll"]
        self._intents["start"] = _DISABLED if real_dice else INTENTS["start"]
        if by_touch:
            self.offer(None, None)

    def is_showing_dice(self) -> bool:
        """Whether the result of a throw has yet to be shown."""
        return self.timeline.beat.kind in beats.OF_THE_DICE

    def jump_to_the_result(self) -> None:
        self.finish_task()
        while self.is_showing_dice():
            self.timeline.skip_ahead()

    def is_ready_for(self, name: IntentName) -> bool:
        """Whether an intent can come now. The page's words tell a story whole, so few must wait."""
        if not self.by_touch:
            return super().is_ready_for(name)
        if name in ("roll", "start"):
            return not self.is_showing_dice() and super().is_ready_for(name)
        return not self.task

    def big_button(self, seat: int = 0, seats: int = 0) -> tuple[IntentName, int]:
        name, value = super().big_button(seat, seats)
        skips = name == "roll" and self.by_touch and self.table.choices
        return ("skip", 0) if skips else (name, value)

    def tap(self, name: IntentName, *values: int) -> bool:
        """Carry out an intent whole, and at once. Returns False if it is not possible now."""
        self.finish_task()
        is_taken = self.take(name, *values)
        self.finish_task()
        return is_taken

    def _story(self, result: Result, is_replay: bool = False) -> list[Beat]:
        story = super()._story(result, is_replay)
        if self.real_dice and not (is_replay or result.fumbled):  # the table has seen them
            return [beat for beat in story if beat.kind not in beats.OF_THE_DICE]
        return story

    def finish_task(self) -> None:
        """Finish the intent in hand, which in a browser takes no time to speak of."""
        while self.task:
            self.continue_task()

    def seat_at(self, seat: int, led: int) -> int:
        return _seat_at(self._session, seat, led)

    def names_in_use(self) -> list[int]:
        """Return the names at the table, its leaver's, and those that an undo could restore."""
        everyone = [open_step(step)[0].people for step in self.steps] + [self._session.people]
        return [name_id for each in everyone for name_id in each.name_ids + [each.leaver_id]]

    def clear_history(self) -> None:
        self._session.restore(self.evening, [])

    def take_over(self, old: TouchDoor) -> None:
        """Go on with the evening and the undo history of a door that had other settings."""
        self._session.restore(old.evening, list(old.steps))
        self._refresh(old.table.headline, old.table.dropped, undone=old.table.undone)

    def _is_a_newcomer(self, session: Session, values: Values) -> bool:
        seat, name_id = values
        is_free = self._is_a_name(name_id) and name_id not in session.people.name_ids
        return seat in allowed.gaps(session) and (is_free or not name_id)

    def _are_names(self, session: Session, name_ids: Values) -> bool:
        return len(name_ids) == session.game.seats and self._are_different_names(name_ids)

    def _is_a_table(self, session: Session, values: Values) -> bool:
        seats = len(values) // 2
        fits = MIN_SEATS <= seats <= session.settings.max_seats
        return fits and self._are_different_names(values[seats:])

    def _are_different_names(self, name_ids: Values) -> bool:
        given = [name_id for name_id in name_ids if name_id]
        return all(self._is_a_name(name_id) for name_id in given) and len(set(given)) == len(given)


def _dice_wanted(session: Session) -> Values:
    return [session.game.dice_wanted] if session.game.dice_wanted else ()


def _are_faces(session: Session, faces: Values) -> bool:
    return len(faces) in _dice_wanted(session) and all(face in range(1, 7) for face in faces)


def _throw(session: Session, faces: Values) -> Results:
    yield session.play("roll", faces)


def _seat_at(session: Session, seat: int, led: int) -> int:
    """Return the number that a seat would have if its person moved to this LED, or else 0."""
    places, leds = session.people.places, session.settings.ring.leds
    if seat not in range(1, len(places) + 1) or led not in range(leds):
        return 0
    behind = [(led - place) % leds for place in places[: seat - 1] + places[seat:]]
    to = behind.index(min(behind)) + 2
    return 1 if seat == 1 and to == len(places) else to  # both are the gap after the last seat


def _may_move(session: Session, values: Values) -> bool:
    seat, led = values
    to = _seat_at(session, seat, led)
    return to > 0 and (to == seat or allowed.is_between_questions(session))


def _move(session: Session, values: Values) -> Results:
    seat, led = values
    to = _seat_at(session, seat, led)
    if to != seat:
        yield from actions.skip_all(session)
    after = people.reseated(session.people, "sit", [seat, to], session.settings.ring.leds, led)
    after = people.placed(after, after.places, True)
    if to == seat:
        session.set_people(after)
    else:
        yield session.play("sit", [seat, to], after)


def _may_swap(session: Session, seats: Values) -> bool:
    are_seats = all(1 <= seat <= session.game.seats for seat in seats)
    return are_seats and len(set(seats)) == 2 and allowed.is_between_questions(session)


def _swap(session: Session, seats: Values) -> Results:
    """Have two people change places, as one `sit` or two. No other light moves."""
    first, second = sorted(seats)
    places, arranged = session.people.places, session.people.arranged
    yield from actions.skip_all(session)
    for seat, to in ((first, second), (second - 1, first)):
        if seat != to:
            after = people.reseated(session.people, "sit", [seat, to], session.settings.ring.leds)
            yield session.play("sit", [seat, to], people.placed(after, places, arranged))


def _as_listed(session: Session, values: Values) -> Results:
    """Make the table what a list says. If nobody at the table is in it, that is a new game."""
    seats, settings = len(values) // 2, session.settings
    order, name_ids = list(values[:seats]), list(values[seats:])
    if any(order):
        session.become(new_seating.reseated(session.evening, order, name_ids, settings))
    else:
        session.become(new_seating.for_people(settings, session.rule_set, name_ids))
    return ()
