"""Generated blocks within hand-kept Markdown files."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).parents[2]
IMAGES = ROOT / "docs" / "img"


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join("| " + " | ".join(cells) + " |" for cells in lines)


def refreshed(path: Path, blocks: Mapping[str, str]) -> str:
    """Return the file's text, with each block put between `<!-- NAME -->` and `<!-- end -->`."""
    text = path.read_text(encoding="utf-8")
    for name, block in blocks.items():
        found = re.search(rf"<!-- {name} -->\n(.*?)<!-- end -->", text, re.DOTALL)
        if not found:
            raise ValueError(f"{path} has no block named {name}")
        text = text[: found.start(1)] + block + "\n" + text[found.end(1) :]
    return text
