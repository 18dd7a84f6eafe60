"""Naming people, and moving them past others. A dial does neither, so a tower never loads this."""

from tower.play import people
from tower.story.beats import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tower.play.people import People
    from tower.play.session import Session


def are_names(session: "Session", names: list[int]) -> bool:
    """Whether there is one for each seat, or 0, and none is there twice."""
    given = [name for name in names if name]
    known = all(0 < name <= session.settings.name_count for name in given)
    return len(names) == session.game.seats and known and len(set(given)) == len(given)


def rename(session: "Session", names: list[int]) -> None:
    """The last roll is told with the new names too."""
    old = session.people
    session.people = people.People(old.places, names, old.arranged, old.leaver, old.handed)
    session.round.results = [
        Result(result.record, session.people, *result[2:]) for result in session.round.results
    ]


def seat_at(session: "Session", seat: int, led: int) -> int:
    """The number that a seat would have if its person moved to this LED; 0 if there is none."""
    places, leds = session.people.places, session.settings.ring.leds
    if seat not in range(1, len(places) + 1) or led not in range(leds):
        return 0
    behind = [(led - place) % leds for place in places[: seat - 1] + places[seat:]]
    to = behind.index(min(behind)) + 2
    return 1 if seat == 1 and to == len(places) else to  # both are the gap after the last seat


def moved(session: "Session", seat: int, to: int, led: int) -> "People":
    after = people.reseated(session.people, "sit", [seat, to], session.settings.ring.leds, led)
    return people.placed(after, after.places, True)
