"""The device: pins -> gestures -> intents -> engine -> record -> story -> lights, words, sound."""

from collections.abc import Iterator
from typing import TypeAlias

VERSION = "2.1.0"

# Long work is a generator, which yields wherever the loop should get on with something else.
Task: TypeAlias = Iterator[None]


def advance(task: Task) -> Task | None:
    """Run a task as far as its next yield. Returns the task, or None if it has finished."""
    for _ in task:
        return task
    return None
