"""The tilt switch, the button and the dial: which pins they are on, and how they rest."""

from itertools import pairwise
from typing import NamedTuple

from dicetower.usb.checks.visit import Visit
from tower.startup.pins import OPTIONAL_PARTS
from tower.startup.schema import SETTINGS

WAIT_S = 15
CLICKS = 4
_TAP_MS, _TIP_MS = 25, 170  # a tilt switch rattles for less than a tip
_CLOCKWISE = (0b11, 0b01, 0b00, 0b10)  # the levels of A and B


class Trace(NamedTuple):
    """One pin, while the person acted."""

    levels: list[int]
    away_ms: int  # its longest stretch away from its first level


def check(visit: Visit) -> None:
    """The tilt switch comes first, so that its rattling can be left out of the rest."""
    outputs = {visit.pins.get(part) for part in ("ring", *OPTIONAL_PARTS)}
    watched = sorted({*visit.pins.values(), *visit.config.board.free} - outputs)
    if visit.yes("Is there a tilt switch?"):
        rest = _switch(visit, watched, "tilt", "Tip the tower over, and stand it up again.")
        if rest:
            visit.found["tilt"] = {"upright": rest}
            watched.remove(visit.pins["tilt"])
    if rest := _switch(visit, watched, "button", "Press the button, and let go."):
        visit.found["button"] = {"rests": rest}
    if visit.yes("Is there a dial?"):
        if _switch(visit, watched, "dial_push", "Push the dial, and let go.") == "closed":
            visit.fault("dial_push", "is closed at rest", "Check that wire")
        _dial(visit, watched)


def _watch(
    visit: Visit, pins: list[int], request: str, least_ms: int, quiet_ms: int
) -> dict[int, Trace]:
    changes = visit.link.value(
        f"watch({pins}, {WAIT_S * 1000}, {least_ms}, {quiet_ms})",
        meanwhile=lambda: visit.say(request),
        extra_s=WAIT_S,
    )
    traces = {}
    for bit, pin in enumerate(reversed(pins)):
        levels = [state >> bit & 1 for _, state in changes]
        longest = stretch = 0
        for level, ((start, _), (end, _)) in zip(levels, pairwise(changes), strict=False):
            stretch = stretch + end - start if level != levels[0] else 0
            longest = max(longest, stretch)
        traces[pin] = Trace(levels, longest)
    return traces


def _switch(visit: Visit, watched: list[int], part: str, request: str) -> str | None:
    """How it rests, if it works. Free pins are watched too: a wire may be one off."""
    least_ms = _TIP_MS if part == "tilt" else _TAP_MS
    traces, pin = _watch(visit, watched, request, least_ms, 300), visit.pins[part]
    worked = [
        each
        for each, trace in traces.items()
        if trace.away_ms >= (_TIP_MS if each == visit.pins["tilt"] != pin else least_ms)
    ]
    if pin not in worked and len(worked) != 1:
        state = "never opened" if pin in traces and not traces[pin].levels[0] else "never closed"
        visit.fault(part, state, "Check that wire, and the switch's wire to ground")
        return None
    pin = pin if pin in worked else worked[0]
    visit.locate(part, pin)
    return "open" if traces[pin].levels[0] else "closed"


def _dial(visit: Visit, watched: list[int]) -> None:
    request = f"Turn the dial exactly {CLICKS} clicks clockwise, and wait."
    traces = _watch(visit, watched, request, 0, 1500)
    moved = [pin for pin, trace in traces.items() if len(set(trace.levels)) > 1]
    lines = [visit.pins["dial_a"], visit.pins["dial_b"]]
    if not set(lines) <= set(moved) and len(moved) == 2:
        strays = sorted(pin for pin in moved if pin not in lines)
        lines = [pin if pin in moved else strays.pop(0) for pin in lines]
    for part, pin in zip(("dial_a", "dial_b"), lines, strict=True):
        if pin in moved:
            visit.locate(part, pin)
        else:
            visit.fault(part, "never moved", "Check that wire, and the dial's 3V3 and ground")
    if set(lines) <= set(moved):
        _count_clicks(visit, *(traces[pin].levels for pin in lines))


def _count_clicks(visit: Visit, a: list[int], b: list[int]) -> None:
    phases = [_CLOCKWISE.index(2 * high + low) for high, low in zip(a, b, strict=True)]
    steps = sum({1: 1, 3: -1}.get((now - then) % 4, 0) for then, now in pairwise(phases))
    transitions = round(abs(steps) / CLICKS)
    if transitions not in SETTINGS["dial"]["transitions"][1]:
        return visit.fault("dial_a", f"gave {abs(steps)} steps", f"Try again, with {CLICKS} clicks")
    visit.found["dial"] = {"transitions": transitions, "reverse": steps < 0}
    if steps < 0:
        visit.say("  A and B are swapped, which `reverse` mends")
    if transitions > 1 and a[0] != b[0]:
        visit.say("  it rests with one contact closed, which needs no setting")
