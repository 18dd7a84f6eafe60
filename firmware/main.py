# dicetower: this first line tells `dicetower flash` that it may replace the file.
from tower.hardware import Board


def unload() -> None:
    from tower import loading

    loading.unload()


board = Board(unload, debug=False)  # `--debug` makes this True
app = None
try:
    board.speed_up()
    from tower.first_light import light_up

    light_up(board)
    del light_up
    board.collect_every(12_000)  # so that the code lies close, and free memory in one piece
    from tower.app import App

    app = App(board)
    pause_ms = 0
    while app.running:
        pause_ms = app.step(board.sleep(pause_ms))
except KeyboardInterrupt:
    if app:
        app.stop()
    else:
        board.darken()
