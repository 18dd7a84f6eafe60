"""Hands each gesture to the mode that the dial is in, and shows what that offers."""

from tower.controls.menu import BOOT_ITEMS, ITEMS, Menu
from tower.controls.mode import Held, Mode
from tower.controls.playing import Playing, Spill
from tower.inputs import HELD, HOLD, JOGGED, LET_GO, PRESS, PUSH, TAP, TIPPED, TURN
from tower.play.door import Door
from tower.story import beats
from tower.story.beats import Table

_SPILL_MS = 10_000  # for an offered spill, once the tower is upright


class Controls:
    _table: Table | None = None  # as last followed

    def __init__(self, door: Door) -> None:
        self._door = door
        self._note(door.table)
        self._root = Playing(door)
        self._enter(self._root)

    def elapse(self, ms: int) -> None:
        if self._door.work:
            self._table = None  # it would keep the last roll in memory beside the next
        elif self._door.table is not self._table:
            self._follow_the_game()
        elif self._mode is not self._root:
            self._lapse_ms -= ms
            if self._lapse_ms <= 0:
                self._show(self._mode.under)
        elif self._door.is_at_rest() and self._root.tick(ms):
            self._door.offer(None, self._root.at)

    def handle(self, gesture: int, clicks: int) -> None:
        """Call it only while the door has no work in hand."""
        mode = self._mode
        standing = mode if mode.stands else mode.under
        if gesture == PRESS:
            self._press(mode)
        elif gesture == PUSH:
            self._show(mode.push())
        elif gesture == TURN:
            before = mode, mode.at
            self._show(mode.turn(clicks), clicked=True)
            self._before_turn = before
        elif gesture == JOGGED:
            self._turn_back()
        elif gesture == HOLD:
            self._show(Menu(standing, "", ITEMS))
        elif gesture in (TAP, HELD, LET_GO):
            self._by_boot(gesture, mode)
        elif gesture == TIPPED and mode.gives_way and self._door.options("spill"):
            self._show(Spill(self._root, "spill", (None,)))
        elif isinstance(standing, Spill):
            standing.lapse_ms = self._lapse_ms = _SPILL_MS
            standing.may_be_an_accident = gesture == TIPPED

    def _by_boot(self, gesture: int, mode: Mode) -> None:
        """In its menu, a tap is a click and a hold is a push."""
        if gesture == LET_GO:
            if isinstance(mode, Held):
                self._enter(mode.under)
                self._show(mode.under.push())
        elif gesture == HELD and mode is self._root:
            self._show(Menu(mode, "", BOOT_ITEMS))
        elif gesture == HELD:
            self._show(Held(self._door, self._root, mode))
        elif mode.may_be_an_accident:
            self._press(mode)
        else:
            mode.has_ends = False  # there is no way back but round
            self._show(mode.turn(1), clicked=True)

    def _follow_the_game(self) -> None:
        """Whoever has changed it. In a hand-out, the pointer stays where it is."""
        table, then = self._door.table, self._mode.then
        if self._given is None or sum(table.given) <= self._given:
            self._root = Playing(self._door)
        self._note(table)
        mode = then(self._root) if then else self._root
        self._enter(mode, table.choices or mode is not self._root)

    def _note(self, table: Table) -> None:
        self._table = table
        self._given = sum(table.given) if table.choices else None

    def _press(self, mode: Mode) -> None:
        door, pointer = self._door, self._root.at
        if not door.hears_a_press():
            return
        if not mode.may_be_an_accident:
            return self._show(mode.press())
        choice = mode.choice()
        seats = choice.number if choice and choice.scene == beats.COUNT else 0
        self._enter(self._root, mode is not self._root)
        intent, value = door.big_button(pointer.seat if pointer else 0, seats)
        door.take(intent, value)

    def _turn_back(self) -> None:
        mode, at = self._before_turn
        mode.at = at
        if mode is self._root:
            self._root.hold(at)
        self._show(mode)

    def _show(self, mode: Mode | None, clicked: bool = False) -> None:
        if mode:
            self._enter(mode)
            self._door.draw_attention(clicked)

    def _enter(self, mode: Mode, is_news: object = True) -> None:
        self._mode: Mode = mode
        self._lapse_ms, self._before_turn = mode.lapse_ms, (mode, mode.at)
        if is_news:
            self._door.offer(mode.choice(), mode.at if mode is self._root else None)
