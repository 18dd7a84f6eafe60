"""From a traceback of the linked build back to the source's own files and functions."""

import json
import re
import zlib
from collections.abc import Iterable

from dicetower.linker import Linked

PLACES = "tower/functions.bin"  # it goes on the board, where another release's doctor may read it
_FRAME = re.compile(r'( *)File "(@[0-9a-f]+)"(?:, line \d+)?, in (\S+)')


def label(module: Linked) -> str:
    """Return a module's name in tracebacks.

    The log outlasts a flash, so this tells one build from another.
    """
    return f"@{zlib.crc32(json.dumps(module).encode()):x}"


def packed_places(modules: Iterable[Linked]) -> bytes:
    return zlib.compress(json.dumps({label(module): module.places for module in modules}).encode())


def in_the_source(traceback: str, packed: bytes | None) -> str:
    try:
        places = json.loads(zlib.decompress(packed or b""))
    except zlib.error:
        places = {}

    def translated(frame: re.Match[str]) -> str:
        indent, module, function = frame.groups()
        if module not in places:
            return f"{frame[0]} (of an earlier build)"
        if function not in places[module]:  # such as <lambda> or <module>
            return f"{indent}In {function}"
        return indent + 'File "{}", in {}'.format(*places[module][function])

    return _FRAME.sub(translated, traceback)
