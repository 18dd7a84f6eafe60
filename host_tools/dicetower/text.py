"""Text as people save it, and as a terminal may safely show it."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from bs4 import UnicodeDammit

from dicetower.errors import Mistake
from dicetower.portable.sayings import is_control

_ENCODINGS = ["utf-8", "windows-1252"]


def read(path: Path, max_kb: int, note: Callable[[str], object] = str) -> str:
    """Return a file's text.

    `note` is told how a file was read if it was not Unicode, and that shows in its letters.
    """
    try:
        with path.open("rb") as file:
            data = file.read(max_kb * 1024 + 1)
    except (OSError, ValueError) as error:
        raise Mistake(f"{path}: cannot read it ({getattr(error, 'strerror', error)})") from error
    if len(data) > max_kb * 1024:
        raise Mistake(f"{path}: it is over {max_kb} KB, so it cannot be the right file")
    text, encoding = decode(data)
    if "\0" in text:
        raise Mistake(f"{path}: it is not a text file; save it as plain text, in UTF-8")
    if not encoding.startswith("utf") and (accented := re.findall(r"\w*[^\0-~\xa0]\w*", text)):
        note(f"{path} is not Unicode; it was read as {encoding}, with words like '{accented[0]}'")
    return text


def decode(data: bytes) -> tuple[str, str]:
    """Return the text, with any line endings as newlines, and the name of its encoding."""
    if not data:  # which UnicodeDammit would warn about
        return "", "utf-8"
    found = UnicodeDammit(data, user_encodings=_ENCODINGS)
    return re.sub(r"\r\n?", "\n", found.unicode_markup or ""), found.original_encoding or "utf-8"


def numbered_lines(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Return the lines that say something, less their # comments."""
    for number, line in enumerate(lines, 1):
        if said := line.partition("#")[0].strip().lstrip("\ufeff"):
            yield number, said


def plain(text: str) -> str:
    """Return `text` with its control characters spelled out, so that none acts on the terminal."""
    return "".join(ascii(char)[1:-1] if is_control(char) else char for char in text)


def can_print(text: str) -> bool:
    """Whether the output can take this text.

    A pipe on Windows takes only the letters of its code page.
    """
    encoding = sys.stdout.encoding or "ascii"
    return text.encode(encoding, "replace").decode(encoding) == text
