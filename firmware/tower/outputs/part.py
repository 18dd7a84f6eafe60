"""What every output is given, and what the hub may ask of one that a tower can do without."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from tower.story.beats import Beat
from tower.story.facts import FaultName

# Tells of a fault: its words for the serial port, and its name if the table should see it too.
Report: TypeAlias = Callable[[str, FaultName | None], None]
Power: TypeAlias = Literal["awake", "dimmed", "asleep"]
SaveTiming: TypeAlias = Literal["now", "later"] | None


class Levels(NamedTuple):
    """How strongly a beat is shown, and where the ring's places are counted from."""

    brightness: int
    volume: int = 0
    voice: int = 0
    aim: int = 0
    power: Power = "awake"


class Part:
    """A screen, a beeper or a speaker. It overrides the methods that it needs, and never waits."""

    def show(self, beat: Beat, levels: Levels) -> None:
        """Take note of a new beat, or of new levels for the same one."""

    def update(self, ms: int, age_ms: int) -> None:
        """Let time pass, to `age_ms` into the beat. It runs in every pass, so must not allocate."""

    def do_one_job(self) -> bool:
        """Do one piece of slow work. Returns False if there is none."""
        return False

    def has_words(self) -> bool:
        """Whether it can tell the table anything in words just now."""
        return False

    def save_timing(self) -> SaveTiming:
        """Return when a save should stall everything, if that makes a difference to this part."""
        return None

    def expect_stall(self) -> None:
        """Get ready for a while in which nothing runs."""

    def reset(self) -> None:
        """Fall silent and let go of the game, which has crashed."""
        self.expect_stall()

    def switch_off(self) -> None:
        self.expect_stall()
