"""A board's two rows of pins as you see them, with what goes on each."""

from html import escape

from dicetower.settings.boards import BoardFile

_PITCH, _MIDDLE, _HALF_BOARD, _TOP = 24, 300, 80, 56
_WIRES = {
    "ring": ("ring's data, by the 74AHCT125", "#1a7f37"),
    "button": ("button", "#0550ae"),
    "tilt": ("tilt switch", "#0550ae"),
    "dial_a": ("dial's CLK", "#8250df"),
    "dial_b": ("dial's DT", "#8250df"),
    "dial_push": ("dial's SW", "#8250df"),
    "screen_sda": ("screen's SDA", "#0b7f86"),
    "screen_scl": ("screen's SCL", "#0b7f86"),
    "beeper": ("beeper, by 220 Ω", "#a4327a"),
    "5V": ("5 V: ring and 74AHCT125", "#c00000"),
    "3V3": ("3.3 V: dial and screen", "#b06000"),
    "GND": ("ground, for everything", "#222"),
}


def svg(board: BoardFile) -> str:
    wires = {board.label(board.pins.get(name, name)): wire for name, wire in _WIRES.items()}
    rows = {side: board.headers[name].split() for side, name in ((-1, "left"), (1, "right"))}
    foot = _TOP + _PITCH * len(rows[1])
    drawn = [
        f'<rect width="600" height="{foot + 40}" fill="white"/>',
        _text(_MIDDLE, 20, board.title, "middle", "#222"),
        f'<rect x="{_MIDDLE - _HALF_BOARD}" y="{_TOP - 22}" width="{2 * _HALF_BOARD}" '
        f'height="{foot - _TOP + 34}" rx="8" fill="#24292f"/>',
        f'<rect x="{_MIDDLE - 24}" y="{foot - 4}" width="48" height="28" rx="4" fill="#bbb"/>',
        _text(_MIDDLE, foot + 10, "USB", "middle", "#222"),
    ]
    for side, labels in rows.items():
        for at, label in enumerate(labels):
            drawn += _pin(side, _TOP + at * _PITCH, label, wires.pop(label, None))
    assert not wires, f"{board.name} has no header pin marked {list(wires)}"
    size = f'width="600" height="{foot + 40}" font-family="sans-serif" font-size="13"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n' + "\n".join(drawn) + "\n</svg>\n"


def _pin(side: int, y: int, label: str, wire: tuple[str, str] | None) -> list[str]:
    x = _MIDDLE + side * (_HALF_BOARD - 12)
    inward, outward = ("start", "end") if side < 0 else ("end", "start")
    drawn = [_text(x - side * 12, y, label, inward, "white" if wire else "#9aa")]
    if wire:
        drawn.append(f'<path d="M{x} {y}h{side * 34}" stroke="{wire[1]}" stroke-width="4"/>')
        drawn.append(_text(x + side * 40, y, wire[0], outward, wire[1]))
    return [*drawn, f'<circle cx="{x}" cy="{y}" r="5" fill="{"#f2c94c" if wire else "#666"}"/>']


def _text(x: int, y: int, text: str, anchor: str, ink: str) -> str:
    return f'<text x="{x}" y="{y + 5}" text-anchor="{anchor}" fill="{ink}">{escape(text)}</text>'
