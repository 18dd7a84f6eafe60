"""Writes the schematic sheet and its symbols, in KiCad's format, from the list of connections."""

import uuid
from collections.abc import Iterator
from pathlib import Path

from pcb.fitted import PARTS, Part

Point = tuple[float, float]

_STEP = 2.54  # every place below is counted in these
_PIN, _STUB = 2, 1
# Each group's heading and box, and where the first pin of each of its parts lies.
_GROUPS: list[tuple[str, tuple[int, int, int, int], dict[str, Point]]] = [
    ("ESP32-DevKitC. J2 has two rows, for a wide board or a narrow one", (6, 6, 55, 36),
     {"J1": (16, 13), "J2": (40, 13)}),
    ("EN is held low while the supply rises", (6, 38, 30, 48), {"C3": (15, 45)}),
    ("Sound: fit R2 and the piezo, OR the amplifier", (6, 50, 55, 68),
     {"R2": (15, 57), "BZ1": (15, 64), "J8": (42, 57)}),
    ("The ring: its data is lifted to 5 V, and its supply is fused", (57, 6, 110, 36),
     {"U1": (67, 13), "C2": (67, 29), "R1": (92, 13), "F1": (92, 19), "C1": (92, 25),
      "J7": (94, 31)}),
    ("Controls and screen. The ESP32 pulls the switches up itself", (57, 38, 110, 60),
     {"J4": (68, 45), "J5": (94, 45), "J6": (68, 56), "SW1": (92, 56)}),
]  # fmt: skip
# The strokes between a two-legged part's pins, by the letters of its mark.
_PLATES: list[list[Point]] = [
    [(0, 0), (0.8, 0)],
    [(0.8, -0.8), (0.8, 0.8)],
    [(1.2, -0.8), (1.2, 0.8)],
    [(1.2, 0), (2, 0)],
]
_OBLONG: list[Point] = [(0, -0.4), (2, -0.4), (2, 0.4), (0, 0.4), (0, -0.4)]
_STROKES: dict[str, list[list[Point]]] = {
    "R": [_OBLONG],
    "F": [_OBLONG, [(0, -0.8), (0.4, -0.8), (1.6, 0.8), (2, 0.8)]],
    "C": _PLATES,
    "BZ": [*_PLATES, [(0.9, -0.6), (1.1, -0.6), (1.1, 0.6), (0.9, 0.6), (0.9, -0.6)]],
    "SW": [[(0, 0), (1.8, 0.7)]],
}
_PLUS: list[list[Point]] = [[(0.1, 0.6), (0.5, 0.6)], [(0.3, 0.4), (0.3, 0.8)]]
_FONT = "(effects (font (size 1.27 1.27)) %s)"
_LINE = "(stroke (width 0.2) (type default))"


def identity(name: str) -> str:
    """The same each time, since the board's footprints refer to it."""
    return str(uuid.uuid5(uuid.NAMESPACE_OID, "dicetower " + name))


def files(folder: Path) -> dict[Path, str]:
    library = "\n".join(_symbol(mark, mark) for mark in PARTS)
    embedded = "\n".join(_symbol(mark, "dicetower:" + mark) for mark in PARTS)
    drawn = "\n".join(line for group in _GROUPS for line in _group(*group))
    return {
        folder / "dicetower.kicad_sym": f"(kicad_symbol_lib (version 20231120)\n{library})\n",
        folder / "dicetower.kicad_sch": (
            f'(kicad_sch (version 20231120) (uuid "{identity("sheet")}") (paper "A4")\n'
            '(title_block (title "dicetower") (comment 1 "Written from pcb/circuit.py"))\n'
            f'(lib_symbols\n{embedded})\n{drawn}\n(sheet_instances (path "/" (page "1"))))\n'
        ),
    }


def _at(x: float, y: float) -> str:
    return f"{x * _STEP:.3f} {y * _STEP:.3f}"


def _strokes(mark: str) -> list[list[Point]]:
    strokes = _STROKES.get(mark.rstrip("0123456789"), [])
    return strokes + _PLUS if PARTS[mark].pins[0] == "+" else strokes


