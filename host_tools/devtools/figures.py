"""The figures that do not depend on the machine: simulated time, bytes and erases.

Each is measured on real MicroPython, from the .mpy build, with the reference ring, screen and
speaker, and with Python's own work charged as dicetower/sim/chip/meter.py estimates it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

from devtools import probes
from dicetower.settings import reading
from dicetower.sim import script
from dicetower.sim.board import ChipOptions, VirtualBoard
from dicetower.sim.hands import Hands

SEAT_COUNTS = (2, 6, 20)
_ROOMY_KB = 400  # the probes live in the same heap
_SAVED_S = 1.1  # after a gesture, the flash is no longer busy


@contextmanager
def tower(seats: int = 20, rules: str = "eus", **chip: Any) -> Iterator[Hands]:
    settings = reading.parse(
        f'[game]\nseats = {seats}\nrules = "{rules}"\n[speaker]\nfitted = true'
    )
    with VirtualBoard(
        settings, ChipOptions(True, seats, "python", heap_kb=_ROOMY_KB, **chip)
    ) as board:
        hands = Hands(board, seats)
        hands.plug_in()
        script.perform(hands, "wait 4")
        board.probe(probes.NOTE_BEATS + probes.NOTE_SAVES)
        yield hands
        faults = [line for _, line in board.lines if line.startswith("# fault")]
        assert not (faults or board.traps), faults or board.traps


def _answer_ms(hands: Hands, gesture: str, edge_after_s: float = 0) -> list[float]:
    """Return the time from a gesture's edge to its first frame, unless a save came between."""
    board = hands.board
    hands.wait(hands.random.uniform(0, 0.05))
    edge = hands.now + edge_after_s * 1e6
    script.perform(hands, gesture + "; wait 0.3")
    cuts, saves = board.probe(probes.TAKE_BEATS), board.probe(probes.TAKE_SAVES)
    before = next(frame.us for frame in reversed(board.frames) if frame.us <= edge)
    after = next(us for us, _ in cuts if us > edge)
    return [] if any(before <= us <= after for us in saves) else [(after - edge) / 1000]


def press_answers(presses: int, mhz: int = 240) -> list[float]:
    """Return the time to light for each press.

    They cover elections, changes of seats, rolls, jumps, skips and the walking pointer, with
    bounce.
    """
    waits = []
    for seats in SEAT_COUNTS:
        for rules in ("eus", "redstone"):
            with tower(22 - seats, rules, fastest_mhz=mhz) as hands:
                script.perform(hands, f"turn {2 * seats - 22}; wait 0.3")
                for _ in range(presses):
                    waits += _answer_ms(hands, "press")
                    hands.wait(hands.random.choice([0.55, 1.7, 2.7, 4.7]))
    return waits


def dial_answers(rounds: int, mhz: int = 240) -> list[float]:
    """Return the time to light for clicks, picks, the menu and undo, outside a save."""
    waits = []
    click, push = ("turn 1", 0.009), ("push", 0.12)  # a click counts at its last edge
    for seats in SEAT_COUNTS:
        with tower(seats, fastest_mhz=mhz) as hands:
            script.perform(hands, "press; wait 6; hold")
            waits += _answer_ms(hands, *push)  # undoes the election
            script.perform(hands, "wait 2; press; wait 6")
            for _ in range(rounds):
                script.perform(hands, "dice 4 4; press; wait 3")
                for gesture in (click, click, push, click, push, push, push):
                    waits += _answer_ms(hands, *gesture)
                    hands.wait(_SAVED_S)
                script.perform(hands, "wait 2; hold")
                for _ in range(9):
                    waits += _answer_ms(hands, *click)
                waits += _answer_ms(hands, *push)
                script.perform(hands, "wait 2; press; wait 3")
    return waits


def lost_to_saves(step_ms: int) -> tuple[int, int]:
    """Lost and tried: 30 ms taps, pushes and clicks, swept across a save that stalls to erase."""
    lost = tried = 0
    with tower(6, always_erases=True) as hands:
        script.perform(hands, "press; wait 6")
        for ms in range(480, 700, step_ms):
            for gesture, heard in (
                ("press 0.03", "skip"),
                ("push 0.03", "pick"),
                ("turn 1", "pick"),
            ):
                script.perform(hands, "dice 6 6; press; wait 4; turn 1; wait 0.5")
                count = len(hands.board.records)
                script.perform(hands, f"push 0.05; wait {ms / 1000 - 0.15}; {gesture}; wait 1")
                if gesture == "turn 1":
                    script.perform(hands, "push; wait 1")
                first, *rest = hands.board.records[count:]
                moved = rest and rest[0].get("seat") != first["seat"]
                lost += [r["move"] for r in rest] != [heard] or bool(moved) != (
                    gesture != "push 0.03"
                )
                tried += 1
                script.perform(hands, "press; wait 3" if heard == "pick" else "wait 2")
    return lost, tried


