# dicetower: this first line tells `dicetower flash` that it may replace the file.
import gc

gc.threshold(12_000)  # while loading, so that the code lies close and free memory in one piece
from tower.app import App
from tower.hardware import Board

board = Board()
app = App(board)
gc.threshold(-1)

pause_ms = 0
try:
    while app.running:
        pause_ms = app.step(board.sleep(pause_ms))
except KeyboardInterrupt:
    app.stop()
