"""Which scene shows which beat."""

from tower.outputs.lights import marks, patterns, seats
from tower.outputs.lights.marks import mark
from tower.story import beats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tower.outputs.lights.marks import Scene
    from tower.outputs.lights.ring import Layout, Ring
    from tower.story.beats import Beat

_PATTERNS = {
    beats.FUMBLE: patterns.fumble,
    beats.RACE: patterns.race,
    beats.SPECIAL: patterns.special,
    beats.UNDO: patterns.undo,
    beats.FAULT: patterns.fault,
    beats.STOPPED: patterns.stopped,
}
_PIPS = {"menu": marks.GREEN, "rules": marks.VIOLET, "places": marks.VIOLET, "name": marks.VIOLET}


class Scenes:
    def __init__(self, ring: "Ring") -> None:
        self._ring = ring
        self._leds = ring.leds
        self._places: list[int] = []
        self._arcs: list[range] = []
        self._tumble = ring.lay_out(patterns.tumble(ring.leds), 0)  # ready before any press

    def of(self, beat: "Beat", aim: int) -> "Layout":
        if beat.kind == beats.TUMBLE:
            return self._tumble
        return self._ring.lay_out(self._scene(beat), aim)

    def _scene(self, beat: "Beat") -> "Scene":
        kind, leds = beat.kind, self._leds
        if kind in _PATTERNS:
            return _PATTERNS[kind](leds)
        if beat.choice:
            return self._choice(beat)
        arcs = self._arcs_for(beat.table.places)
        if kind == beats.DICE:
            centres = [seats.centre(arcs[seat - 1]) for seat in beat.result.owners]
            return patterns.dice(
                leds, beat.result.dice, centres or (leds // 4, leds // 4 + leds // 2), beat.ms
            )
        if kind == beats.DRINKERS:
            return seats.drinkers(arcs, beat)
        if kind == beats.ELECTION:
            return seats.election(arcs, beat)
        if kind == beats.CROWN:
            return seats.crown(leds, arcs, beat)
        if kind == beats.QUESTION:
            return seats.question(arcs, beat)
        return seats.table(arcs, beat.table)

    def _choice(self, beat: "Beat") -> "Scene":
        topic, value, number, possible = beat.choice
        leds, table = self._leds, beat.table
        if topic == "seats":
            return seats.count(self._arcs_for(value), 1, None if beat.ms else marks.settle)
        if topic == "place":
            return seats.placing(self._arcs_for(value), number)
        if topic == "spill":
            return patterns.spill(leds)
        if topic == "aim":
            return [mark([range(table.places[0], table.places[0] + 1)], marks.WHITE, marks.settle)]
        if topic == "new game":
            return [mark(patterns.bands(leds, 4)[::2], marks.WHITE, marks.blink, marks.LOW)]
        if topic in ("brightness", "volume", "voice"):
            pips = value if topic == "voice" else (value + 9) // 10
            return patterns.number(leds, pips, marks.AZURE, marks.settle)
        if not possible:
            return patterns.number(leds, number, marks.FAINT_GREEN, None)
        if topic in _PIPS:
            return patterns.number(leds, number, _PIPS[topic], marks.settle)
        if topic == "join":
            arcs = self._arcs_for(value)
            return seats.pointing(
                arcs[: number - 1] + arcs[number:], table, arcs[number - 1], False
            )
        arcs = self._arcs_for(table.places)
        return seats.pointing(arcs, table, arcs[value - 1], topic == "hat")

    def _arcs_for(self, places: list[int]) -> list[range]:
        if places is not self._places:
            self._places, self._arcs = places, seats.arcs_for(self._leds, places)
        return self._arcs