def rolls_by_spikes(spikes: int) -> int:
    with tower(6) as hands:
        for _ in range(spikes):
            hands.button(True)
            hands.wait(0.0001)
            hands.button(False)
            hands.wait(hands.random.uniform(0.05, 0.1))
        hands.finish()
        return len(hands.board.records)


def longest_gap_ms(presses: int, mhz: int = 240) -> float:
    """Return the longest time between two frames of play, other than for a save."""
    longest = 0
    for seats in SEAT_COUNTS:
        with tower(seats, fastest_mhz=mhz) as hands:
            board = hands.board
            script.perform(hands, "press; wait 4;" * presses)
            saves = board.probe(probes.TAKE_SAVES)
            for a, b in pairwise(frame.us for frame in board.frames[1:]):
                if b - a > longest and not any(a <= us <= b for us in saves):
                    longest = b - a
    return longest / 1000


def dice_on_screen_ms(rolls: int) -> float:
    waits = []
    with tower() as hands:
        script.perform(hands, "press; wait 6")
        for _ in range(rolls):
            hands.finish()
            hands.board.forget()
            pressed = hands.now
            script.perform(hands, "dice 5 6; press; wait 1.1")  # the dice are still up
            waits.append((hands.board.pictures[-1].us - pressed) / 1000)
            hands.wait(hands.random.uniform(2, 4))
    return max(waits)


def start_up_ms(saves: int, mhz: int = 240) -> tuple[float, float]:
    """Return the worst times from main.py to the first light and to the game's first."""
    waits = []
    with tower(fastest_mhz=mhz, least_sleep_ms=4) as hands:
        board = hands.board
        board.probe("del chip.wires.show; builtins.open = chip._open")
        for _ in range(saves):
            script.perform(hands, "press; wait 1.5")
            hands.send("power off")
            script.perform(hands, "wait 0.1")
            board.forget()
            hands.plug_in()
            script.perform(hands, "wait 2")
            waits.append([(frame.us - board.booted_at) / 1000 for frame in board.frames[:2]])
            script.perform(hands, "wait 4")  # for a roll that is told again
    light, game = map(max, zip(*waits, strict=True))
    return light, game


def race_call_ms(races: int, mhz: int = 240) -> float:
    """Return the worst time from the ring's first green frame to the first sound of the call."""
    waits = []
    with tower(fastest_mhz=mhz) as hands:
        script.perform(hands, "press; wait 9")
        for _ in range(races):
            hands.wait(hands.random.uniform(0, 0.05))
            script.perform(hands, "dice 2 5; press; wait 4")
            green = [us for us, kind in hands.board.probe(probes.TAKE_BEATS) if kind == "race"][-1]
            waits.append(next(s.us for s in hands.board.sounds if s.us > green) - green)
    return float(max(waits)) / 1000


def tips_lost_to_saves(step_ms: int) -> tuple[int, int]:
    """Lost and tried: tips of a quarter of a second, swept across a save that stalls to erase."""
    lost, starts = 0, range(200, 700, step_ms)
    with tower(6, always_erases=True) as hands:
        script.perform(hands, "press; wait 6")
        for ms in starts:
            script.perform(hands, "dice 1 5; press; wait 3; hold; turn 1; wait 0.2; push; wait 0.2")
            count = len(hands.board.records)
            script.perform(hands, f"turn 1; wait 0.2; push 0.05; wait {ms / 1000 - 0.05}")
            script.perform(hands, "dice 1 5; tip 0.25; wait 3")
            lost += len(hands.board.records) != count + 1
    return lost, len(starts)


def erases_a_save(saves: int) -> float:
    with tower() as hands:
        script.perform(hands, "press; wait 6")
        before = hands.board.probe("reply(chip.flash.erases)")
        script.perform(hands, "dice 1 5; press; wait 0.9;" * saves)
        assert len([r for r in hands.board.records if r["dice"] == [1, 5]]) >= saves
        return float(hands.board.probe("reply(chip.flash.erases)") - before) / saves
