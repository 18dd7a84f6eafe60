"""Runs in the browser, not here: the board that the firmware finds there."""
