"""Turns a traceback of the linked build back into the source's own files, functions and lines."""

import json
import linecache
import re
import zlib
from collections.abc import Iterable, Iterator

from dicetower.linker import Linked
from dicetower.paths import on_board

PLACES = "tower/functions.bin"  # it goes on the board, where another release's doctor may read it
LINES = "tower/lines.bin"  # only a debug build has it
HEADING = "The names in this log are coded. `dicetower doctor` reads them.\n"
NO_LINES = "This build has no line numbers. For those, add --debug."
_CODED = re.compile(r'( *)File "(@[0-9a-f]+)"(?:, line (\d+))?, in (\S+)')
_PLAIN = re.compile(r'^( *)File "((?:tower|threeman)/[\w/]+\.py)", line (\d+).*', re.MULTILINE)


def label(module: Linked, debug: bool) -> str:
    """Return a module's name in tracebacks.

    The log outlasts a flash, so this tells one build from another.
    """
    named_by = module if debug else (module.source, module.places)
    return f"@{zlib.crc32(json.dumps(named_by).encode()):x}"


def maps(modules: Iterable[Linked], debug: bool) -> dict[str, bytes]:
    """Return the files by which a build's tracebacks are read."""
    labelled = {label(module, debug): module for module in modules}
    files = {PLACES: _packed({name: module.places for name, module in labelled.items()})}
    if debug:
        files[LINES] = _packed({name: module.lines for name, module in labelled.items()})
    return files


def in_the_source(traceback: str, places_file: bytes | None, lines_file: bytes | None) -> str:
    """Return the traceback as the source would have given it, by the files from `maps`."""
    places, lines = json.loads(_unpacked(places_file)), json.loads(_unpacked(lines_file))

    def translated(frame: re.Match[str]) -> str:
        indent, module, number, coded = frame.groups()
        if module not in places:
            return f"{frame[0]} (of an earlier build)"
        path, function = places[module].get(coded, ("", coded))  # <lambda> and its like have none
        if module in lines and number:
            path, line = lines[module][int(number) - 1]
            if line:
                return f'{indent}File "{path}", line {line}, in {function}'
        return f'{indent}File "{path}", in {function}' if path else f"{indent}In {function}"

    return _CODED.sub(translated, traceback)


def with_code(traceback: str) -> str:
    """Return the traceback with each line of the firmware under the place that names it."""

    def quoted(frame: re.Match[str]) -> str:
        code = linecache.getline(str(on_board(frame[2])), int(frame[3])).strip()
        return f"{frame[0]}\n{frame[1]}  {code}" if code else frame[0]

    return _PLAIN.sub(quoted, traceback)


def without_tracebacks(lines: Iterable[str]) -> Iterator[str]:
    """Yield a serial port's lines, without the tracebacks and the blank lines before them."""
    is_in_one = False
    for line in lines:
        if line.startswith("Traceback ("):
            is_in_one = True
        elif is_in_one:
            is_in_one = line.startswith(" ")  # it ends with the error, which is not indented
        elif line:
            yield line


def _packed(value: object) -> bytes:
    return zlib.compress(json.dumps(value).encode())


def _unpacked(data: bytes | None) -> bytes:
    try:
        return zlib.decompress(data or b"")
    except zlib.error:
        return b"{}"
