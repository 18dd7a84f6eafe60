"""Carries out an intent that has been allowed, as the engine's moves and changes to the people.

Every action is given the session and the intent's values, and gives the results that the table
should be told. One that takes long is a generator, and also yields None wherever the loop should
get on with something else.
"""

from collections.abc import Callable, Iterable
from typing import Literal, TypeAlias

from tower.play import allowed, people, places
from tower.play.allowed import Values
from tower.play.people import NO_NAME, People
from tower.play.session import Session
from tower.settings.model import RULE_SETS, rule_set_called
from tower.story.facts import Result

Results: TypeAlias = Iterable[Result | None]
Action: TypeAlias = Callable[[Session, Values], Results]


def nothing(session: Session, _: Values) -> Results:
    """Change nothing, for an intent that is only about what is shown."""
    return ()


def roll(session: Session, _: Values) -> Results:
    """Throw the dice, after skipping any open question. One press rolls a whole election."""
    game, result = session.game, None
    if game.can_skip:
        session.play("skip")
        yield None
    while game.dice_wanted and (not result or game.ask == "election"):
        result = session.throw()
        yield None
    yield result


def start(session: Session, count: Values) -> Results:
    yield from set_seats(session, count)
    yield from roll(session, ())


def skip(session: Session, _: Values) -> Results:
    yield session.play("skip")


def skip_all(session: Session) -> Results:
    while session.game.can_skip:
        yield session.play("skip")


def pick(session: Session, seat: Values) -> Results:
    yield session.play("pick", seat)


def spill(session: Session, _: Values) -> Results:
    yield from skip_all(session)
    yield session.play("spill")


def foul(session: Session, seat: Values) -> Results:
    yield from skip_all(session)
    yield session.play("foul", seat)


def away_or_back(session: Session, seat: Values) -> Results:
    yield from skip_all(session)
    yield session.play("away" if seat[0] in session.game.present else "back", seat)


def hat(session: Session, values: Values) -> Results:
    """Give a seat the hat.

    Of two hats, the one that was handed over last stays where it is, or else the newer. Of any
    number, the seat gets one, or loses the one that it has.
    """
    yield from skip_all(session)
    game, seat, handed = session.game, values[0], session.people.handed
    others = [wearer for wearer in game.wearers if wearer != seat]
    if game.hats_in_use > 2:
        wearers = others if seat in game.wearers else [seat] + others
    else:
        stays = [handed] if handed in others else others[-1:]
        wearers = [seat] + stays[: game.hats_in_use - 1]
    yield session.play("hat", wearers, _handed_to(session.people, seat))


def _handed_to(before: People, seat: int) -> People:
    return before._replace(handed=seat)


def join(session: Session, values: Values) -> Results:
    seat, name_id = values
    yield from skip_all(session)
    yield _come_or_go(session, "join", seat, name_id)


def leave(session: Session, seat: Values) -> Results:
    yield from skip_all(session)
    yield _come_or_go(session, "leave", seat[0])


def _come_or_go(
    session: Session, move: Literal["join", "leave"], seat: int, name_id: int = NO_NAME
) -> Result:
    """Play the move. Before play the places are spread afresh, unless somebody arranged them."""
    before, leds = session.people, session.settings.ring.leds
    after = people.reseated(before, move, [seat], leds, name_id=name_id)
    if not (session.begun or before.arranged):
        spread = places.spread(leds, len(after.places), before.places[0])
        after = people.placed(after, spread, False)
    return session.play(move, [seat], after)


def set_seats(session: Session, count: Values) -> Results:
    """Add or remove seats until there are so many.

    If the table has names, expected guests come. The last seats go, but those with a hat or a name
    only if need be.
    """
    game = session.game
    while game.seats != count[0] and allowed.is_between_questions(session):
        name_ids = session.people.name_ids
        if game.can_skip:
            session.play("skip")
        elif game.seats < count[0]:
            guests = allowed.spare_names(session) if any(name_ids) else []
            _come_or_go(session, "join", game.seats + 1, guests[0] if guests else NO_NAME)
        else:
            wearers = game.wearers
            ranked = [(s not in wearers, not name_ids[s - 1], s) for s in allowed.leavers(session)]
            _come_or_go(session, "leave", max(ranked)[-1])
        yield None
    session.close_round()


def set_places(session: Session, leds: Values) -> Results:
    now = session.people
    spread = places.spread(session.settings.ring.leds, len(now.places), now.places[0])
    session.set_people(people.placed(now, list(leds or spread), bool(leds)))
    return ()


def change_rules(session: Session, number: Values) -> Results:
    rule_set = rule_set_called(session.settings, RULE_SETS[number[0]])
    if rule_set != session.rule_set:
        session.change_rules(rule_set)
    return ()


def name_all(session: Session, name_ids: Values) -> Results:
    session.set_people(_named(session.people, list(name_ids)))
    return ()


def name_one(session: Session, values: Values) -> Results:
    seat, name_id = values
    name_ids = list(session.people.name_ids)
    name_ids[seat - 1] = name_id
    return name_all(session, name_ids)


def _named(before: People, name_ids: list[int]) -> People:
    return before._replace(name_ids=name_ids)


def new_game(session: Session, for_others: Values) -> Results:
    session.new_game()
    if any(for_others):
        name_all(session, [NO_NAME] * session.game.seats)
        set_places(session, ())
    return ()


def undo(session: Session, _: Values) -> Results:
    yield from session.undo()
    session.resume()
