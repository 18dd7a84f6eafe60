"""The tour's frames as text, to be kept in tests/pinned: a change in the lights shows in a diff."""

import zlib

from devtools import tour
from devtools.markdown import ROOT
from dicetower.settings import reading
from dicetower.sim.board import ChipOptions, VirtualBoard
from dicetower.sim.frames import Colour
from dicetower.sim.hands import Hands

FOLDER = ROOT / "tests" / "pinned"
RINGS = {
    "60-clockwise": (60, 6, True),
    "24-anticlockwise": (24, 5, False),
    "12-clockwise": (12, 4, True),
}
_LEGEND = """# The ring ten times a second, clockwise, with its beat and a checksum.
# Red, Yellow (gold), Green, Cyan, Blue, Violet and White: in capitals when loud, `-` when faint.
"""


def _letter(colour: Colour) -> str:
    red, green, blue = colour
    if sum(colour) < 16:
        return "-" if any(colour) else "."
    if red == green == blue:
        name = "w"
    elif not blue:
        name = "y" if green else "r"
    else:
        name = "g" if green > blue else "v" if not green else "b" if red else "c"
    return name.upper() if sum(colour) > 51 else name


def film(name: str) -> str:
    leds, seats, clockwise = RINGS[name]
    ring = f"leds = {leds}\nclockwise = {str(clockwise).lower()}"
    wiring, lines, scene = reading.parse(tour.settings(f"seats = {seats}", ring)), [_LEGEND], ""
    with VirtualBoard(wiring, ChipOptions(seed=1, cost="none")) as board:
        hands = Hands(board)
        hands.plug_in()
        for now, view in tour.moments(hands):
            letters = "".join(map(_letter, board.showing.colours(wiring.settings.ring)))
            line = f"{letters}  {view['kind']:9}{zlib.crc32(board.showing.data) & 0xFFFF:04x}\n"
            is_new = line != lines[-1]
            if now != scene:
                lines.append(f"\n## {now}\n")
            if is_new:
                lines.append(line)
            scene = now
    return "".join(lines)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name in RINGS:
        (FOLDER / f"{name}.txt").write_text(film(name), encoding="utf-8")


if __name__ == "__main__":
    main()
