"""`make bench`: the figures of docs/performance.md, as Markdown tables."""

from statistics import median

from devtools import browser, command_times, crowded, figures, on_32_bits, probes, tour
from devtools.crowded import largest, named
from devtools.markdown import table
from devtools.on_32_bits import BEEPER, NO_PARTS, SPEAKER
from dicetower import build
from dicetower.settings import reading
from dicetower.sim import script
from dicetower.sim.board import ChipOptions, VirtualBoard
from dicetower.sim.hands import Hands


def dearest_frame() -> tuple[float, str]:
    """Return the slowest frame's cost and kind, by the wall clock.

    The meter cannot see code that allocates nothing.
    """
    costs = []
    wiring = reading.parse(tour.settings("seats = 20"))
    files = build.unlinked(build.sources(wiring))
    with VirtualBoard(wiring, ChipOptions(True, 1, heap_kb=2048, film=False), files) as board:
        hands = Hands(board)
        hands.plug_in()
        script.perform(hands, "wait 1")
        board.probe(probes.FRAME_COSTS)
        for _ in tour.beats(hands):
            kind, cost = board.probe(probes.DEAREST_FRAME_NOW)
            costs.append((cost, kind))
    return max(costs)


def times(mhz: int) -> dict[str, str]:
    presses = figures.press_answers(100, mhz)
    return {
        "The button to the ring": f"median {median(presses):.1f}, worst {max(presses):.0f}",
        "A click or push of the dial to the ring": f"worst {max(figures.dial_answers(6, mhz)):.0f}",
        "The longest gap between frames, a save aside": f"{figures.longest_gap_ms(40, mhz):.0f}",
        "The green ring to a race's call": f"worst {figures.race_call_ms(20, mhz):.0f}",
        "`main.py` to the first light; to the first press": "{:.0f}; {:,.0f}".format(
            *figures.start_up_ms(100, mhz)
        ),
    }


def time_rows() -> list[list[str]]:
    fast, slow, targets = times(240), times(160), ["5 and 15", "30", "30", "50", "300; 750"]
    return [[what, fast[what], slow[what], aim] for what, aim in zip(fast, targets, strict=True)]


def count_rows() -> list[list[str]]:
    heap = [on_32_bits.at_twenty_seats(parts) / 1024 for parts in (SPEAKER, BEEPER, NO_PARTS)]
    lost = [figures.lost_to_saves(5), figures.tips_lost_to_saves(10)]
    allocating = sum(on_32_bits.allocating_passes(5, 100, SPEAKER, gone) for gone in (False, True))
    cost, kind = dearest_frame()
    return [
        ["Live heap with the screen and the speaker", f"{heap[0]:.0f} KB", "132"],
        ["With the screen and the beeper", f"{heap[1]:.0f} KB", ""],
        ["With the ring and the switches alone", f"{heap[2]:.0f} KB", ""],
        [
            "Evenings of 20 names that fault in 154 KB",
            f"{crowded.faulty(154, named)} of 10",
            "none",
        ],
        ["Of the largest settings, in 158 KB", f"{crowded.faulty(158, largest)} of 10", "none"],
        ["Steady passes that allocate", f"{allocating} of 3,000", "none"],
        [
            "Taps, pushes, clicks and tips lost to a save",
            "{} of {}".format(*map(sum, zip(*lost, strict=True))),
            "none",
        ],
        ["Rolls made by a spike of 0.1 ms", f"{figures.rolls_by_spikes(5000)} in 5,000", "none"],
        [
            "The button to the dice on the screen",
            f"worst {figures.dice_on_screen_ms(40):.0f} ms",
            "500",
        ],
        [f"The dearest frame ({kind}), against a plain fill", f"{cost:.1f} times", "1.5"],
        ["Flash erases a save", f"{figures.erases_a_save(600):.3f}", "0.05"],
    ]


def module_rows() -> list[list[str]]:
    sizes = sorted(on_32_bits.by_module().items(), key=lambda item: -item[1])
    return [[name, f"{size / 1024:.1f}"] for name, size in sizes]


def page_rows() -> list[list[str]]:
    found = {
        f"{size['width']} by {size['height']}": browser.figures(size)
        for size in (browser.PHONE, browser.LAPTOP)
    }
    return [
        [name, f"{size / 1e6:.2f} MB", f"{ready_ms:.0f} ms", f"{rate:.0f}"]
        for name, (size, ready_ms, rate) in found.items()
    ]


if __name__ == "__main__":
    print(table(["Module", "KB of heap"], module_rows()), end="\n\n")
    print(table(["What", "Figure", "Target"], count_rows()), end="\n\n")
    print(table(["In ms", "At 240 MHz", "At 160", "Target"], time_rows()), end="\n\n")
    print(table(["Window", "File", "Ready after", "Frames a second"], page_rows()), end="\n\n")
    print(table(["Command", "A small table", "20 names and a long table"], command_times.rows()))
