"""The front door: whatever anybody wants of the tower comes in here, as an intent.

roll             throw the dice, skipping first a question that costs nothing to skip
thrown FACES     the table has thrown real dice; its one option is how many
start N          before play: seat N, and roll
skip, pick SEAT  answer the question
hurry, replay    jump on in the story; tell the last roll again
undo, spill, new game
foul SEAT, hat SEAT, away SEAT (or back), join SEAT, leave SEAT
seats N          before play, when nobody has a place to keep
places LEDS      an LED for each seat; or None, to spread them evenly
rules NAME, aim LED, brightness PERCENT, volume PERCENT, voice 0 or 1
"""

from threeman import Game
from threeman.state import MIN_SEATS
from tower import advance, beats, story
from tower.beats import Beat
from tower.play import places
from tower.play.view import table_of
from tower.settings import LOOKS, RULE_SETS
from tower.teller import Teller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from tower import Work
    from tower.beats import Result
    from tower.play.session import Session

_YES = (None,)  # the options of an intent that takes no value, when it is possible
_ANY_TIME = ("hurry", "places", "rules", "new game")  # they need not wait for the story
_SEEN_MS = 5000  # of rest. By then the next roll's save has usually made this one needless


class Door:
    """The only thing that checks an intent. `table` is a new object whenever one has changed it."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self.settings, self.choices = session.settings, session.choices
        self.table = table_of(session, "resumed" if session.begun else "new")
        self.teller = Teller(self.resting_beat())
        self.work: Work | None = None  # on the intent in hand
        self._last_hat = 0  # the seat that `hat` last named
        if session.unseen:
            self.teller.tell(self._retold())

    def options(self, intent: str) -> "Sequence[Any]":
        """The values with which the game allows an intent now; none if it does not."""
        session, game, table = self._session, self._session.game, self.table
        if intent in LOOKS:
            pins = self.settings.pins
            speaks = "speaker_data" in pins
            volumes = 101 * (speaks or "beeper" in pins)
            ends = {"aim": self.settings.ring.leds, "volume": volumes, "voice": 2 * speaks}
            return range(1, 101) if intent == "brightness" else range(ends[intent])
        if intent == "rules":
            return list(RULE_SETS if self.settings.has_house else RULE_SETS[:-1])
        if intent == "pick":
            most, given = game.rules.options["max_sips"], table.given
            return [s for s in table.choices if not (most and given and given[s - 1] >= most)]
        if intent in ("foul", "hat", "away", "join", "leave", "seats", "start"):
            free = table.ask == "election" or game.can_skip_all
            return self._seat_options(intent) if free else ()
        if intent == "roll":
            return _YES * bool(game.dice_wanted or (game.skip_is_plain and not table.given))
        if intent == "thrown":
            return [game.dice_wanted] if game.dice_wanted else ()
        if intent == "undo":
            return _YES * (0 < session.journal.moves_in_last_step() <= game.undo_depth)
        possible = {"skip": table.can_skip, "spill": not table.ask, "replay": True}
        return _YES if possible.get(intent, intent in _ANY_TIME) else ()

    def is_ready_for(self, intent: str) -> bool:
        """False while it would cost something that has yet to be shown."""
        teller = self.teller
        if self.work or intent in LOOKS or intent in _ANY_TIME:
            return intent in LOOKS or not self.work
        if intent in ("roll", "start", "skip", "thrown"):
            unasked = not teller.resting() and self.table.ask not in (None, "election")
            return not (teller.has_news() or unasked)
        return not teller.busy()

    def take(self, intent: str, value: "Any" = None) -> bool:
        """Begin on an intent. False, having changed nothing, if it is not possible just now."""
        if not (self.is_ready_for(intent) and self._allows(intent, value)):
            return False
        if intent in LOOKS:
            self.choices[intent], self._session.unsaved = value, True
        elif intent == "hurry":
            self.teller.jump()
        elif intent == "replay":
            self.teller.tell(self._retold())
        else:
            self.work = advance(self._carry_out(intent, value))
        return True

    def take_typed(self, move: str) -> "Result":
        """One of the engine's own moves, with no story. Raises IllegalMove."""
        from threeman import typed

        name, numbers = typed.parse(move)
        result = self._session.play(name, *numbers)
        self._session.journal.end_step()
        self._show("")
        return result

    def go_on(self) -> None:
        """Do the next piece of `work`."""
        self.work = self.work and advance(self.work)

    def elapse(self, ms: int) -> None:
        teller, session = self.teller, self._session
        teller.elapse(ms)
        if session.unseen and teller.resting() and teller.age_ms > _SEEN_MS:
            session.unseen, session.unsaved = 0, True

    def announce(self, fault: str) -> None:
        self._show(fault)
        self.teller.add(Beat(beats.FAULT, story.FAULT_MS, fault=fault))

    def resting_beat(self) -> Beat:
        return Beat(beats.QUESTION if self.table.choices else beats.TABLE, table=self.table)

    def _allows(self, intent: str, value: "Any") -> bool:
        if intent == "places" and value is not None:
            leds = self.settings.ring.leds
            return len(value) == self.table.seats and places.are_in_order(value, leds)
        if intent == "thrown":
            faces = value if isinstance(value, list) else []
            return len(faces) in self.options(intent) and all(face in range(1, 7) for face in faces)
        return value in self.options(intent)

    def _seat_options(self, intent: str) -> "Sequence[int]":
        game, most = self._session.game, self.settings.max_seats
        if intent in ("seats", "start"):
            return () if self._session.begun else range(MIN_SEATS, most + 1)
        if intent == "join":
            return range(1, game.seats + 2) if game.seats < most else ()
        if intent == "hat" and game.hats_in_use not in (1, 2):  # none, or any number
            return [seat for seat in game.present if game.hats_in_use and game.holders != [seat]]
        if intent in ("foul", "hat"):
            return game.present
        staying = game.present if len(game.present) == MIN_SEATS else ()
        return [seat for seat in range(1, game.seats + 1) if seat not in staying]

    def _carry_out(self, intent: str, value: "Any") -> "Work":
        """Where the engine has much to do, the ring answers first."""
        session, teller = self._session, self.teller
        told: list[Beat] = []
        if intent in ("places", "rules"):
            return self._rearrange(intent, value)
        if intent in ("roll", "start"):
            teller.open_with(Beat(beats.TUMBLE, story.TUMBLE_MS))
            yield from self._roll(value, told)
        elif intent == "undo":
            teller.open_with(Beat(beats.UNDO, story.CUE_MS))
            yield from self._undo(told)
        elif intent == "seats":
            spread = places.spread(self.settings.ring.leds, value, session.places[0])
            choice = beats.Choice(intent, spread, value, True)
            teller.open_with(Beat(beats.SEATED, story.TUMBLE_MS, choice=choice))
            yield from self._seat(value)
        elif intent == "thrown":
            told += self._story_of(session.play("roll", *value))
        elif intent == "new game":
            session.start(Game(session.game.rules, session.game.seats), False)
            self._show("new")
        else:
            self._move(intent, value, told)
        session.journal.end_step()
        return teller.tell(told)

    def _roll(self, seats: int | None, told: list[Beat]) -> "Work":
        session, result = self._session, None
        yield
        if seats:
            yield from self._seat(seats)
        elif session.game.can_skip:
            session.play("skip")
            yield
        self._drop_results("")
        while session.game.dice_wanted and (not result or session.game.ask == "election"):
            result = session.throw()
            yield
        session.unseen = int(any(session.round.owed))
        told += self._story_of(result) if result else []

    def _undo(self, told: list[Beat]) -> "Work":
        """If the roll itself stands, its drinkers are shown again."""
        session = self._session
        yield
        throws = session.journal.throws
        self._drop_results("")
        yield from session.undo()
        self._show("undone")
        if session.journal.throws == throws:
            told += [beat for beat in self._retold() if beat.kind == beats.DRINKERS]

    def _move(self, intent: str, seat: int | None, told: list[Beat]) -> None:
        session, game = self._session, self._session.game
        while intent not in ("pick", "skip") and game.can_skip:
            told += self._story_of(session.play("skip"))
        seats = [] if seat is None else self._holders_with(seat) if intent == "hat" else [seat]
        returns = intent == "away" and seat not in game.present
        told += self._story_of(session.play("back" if returns else intent, *seats))

    def _holders_with(self, seat: int) -> list[int]:
        """Of two hats, the one that was handed over last stays, or else the newer.

        Of any number, the seat gets one or loses theirs.
        """
        game = self._session.game
        others = [holder for holder in game.holders if holder != seat]
        if game.hats_in_use > 2:
            return others if seat in game.holders else [seat] + others
        stays = [self._last_hat] if self._last_hat in others else others[-1:]
        self._last_hat = seat
        return [seat] + stays[: game.hats_in_use - 1]

    def _seat(self, count: int) -> "Work":
        """The last seats go, but never one with a hat while there is another."""
        session, game = self._session, self._session.game
        yield
        while game.seats != count and (game.ask == "election" or game.can_skip_all):
            if game.can_skip:
                session.play("skip")
            elif game.seats < count:
                session.play("join", game.seats + 1)
            else:
                may_go = self._seat_options("leave")
                session.play("leave", ([s for s in may_go if s not in game.holders] or may_go)[-1])
            yield
        self._drop_results("new")

    def _rearrange(self, intent: str, value: "Any") -> None:
        """The story that is being told goes on."""
        session, headline = self._session, self.table.headline
        if intent == "rules" and value != self.table.rule_set:
            session.change_rules(RULE_SETS.index(value))
            headline = "rules" if session.begun else "new"
        elif intent == "places":
            session.places, session.unsaved = list(value or session.places), True
            if value is None:
                session.spread()
        self._show(headline)

    def _drop_results(self, headline: str) -> None:
        """Before others are made: two long rolls may not fit in memory at once."""
        self._session.round.results = []
        self._show(headline)

    def _story_of(self, result: "Result") -> list[Beat]:
        self._show("", result)
        return story.tell(result, self.table)

    def _retold(self) -> list[Beat]:
        table = self.table
        return [beat for result in table.results for beat in story.tell(result, table, True)]

    def _show(self, headline: str, news: "Result | None" = None) -> None:
        self.table = table_of(self._session, headline, news)
        self.teller.rest_on(self.resting_beat())
