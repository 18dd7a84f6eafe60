"""From a traceback of the linked build back to the source's own files, lines and functions."""

import json
import re
import zlib
from collections.abc import Iterable

from dicetower.linker import Linked

PLACES = "tower/lines.bin"  # it goes on the board, which may be read by another release's doctor
_FRAME = re.compile(r'File "(@[0-9a-f]+)", line (\d+)(, in \S+)?')


def label(module: Linked) -> str:
    """Its name in tracebacks. The log outlasts a flash, so this tells one build from another."""
    return f"@{zlib.crc32(json.dumps(module).encode()):x}"


def packed_places(modules: Iterable[Linked]) -> bytes:
    return zlib.compress(json.dumps({label(module): module.places for module in modules}).encode())


def in_the_source(traceback: str, packed: bytes | None) -> str:
    try:
        places = json.loads(zlib.decompress(packed or b""))
    except zlib.error:
        places = {}

    def translated(frame: re.Match[str]) -> str:
        if frame[1] not in places:
            return f"{frame[0]} (of an earlier build)"
        place = places[frame[1]][int(frame[2]) - 1]
        return 'File "{}", line {}, in {}'.format(*place) if place else "Loading a module"

    return _FRAME.sub(translated, traceback)
