"""The rules of Three Man: moves in, records out.

No hardware, clock, files or randomness, so the same moves always give the same records,
on MicroPython and on CPython. The names below are the whole public interface.
"""

from threeman.game import Game
from threeman.rules import SET_NAMES, Rules
from threeman.state import IllegalMove

__all__ = ("SET_NAMES", "Game", "IllegalMove", "Rules")
