"""The menu: its items, what each one offers, and what taking the offer does."""

from threeman.const import const
from threeman.state import MIN_SEATS
from tower.controls.picker import Picker
from tower.settings import RULE_SETS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tower.beats import Choice, Result
    from tower.play.session import Session

# An item keeps its place for good; new ones go at the end.
ITEMS = ("undo", "aim", "foul", "hat", "away", "rules", "brightness", "new game", "volume")
SEAT_TOPICS = ("foul", "hat", "away", "join", "leave")  # whose values are seats
_PREVIEW_MS = const(5000)


def items(session: "Session") -> Picker:
    game = session.game
    barred = [] if session.can_undo() else ["undo"]
    if game.ask not in (None, "election"):
        barred += ["foul", "hat", "away"]
    elif game.seats == MIN_SEATS:
        barred.append("away")
    if "beeper" not in session.settings.pins:
        barred.append("volume")
    return Picker("menu", ITEMS, barred=barred)


def offer(session: "Session", item: str) -> Picker:
    """What is asked after a push on any item but undo."""
    game, settings = session.game, session.settings
    if item == "aim":
        return Picker(item, range(settings.ring.leds), session.setting(item))
    if item in ("brightness", "volume"):
        now = session.setting(item)
        steps = set(range(0 if item == "volume" else 10, 101, 10))
        return Picker(item, sorted(steps | {now}), now, has_ends=True)
    if item == "rules":
        names = RULE_SETS if settings.has_house else RULE_SETS[:-1]
        return Picker(item, names, RULE_SETS[session.setting("rule_set")])
    if item == "new game":
        return Picker(item, (item,))
    return Picker(item, _may_go(session) if item == "away" else game.present, game.roller)


def seat_count(session: "Session") -> Picker:
    counts = range(MIN_SEATS, session.settings.max_seats + 1)
    return Picker("seats", counts, session.game.seats, has_ends=True, lapse_ms=_PREVIEW_MS)


def seat_change(session: "Session", wanted: int) -> Picker | None:
    """Ask where a newcomer sits, or who left, until there are `wanted` seats."""
    game = session.game
    if wanted in (0, game.seats) or game.ask not in (None, "election"):
        return None
    seats = list(range(1, game.seats + 2)) if wanted > game.seats else _may_go(session)
    return Picker("join" if wanted > game.seats else "leave", seats, seats[-1])


def take(session: "Session", choice: "Choice") -> "Result | None":
    topic, value = choice.topic, choice.value
    if topic in ("aim", "brightness", "volume"):
        session.choose(topic, value)
    elif topic == "rules":
        session.change_rules(RULE_SETS.index(value))
    elif topic == "new game":
        session.new_game(session.game.seats)
    elif topic == "hat":
        return _give_hat(session, value)
    elif topic == "spill":
        return session.play(topic)
    else:
        returns = topic == "away" and value not in session.game.present
        return session.play("back" if returns else topic, value)
    return None


def _may_go(session: "Session") -> list[int]:
    """Every seat but those of the last two players present."""
    game = session.game
    staying = game.present if len(game.present) == MIN_SEATS else []
    return [seat for seat in range(1, game.seats + 1) if seat not in staying]


def _give_hat(session: "Session", seat: int) -> "Result":
    """Of two hats, the one that the menu gave last stays, or else the newer."""
    others = [holder for holder in session.game.holders if holder != seat]
    stays = [session.handed_hat] if session.handed_hat in others else others[-1:]
    session.handed_hat = seat
    return session.play("hat", seat, *stays[: session.game.hats_in_use - 1])
