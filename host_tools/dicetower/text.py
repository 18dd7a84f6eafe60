"""Text as people save it, and as a terminal may safely show it."""

import codecs
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from dicetower.errors import Mistake

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read(path: Path, max_kb: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(max_kb * 1024 + 1)
    except OSError as error:
        raise Mistake(f"{path}: cannot read it ({error.strerror})") from error
    if len(data) > max_kb * 1024:
        raise Mistake(f"{path}: it is over {max_kb} KB, so it cannot be the right file")
    try:
        return decode(data)
    except UnicodeError as error:
        raise Mistake(f"{path}: it is not a text file, or it was cut short") from error


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line endings."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeError:
        if encoding != "utf-8":
            raise
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def numbered_lines(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The lines that say something, less their # comments."""
    for number, line in enumerate(lines, 1):
        if said := line.partition("#")[0].strip().lstrip("\ufeff"):
            yield number, said


def plain(text: str) -> str:
    """`text` with its control characters spelled out, so that none acts on the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def can_print(text: str) -> bool:
    """A pipe on Windows takes only the letters of its code page."""
    encoding = sys.stdout.encoding or "ascii"
    return text.encode(encoding, "replace").decode(encoding) == text


def listed(items: Iterable[object], last: str = "and") -> str:
    *words, final = map(str, items)
    return f"{', '.join(words)} {last} {final}" if words else final
