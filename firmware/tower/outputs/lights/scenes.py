"""Chooses the scene that shows each beat."""

from collections.abc import Callable

from tower.outputs.lights import marks, patterns, seats
from tower.outputs.lights.marks import Colour, Mark, Rhythm, Scene
from tower.outputs.lights.ring import Layout, Ring
from tower.story.beats import Beat, Event, Idle, Kind, Offer, Picture

# The beats that always look the same. Each function is given the number of LEDs.
_PATTERNS: dict[Kind, Callable[[int], Scene]] = {
    "fumble": patterns.fumble,
    "race": patterns.race,
    "special": patterns.special,
    "undo": patterns.undo,
    "fault": patterns.fault,
    "stopped": patterns.stopped,
}
_PIPS: dict[Picture, Colour] = {
    "item": marks.GREEN,
    "barred": marks.FAINT_GREEN,
    "option": marks.VIOLET,
    "amount": marks.AZURE,
}


class Scenes:
    """Lays beats out for one ring."""

    def __init__(self, ring: Ring) -> None:
        self._ring = ring
        self._leds = ring.leds
        self._places: list[int] = []
        self._arcs: list[range] = []
        self._tumble = ring.lay_out(patterns.tumble(ring.leds), 0)  # ready before any press

    def of(self, beat: Beat, aim: int) -> Layout:
        """Return a beat's scene, laid out from the LED `aim`."""
        if beat.kind == "tumble":
            return self._tumble
        if isinstance(beat, Offer):
            scene = self._offer(beat)
        elif isinstance(beat, (Event, Idle)) and beat.kind not in _PATTERNS:
            scene = self._game(beat)
        else:
            scene = _PATTERNS[beat.kind](self._leds)
        return self._ring.lay_out(scene, aim)

    def _game(self, beat: Event | Idle) -> Scene:
        leds, arcs = self._leds, self._arcs_for(beat.table.places)
        if isinstance(beat, Idle):
            if beat.kind == "question":
                return seats.question(arcs, beat)
            return seats.awaiting_a_roll(arcs, beat.table)
        if beat.kind == "dice":
            centres = [seats.centre(arcs[seat - 1]) for seat in beat.result.die_holders]
            return patterns.dice(
                leds, beat.result.dice, centres or (leds // 4, leds // 4 + leds // 2), beat.ms
            )
        if beat.kind == "drinkers":
            return seats.drinkers(leds, arcs, beat)
        if beat.kind == "election":
            return seats.election(arcs, beat)
        return seats.crown(leds, arcs, beat)

    def _offer(self, beat: Offer) -> Scene:
        picture, number = beat.preview.picture, beat.preview.number
        leds, table, settle = self._leds, beat.table, Rhythm(marks.settle)
        if picture in _PIPS:
            rhythm = None if picture == "barred" else settle
            return patterns.number(leds, number, _PIPS[picture], rhythm)
        if picture == "spill":
            return patterns.spill(leds)
        if picture == "aim":
            return [Mark([range(table.places[0], table.places[0] + 1)], marks.WHITE, settle)]
        if picture == "confirm":
            blink = Rhythm(marks.blink, level=marks.LOW)
            return [Mark(patterns.bands(leds, 4)[::2], marks.WHITE, blink)]
        arcs = self._arcs_for(beat.preview.places or table.places)
        if picture == "count":
            return seats.count(arcs, 1, None if beat.ms else settle)
        if picture == "placing":
            return seats.placing(arcs, number)
        seated = arcs[: number - 1] + arcs[number:] if picture == "gap" else arcs
        return seats.pointing(seated, table, arcs[number - 1], picture == "hat")

    def _arcs_for(self, places: list[int]) -> list[range]:
        if places is not self._places:
            self._places, self._arcs = places, seats.arcs_for(self._leds, places)
        return self._arcs