def _pins(mark: str) -> Iterator[tuple[int, float, int, bool]]:
    """Each one's number, its end across and down from the first row, and if it is on the right."""
    count = len(PARTS[mark].pins)
    for at in range(count):
        if mark == "U1":
            row, is_right = min(at, count - 1 - at), at >= count // 2
        elif mark == "J2" or _strokes(mark):
            row, is_right = at // 2, at % 2 == 1
        else:
            row, is_right = at, False
        yield at + 1, _width(mark) + _PIN if is_right else -_PIN, row, is_right


def _width(mark: str) -> int:
    return 2 if _strokes(mark) else 6 if mark in ("U1", "J2") else 4


def _kind(part: Part, number: int) -> str:
    """What the electrical check takes it for."""
    mark = part.pins[number - 1]
    if part.name == "shifter":
        return {"Y": "tri_state", "D": "power_in", "C": "power_in"}.get(mark[-1], "input")
    is_a_supply = len(part.pins) == 19 and mark in ("5V", "3V3", "GND")
    return "power_out" if part.name == "board" and is_a_supply else "passive"


def _symbol(mark: str, name: str) -> str:
    part, pins, strokes = PARTS[mark], list(_pins(mark)), _strokes(mark)
    hidden = "(pin_numbers hide) (pin_names hide)" if strokes else "(pin_names (offset 0.6))"
    width, foot = _width(mark), -1 - max(row for _, _, row, _ in pins)
    shapes = [
        f"(polyline (pts {' '.join(f'(xy {_at(*point)})' for point in stroke)}) {_LINE})"
        for stroke in strokes or [[(0, 1), (width, 1), (width, foot), (0, foot), (0, 1)]]
    ]
    shapes += [
        f"(pin {_kind(part, number)} line (at {_at(x, -row)} {180 if is_right else 0}) "
        f'(length {_PIN * _STEP}) (name "{part.pins[number - 1]}") (number "{number}"))'
        for number, x, row, is_right in pins
    ]
    return f'(symbol "{name}" {hidden} (symbol "{mark}_1_1"\n  ' + "\n  ".join(shapes) + "))"


def _group(heading: str, box: tuple[int, int, int, int], places: dict[str, Point]) -> Iterator[str]:
    left, top, right, foot = box
    yield f"(rectangle (start {_at(left, top)}) (end {_at(right, foot)}) (stroke (type dash)))"
    yield f'(text "{heading}" (at {_at(left + 1, top + 1.5)} 0) {_FONT % "(justify left)"})'
    for mark, (x, y) in places.items():
        part, middle = PARTS[mark], x + _width(mark) / 2
        yield (
            f'(symbol (lib_id "dicetower:{mark}") (at {_at(x, y)} 0) (unit 1) (in_bom yes) '
            f'(on_board yes) (uuid "{identity(mark)}")\n'
            f'  (property "Reference" "{mark}" (at {_at(middle, y - 2.8)} 0))\n'
            f'  (property "Value" "{part.value}" (at {_at(middle, y - 1.8)} 0))\n'
            f'  (property "Footprint" "{part.footprint}" (at 0 0 0) {_FONT % "(hide yes)"})\n'
            f'  (instances (project "dicetower" (path "/{identity("sheet")}" '
            f'(reference "{mark}") (unit 1)))))'
        )
        for number, across, row, is_right in _pins(mark):
            yield _joined(part.net(number), x + across, y + row, is_right)


def _joined(net: str | None, x: float, y: float, is_right: bool) -> str:
    if not net:
        return f"(no_connect (at {_at(x, y)}))"
    end = _at(x + _STUB if is_right else x - _STUB, y)
    turn, side = (0, "left") if is_right else (180, "right")
    return (
        f"(wire (pts (xy {_at(x, y)}) (xy {end})))\n"
        f'(global_label "{net}" (shape passive) (at {end} {turn}) {_FONT % f"(justify {side})"})'
    )
