"""`make enclosure`: writes an STL file for each piece, lying as it prints."""

import argparse
import sys
from pathlib import Path

from dicetower.errors import Failure
from dicetower.text import plain
from enclosure import leads, sizes, tower
from enclosure.plan import Plan


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser("make enclosure ARGS=", description=__doc__)
    parser.add_argument("--ring", help="60, 170 or 24")
    parser.add_argument("--board", help="as in tower.toml")
    parser.add_argument("--screen", help="0.96, 1.3 or none")
    parser.add_argument("--bed", type=float, help="the side of the printer's bed, in mm")
    parser.add_argument("--sizes", type=Path, default=sizes.FILE, help="your copy of sizes.toml")
    parser.add_argument("--out", type=Path, default=sizes.FILE.with_name("out"))
    given = parser.parse_args(arguments)
    try:
        chosen = sizes.load(given.sizes, ring=given.ring, board=given.board, screen=given.screen)
        chosen.print.bed = given.bed or chosen.print.bed
        plan = Plan(chosen)
        for name, piece in tower.to_print(plan).items():
            tower.write(name, piece, given.out / f"{name}.stl")
            print(plain(f"Wrote {given.out / name}.stl"))
        for name, lead in leads.all_leads(plan).items():
            print(f"Cut the {name}'s {lead.wires} wires to {lead.centimetres(plan)} cm.")
    except (Failure, OSError) as failure:
        for line in str(failure).splitlines():
            print(plain(f"error: {line}"), file=sys.stderr)
        return getattr(failure, "status", 1)
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
