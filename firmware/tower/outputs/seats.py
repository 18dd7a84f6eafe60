"""Scenes that show seats. `arcs` has the LEDs that face each one, seat 1's first."""

from tower import beats, story
from tower.outputs import marks
from tower.outputs.marks import mark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from tower.beats import Beat, Table
    from tower.outputs.marks import Colour, Mark, Scene, Wave

    Arcs = Sequence[range]


def arcs_for(leds: int, seats: int) -> list[range]:
    """With a gap between neighbours, if there is room."""
    width = max(1, min(leds // seats - 1, leds // 8 | 1))
    starts = [(2 * at * leds - (width - 2) * seats) // (2 * seats) for at in range(seats)]
    return [range(start, start + width) for start in starts]


def centre(arc: range) -> int:
    return arc[len(arc) // 2]


def _spans(arcs: "Arcs", seats: "Sequence[int]") -> list[range]:
    return [arcs[seat - 1] for seat in seats]


def _inside(arc: range, layers: int) -> range:
    """What is left of an arc for the next of some layers. Both ends stay, if they can."""
    edge = max(1, (len(arc) + 1) // (2 * layers))
    return arc[edge:-edge] if len(arc) > 2 * edge else arc[1:]


def _table(
    arcs: "Arcs", table: "Table", acting: "Sequence[int]", colour: "Colour", wave: "Wave"
) -> "Scene":
    """Red, gold and the colour of those `acting` lie one inside another, so that none is hidden.

    Where a seat has too few LEDs for that, the outer colour stays and takes over the wave.
    """
    scene = [
        mark(_spans(arcs, table.present), marks.FAINT_BLUE),
        mark(_spans(arcs, table.drank), marks.RED),
    ]
    count = min(table.give, beats.MAX_PULSES)
    for seat in set(table.three_men + list(acting)):
        colours = [marks.RED] * (seat in table.drank)
        colours += [marks.CALM_GOLD] * (seat in table.three_men) + [colour] * (seat in acting)
        arc = arcs[seat - 1]
        layers = [mark([arc], colours[0])]
        for inner in colours[1:]:
            if len(arc) > 1:
                arc = _inside(arc, len(colours))
                layers.append(mark([arc], inner))
        if seat in acting:
            layers[-1] = mark([arc], layers[-1].colour, wave, count)
        if seat == table.locked and len(arc) > 2:
            layers.append(mark([range(centre(arc), centre(arc) + 1)], marks.DARK))
        scene += layers
    return scene


def table(arcs: "Arcs", now: "Table") -> "Scene":
    rolling = now.players if now.ask == "side_roll" else [now.roller]
    return _table(arcs, now, rolling, marks.CALM_WHITE, marks.breathe)


def question(arcs: "Arcs", beat: "Beat") -> "Scene":
    now, pointer = beat.table, beat.pointer
    green = marks.CALM_GREEN if now.drank else marks.GREEN
    wave = marks.pulses_left if now.ask == "give" else marks.breathe
    scene = _table(arcs, now, [now.chooser], green, wave)
    has_a_die = [seat for seat in now.players if seat not in now.drank + [now.chooser]]
    scene += [mark([_middle(arcs[seat - 1])], marks.CALM_WHITE) for seat in has_a_die]
    if pointer:
        arc = arcs[pointer.seat - 1]
        colour = marks.HAT_POINTER if now.hat_at_stake else marks.POINTER
        if pointer.walking:
            scene.append(mark([_middle(arc)], colour))
        else:
            scene.append(_pointer(scene, arc, colour))
    return scene


def pointing(arcs: "Arcs", present: "Sequence[int]", roller: int, seat: int, hat: bool) -> "Scene":
    """For the menu's questions."""
    scene = [mark(_spans(arcs, present), marks.FAINT_BLUE), mark([arcs[roller - 1]], marks.WHITE)]
    return scene + [_pointer(scene, arcs[seat - 1], marks.HAT_POINTER if hat else marks.POINTER)]


def _middle(arc: range) -> range:
    edge = len(arc) // 3
    return arc[edge : len(arc) - edge]


def _pointer(under: "Scene", arc: range, colour: "Colour") -> "Mark":
    """While the dial spins it is as loud or as calm as what it covers, so nothing flickers."""
    led, loud = centre(arc), False
    for below in under:
        if any(led in span for span in below.spans):
            loud = sum(below.colour) > 127
    return mark([range(led, led + 1)], colour, marks.blink, marks.FULL if loud else 150)


def drinkers(arcs: "Arcs", beat: "Beat") -> "Scene":
    sips, drained = beat.result.sips, story.drained(beat.result)
    counted = [seat for seat, count in enumerate(sips, 1) if count and seat not in drained]
    scene = [
        mark(_spans(arcs, [s for s in counted if sips[s - 1] == n]), marks.RED, marks.pulses, n)
        for n in {sips[seat - 1] for seat in counted}
    ]
    width = len(arcs[0])
    for at in range(width if drained else 0):  # one LED after another
        times = (at * beats.DRAIN_MS // width, (at + 1) * beats.DRAIN_MS // width)
        spans = [arc[at : at + 1] for arc in _spans(arcs, drained)]
        scene.append(mark(spans, marks.RED, marks.fade, times))
    return scene


def election(arcs: "Arcs", beat: "Beat") -> "Scene":
    present = beat.table.present
    hop = beat.ms // story.election_hops(beat.result, beat.table)
    return [
        mark([arcs[seat - 1]], marks.GOLD, marks.visit, (at * hop, hop, len(present) * hop))
        for at, seat in enumerate(present)
    ]


def crown(leds: int, arcs: "Arcs", beat: "Beat") -> "Scene":
    """Gold closes in on the seat."""
    seat = beat.result.seats_with("crown")[0]
    middle, half, scene = centre(arcs[seat - 1]), leds // 2 + 1, []
    for at in range(5):
        near, far = at * half // 5, (at + 1) * half // 5
        spans = [range(middle + near, middle + far), range(middle - far + 1, middle - near + 1)]
        scene.append(mark(spans, marks.CALM_GOLD, marks.during, (0, (5 - at) * story.CUE_MS // 6)))
    return scene + [mark([arcs[seat - 1]], marks.GOLD)]


def count(arcs: "Arcs", wave: "Wave | None") -> "Scene":
    """Every seat, and a white spot on the first."""
    return [mark(arcs, marks.BLUE, wave), mark([range(1)], marks.WHITE)]
