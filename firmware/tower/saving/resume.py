"""Takes up a saved game, and decides what becomes of it if the settings have changed."""

from threeman import Game, snapshots
from tower.play import people, places
from tower.play.evening import Evening
from tower.saving import reader, stamps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from tower.play.people import People
    from tower.play.session import Session
    from tower.saving.format import Saved
    from tower.saving.store import Store
    from tower.settings.given import Settings

    Notice = Callable[[str, str], None]


def from_the_flash(session: "Session", store: "Store", notice: "Notice") -> tuple[bytes, str]:
    """Returns the stamp for the saves to come, and the name of any fault to show."""
    settings, afresh = session.settings, session.evening
    stamp, fault = stamps.of(settings), "settings" if settings.unreadable else ""
    try:
        data = store.load()
        if data is not None:
            saved = reader.decode(data, settings)
            if settings.unreadable:  # the defaults are not a change that anybody made
                stamp = saved.stamp
            if not _resume(session, saved, stamps.changes(saved.stamp, stamp)):
                notice("game", "new, as the saved one does not fit the new settings")
    except (ValueError, OSError) as error:
        why, fault = "unreadable" if isinstance(error, OSError) else str(error), "save"
        notice("fault", "the saved game is %s; %s; starting a new one" % (why, _set_aside(store)))
        session.choices.made.clear()
        session.take_up(afresh)
    if session.unseen:
        fault = _count_a_telling(session, notice) or fault
    return stamp, fault


def _count_a_telling(session: "Session", notice: "Notice") -> str:
    """A roll is told again only once, since it may be its light or sound that cuts the power.

    The chip cannot tell a supply that sagged from one that was unplugged.
    """
    session.unsaved = True
    if session.unseen == 1:
        session.unseen = 2
        return ""
    session.unseen = 0
    notice("fault", "the power went twice while one roll was told; the supply may be weak")
    if not session.settings.speaker.fitted:
        return "supply"
    session.choices["volume"] //= 2
    return "loud"


def _set_aside(store: "Store") -> str:
    try:
        return "kept as " + store.set_aside()
    except OSError:
        return "left in place"


def _resume(session: "Session", saved: "Saved", changed: dict[str, int]) -> bool:
    """False if the game had to start afresh.

    A choice made at the table holds until the setting that it overrules is changed.
    """
    settings, old = session.settings, saved.evening
    for name, value in saved.choices.items():
        if name not in changed:
            session.choices[name] = value
    rule_set = settings.rule_set if "rule_set" in changed else old.rule_set
    rules = settings.rules_of(rule_set)
    seats = _seats(settings, old, changed)
    if seats != len(old.people.names):
        seated = people.seated(settings.ring.leds, seats, len(settings.players))
        game = Game(rules, seats).snapshot()
        session.take_up(Evening(rule_set, seated, game, False, b"", b"", b"", b"", b""))
        return False
    is_stand_in = saved.stand_in or settings.unreadable
    same_rules = "rule_set" not in changed and not is_stand_in
    try:
        game, given = snapshots.checked(old.game, rules), old.given
    except ValueError:
        if same_rules:
            raise ValueError("damaged")
        game, given = snapshots.carried_over(old.game, rules), b""
    seated = _people(settings, old.people, changed, is_stand_in)
    kept = (rule_set, seated, game, old.begun, old.owed, given)
    _take_up(session, kept, (old.start, old.moves) if same_rules else (b"", b""), old.dice)
    session.unseen = saved.unseen if session.round.results else 0
    return True


def _seats(settings: "Settings", old: Evening, changed: dict[str, int]) -> int:
    """A longer list of names may bring a new count with it, which must not cost a game."""
    if "seats" in changed and not ("players" in changed and old.begun):
        return int(settings.game.seats)
    return min(len(old.people.names), settings.max_seats)


def _people(
    settings: "Settings", old: "People", changed: dict[str, int], is_stand_in: bool
) -> "People":
    """A new list of names is dealt from seat 1. One that has only grown leaves people theirs."""
    leds, seats, players = settings.ring.leds, len(old.names), settings.players
    if is_stand_in or "aim" in changed or len(old.places) != seats:
        old = people.placed(old, places.spread(leds, seats), False)
    if "players" not in changed:
        return old
    names = people.seated(leds, seats, len(players)).names
    if changed["players"] in players:
        known = players.index(changed["players"]) + 1
        names = [had or (new if new > known else 0) for had, new in zip(old.names, names)]
    return people.People(old.places, names, old.arranged, people.NO_NAME, old.handed)


def _take_up(
    session: "Session", kept: "tuple[Any, ...]", last_roll: tuple[bytes, bytes], dice: bytes
) -> None:
    try:
        session.take_up(Evening(*(kept + last_roll + (dice,))))
    except Exception:  # the game itself is sound, and telling its last roll again must not cost it
        session.take_up(Evening(*(kept + (b"", b"", dice))))
