"""Follows the breadboard's wires and strips, as a meter would."""

import re
from collections import Counter, defaultdict

import pytest

from devtools import breadboard, diagram, wiring
from devtools.breadboard import Hole
from devtools.markdown import IMAGES
from pcb.circuit import NET_OF, NETS
from tower.settings.default_pins import PARTS


def strip(end):
    """What is one piece of metal with it."""
    if not isinstance(end, Hole):
        return end
    return end.column if end.column in "+-" else end.row


@pytest.mark.parametrize("without", ["beeper", "speaker"])
def test_after_each_step_the_wires_make_the_circuits_connections_and_no_others(without):
    joins, holes = [(("board", "5V"), ("ring", "5V"))], []
    for step in [step for step in breadboard.STEPS if step != without]:
        joins += [*breadboard.STEPS[step].items(), *(wire[1:] for wire in breadboard.wires(step))]
        metal = defaultdict(set)
        for a, b in joins:
            both = metal[strip(a)] | metal[strip(b)] | {strip(a), strip(b)}
            metal.update(dict.fromkeys(both, both))
        legs = {end for join in joins for end in join if end in NET_OF}
        found = {frozenset(group & legs) for group in metal.values()} - {frozenset()}
        assert found == {frozenset(legs.intersection(net)) for net in NETS.values()} - {frozenset()}
        assert min(map(len, found)) > 1
        holes = [end for join in joins for end in join if isinstance(end, Hole)]
    assert max(Counter(holes).values()) == 1


def test_the_list_has_every_pin_of_the_firmware_and_keeps_5_v_from_them():
    assert {key for part, key in NET_OF if part == "board"} >= set(PARTS) - {"speaker_data"}
    assert {part for part, _ in NETS["5V"]}.isdisjoint({"dial", "screen", "button", "tilt"})
    outputs = {"3", "6", "8", "11"}  # by the 74AHCT125's data sheet; no input may float
    assert all(("shifter", str(n)) in NET_OF for n in range(1, 15) if str(n) not in outputs)


@pytest.mark.parametrize("board", wiring.BOARDS, ids=lambda board: board.name)
def test_the_pages_and_their_drawings_are_fresh(board):
    def labels(svg):
        return re.findall(r">([^<>]+)</tspan>", svg)

    for path, text in (wiring.pages() | wiring.drawings(board)).items():
        assert path.read_text(encoding="utf-8") == text, "run `make wiring`"
    kept = (IMAGES / f"{board.name}.svg").read_text(encoding="utf-8")
    assert labels(kept) == labels(diagram.svg(board)) != []
