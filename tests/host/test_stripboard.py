"""Follows the stripboard's copper, as a meter would."""

import re
from collections import Counter

import pytest

from devtools import diagram, wiring
from devtools.markdown import IMAGES
from enclosure.circuit import NET_OF, NETS
from enclosure.stripboard import HOLES, STRIPS, Hole
from tower.startup.pins import PARTS

IN_THE_LEADS = {("C1", "+"), ("C1", "-"), ("R1", "2"), ("ring", "DIN")}
every_board = pytest.mark.parametrize("board", wiring.BOARDS, ids=lambda board: board.name)


def joined(layout):
    """Sets of holes."""
    holes = {Hole(s, n) for s in range(1, STRIPS + 1) for n in range(1, HOLES + 1)}
    group = {hole: {hole} for hole in holes - set(layout.cuts)}
    copper = [(a, b) for a in group if (b := Hole(a.strip, a.number + 1)) in group]
    for a, b in copper + [link.ends for link in layout.links]:
        both = group[a] | group[b]
        group.update(dict.fromkeys(both, both))
    return set(map(frozenset, group.values()))


@every_board
def test_the_copper_makes_the_listed_connections_and_no_others(board):
    layout = wiring.layout(board)
    keys = {board.label(board.pins.get(key, key)): key for part, key in NET_OF if part == "board"}
    legs = layout.legs | {hole: ("board", keys.get(m, m)) for hole, m in layout.pins.items()}
    groups = [[legs[hole] for hole in group if hole in legs] for group in joined(layout)]
    found = {frozenset(group) for group in groups if len(group) > 1}
    wanted = [set(net) - IN_THE_LEADS for name, net in NETS.items() if "OUT" not in name]
    assert found == {frozenset(net) for net in wanted if net}


@every_board
def test_no_hole_has_two_uses(board):
    layout = wiring.layout(board)
    ends = [end for link in layout.links for end in link.ends]
    assert max(Counter([*layout.pins, *layout.legs, *layout.cuts, *ends]).values()) == 1


def test_the_list_has_every_pin_of_the_firmware_and_keeps_5_v_from_them():
    assert {key for part, key in NET_OF if part == "board"} >= set(PARTS) - {"speaker_data"}
    assert {part for part, _ in NETS["5V"]}.isdisjoint({"dial", "screen", "button", "tilt"})
    outputs = {"3", "6", "8", "11"}  # by the 74AHCT125's data sheet; no input may float
    assert all(("shifter", str(n)) in NET_OF for n in range(1, 15) if str(n) not in outputs)


@every_board
def test_the_page_and_its_drawings_are_fresh(board):
    def labels(svg):
        return re.findall(r">([^<>]+)</tspan>", svg)

    assert wiring.PAGE.read_text(encoding="utf-8") == wiring.page(), "run `make wiring`"
    for name, drawn in wiring.drawings(board).items():
        assert (IMAGES / name).read_text(encoding="utf-8") == drawn
    kept = (IMAGES / f"{board.name}.svg").read_text(encoding="utf-8")
    assert labels(kept) == labels(diagram.svg(board)) != []
