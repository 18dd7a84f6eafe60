"""A long rough evening on real MicroPython and littlefs: `make soak [ARGS="ROLLS SEED"]`."""

import sys
from collections import Counter
from functools import partial
from multiprocessing import Pool

from devtools import evenings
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
_MANY_HATS = """
[game]
rules = "blank"
[options]
election = "lap_two"
double_hat = true
[rolls]
"each 3" = "three men drink"
"7" = "next player drinks"
"doubles" = "give face"
"1-2" = "crown"
"""
_SPEAKER = "\n[speaker]\nfitted = true\n"
# As bright as USB allows, so that the simulator's brownout checks every frame's current.
_RING = f"\n[ring]\nbrightness = 100\nmax_ma = {USB_MA}\n"
TABLES = [
    _BUSY_TABLE + _SPEAKER,
    _MANY_HATS + _SPEAKER,
    *((ROOT / "examples" / f"{name}.toml").read_text("utf-8") for name in ("biscuit", "spanish")),
]
WRAP_SOON = 2**30 - 20_000  # so that ticks_ms wraps soon after every boot
HEAP_NOISE = 2048  # the least live heap of a stretch varies by this much with the seats
_TO_FILL_UNDO = 30  # rolls
_STEPS = 500  # of each evening at a random table
_COUNTED = ("rolls", "presses", "seat_changes", "new_places", "undos", "cuts", "screen_faults")


def evening(settings: str, rolls: int, seed: int, each_time: str = "") -> Counter[str]:
    """Power is cut in the first third only: a reboot would hide a leak in the rest.

    `each_time` is a probe to run whenever the heap is weighed.
    """
    options = ChipOptions(True, seed, first_tick=WRAP_SOON, film=False, least_sleep_ms=8)
    with VirtualBoard(reading.parse(settings + _RING), options) as board:
        hands = Hands(board, seed)
        hands.plug_in()
        table = RoughPlay(hands)
        try:
            while table.rolls < rolls // 3:
                table.anything(cuts=True)
            _check_for_leaks(table, rolls, each_time)
            assert board.boots == [1] * (table.cuts + 1), "the board restarted by itself"
        except AssertionError as error:
            error.add_note(f"After {table.rolls} rolls with seed {seed}, at:\n{settings}")
            raise
    counts = {name: getattr(table, name) for name in _COUNTED}
    return Counter(counts | {"seconds": board.now // 1_000_000})


def _check_for_leaks(table: RoughPlay, rolls: int, each_time: str) -> None:
    # If the last boot found no screen, its code has yet to load, and would pass for a leak.
    table.hands.plug()
    table.press()
    heap = []
    while table.rolls < rolls:
        table.anything(cuts=False)
        if table.rolls > rolls // 3 + _TO_FILL_UNDO:
            if each_time:
                table.board.probe(each_time)
            heap.append(table.board.ask("weigh"))
    third = len(heap) // 3
    growth = min(heap[-third:]) - min(heap[:third])
    assert growth < HEAP_NOISE, f"the heap grew by {growth} bytes"


def soak(rolls: int, seed: int) -> str:
    """Play an evening at each of four house tables. The first to fail ends them all."""
    play = partial(evening, rolls=rolls // len(TABLES), seed=seed)
    with Pool(len(TABLES)) as pool:
        total = sum(pool.imap_unordered(play, TABLES), Counter[str]())
        steps = partial(evenings.play, steps=_STEPS)
        intents = sum(pool.map(steps, range(seed, seed + rolls // _STEPS)), Counter[str]()).total()
    counts = ", ".join(f"{total[name]:,} {name.replace('_', ' ')}" for name in _COUNTED)
    return (
        f"{counts}, in {total['seconds'] / 3600:.1f} simulated hours: none missed or doubled\n"
        f"{intents:,} intents at random tables, each with a power cut and an undo: none faulted"
    )


if __name__ == "__main__":
    given = [int(word) for word in sys.argv[1:]]
    print(soak(*given, *(10_000, 1)[len(given) :]))
