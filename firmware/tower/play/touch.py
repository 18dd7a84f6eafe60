"""What the door has for a touch screen beside what it has for a dial. A tower never loads this."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from threeman import Rules
from tower.play import actions, allowed, intents, people
from tower.play.actions import Action
from tower.play.door import Door
from tower.play.evening import Evening
from tower.play.session import Session
from tower.play.steps import Step
from tower.settings.model import RuleSet
from tower.story.beats import Beat


class Touch:
    """With `real_dice` the table throws its own, and the tower's are never thrown."""

    def __init__(self, door: Door, real_dice: bool) -> None:
        self.door, self.real_dice, self._session = door, real_dice, door.session
        self.was_refused = False  # the last tap was
        self._kept: list[tuple[str, Any, int]] = []  # taps for which the door is not ready yet
        door.intents = table = dict(intents.INTENTS)
        # The faces that the table has thrown. Its one option is how many.
        table["thrown"] = intents.intent(
            _dice_wanted, _throw, "roll", intents.THE_NEWS, answers=True, accepts=_are_faces
        )
        # A name's number for each seat, or 0.
        table["names"] = intents.intent(
            allowed.always, _rename, "names", intents.THE_ENGINE, accepts=_are_names
        )
        # That seat's person sits at the LED that is the detail, past others if need be.
        table["move"] = intents.intent(allowed.always, _move, "places", accepts=_may_move)
        # As on a tower, but with any name that nobody has.
        table["join"] = intents.intent(allowed.gaps, actions.join, "join", accepts=_is_a_newcomer)
        if real_dice:
            table["roll"] = table["start"] = intents.intent(
                lambda _: (), print, "", intents.THE_NEWS
            )

    @property
    def beat(self) -> Beat:
        return self.door.teller.beat

    @property
    def evening(self) -> Evening:
        """It is another object whenever anything has happened to the table."""
        return self._session.evening

    @property
    def rules(self) -> Rules:
        return self._session.game.rules

    @property
    def rule_set(self) -> RuleSet:
        return self._session.rule_set

    @property
    def has_many_hats(self) -> bool:
        return self._session.game.state.hats_in_use() > 2

    @property
    def steps(self) -> list[Step]:
        return self._session.steps

    def tap(self, name: str, value: Any = None, detail: int = 0) -> None:
        """It is taken, or kept until the door is ready for it, or refused."""
        self.was_refused = False
        if name == "undo" and self._kept and self._kept[-1][0] != "undo":
            self._kept.pop()
        elif self.door.intents[name].waits == intents.NOTHING or (name == "hurry" and self._kept):
            self.door.take(name, value, detail)
        else:
            self._kept.append((name, value, detail))
            self.go_on()

    def go_on(self) -> None:
        while self._kept and self.door.is_ready_for(self._kept[0][0]):
            self.was_refused = not self.door.take(*self._kept.pop(0))

    def seat_at(self, seat: int, led: int) -> int:
        return _seat_at(self._session, seat, led)

    def names_in_use(self) -> list[int]:
        """At the table, as a leaver, or in any evening that an undo can go back to."""
        everyone = [step.people for step in self.steps] + [self._session.people]
        return [name for each in everyone for name in each.names + [each.leaver]]

    def take_over(self, old: Touch) -> None:
        """The evening and its undo, whole, from a tower that ran under other settings."""
        session, table = self._session, old.door.table
        session.take_up(old.door.session.evening)
        session.steps, session.unsaved = old.door.session.steps, True
        self.door.refresh(table.headline, table.detail)


def _dice_wanted(session: Session) -> Sequence[int]:
    return [session.game.dice_wanted] if session.game.dice_wanted else ()


def _is_a_newcomer(session: Session, seat: int, name: int) -> bool:
    is_free = 0 < name <= session.settings.name_count and name not in session.people.names
    return seat in allowed.gaps(session) and (is_free or not name)


def _are_faces(session: Session, faces: Any, _: int) -> bool:
    is_a_throw = isinstance(faces, list) and len(faces) in _dice_wanted(session)
    return is_a_throw and all(face in range(1, 7) for face in faces)


def _throw(session: Session, faces: list[int], _: int) -> Action:
    yield session.play("roll", faces)


def _are_names(session: Session, names: list[int], _: int) -> bool:
    """Whether there is one for each seat, or 0, and none is there twice."""
    given = [name for name in names if name]
    known = all(0 < name <= session.settings.name_count for name in given)
    return len(names) == session.game.seats and known and len(set(given)) == len(given)


def _rename(session: Session, names: list[int], _: int) -> None:
    session.rename(list(names))


def _seat_at(session: Session, seat: int, led: int) -> int:
    """The number that a seat would have if its person moved to this LED; 0 if there is none."""
    places, leds = session.people.places, session.settings.ring.leds
    if seat not in range(1, len(places) + 1) or led not in range(leds):
        return 0
    behind = [(led - place) % leds for place in places[: seat - 1] + places[seat:]]
    to = behind.index(min(behind)) + 2
    return 1 if seat == 1 and to == len(places) else to  # both are the gap after the last seat


def _may_move(session: Session, seat: int, led: int) -> bool:
    to = _seat_at(session, seat, led)
    return to > 0 and (to == seat or allowed.is_between_questions(session))


def _move(session: Session, seat: int, led: int) -> Action:
    to = _seat_at(session, seat, led)
    if to != seat:
        yield from actions.skip_all(session)
    after = people.reseated(session.people, "sit", [seat, to], session.settings.ring.leds, led)
    after = people.placed(after, after.places, True)
    if to == seat:
        session.people = after
    else:
        yield session.play("sit", [seat, to], after)
