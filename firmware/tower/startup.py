"""Puts the parts of a game together as the tower starts. It is unloaded once play begins."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tower.loop import Loop
from tower.outputs.hub import Outputs
from tower.play.dice import Dice
from tower.play.door import Door
from tower.play.session import Session
from tower.saving import new_table, resume
from tower.saving.resume import Resumed
from tower.saving.saver import Saver
from tower.saving.store import Store
from tower.settings.model import Settings
from tower.story.facts import FaultName

if TYPE_CHECKING:
    from tower.hardware import Board


def start(board: Board, settings: Settings, outputs: Outputs, store: Store) -> Loop:
    """Return the loop of a tower that has a button and a dial."""
    session, resumed = open_session(board, settings, outputs, store)
    saver = Saver(session, store, outputs.serial.notice, resumed.stamp)
    door = Door(session, outputs.has_words, resumed.dropped)
    return Loop(board, outputs, store, door, saver, first_save(saver, resumed))


def open_session(
    board: Board, settings: Settings, outputs: Outputs, store: Store
) -> tuple[Session, Resumed]:
    """Resume the saved game, or else start a new one, and print who sits where."""
    serial = outputs.serial
    session = Session(
        settings, new_table.new_evening(settings), Dice(board.random_byte), serial.add
    )
    resumed = resume.load(session, board, store, outputs.words, serial.notice)
    _print_the_seats(session, outputs)
    return session, resumed


def first_save(saver: Saver, resumed: Resumed) -> FaultName | None:
    """Save whatever starting has changed, and return the fault to show, if there is one."""
    is_dirty = resumed.is_dirty or saver.is_dirty()
    return (saver.save() if is_dirty else None) or resumed.fault


def _print_the_seats(session: Session, outputs: Outputs) -> None:
    """Print a line for each seat, which `flash` shows."""
    game = session.game
    for seat, name_id in enumerate(session.people.name_ids, 1):
        facts = [outputs.words.player(name_id) or "(no name)"]
        if seat in game.three_men:
            facts.append("has the hat")
        if seat == game.roller:
            facts.append("has the dice")
        if seat not in game.present:
            facts.append("is on a break")
        outputs.serial.notice("seat %d" % seat, ", ".join(facts))
