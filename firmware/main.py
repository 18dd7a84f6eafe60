# dicetower: this first line tells `dicetower flash` that it may replace the file.
import gc

from tower.hardware import Board
from tower.startup.first_light import light_up

board = Board()
app = None
try:
    light_up(board)
    del light_up
    gc.threshold(12_000)  # while loading, so that the code lies close and free memory in one piece
    from tower.app import App

    app = App(board)
    gc.threshold(-1)
    pause_ms = 0
    while app.running:
        pause_ms = app.step(board.sleep(pause_ms))
except KeyboardInterrupt:
    if app:
        app.stop()
    else:
        board.darken()
