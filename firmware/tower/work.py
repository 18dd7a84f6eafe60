"""Long work is a generator, which yields wherever the loop should get on with something else."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    Work = Iterator[None]


def advance(work: "Work") -> "Work | None":
    """Do the next piece. Returns the rest, or None when it is done."""
    for _ in work:
        return work
    return None
