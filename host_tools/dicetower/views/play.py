"""The virtual tower: the real firmware on a simulated board, paced by the wall clock."""

import textwrap
import time
from collections.abc import Callable
from typing import Any, ClassVar

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from dicetower import crashes
from dicetower.english import sentence
from dicetower.portable import rulebook
from dicetower.portable.words import Words
from dicetower.sim.hands import Hands
from dicetower.text import plain
from dicetower.views import text_ring
from dicetower.views.light import on_screen

PANEL_COLUMNS = 33
DEMO_PRESSES = 12
_NOTHING_YET: dict[str, Any] = {"aim": 0, "roller": 1, "action": ""} | {
    key: [] for key in ("places", "names", "three_men", "dice", "reasons", "situation")
}
_CRASH_LINES = 9
_CRASH_ENDS = "The firmware raised this. Any key hides it, and all of it is printed when you quit."
_KEYS = (
    "[b]space[/] button   [b]← →[/] turn the dial   [b]enter[/] push it   [b]m[/] hold it: menu\n"
    "[b]t[/] tip the tower   [b]s[/] leave it tipped: spill   [b]q[/] quit"
)


class VirtualTower(App[None]):
    ENABLE_COMMAND_PALETTE = False
    CSS = f"""
    Screen {{ background: #0c0c10; color: #e8e8e8; align: center middle; overflow: hidden;
              layers: base over }}
    Horizontal {{ width: 80; height: {text_ring.ROWS} }}
    #ring {{ width: {text_ring.COLUMNS}; height: 100% }}
    #panel {{ width: {PANEL_COLUMNS}; height: 100% }}
    #crash {{ layer: over; dock: top; background: #401010; padding: 0 1; display: none }}
    #keys {{ width: 80; margin-top: 1; text-align: center; color: #b0b0b8 }}
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        ("space", "press"),
        ("left", "turn(-1)"),
        ("right", "turn(1)"),
        ("enter", "push"),
        ("m", "hold"),
        ("t", "tip(0.3)"),
        ("s", "tip(1.7)"),
        ("q,ctrl+c", "quit"),
    ]

    def __init__(self, hands: Hands, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self._hands, self._board = hands, hands.board
        self._clock, self._then = clock, clock()
        self._view = _NOTHING_YET
        self._drawn: object = None
        self._crashes_seen: set[str] = set()

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield Static(id="ring")
            yield Static(id="panel")
        yield Static(_KEYS, id="keys")
        yield Static(id="crash")

    def on_mount(self) -> None:
        self.set_interval(1 / 30, self.tick)

    def on_key(self) -> None:
        self.query_one("#crash").display = False

    def action_press(self) -> None:
        if self._hands.now <= self._board.now:  # a held key must not queue up rolls
            self._hands.press()

    def action_turn(self, clicks: int) -> None:
        self._hands.turn(clicks, per_second=30)

    def action_push(self) -> None:
        self._hands.wait(0.1)  # or the tower takes the last click for a jog
        self._hands.push(0.05)

    def action_hold(self) -> None:
        self._hands.hold()
        self._hands.finish()  # a key has no length, so the wait is skipped

    def action_tip(self, seconds: float) -> None:
        self._hands.tip(seconds)
        self._hands.finish()

    def tick(self) -> None:
        board = self._board
        then, self._then = self._then, self._clock()
        board.run_until(board.now + round(min(self._then - then, 10) * 1e6))
        board.forget()
        board.lines.clear()
        view = self._view = _merged(self._view, board.view())
        self._show_any_new_crash()
        colours = on_screen(board.showing, board.wiring.settings.ring)
        if (colours, view) != self._drawn:
            self._drawn = (colours, view)
            names = [board.wiring.words.player(number) for number in view["names"]]
            names = names if len(names) == len(view["places"]) else []
            ring = text_ring.ring(
                colours, view["places"], view["aim"], view["three_men"], view["dice"], names
            )
            self.query_one("#ring", Static).update(ring, layout=False)
            self.query_one("#panel", Static).update(_panel(view, board.wiring.words), layout=False)

    def _show_any_new_crash(self) -> None:
        """Lay the end of its traceback over the tower, until the next key."""
        for traceback in set(self._board.tracebacks) - self._crashes_seen:
            self._crashes_seen.add(traceback)
            lines = [*crashes.with_code(traceback).splitlines()[-_CRASH_LINES:], _CRASH_ENDS]
            panel = self.query_one("#crash", Static)
            panel.update(Text("\n".join(map(plain, lines))))
            panel.display = True


def _merged(old: dict[str, Any], new: dict[str, Any] | None) -> dict[str, Any]:
    """Return the view to draw, in which seats and hats change only when the story says so."""
    new = new and _NOTHING_YET | new  # it has no words if the firmware could not make them
    if new and new["kind"] in ("tumble", "dice", "election", "undo"):
        return new | {key: old[key] for key in ("places", "names", "three_men", "roller")}
    return new or old


def _lines(view: dict[str, Any], words: Words) -> list[str]:
    return [plain(line) for line in [*map(words.seated, view["reasons"]), *view["situation"]]]


def _who(key: str, seats: list[int], view: dict[str, Any], words: Words) -> str:
    return words.about(
        key, seats, view["names"][seats[0] - 1] if view["names"] and len(seats) == 1 else 0
    )


def _panel(view: dict[str, Any], words: Words) -> Text:
    hats = view["three_men"]
    text = Text(no_wrap=True)
    wearing = _who("reader.hats", hats, view, words) if hats else words.say("reader.no_hat")
    text.append(plain(wearing) + "\n", "#ffbb33")
    text.append(plain(_who("reader.dice", [view["roller"]], view, words)) + "\n\n")
    rows = [
        row for line in _lines(view, words) for row in [*textwrap.wrap(line, PANEL_COLUMNS), ""]
    ]
    room = text_ring.ROWS - 9
    rows = rows if len(rows) <= room else [row for row in rows if row]
    text.append("\n".join((rows + [""] * room)[:room]) + "\n", "bold")
    text.append(view["action"] + "\n\n", "bold #66ff88")
    colours = textwrap.wrap(words.say("card.colours"), PANEL_COLUMNS)
    return text.append("\n".join(colours), "#90909a")


def demonstrate(hands: Hands) -> None:
    """Print a short game with the button alone, for when there is no terminal to draw on."""
    board, words = hands.board, hands.board.wiring.words
    title = rulebook.title(board.wiring.rules, board.wiring.settings.has_house, words)
    seats = board.wiring.settings.game.seats
    print(f"No terminal, so here is a demonstration: {title}, {seats} seats.")
    for _ in range(DEMO_PRESSES):
        hands.press()
        hands.wait(7)
        hands.finish()
        board.forget()
        view = _NOTHING_YET | (board.view() or {})
        dice = (
            [words.say("reader.thrown", what=words.numbers(view["dice"]))] if view["dice"] else []
        )
        print("\n" + " ".join(map(sentence, [*dice, *_lines(view, words), view["action"]])))
