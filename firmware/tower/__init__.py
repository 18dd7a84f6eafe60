"""The device: pins -> gestures -> intents -> engine -> record -> story -> lights, words, sound."""

from collections.abc import Iterator
from typing import TypeAlias

# Long work is a generator, which yields wherever the loop should get on with something else.
Work: TypeAlias = Iterator[None]

VERSION = "2.0.0"


def advance(work: Work) -> Work | None:
    """Do the next piece. Returns the rest, or None when it is done."""
    for _ in work:
        return work
    return None
