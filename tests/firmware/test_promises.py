"""What the ring promises, held on the frames of seeded play over all sets and options."""

import json
from bisect import bisect_left
from itertools import groupby

import pytest

from devtools.random_play import any_gestures
from tables import SETS, SWITCHES

LEDS = 24
RACES = {"thumb", "nose", "ear"}


@pytest.fixture(params=range(6))
def table(request, tower):
    seed = request.param
    on = [key for at, key in enumerate(SWITCHES) if (at + seed) % 3]
    options = "".join(f"{key} = true\n" for key in on) + f"three_men = {seed % 2 + 1}"
    game = f'[game]\nrules = "{SETS[seed]}"\nseats = {(6, 2, 12, 5, 20, 4)[seed]}\nfumble = 4'
    return tower(f"{game}\n[options]\n{options}\n[ring]\nleds = {LEDS}", seed=seed, screen=None)


def frantic(party, count, gestures):
    party.do(any_gestures(party.random, gestures, count) + "; settle")


def changed(frames):
    return [next(same) for _, same in groupby(frames, lambda frame: frame.data)]


def test_red_is_only_ever_on_a_seat_that_has_drunk_since_the_last_throw(table):
    table.do("press; wait 6")
    seats, reds = table.board.wiring.settings.game.seats, 0
    drank = set()
    for _ in range(70):
        question = table.board.view()["kind"] == "question"
        dial = question and table.random.random() < 0.5
        records = table.do("turn 2; wait 0.2; push; wait 1" if dial else "press; wait 1")
        before = set(drank)
        for record in records:
            drank = set() if record["move"] in ("roll", "spill") else drank
            drank |= {seat for seat, sips in enumerate(record["sips"], 1) if sips}
        first = [table.seats_in("red", frame, seats) for frame in changed(table.frames)]
        table.do(f"wait {table.random.choice([0, 1, 5])}")
        later = [table.seats_in("red", frame, seats) for frame in changed(table.frames)]
        assert all(red <= drank | before for red in first) and all(red <= drank for red in later)
        reds += any(later)
    assert reds > 10


def test_each_race_gives_one_signal_whatever_the_hands_do(table):
    frantic(table, 200, ["press", "press", "push", "tip"])
    records = [json.loads(line) for _, line in table.board.lines if line.startswith("{")]
    green = [len(table.coloured("green", f)) == LEDS for f in changed(table.board.frames)]
    assert sum(on for on, _ in groupby(green)) == sum(bool(RACES & {*r["cues"]}) for r in records)


@pytest.mark.slow
def test_no_led_rises_through_half_more_than_three_times_a_second(table):
    frantic(table, 250, ["press", "press", "push", "turn", "turn", "hold", "tip"])
    frames = changed(table.board.frames)
    times, rows = [f.us for f in frames], [table.levels(f) for f in frames]
    tops = [max(row) for row in rows]
    peaks = [max(tops[bisect_left(times, us - 1e6) : bisect_left(times, us + 1e6)]) for us in times]
    for led in range(LEDS):
        rises = [
            times[at]
            for at in range(1, len(rows))
            if rows[at - 1][led] <= peaks[at] / 2 < rows[at][led]
        ]
        assert [a for a, b in zip(rises, rises[3:], strict=False) if b - a < 1e6] == [], led
