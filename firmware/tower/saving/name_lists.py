"""The lists by which a save may number its names: the settings' own, and the one before it.

A save holds only each name's number, and a flash replaces the settings. So the tower keeps a copy,
by which it knows who was who. The save's stamp says which list is its own.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from tower.saving import stamps
from tower.saving.store import FOLDER

if TYPE_CHECKING:
    from tower.hardware import Board


FILE = FOLDER + "/players.json"


def read(board: Board) -> list[list[str]]:
    """Return the lists that have been kept, or none if their file is missing or damaged."""
    try:
        return [[str(name) for name in names] for names in board.read_json(FILE) or ()]
    except (OSError, ValueError, TypeError):
        return []


def find(lists: list[list[str]], checksum: int) -> list[str]:
    """Return the list with that checksum, or an empty one."""
    for names in lists:
        if stamps.checksum_of(names) == checksum:
            return names
    return []


def keep(board: Board, now: list[str], before: list[str]) -> None:
    """Store both lists. The save is numbered by `before` until it is next written."""
    if now and now not in read(board):
        board.make_folder(FOLDER)
        board.write(FILE, json.dumps([now, before]).encode())
