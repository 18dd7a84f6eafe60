"""The figures of docs/performance.md that do not depend on the machine, and the short soak."""

from statistics import median

import pytest

from devtools import figures, on_32_bits, soak
from devtools.on_32_bits import NO_PARTS, SPEAKER

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("real")]


def test_the_ring_answers_the_button_at_once():
    waits = sorted(figures.press_answers(15))
    assert median(waits) <= 5.5
    assert waits[-1] <= 20


def test_the_ring_answers_the_dial_at_once():
    assert max(figures.dial_answers(1)) <= 30


def test_nothing_is_lost_to_a_save():
    assert figures.lost_to_saves(30) == (0, 24)
    assert figures.tips_lost_to_saves(40) == (0, 13)


def test_a_spike_on_the_buttons_wire_rolls_nothing():
    assert figures.rolls_by_spikes(1000) == 0


def test_the_dice_are_on_the_screen_in_half_a_second():
    assert figures.dice_on_screen_ms(8) <= 500


def test_animation_is_smooth():
    assert figures.longest_gap_ms(5) <= 32


def test_it_starts_quickly():
    light, game = figures.start_up_ms(100)
    assert light <= 300
    assert game <= 810 + 75  # a roll that is told again is saved first, and that may erase


@pytest.mark.parametrize("unplugged", [False, True])
def test_a_steady_pass_allocates_nothing_with_or_without_a_screen(webassembly, unplugged):
    assert on_32_bits.allocating_passes(2, 150, SPEAKER, unplugged) == 0


@pytest.mark.parametrize(("parts", "kb"), [(SPEAKER, 132), (NO_PARTS, 114)], ids=["all", "none"])
def test_the_live_heap_does_not_creep(webassembly, parts, kb):
    assert on_32_bits.at_twenty_seats(parts) <= kb * 1024


def test_saves_rarely_erase():
    assert figures.erases_a_save(200) <= 0.05


@pytest.mark.parametrize("table", range(len(soak.TABLES)))
def test_a_short_soak(table):
    counts = soak.evening(soak.TABLES[table], 150, seed=2)
    assert min(counts["undos"], counts["seat_changes"], counts["presses"]) > 0


def test_the_short_soak_would_notice_a_leak():
    leak = "chip.heap.leaked = (getattr(chip.heap, 'leaked', 0), bytes(32))"
    with pytest.raises(AssertionError, match="the heap grew"):
        soak.evening(soak.TABLES[3], 150, 2, leak)
