"""The tilt switch, the button and the dial: which pins they are on, and how they rest."""

from itertools import pairwise
from typing import NamedTuple

from dicetower.usb.checks.visit import Visit
from tower.settings.default_pins import OPTIONAL_PARTS, SPEAKER
from tower.settings.schema import SETTINGS

WAIT_S = 15
CLICKS = 4
_TAP_MS, _TIP_MS = 25, 170  # a tilt switch rattles for less than a tip
_CLOCKWISE = (0b11, 0b01, 0b00, 0b10)  # the levels of A and B
_LINES = ("dial_a", "dial_b")
_TRANSITIONS = SETTINGS["dial"]["transitions"].allowed


class Trace(NamedTuple):
    """One pin, while the person acted."""

    levels: list[int]
    away_ms: int  # its longest stretch away from its first level


def check(visit: Visit) -> None:
    """Check the switches and the dial.

    The tilt switch comes first, so that its rattling can be left out of the rest.
    """
    outputs = {visit.pins.get(part) for part in ("ring", *OPTIONAL_PARTS, *SPEAKER)}
    watched = sorted({*visit.pins.values(), *visit.config.board.free} - outputs)
    if visit.yes("Is there a tilt switch?"):
        rest = _switch(visit, watched, "tilt", "Tip the tower over, and stand it up again.")
        if rest:
            visit.found["tilt"] = {"upright": rest}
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
    """Have a switch worked, and return how it rests.

    Free pins are watched too, since a wire may be one off.

    A pin that is neither its own nor its usual one is believed only the second time running, since
    it may have moved by chance.
    """
    own, suspect = visit.pins[part], visit.config.board.pins[part]
    least_ms = _TIP_MS if part == "tilt" else _TAP_MS
    quiet_ms = 300 if "tilt" in visit.located else 1000  # a rattle may come before the real thing
    while True:
        traces = _watch(visit, visit.open_pins(watched), request, least_ms, quiet_ms)
        worked = [
            pin
            for pin, trace in traces.items()
            if trace.away_ms >= (_TIP_MS if pin == visit.pins["tilt"] != own else least_ms)
        ]
        if own in worked or worked == [suspect]:
            pin = own if own in worked else worked[0]
            visit.locate(part, pin)
            return "open" if traces[pin].levels[0] else "closed"
        if len(worked) == 1:
            suspect = worked[0]
            visit.say(f"  That moved {visit.name(suspect)}, not {visit.name(own)}. Once more:")
        elif not visit.yes("No one switch moved. Try again?"):
            state = "never closed" if traces[own].levels[0] else "never opened"
            visit.fault(part, state, "Check that wire, and the switch's wire to ground")
            return None


def _dial(visit: Visit, watched: list[int]) -> None:
    request = f"Turn the dial exactly {CLICKS} clicks clockwise, and wait."
    while True:
        traces = _watch(visit, visit.open_pins(watched), request, 0, 1500)
        lines = _dial_lines(visit, traces)
        steps = _steps(*(traces[pin].levels for pin in lines.values())) if len(lines) == 2 else 0
        if abs(steps) in [CLICKS * each for each in _TRANSITIONS]:
            for part, pin in lines.items():
                visit.locate(part, pin)
            return _describe_dial(visit, steps, *(traces[pin].levels[0] for pin in lines.values()))
        if not visit.yes(f"That did not look like {CLICKS} clicks. Try again?"):
            break
    for part in _LINES:
        if part not in lines:
            visit.fault(part, "never moved", "Check that wire, and the dial's 3V3 and ground")
    if len(lines) == 2:
        visit.fault("dial_a", f"gave {abs(steps)} steps for {CLICKS} clicks", "Try another dial")


def _dial_lines(visit: Visit, traces: dict[int, Trace]) -> dict[str, int]:
    """Return the pin that moved for each line: its own, or if just two moved, the stray one."""
    moved = [pin for pin, trace in traces.items() if len(set(trace.levels)) > 1]
    own = {part: visit.pins[part] for part in _LINES}
    strays = [pin for pin in moved if pin not in own.values()] if len(moved) == 2 else []
    return {
        part: pin if pin in moved else strays.pop(0)
        for part, pin in own.items()
        if pin in moved or strays
    }


def _steps(a: list[int], b: list[int]) -> int:
    phases = [_CLOCKWISE.index(2 * high + low) for high, low in zip(a, b, strict=True)]
    return sum({1: 1, 3: -1}.get((now - then) % 4, 0) for then, now in pairwise(phases))


def _describe_dial(visit: Visit, steps: int, a_at_rest: int, b_at_rest: int) -> None:
    transitions = abs(steps) // CLICKS
    visit.found["dial"] = {"transitions": transitions, "reverse": steps < 0}
    if steps < 0:
        visit.say("  A and B are swapped, which `reverse` mends")
    if transitions > 1 and a_at_rest != b_at_rest:
        visit.say("  it rests with one contact closed, which needs no setting")
