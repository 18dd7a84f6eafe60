"""Runs on the board, not here: times the installed firmware's answer to a press of its button."""

import gc
import time
from typing import Any

from tower import VERSION, loading
from tower.app import App
from tower.hardware import Board, Json
from tower.settings.default_pins import Pins

_clock: Any = time


class Bench(Board):
    """The real board, but with a button that the stopwatch works, and no saved game to harm."""

    level = 1

    def read_json(self, name: str) -> Json:
        """Have BOOT count as a big button, or it would roll only once it was let go."""
        found = super().read_json(name)
        if name == "tower.json" and found:
            found.pop("by_boot", None)
        return found

    def open_switches(self, pins: Pins) -> None:
        super().open_switches(pins)
        self.button = self

    def open_beeper(self, pin: int) -> Any:
        return self

    def value(self) -> int:
        return self.level

    def ignore(self, *_: object, **__: object) -> None:
        pass

    freq = duty_u16 = irq = read = send = overwrite = rename = remove = make_folder = (
        start_watchdog
    ) = ignore


def measure() -> dict[str, object]:
    board = Bench(loading.unload)
    board.speed_up()
    app: Any = App(board)
    board.level = resting_level = int(app.settings.button.rests == "open")
    answers = []
    for _ in range(3):
        _play(app, board, 1000)
        app.loop.door.take("new_game")
        _play(app, board, 100)
        board.level, start, pause = 1 - resting_level, _clock.ticks_us(), 0
        while app.outputs.beat.kind != "tumble":
            pause = app.step(board.sleep(pause))
        answers.append(_clock.ticks_diff(_clock.ticks_us(), start))
        board.level = resting_level
    _play(app, board, 500)
    app.stop()
    gc.collect()
    return {"firmware": VERSION, "answer_us": sorted(answers)[1], "free_heap": board.free_heap()}


def _play(app: App, board: Board, ms: int) -> None:
    pause = 0
    while ms > 0:
        passed = board.sleep(pause)
        pause, ms = app.step(passed), ms - passed
