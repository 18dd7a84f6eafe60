"""From a move's result to the beats that tell it."""

from threeman.records import GESTURES
from threeman.side_games import SIDE_GAMES
from threeman.state import CHUG
from tower.story import beats
from tower.story.beats import Beat, Choice, Pointer, Result, Table

TUMBLE_MS = 360
_DICE_MS = 1100
_SIDE_DICE_MS = 1600
_SLOW_DICE_MS = 2100
_RACE_MS = 700
CUE_MS = 900
FAULT_MS = 1500
_LINGER_MS = 400

# A press may not skip these.
NEWS = (beats.RACE, beats.DRINKERS, beats.CROWN, beats.SPECIAL, beats.FAULT)

_ONLY_WORDS_TELL = ("make_rule", "say", "awkward", "reverse", "uncrown", "title")


def opening(kind: str, resting: Beat) -> Beat | None:
    """What answers an intent at once. New seats can be shown only if the dial has them on offer."""
    if kind == beats.SEATED:
        is_on_offer = resting.choice and resting.choice.scene == beats.COUNT
        return Beat(kind, TUMBLE_MS, choice=resting.choice) if is_on_offer else None
    return Beat(kind, TUMBLE_MS if kind == beats.TUMBLE else CUE_MS) if kind else None


def at_rest(
    table: Table, choice: Choice | None, pointer: Pointer | None, clicked: bool = False
) -> Beat:
    kind = beats.CHOICE if choice else beats.QUESTION if table.choices else beats.TABLE
    return Beat(kind, table=table, choice=choice, pointer=pointer, clicked=clicked)


def tell(
    result: Result, table: Table, again: bool = False, slowly: bool = False, twice: bool = False
) -> list[Beat]:
    """Told `again`, a story has no race signal: that would start another race.

    A small ring shows the dice `slowly`; and `twice`, if nothing else will give them.
    """
    dice_ms = _SIDE_DICE_MS if result.owners else _DICE_MS
    if slowly and len(result.dice) == 2:
        dice_ms = _SLOW_DICE_MS
    plan = []
    elected = result.dice and result.elected
    if result.fumbled:
        plan.append((beats.FUMBLE, CUE_MS))
    elif elected:
        plan.append((beats.ELECTION, _election_ms(result)))
    elif result.dice:
        plan.append((beats.DICE, dice_ms))
    if not again and any(cue in GESTURES or cue == "race" for cue in result.record["cues"]):
        plan.append((beats.RACE, _RACE_MS))
    if any(result.sips):
        plan.append((beats.DRINKERS, _drinking_ms(result)))
    if elected or beats.seats_with(result, "crown"):
        plan.append((beats.CROWN, CUE_MS + _LINGER_MS))
    if _is_special(result):
        plan.append((beats.SPECIAL, CUE_MS))
    if twice and result.dice and any(result.sips):
        plan.append((beats.DICE, dice_ms))
    first = again and result is table.results[0]
    return [
        Beat(kind, ms, result=result, table=table, again=first and not at)
        for at, (kind, ms) in enumerate(plan)
    ]


def drained(result: Result) -> list[int]:
    """The seats whose sips are not counted out: a whole drink, or too many."""
    why = result.record["why"]
    whole = {seat for entry in why if entry.sips and entry.detail for seat in entry.seats}
    return [
        seat
        for seat, sips in enumerate(result.sips, 1)
        if sips > beats.MAX_PULSES or (seat in whole and sips >= CHUG)
    ]


def pulses(result: Result) -> int:
    """The most sips that are counted out for any seat."""
    uncounted = drained(result)
    return max([0] + [sips for seat, sips in enumerate(result.sips, 1) if seat not in uncounted])


def crowned(result: Result) -> list[int]:
    """Whom a move gave a hat. A lap's are shown together, at its end."""
    won = beats.seats_with(result, "crown")
    return list(result.record["three_men"]) if result.is_lap or not won else won


def election_hops(result: Result) -> int:
    """The light goes once round those present, and on to the winner."""
    return int(len(result.elected) + result.elected.index(crowned(result)[-1]) + 1)


def _election_ms(result: Result) -> int:
    hops = election_hops(result)
    return hops * min(240, 2400 // hops)


def _drinking_ms(result: Result) -> int:
    draining = beats.DRAIN_MS if drained(result) else 0
    return max(pulses(result) * beats.PULSE_MS, draining) + _LINGER_MS


def _is_special(result: Result) -> bool:
    record = result.record
    if result.begins in SIDE_GAMES or result.begins in ("tombstone", "ship"):
        return True
    return "sixths" in record["cues"] or any(
        entry.effect in _ONLY_WORDS_TELL for entry in record["why"]
    )
