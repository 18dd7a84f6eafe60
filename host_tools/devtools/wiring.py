"""`make wiring`: the tables and drawings of the stripboard, from the list of connections."""

from devtools import diagram, stripboard_drawing
from devtools.markdown import IMAGES, ROOT, refreshed, table
from dicetower.settings import boards
from dicetower.settings.boards import BoardFile
from enclosure import sizes, stripboard
from enclosure.circuit import NET_OF, NETS, TITLES, Leg
from enclosure.stripboard import Layout, Link

PAGE = ROOT / "docs" / "stripboard.md"
BOARDS = [boards.load(name) for name in sorted(boards.names(), key=lambda n: n != boards.DEFAULT)]
_DRAWINGS = (stripboard_drawing.copper, stripboard_drawing.links, stripboard_drawing.parts)


def layout(board: BoardFile) -> Layout:
    return Layout(board, sizes.load(board=board.name).board.width)


def drawings(board: BoardFile) -> dict[str, str]:
    """By file name."""
    made = layout(board)
    return {f"{board.name}-{draw.__name__}.svg": draw(made, board.title) for draw in _DRAWINGS}


def page() -> str:
    blocks = {
        "drawings": _drawings(),
        "cuts": table(["Board", "Cuts"], [[b.title, _cuts(layout(b))] for b in BOARDS]),
        "common": table(["Carries", "Links"], _common_links()),
        "links": table(["Carries", "`[pins]` key", *(b.title for b in BOARDS)], _board_links()),
        "parts": table(["Part", "Its legs go in"], _parts()),
        "plugs": table(["Plug", "Its wires go to"], _plugs()),
        "nets": table(["Name", "Joins"], [[n, ", ".join(map(_named, NETS[n]))] for n in NETS]),
    }
    return refreshed(PAGE, blocks)


def _drawings() -> str:
    rows = [
        [board.title, f"`{board.name}`"]
        + [f"[{name.split('-')[-1][:-4]}](img/{name})" for name in drawings(board)]
        + [f"[schematic](img/{board.name}.svg)"]
        for board in BOARDS
    ]
    return table(["Board", "`board` in `tower.toml`", "Underside", "Top", "Top", "Circuit"], rows)


def _cuts(made: Layout) -> str:
    by_number = sorted(made.cuts, key=lambda hole: hole.number)
    return " ".join(map(str, by_number))


def _ends(link: Link) -> str:
    return "{} to {}".format(*link.ends)


def _common_links() -> list[list[str]]:
    links = stripboard.COMMON_LINKS
    nets = dict.fromkeys(link.net for link in links)
    return [[net, ", ".join(_ends(link) for link in links if link.net == net)] for net in nets]


def _board_links() -> list[list[str]]:
    made = [layout(board).board_links for board in BOARDS]
    return [
        [NET_OF["board", key], f"`{key}`" * (key in BOARDS[0].pins)]
        + [
            f"{_ends(links[key])} (pin {board.label(board.pins.get(key, key))})"
            for board, links in zip(BOARDS, made, strict=True)
        ]
        for key in made[0]
    ]


def _parts() -> list[list[str]]:
    def legs(part: str) -> str:
        marks = stripboard.PARTS[part]
        if len(marks) == 2:
            return " and ".join(map(str, marks))
        return ", ".join(f"{hole} ({mark})" for hole, (_, mark) in marks.items())

    return [[TITLES[part], legs(part)] for part in stripboard.PARTS]


def _plugs() -> list[list[str]]:
    return [
        [part, ", ".join(f"{hole}: {_named(leg)}" for hole, leg in legs.items())]
        for part, legs in stripboard.PLUGS.items()
    ]


def _named(leg: Leg) -> str:
    part, mark = leg
    is_either_way_round = mark.isdigit() and part != "shifter"
    return TITLES[part] + ("" if is_either_way_round else f" `{mark}`")


def main() -> None:
    PAGE.write_text(page(), encoding="utf-8")
    for board in BOARDS:
        for name, drawn in (drawings(board) | {f"{board.name}.svg": diagram.svg(board)}).items():
            (IMAGES / name).write_text(drawn, encoding="utf-8")


if __name__ == "__main__":
    main()
