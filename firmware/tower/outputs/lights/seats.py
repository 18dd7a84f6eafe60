"""Scenes that show seats. `arcs` has the LEDs that face each one, seat 1's first."""

from collections.abc import Sequence
from typing import TypeAlias

from tower.outputs.lights import marks
from tower.outputs.lights.marks import Colour, Mark, Rhythm, Scene, Wave
from tower.story import beats, storyboard
from tower.story.beats import Event, Idle
from tower.story.facts import Table

Arcs: TypeAlias = Sequence[range]


def arcs_for(leds: int, places: Sequence[int]) -> list[range]:
    """Return each seat's arc, as wide as its nearer neighbour allows, with gaps if they fit."""
    arcs, count = [], len(places)
    for at, led in enumerate(places):
        room = min((led - places[at - 1]) % leds, (places[(at + 1) % count] - led) % leds)
        reach = max(0, min(room // 2 - 1, leds // 16))
        width = 2 if room == 3 and not reach else 2 * reach + 1
        arcs.append(range(led - reach, led - reach + width))
    return arcs


def centre(arc: range) -> int:
    return arc[(len(arc) - 1) // 2]


def drinking(table: Table) -> list[int]:
    return [seat for seat in table.present if table.owed[seat - 1]]


def _spans(arcs: Arcs, seats: Sequence[int]) -> list[range]:
    return [arcs[seat - 1] for seat in seats]


def _inside(arc: range, layers: int) -> range:
    """Return what is left of an arc for the next of some layers, within both ends if it can be."""
    edge = max(1, (len(arc) + 1) // (2 * layers))
    return arc[edge:-edge] if len(arc) > 2 * edge else arc[1:]


def _marked_seats(
    arcs: Arcs, table: Table, acting: Sequence[int], colour: Colour, wave: Wave
) -> Scene:
    """Show every seat, with the drinkers, the hats, and the seats that are `acting` in `colour`.

    Marks on one seat lie one inside another, or take turns where there are too few LEDs for that.
    """
    drank = drinking(table)
    scene = [
        Mark(_spans(arcs, table.present), marks.FAINT_BLUE),
        Mark(_spans(arcs, drank), marks.RED),
    ]
    start = run = 0
    if wave is marks.pulses_left:  # where marks take turns, its own lasts a whole run
        start = marks.STEADY_MS
        run = (min(table.sips_to_give, beats.MAX_PULSES) + 2) * beats.PULSE_MS
    kinds = (
        (drank, marks.RED, marks.steady),
        (table.three_men, marks.CALM_GOLD, marks.steady),
        (acting, colour, wave),
    )
    for seat in set(table.three_men + list(acting)):
        layers, arc = [kind for kind in kinds if seat in kind[0]], arcs[seat - 1]
        has_room = len(arc) >= _leds_needed(len(layers), seat == table.titled)
        for at, (_, own, its_wave) in enumerate(layers):
            if not has_room:
                turn = (at + 1) % len(layers) if run else at  # a run comes first
                rhythm = Rhythm(its_wave, start, period=run, turn=turn, turns=len(layers))
            else:
                rhythm = Rhythm(its_wave, start, period=run)
                arc = _inside(arc, len(layers)) if at else arc
            scene.append(Mark([arc], own, rhythm))
        if seat == table.locked and len(arc) > 2:
            scene.append(Mark([range(centre(arc), centre(arc) + 1)], marks.DARK))
    if table.titled in table.present:  # at its edge; a seat of one LED has better uses for it
        arc = arcs[table.titled - 1]
        is_plain = table.titled not in drank + table.three_men + list(acting)
        if len(arc) > 1 or is_plain:
            scene.append(Mark([arc[:1]], marks.TITLE))
    return scene


def _leds_needed(layers: int, has_title: bool) -> int:
    """Return how long an arc must be to show so many marks at once."""
    if layers == 2:
        return 3 if has_title else 2
    return 4 if layers > 2 else 1


def awaiting_a_roll(arcs: Arcs, now: Table) -> Scene:
    rolling = now.die_holders if now.ask == "side_roll" else [now.roller]
    if not drinking(now):
        return _marked_seats(arcs, now, rolling, marks.ROLLER, marks.glow)
    # A drinker must be the brightest seat, so the roller's white is gathered into its middle.
    plain = [seat for seat in rolling if seat not in now.three_men and not now.owed[seat - 1]]
    narrowed = [_middle(arc) if seat in plain else arc for seat, arc in enumerate(arcs, 1)]
    return _marked_seats(narrowed, now, rolling, marks.WHITE, marks.glow)


def question(arcs: Arcs, beat: Idle) -> Scene:
    now, pointer = beat.table, beat.pointer
    green = marks.CALM_GREEN if drinking(now) else marks.GREEN
    wave = marks.pulses_left if now.ask == "give" else marks.breathe
    if now.ask == "race" and now.skip_is_free:  # green would look like a verdict on the roller
        scene = awaiting_a_roll(arcs, now)
    else:
        scene = _marked_seats(arcs, now, [now.chooser], green, wave)
    has_a_die = [seat for seat in now.die_holders if seat not in drinking(now) + [now.chooser]]
    scene += [Mark([_middle(arcs[seat - 1])], marks.CALM_WHITE) for seat in has_a_die]
    if pointer:
        arc = arcs[pointer.seat - 1]
        colour = marks.HAT_POINTER if now.hat_at_stake else marks.POINTER
        if pointer.is_walking:
            scene.append(Mark([_middle(arc)], colour))
        else:
            scene.append(_pointer(scene, arc, colour))
    return scene


def pointing(arcs: Arcs, now: Table, at: range, hat: bool) -> Scene:
    """Show a pointer for a question of the menu's. The hat and the roller stay lit."""
    roller = arcs[now.roller - 1]
    scene = [
        Mark(_spans(arcs, now.present), marks.FAINT_BLUE),
        Mark(_spans(arcs, now.three_men), marks.CALM_GOLD),
        Mark([_inside(roller, 2) if now.roller in now.three_men else roller], marks.CALM_WHITE),
    ]
    return scene + [_pointer(scene, at, marks.HAT_POINTER if hat else marks.POINTER)]


def _middle(arc: range) -> range:
    edge = len(arc) // 3
    return arc[edge : len(arc) - edge]


def _pointer(under: Scene, arc: range, colour: Colour) -> Mark:
    """Return the pointer. While the dial spins it is as loud as what it covers, against flicker."""
    led, loud = centre(arc), False
    for below in under:
        rhythm = below.rhythm
        if rhythm and rhythm.turns and not marks.has_its_turn(0, rhythm):
            continue  # each click starts the beat afresh, so only the first turn is seen
        if any(led in span for span in below.spans):
            loud = sum(below.colour) > 127
    return Mark(
        [range(led, led + 1)], colour, Rhythm(marks.blink, level=marks.FULL if loud else 150)
    )


def drinkers(leds: int, arcs: Arcs, beat: Event) -> Scene:
    sips, drained = beat.result.sips, storyboard.drained(beat.result)
    counted = [seat for seat, count in enumerate(sips, 1) if count and seat not in drained]
    scene = [
        Mark(
            _spans(arcs, [s for s in counted if sips[s - 1] == n]),
            marks.RED,
            Rhythm(marks.pulses, sips=n),
        )
        for n in {sips[seat - 1] for seat in counted}
    ]
    draining: dict[tuple[int, int], bytearray] = {}
    for arc in _spans(arcs, drained):  # one LED after another
        for at in range(len(arc)):
            times = (at * beats.DRAIN_MS // len(arc), (at + 1) * beats.DRAIN_MS // len(arc))
            draining.setdefault(times, bytearray()).append(arc[at] % leds)
    for (start, end), together in draining.items():
        scene.append(Mark([together], marks.RED, Rhythm(marks.fade, start, end - start)))
    return scene


def election(arcs: Arcs, beat: Event) -> Scene:
    present = beat.result.electors
    hop = beat.ms // storyboard.election_hops(beat.result)
    return [
        Mark([arcs[seat - 1]], marks.GOLD, Rhythm(marks.visit, at * hop, hop, len(present) * hop))
        for at, seat in enumerate(present)
    ]


def crown(leds: int, arcs: Arcs, beat: Event) -> Scene:
    """Have gold close in on the new wearer's seat."""
    seats = storyboard.crowned(beat.result)
    middle, half, scene = centre(arcs[seats[0] - 1]), leds // 2 + 1, []
    for at in range(5):
        near, far = at * half // 5, (at + 1) * half // 5
        spans = [range(middle + near, middle + far), range(middle - far + 1, middle - near + 1)]
        scene.append(
            Mark(
                spans,
                marks.CALM_GOLD,
                Rhythm(marks.during, length=(5 - at) * storyboard.CUE_MS // 6),
            )
        )
    return scene + [Mark(_spans(arcs, seats), marks.GOLD)]


def count(arcs: Arcs, seat: int, rhythm: Rhythm | None) -> Scene:
    """Show every seat, and a white spot on one."""
    led = centre(arcs[seat - 1])
    return [Mark(arcs, marks.BLUE, rhythm), Mark([range(led, led + 1)], marks.WHITE)]


def placing(arcs: Arcs, seat: int) -> Scene:
    """Make one seat stand out. It is calm while the dial moves it."""
    return [Mark(arcs, marks.FAINT_BLUE), Mark([arcs[seat - 1]], marks.WHITE, Rhythm(marks.settle))]
