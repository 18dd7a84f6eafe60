"""Carries out an intent that has been allowed, as the engine's moves and changes to the people.

An action is given the session, the intent's value and its detail. One that makes moves is a
generator: it yields a result that the table should be told, or None wherever the loop should get on
with something else.
"""

from collections.abc import Iterator
from typing import TypeAlias

from tower.play import allowed, people, places
from tower.play.session import Session
from tower.story.beats import Result

Action: TypeAlias = Iterator[Result | None]


def roll(session: Session, *_: object) -> Action:
    """One press rolls a whole election."""
    game, result = session.game, None
    if game.can_skip:
        session.play("skip", [])
        yield None
    while game.dice_wanted and (not result or game.ask == "election"):
        result = session.throw()
        yield None
    yield result


def start(session: Session, count: int, _: int) -> Action:
    yield from seat(session, count, 0)
    yield from roll(session)


def skip(session: Session, *_: object) -> Action:
    yield session.play("skip", [])


def skip_all(session: Session) -> Action:
    while session.game.can_skip:
        yield session.play("skip", [])


def pick(session: Session, seat: int, _: int) -> Action:
    yield session.play("pick", [seat])


def spill(session: Session, *_: object) -> Action:
    yield session.play("spill", [])


def foul(session: Session, seat: int, _: int) -> Action:
    yield from skip_all(session)
    yield session.play("foul", [seat])


def away_or_back(session: Session, seat: int, _: int) -> Action:
    yield from skip_all(session)
    yield session.play("away" if seat in session.game.present else "back", [seat])


def hat(session: Session, seat: int, _: int) -> Action:
    """Of two hats, the one that was handed over last stays, or else the newer.

    Of any number, the seat gets one or loses theirs.
    """
    yield from skip_all(session)
    state, handed = session.game.state, session.people.handed
    others = [holder for holder in state.hats if holder != seat]
    if state.hats_in_use() > 2:
        holders = others if seat in state.hats else [seat] + others
    else:
        stays = [handed] if handed in others else others[-1:]
        holders = [seat] + stays[: state.hats_in_use() - 1]
    yield session.play("hat", holders, people.handed_a_hat(session.people, seat))


def join(session: Session, seat: int, name: int) -> Action:
    yield from skip_all(session)
    yield _come_or_go(session, "join", seat, name)


def leave(session: Session, seat: int, _: int) -> Action:
    yield from skip_all(session)
    yield _come_or_go(session, "leave", seat, people.NO_NAME)


def _come_or_go(session: Session, move: str, seat: int, name: int) -> Result:
    """Before play the places are spread afresh, unless somebody has arranged them."""
    before, leds = session.people, session.settings.ring.leds
    after = people.reseated(before, move, [seat], leds, name=name)
    if not (session.begun or before.arranged):
        after = people.placed(after, places.spread(leds, len(after.names), before.places[0]), False)
    return session.play(move, [seat], after)


def seat(session: Session, count: int, _: int) -> Action:
    """Expected guests come, if the table has names.

    The last seats go, but those with a hat or a name only if need be.
    """
    game = session.game
    while game.seats != count and allowed.is_between_questions(session):
        if game.can_skip:
            session.play("skip", [])
        elif game.seats < count:
            guests = allowed.spare_names(session) if any(session.people.names) else []
            _come_or_go(session, "join", game.seats + 1, guests[0] if guests else people.NO_NAME)
        else:
            names, holders = session.people.names, game.state.hats
            ranked = [(s not in holders, not names[s - 1], s) for s in allowed.leavers(session)]
            _come_or_go(session, "leave", max(ranked)[-1], people.NO_NAME)
        yield None
    session.forget_the_round()


def place(session: Session, leds: list[int] | None, _: int) -> None:
    now = session.people
    spread = places.spread(session.settings.ring.leds, len(now.places), now.places[0])
    session.people = people.placed(now, list(leds or spread), leds is not None)


def rules(session: Session, name: str, _: int) -> None:
    rule_set = session.settings.rule_set_called(name)
    if rule_set != session.rule_set:
        session.change_rules(rule_set)


def name(session: Session, seat: int, number: int) -> None:
    names = list(session.people.names)
    names[seat - 1] = number
    session.rename(names)


def new_game(session: Session, others: str | None, _: int) -> None:
    game = session.game
    game.restart(game.rules)
    session.start(game)
    if others:
        session.rename([people.NO_NAME] * game.seats)
