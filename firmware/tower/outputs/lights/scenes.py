"""Which scene shows which beat."""

from tower.outputs.lights import marks, patterns, seats
from tower.outputs.lights.marks import Scene, mark
from tower.outputs.lights.ring import Layout, Ring
from tower.story import beats
from tower.story.beats import Beat

_PATTERNS = {
    beats.FUMBLE: patterns.fumble,
    beats.RACE: patterns.race,
    beats.SPECIAL: patterns.special,
    beats.UNDO: patterns.undo,
    beats.FAULT: patterns.fault,
    beats.STOPPED: patterns.stopped,
}
_PIPS = {
    beats.ITEM: marks.GREEN,
    beats.BARRED: marks.FAINT_GREEN,
    beats.OPTION: marks.VIOLET,
    beats.AMOUNT: marks.AZURE,
}


class Scenes:
    def __init__(self, ring: Ring) -> None:
        self._ring = ring
        self._leds = ring.leds
        self._places: list[int] = []
        self._arcs: list[range] = []
        self._tumble = ring.lay_out(patterns.tumble(ring.leds), 0)  # ready before any press

    def of(self, beat: Beat, aim: int) -> Layout:
        if beat.kind == beats.TUMBLE:
            return self._tumble
        return self._ring.lay_out(self._scene(beat), aim)

    def _scene(self, beat: Beat) -> Scene:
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

    def _choice(self, beat: Beat) -> Scene:
        scene, number = beat.choice.scene, beat.choice.number
        leds, table = self._leds, beat.table
        if scene in _PIPS:
            wave = None if scene == beats.BARRED else marks.settle
            return patterns.number(leds, number, _PIPS[scene], wave)
        if scene == beats.TWINKLES:
            return patterns.spill(leds)
        if scene == beats.AIM:
            return [mark([range(table.places[0], table.places[0] + 1)], marks.WHITE, marks.settle)]
        if scene == beats.CONFIRM:
            return [mark(patterns.bands(leds, 4)[::2], marks.WHITE, marks.blink, marks.LOW)]
        arcs = self._arcs_for(beat.choice.places or table.places)
        if scene == beats.COUNT:
            return seats.count(arcs, 1, None if beat.ms else marks.settle)
        if scene == beats.PLACING:
            return seats.placing(arcs, number)
        seated = arcs[: number - 1] + arcs[number:] if scene == beats.GAP else arcs
        return seats.pointing(seated, table, arcs[number - 1], scene == beats.HAT_SEAT)

    def _arcs_for(self, places: list[int]) -> list[range]:
        if places is not self._places:
            self._places, self._arcs = places, seats.arcs_for(self._leds, places)
        return self._arcs
