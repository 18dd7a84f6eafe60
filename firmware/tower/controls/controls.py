"""Hands each gesture to the mode that the dial is in, and has the door show what that offers."""

from tower.controls.menu import ITEMS, Menu
from tower.controls.mode import Mode
from tower.controls.playing import Playing, Spill
from tower.inputs.gestures import Gesture
from tower.play.door import Door
from tower.story.facts import Table


class Controls:
    """The button, the dial and the tilt switch, as a client of the door."""

    _mode: Mode
    _table: Table | None  # as it was last followed
    _lapse_ms: int  # until the mode closes
    _turned: Mode | None  # the mode whose turn a jog would take back

    def __init__(self, door: Door) -> None:
        self._door = door
        self._note(door.table)
        self._root = Playing(door)
        self._enter(self._root)

    def update(self, ms: int) -> None:
        """Let time pass: follow a change of the table, close a lapsed mode, or walk the pointer."""
        if self._door.task:
            self._table = None  # it would keep the last roll in memory beside the next
        elif self._door.table is not self._table:
            self._follow_the_table()
        elif self._mode is not self._root:
            self._lapse_ms = max(0, self._lapse_ms - ms)
            if self._mode.lapse_ms and not self._lapse_ms:
                self._lapse()
        elif self._door.timeline.is_idle() and self._root.update(ms):
            self._door.offer(None, self._root.pointer())

    def handle(self, gesture: Gesture, clicks: int) -> None:
        """Act on a gesture. The door must have no task in hand."""
        mode = self._mode
        under_menu = mode if mode.stays_under_menu else mode.under
        if gesture == "press":
            self._press(mode)
        elif gesture == "push":
            self._show(mode.push())
        elif gesture == "turn":
            self._show(mode.turn(clicks), clicked=True)
            self._turned = mode
        elif gesture == "jogged":
            if self._turned:
                self._turned.turn_back()
            self._show(self._turned or mode)
        elif gesture == "hold":
            self._show(Menu(under_menu, ITEMS))
        elif gesture == "tipped" and mode.allows_spill and self._door.values_for("spill"):
            self._show(Spill(self._root, "spill", (0,)))
        elif isinstance(under_menu, Spill):
            under_menu.tilted(gesture == "tipped")
            self._lapse_ms = under_menu.lapse_ms

    def _lapse(self) -> None:
        mode = self._mode
        if mode.tells_of_lapse:
            self._door.note_a_lapse()
        self._show(mode.under)

    def _follow_the_table(self) -> None:
        """Start afresh on a table that has changed. In a hand-out, the pointer stays put."""
        table, then = self._door.table, self._mode.then
        if self._given is None or sum(table.given) <= self._given:
            self._root = Playing(self._door)
        self._note(table)
        mode = then(self._root) if then else self._root
        self._enter(mode, bool(table.choices) or mode is not self._root)

    def _note(self, table: Table) -> None:
        self._table = table
        self._given = sum(table.given) if table.choices else None

    def _press(self, mode: Mode) -> None:
        door, pointer = self._door, self._root.pointer()
        if not door.accepts_press():
            return
        if not mode.is_tentative:
            return self._show(mode.press())
        preview = mode.preview()
        seats = preview.number if preview and preview.picture == "count" else 0
        self._enter(self._root, mode is not self._root)
        intent, value = door.big_button(pointer.seat if pointer else 0, seats)
        door.take(intent, value)

    def _show(self, mode: Mode | None, clicked: bool = False) -> None:
        if mode:
            self._enter(mode)
            self._door.draw_attention(clicked)

    def _enter(self, mode: Mode, changes_the_offer: bool = True) -> None:
        self._mode = mode
        self._lapse_ms = mode.lapse_ms
        self._turned = None
        if changes_the_offer:
            self._door.offer(mode.preview(), mode.pointer())
