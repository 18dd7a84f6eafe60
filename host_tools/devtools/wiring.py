"""`make wiring`: the building pages' tables and drawings, from the boards and the circuit."""

from pathlib import Path

from devtools import breadboard, breadboard_drawing, diagram
from devtools.breadboard import Hole, Wire
from devtools.markdown import IMAGES, ROOT, refreshed, table
from devtools.sketch import pin_label
from dicetower.settings import boards
from dicetower.settings.boards import BoardFile
from pcb.circuit import NET_OF, NETS, TITLES, Leg

FOLDER = IMAGES / "wiring"
BOARDS = [boards.load(name) for name in sorted(boards.names(), key=lambda n: n != boards.DEFAULT)]


def drawings(board: BoardFile) -> dict[Path, str]:
    drawn = {step: breadboard_drawing.step(board, step) for step in breadboard.STEPS}
    drawn["ring"] = breadboard_drawing.three_wires(board)
    return {FOLDER / f"{board.name}-{step}.svg": svg for step, svg in drawn.items()}


def pages() -> dict[Path, str]:
    blocks = {
        ROOT / "wiring.md": {step: _step(step) for step in breadboard.STEPS},
        ROOT / "docs" / "circuit-board.md": {"nets": _nets()},
    }
    return {path: refreshed(path, its) for path, its in blocks.items()}


def _step(step: str) -> str:
    paths = [f"docs/img/wiring/{board.name}-{step}.svg" for board in BOARDS]
    head = [f"[{board.title}]({path})" for board, path in zip(BOARDS, paths, strict=True)]
    rows = [
        [*(_start(board, wire.start) for board in BOARDS), str(wire.end), _reached(step, wire)]
        for wire in breadboard.wires(step)
    ]
    picture = f"![The wires of this step]({paths[0]})"
    return f"{picture}\n\n" + table([*head, "Wire it to", "Which joins"], rows)


def _reached(step: str, wire: Wire) -> str:
    """Return the part's own name for the leg in that wire's row."""
    rows = [hole.row for hole in wire[1:] if isinstance(hole, Hole) and hole.column.isalpha()]
    legs = [leg for leg, hole in breadboard.STEPS[step].items() if hole.row in rows]
    return _named(legs[0]) if legs else ""


def _start(board: BoardFile, start: Leg | Hole) -> str:
    if isinstance(start, Hole):
        return str(start)
    part, mark = start
    return f"pin {pin_label(board, mark)}" if part == "board" else f"the ring's {mark}"


def _nets() -> str:
    keys = {net: key for (part, key), net in NET_OF.items() if part == "board"}
    rows = [
        [net, ", ".join(_named(leg) for leg in legs if leg[0] != "board")]
        + [pin_label(board, keys[net]) if net in keys else "" for board in BOARDS]
        for net, legs in NETS.items()
    ]
    titles = [f"[{board.title}](img/{board.name}.svg)" for board in BOARDS]
    return table(["Name", "Joins", *titles], rows)


def _named(leg: Leg) -> str:
    part, mark = leg
    is_either_way_round = mark.isdigit() and part != "shifter"
    return TITLES[part] + ("" if is_either_way_round else f" `{mark}`")


def main() -> None:
    files = pages()
    for board in BOARDS:
        files |= drawings(board) | {IMAGES / f"{board.name}.svg": diagram.svg(board)}
    for path, text in files.items():
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
