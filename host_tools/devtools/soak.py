"""A long rough evening on real MicroPython and littlefs: `make soak [ARGS="ROLLS SEED"]`."""

import sys
from collections import Counter
from statistics import mean

from devtools import probes
from devtools.markdown import ROOT
from devtools.rough_play import RoughPlay
from dicetower.settings import reading
from dicetower.sim.board import USB_MA, ChipOptions, VirtualBoard
from dicetower.sim.hands import Hands

_BUSY_TABLE = """
[game]
fumble = 3
[rolls]
"total 8" = "war"
"total 6" = "pass_dice"
[options]
three_men = 2
faceoff = true
"""
# As bright as USB allows, so that the simulator's brownout checks every frame's current.
_RING = f"\n[ring]\nbrightness = 100\nmax_ma = {USB_MA}\n"
HOUSES = ("biscuit", "spanish", "pub")
WRAP_SOON = 2**30 - 20_000  # so that ticks_ms wraps soon after every boot
HEAP_NOISE = 2048  # the live heap varies by this much with the scene and the seat count
_COUNTED = ("rolls", "presses", "seat_changes", "undos", "cuts", "screen_faults")


def evening(settings: str, rolls: int, seed: int) -> Counter[str]:
    """Power is cut in the first half only: a reboot would hide a leak in the second."""
    options = ChipOptions(True, seed, first_tick=WRAP_SOON, film=False)
    with VirtualBoard(reading.parse(settings + _RING), options) as board:
        hands = Hands(board, seed)
        hands.plug_in()
        hands.wait(2.5)
        table, heap = RoughPlay(hands), []
        while table.rolls < rolls:
            table.anything(cuts=table.rolls < rolls // 2)
            if table.rolls > rolls // 2 + 30:
                heap.append(board.probe(probes.LIVE_HEAP))
        assert board.boots == [1] * (table.cuts + 1), "the board restarted by itself"
    third = len(heap) // 3
    growth = round(mean(heap[-third:]) - mean(heap[:third]))
    assert growth < HEAP_NOISE or third < 500, f"the heap grew by {growth} bytes"
    counts = {name: getattr(table, name) for name in _COUNTED}
    return Counter(counts | {"seconds": board.now // 1_000_000})


def soak(rolls: int, seed: int) -> str:
    """An evening at each of four house tables."""
    houses = [(ROOT / "examples" / f"{name}.toml").read_text("utf-8") for name in HOUSES]
    total = sum(
        (evening(each, rolls // 4, seed) for each in [_BUSY_TABLE, *houses]), Counter[str]()
    )
    counts = ", ".join(f"{total[name]:,} {name.replace('_', ' ')}" for name in _COUNTED)
    return f"{counts}, in {total['seconds'] / 3600:.1f} simulated hours: none missed or doubled"


if __name__ == "__main__":
    given = [int(word) for word in sys.argv[1:]]
    print(soak(*given, *(10_000, 1)[len(given) :]))
