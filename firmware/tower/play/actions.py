"""Carries out an intent that has been allowed, as the engine's moves and changes to the people.

Each action is a generator. It yields a result that the table should be told, or None wherever the
loop should get on with something else.
"""

from threeman import Game
from tower.play import intents, people, places

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from tower.play.session import Session
    from tower.story.beats import Result

    Action = Iterator[Result | None]


def carry_out(session: "Session", intent: str, value: "Any", detail: int) -> "Action":
    if intent in ("start", "seats"):
        yield from _seat(session, value)
    if intent in ("start", "roll"):
        yield from _roll(session)
    elif intent == "thrown":
        yield session.play("roll", value)
    elif intent in ("pick", "skip", "spill"):
        yield session.play(intent, [value] if value else [])
    elif intent in ("foul", "hat", "away", "join", "leave"):
        yield from _skip_all(session)
        yield _act_on_a_seat(session, intent, value, detail)
    elif intent in ("names", "move"):
        yield from _arrange(session, intent, value, detail)
    elif intent != "seats":
        _rearrange(session, intent, value)


def _roll(session: "Session") -> "Action":
    """One press rolls a whole election."""
    game, result = session.game, None
    if game.can_skip:
        session.play("skip", [])
        yield None
    while game.dice_wanted and (not result or game.ask == "election"):
        result = session.throw()
        yield None
    yield result


def _skip_all(session: "Session") -> "Action":
    while session.game.can_skip:
        yield session.play("skip", [])


def _act_on_a_seat(session: "Session", intent: str, seat: int, name: int) -> "Result":
    if intent in ("join", "leave"):
        return _come_or_go(session, intent, seat, name)
    if intent == "hat":
        after = people.handed_a_hat(session.people, seat)
        return session.play("hat", _holders_with(session, seat), after)
    returns = intent == "away" and seat not in session.game.present
    return session.play("back" if returns else intent, [seat])


def _holders_with(session: "Session", seat: int) -> list[int]:
    """Of two hats, the one that was handed over last stays, or else the newer.

    Of any number, the seat gets one or loses theirs.
    """
    game, handed = session.game, session.people.handed
    others = [holder for holder in game.state.hats if holder != seat]
    if game.state.hats_in_use() > 2:
        return others if seat in game.state.hats else [seat] + others
    stays = [handed] if handed in others else others[-1:]
    return [seat] + stays[: game.state.hats_in_use() - 1]


def _come_or_go(session: "Session", move: str, seat: int, name: int) -> "Result":
    """Before play the places are spread afresh, unless somebody has arranged them."""
    before, leds = session.people, session.settings.ring.leds
    after = people.reseated(before, move, [seat], leds, name=name)
    if not (session.begun or before.arranged):
        after = people.placed(after, places.spread(leds, len(after.names), before.places[0]), False)
    return session.play(move, [seat], after)


def _seat(session: "Session", count: int) -> "Action":
    """Expected guests come. The last seats go, but those with a hat or a name only if need be."""
    game = session.game
    while game.seats != count and (game.ask == "election" or game.can_skip_all):
        if game.can_skip:
            session.play("skip", [])
        elif game.seats < count:
            name = (intents.spare_names(session) + [people.NO_NAME])[0]
            _come_or_go(session, "join", game.seats + 1, name)
        else:
            names, holders = session.people.names, game.state.hats
            ranked = [(s not in holders, not names[s - 1], s) for s in intents.may_leave(session)]
            _come_or_go(session, "leave", max(ranked)[-1], people.NO_NAME)
        yield None
    session.forget_the_round()


def _arrange(session: "Session", intent: str, value: "Any", led: int) -> "Action":
    from tower.play import touch

    if intent == "names":
        touch.rename(session, list(value))
    elif (to := touch.seat_at(session, value, led)) == value:
        session.people = touch.moved(session, value, to, led)
    else:
        yield from _skip_all(session)
        yield session.play("sit", [value, to], touch.moved(session, value, to, led))


def _rearrange(session: "Session", intent: str, value: "Any") -> None:
    now, settings = session.people, session.settings
    if intent == "new game":
        session.start(Game(session.game.rules, session.game.seats))
    elif intent == "places":
        spread = places.spread(settings.ring.leds, len(now.places), now.places[0])
        session.people = people.placed(now, list(value or spread), value is not None)
    elif settings.rule_set_called(value) != session.rule_set:
        session.change_rules(settings.rule_set_called(value))
