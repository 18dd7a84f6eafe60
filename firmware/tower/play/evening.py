"""The evening: everything that a table would miss, as one value that never changes.

A save is this value on the flash, and undo is this value as it was one intent ago.
"""

from collections import namedtuple

Evening = namedtuple(
    "Evening",
    [
        "rule_set",
        "people",
        "game",  # the engine's snapshot
        "begun",  # dice have been thrown
        "owed",  # each seat's sips since the last throw, as far as the last that has any
        "given",  # each seat's sips in the open hand-out, likewise
        "start",  # the snapshot before the last throw, or nothing
        "moves",  # that throw and the moves since, from which they are told again
        "dice",  # those that an undo has put back
    ],
)
