"""Lights the ring before the rest is loaded, which takes a second or more."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tower.settings.default_pins import usual_pins

if TYPE_CHECKING:
    from tower.hardware import Board, Json


_LEVEL = 24  # on every fourth LED, which is within the least current that the settings allow


def light_up(board: Board) -> None:
    """Show faint blue dots. A fault in the settings is left for the app to report."""
    try:
        _light(board, board.read_json("tower.json") or {})
    except Exception:
        _light(board, {})


def _light(board: Board, given: Json) -> None:
    ring, pins = given.get("ring", {}), given.get("pins") or usual_pins(board.chip)
    order, pin = ring.get("order", "GRB"), pins["ring"]
    skip, channels = ring.get("skip", 0), len(order)
    board.open_ring(pin, skip + ring.get("leds", 60), channels)
    for at in range(skip * channels + order.index("B"), len(board.pixels.buf), 4 * channels):
        board.pixels.buf[at] = _LEVEL
    board.pixels.write()
