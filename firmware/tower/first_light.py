"""Lights the ring before the rest is loaded, which takes a second or more."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tower.settings.default_pins import usual_pins

if TYPE_CHECKING:
    from tower.hardware import Board


_LEVEL = 24  # on every fourth LED, which is within the least current that the settings allow


def light_up(board: Board) -> None:
    """Faint blue dots. A fault in the settings is for the app to report."""
    try:
        _light(board, board.read_json("tower.json") or {})
    except Exception:
        _light(board, {})


def _light(board: Board, given: dict[str, Any]) -> None:
    ring, pins = given.get("ring", given), given.get("pins") or usual_pins(board.chip)
    order = ring.get("order", "GRB")
    pin = pins[0] if isinstance(pins, list) else pins["ring"]  # release 1.0 wrote a list
    board.open_ring(pin, ring.get("leds", 60), len(order))
    for at in range(order.index("B"), len(board.pixels.buf), 4 * len(order)):
        board.pixels.buf[at] = _LEVEL
    board.pixels.write()
