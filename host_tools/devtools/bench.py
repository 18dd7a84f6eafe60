"""`make bench`: the figures of docs/performance.md, as Markdown tables."""

from statistics import median

from devtools import browser, figures, on_32_bits, probes, tour
from devtools.markdown import table
from dicetower.settings import reading
from dicetower.sim import script
from dicetower.sim.board import ChipOptions, VirtualBoard
from dicetower.sim.hands import Hands


def dearest_frame() -> tuple[float, str]:
    """The one figure that is wall-clock time: the meter cannot see code that allocates nothing."""
    costs = []
    wiring = reading.parse(tour.settings("seats = 20"))
    with VirtualBoard(wiring, ChipOptions(True, 1, heap_kb=2048, film=False)) as board:
        hands = Hands(board)
        hands.plug_in()
        script.perform(hands, "wait 1")
        board.probe(probes.FRAME_COSTS)
        for _ in tour.beats(hands):
            kind, cost = board.probe(probes.DEAREST_FRAME_NOW)
            costs.append((cost, kind))
    return max(costs)


def rows() -> list[list[str]]:
    presses, (lost, tried) = figures.press_answers(100), figures.lost_to_saves(5)
    cost, kind = dearest_frame()
    heap = [on_32_bits.live_heap(fitted) / 1024 for fitted in (True, False)]
    return [
        [
            "The button's first edge to the ring",
            f"median {median(presses):.1f} ms, worst {max(presses):.1f}",
            "7 and 20",
        ],
        [
            "A click or push of the dial to the ring",
            f"worst {max(figures.dial_answers(8)):.1f} ms",
            "30",
        ],
        ["Taps, pushes and clicks lost to a save", f"{lost} of {tried}", "none"],
        ["Rolls made by a spike of 0.1 ms", f"{figures.rolls_by_spikes(5000)} in 5,000", "none"],
        [
            "The longest gap between frames, a save aside",
            f"{figures.longest_gap_ms(40):.1f} ms",
            "40",
        ],
        [
            "The button to the dice on the screen",
            f"worst {figures.dice_on_screen_ms(40):.0f} ms",
            "500",
        ],
        [
            "From `main.py` to the first light; to the game",
            "{:.0f} ms; {:,.0f}".format(*figures.start_up_ms()),
            "300; 1,800",
        ],
        [
            "Steady passes that allocate, at 32 bits",
            f"{on_32_bits.allocating_passes(10, 100)} of 3,000",
            "none",
        ],
        ["Live heap at 32 bits, with screen and beeper", f"{heap[0]:.0f} KB", "112"],
        ["The same, with neither", f"{heap[1]:.0f} KB", "96"],
        [f"The dearest frame ({kind}), against a plain fill", f"{cost:.1f} times", "1.5"],
        ["Flash erases a save", f"{figures.erases_a_save(600):.3f}", "0.05"],
        ["The build's .mpy, with line numbers", f"{figures.mpy_bytes() / 1024:.1f} KB", "80"],
    ]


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
    print(table(["What", "Figure", "Target"], rows()), end="\n\n")
    print(table(["Window", "File", "Ready after", "Frames a second"], page_rows()))
