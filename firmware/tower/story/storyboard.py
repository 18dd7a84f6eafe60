"""Plans the beats that tell a move's result, and how long each lasts."""

from typing import Literal, TypeAlias

from threeman.records import GESTURES
from threeman.side_games import SIDE_GAMES
from threeman.state import CHUG
from tower.story import beats
from tower.story.beats import Beat, Event, EventKind, Idle, Kind, Offer, Signal
from tower.story.facts import Result, Table, seats_with

Opening: TypeAlias = Literal["tumble", "undo", "seated"]  # beats that answer an intent at once

TUMBLE_MS = 360
_DICE_MS = 1100
_SIDE_DICE_MS = 1600
_SLOW_DICE_MS = 2100
_RACE_MS = 700
CUE_MS = 900
FAULT_MS = 1500
_LINGER_MS = 400

# A press may not skip these.
NEWS: tuple[Kind, ...] = ("race", "drinkers", "crown", "special", "fault")

_ONLY_WORDS_TELL = ("make_rule", "say", "awkward", "reverse", "uncrown", "title")


def opening(kind: Opening, waiting: Idle | Offer) -> Beat | None:
    """Return an opening beat. New seats have one only if the dial is `waiting` on their count."""
    if kind != "seated":
        return Signal(kind, TUMBLE_MS if kind == "tumble" else CUE_MS)
    if isinstance(waiting, Offer) and waiting.preview.picture == "count":
        return Offer(kind, waiting.table, waiting.preview, ms=TUMBLE_MS)
    return None


def story(
    result: Result, table: Table, is_replay: bool = False, slowly: bool = False
) -> list[Beat]:
    """Return a result's beats. A replay has no race signal, which would start another race.

    A small ring shows the dice `slowly`.
    """
    dice_ms = _SIDE_DICE_MS if result.die_holders else _DICE_MS
    if slowly and len(result.dice) == 2:
        dice_ms = _SLOW_DICE_MS
    plan: list[tuple[EventKind, int]] = []
    elected = result.dice and result.electors
    if result.fumbled:
        plan.append(("fumble", CUE_MS))
    elif elected:
        plan.append(("election", _election_ms(result)))
    elif result.dice:
        plan.append(("dice", dice_ms))
    if not is_replay and any(cue in GESTURES or cue == "race" for cue in result.record["cues"]):
        plan.append(("race", _RACE_MS))
    if any(result.sips):
        plan.append(("drinkers", _drinking_ms(result)))
    if elected or seats_with(result, "crown"):
        plan.append(("crown", CUE_MS + _LINGER_MS))
    if _is_special(result):
        plan.append(("special", CUE_MS))
    is_first = is_replay and result is table.results[0]
    return [
        Event(kind, ms, table, result, is_first and not at) for at, (kind, ms) in enumerate(plan)
    ]


def drained(result: Result) -> list[int]:
    """Return the seats whose sips are not counted out, being a whole drink or too many."""
    why = result.record["why"]
    whole = {seat for entry in why if entry.sips and entry.detail for seat in entry.seats}
    return [
        seat
        for seat, sips in enumerate(result.sips, 1)
        if sips > beats.MAX_PULSES or (seat in whole and sips >= CHUG)
    ]


def pulses(result: Result) -> int:
    """Return the most sips that are counted out for any seat."""
    uncounted = drained(result)
    return max([0] + [sips for seat, sips in enumerate(result.sips, 1) if seat not in uncounted])


def crowned(result: Result) -> list[int]:
    """Return the seats that a move gave a hat. A lap's are shown together, at its end."""
    won = seats_with(result, "crown")
    return list(result.record["three_men"]) if result.is_lap or not won else won


def election_hops(result: Result) -> int:
    """Return the hops of an election's light: once round the table, and on to the winner."""
    return len(result.electors) + result.electors.index(crowned(result)[-1]) + 1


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
