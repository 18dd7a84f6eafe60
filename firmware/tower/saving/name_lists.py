"""The lists of names that a save may count in: the settings' own, and the one before it.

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
    try:
        return [[str(name) for name in names] for names in board.read_json(FILE) or ()]
    except (OSError, ValueError, TypeError):
        return []


def find(lists: list[list[str]], key: int) -> list[str]:
    """With no such list, nobody's name is known."""
    for names in lists:
        if stamps.key_of(names) == key:
            return names
    return []


def keep(board: Board, now: list[str], before: list[str]) -> None:
    """Before any save that counts in `now`, so that a power cut loses neither."""
    if now and now not in read(board):
        board.make_folder(FOLDER)
        board.write(FILE, json.dumps([now, before]).encode())
