"""What the core may ask of an output that a tower can do without."""

from collections.abc import Callable
from typing import TypeAlias

from tower.story.beats import Beat, Look

# Tells of a fault: its words for the serial port, and its name if the table should see it too.
Report: TypeAlias = Callable[[str, str], None]


class Part:
    """A part overrides the hooks that it needs. None of them may wait."""

    def show(self, beat: Beat, look: Look) -> None:
        """Take note of a new beat, or of a new look for the same one."""

    def elapse(self, ms: int, age_ms: int) -> None:
        """Called in every pass, `age_ms` into the beat. It must not allocate."""

    def work(self) -> bool:
        """Do one piece of slow work. False if there is none."""
        return False

    def has_words(self) -> bool:
        """Whether it can tell the table anything in words just now."""
        return False

    def save_timing(self) -> int:
        """SAVE_NOW or SAVE_LATER; or 0, if it makes no difference when a save stalls everything."""
        return 0

    def hush(self) -> None:
        """Everything is about to stall."""

    def forget(self) -> None:
        """The game has crashed."""
        self.hush()

    def switch_off(self) -> None:
        self.hush()
