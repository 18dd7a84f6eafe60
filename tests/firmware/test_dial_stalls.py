"""One bouncing click, swept across each kind of stall at finer steps than a whole tower allows."""

import random
from types import SimpleNamespace

import pytest

from dicetower.sim.chip.clock import QUEUE_SLOTS
from tower.inputs.dial import Dial

EDGE_US, BOUNCE_US = 3000, 750


class Knob:
    """Two contacts, whose handlers wait in a queue while the chip is busy."""

    def __init__(self, transitions, seed):
        self.transitions, self.random = transitions, random.Random(seed)
        self.levels, self.handlers, self.edges, self.phase = {"a": 1, "b": 1}, {}, [], 0
        board = SimpleNamespace(
            dial_a=SimpleNamespace(name="a", value=lambda: self.levels["a"]),
            dial_b=SimpleNamespace(name="b", value=lambda: self.levels["b"]),
            on_edge=lambda pin, handler: self.handlers.update({pin.name: handler}),
        )
        self.dial = Dial(board, transitions)

    def click(self, way, at_us):
        for step in range(self.transitions):
            line = "ab"[min(self.phase, self.phase + way) % 2]
            self.phase += way
            bounce = [self.random.uniform(0, BOUNCE_US) for _ in range(self.random.choice([0, 2]))]
            self.edges += [(at_us + step * EDGE_US + us, line) for us in sorted([0, *bounce])]

    def moves_until(self, us):
        while self.edges and self.edges[0][0] < us:
            _, line = self.edges.pop(0)
            self.levels[line] ^= 1
            yield line

    def run(self, from_us, to_us):
        for us in range(from_us + 1000, to_us + 1, 1000):
            for line in self.moves_until(us):
                self.handlers[line]()
            self.dial.poll(1)

    def stall(self, ms, merging):
        """From time 0."""
        self.dial.expect_stall(merging)
        moved = list(self.moves_until(1000 * ms))
        for line in sorted(set(moved)) if merging else moved[:QUEUE_SLOTS]:
            self.handlers[line]()
        self.dial.poll(ms)


def lost(transitions, last, way, ms, merging, starts):
    """The moments, from the stall's start, at which a click is miscounted."""
    for start_us in starts:
        knob = Knob(transitions, seed=start_us)
        knob.click(last, -50_000)
        knob.click(way, start_us)
        knob.run(-50_000, 0)
        knob.stall(ms, merging)
        knob.run(1000 * ms, 1000 * (ms + 40))
        if knob.dial.count != (last + way) % 256:
            yield start_us


@pytest.mark.parametrize("transitions", [4, 2, 1])
@pytest.mark.parametrize(("last", "way"), [(1, 1), (1, -1), (-1, 1), (-1, -1)])
class TestAClickCountsOnce:
    @pytest.mark.parametrize("ms", [3, 7, 11])
    def test_wherever_a_collection_falls(self, transitions, last, way, ms):
        starts = range(-10_000, 1000 * ms, 50)
        assert list(lost(transitions, last, way, ms, False, starts)) == []

    def test_wherever_an_erase_falls_unless_it_hides_a_whole_reversal(self, transitions, last, way):
        hidden = range(-BOUNCE_US, 80_000 - (transitions - 1) * EDGE_US + 1)
        starts = [*range(-10_000, 2000, 50), *range(68_000, 80_000, 50)]
        starts = [us for us in starts if last == way or us not in hidden]
        assert list(lost(transitions, last, way, 80, True, starts)) == []
