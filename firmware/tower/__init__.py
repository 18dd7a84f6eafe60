"""The device: pins -> gestures -> intents -> engine -> record -> story -> lights, words, sound."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    # Long work is a generator, which yields wherever the loop should get on with something else.
    Work = Iterator[None]

VERSION = "2.0.0"


def advance(work: "Work") -> "Work | None":
    """Do the next piece. Returns the rest, or None when it is done."""
    for _ in work:
        return work
    return None
