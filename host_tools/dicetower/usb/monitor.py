"""What `flash --debug` does after the upload: it shows all that the tower prints."""

import contextlib
from collections.abc import Callable, Mapping
from itertools import chain

from dicetower import crashes
from dicetower.usb.link import Link


def watch(link: Link, files: Mapping[str, bytes], say: Callable[[str], None]) -> None:
    """Restart the board, and show its lines until Ctrl-C, with tracebacks in the source's terms."""
    say("This is what the tower prints. Ctrl-C ends, and the tower plays on.")
    with contextlib.suppress(KeyboardInterrupt):
        for line in filter(None, chain(link.restart(), link.lines())):
            if line.startswith('  File "'):
                line = crashes.in_the_source(line, files[crashes.PLACES], files[crashes.LINES])
                line = crashes.with_code(line)
            for part in line.split("\n"):
                say(part)
