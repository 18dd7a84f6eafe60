"""The controls of a tower whose one button is BOOT. No other tower loads this."""

from tower.controls import menu
from tower.controls.arranging import SeatCount, ask_who
from tower.controls.controls import Controls
from tower.controls.menu import Item, Menu
from tower.controls.mode import Mode, Picker
from tower.inputs.gestures import Gesture
from tower.play.intents import IntentName
from tower.story.beats import Preview
from tower.story.phrases import phrase

_HELD_MS = 3500


class BootControls(Controls):
    """Adds BOOT's gestures. In its menu, a tap is a click and a hold is a push."""

    def handle(self, gesture: Gesture, clicks: int) -> None:
        mode = self._mode
        if gesture == "let_go":
            if isinstance(mode, Held):
                self._enter(mode.under)
                self._show(mode.under.push())
        elif gesture == "held" and mode is self._root:
            self._show(Menu(mode, items()))
        elif gesture == "held":
            self._show(Held(self._door, self._root, mode))
        elif gesture != "tap":
            super().handle(gesture, clicks)
        elif mode.is_tentative:
            self._press(mode)
        else:
            self._show(mode.turn(1), clicked=True)


class Held(Mode):
    """BOOT has been held over a picker, and letting go soon is a push.

    A serial port can hold that pin down for as long as it is open, which must choose nothing.
    """

    lapse_ms = _HELD_MS

    def preview(self) -> Preview:
        offered = self.under.preview()
        return Preview("confirm", 1, offered.says if offered else [], "let_go")


class ComeOrGo(Picker):
    """Asks whether someone comes or goes, in place of a count, which BOOT cannot turn down."""

    def preview(self) -> Preview:
        intent: IntentName = "leave" if self.at else "join"
        says = [phrase("item." + intent)]
        if self.door.values_for(intent):
            return Preview("option", self.at + 1, says)
        return Preview("barred", self.at + 1, says, "not_now")

    def confirm(self) -> Mode | None:
        return ask_who(self.root.followed_by(None), self.door.table.seats + self.value())


def _seats(under: Mode) -> Mode:
    return ComeOrGo(under, "seats", (1, -1), 1) if under.door.table.begun else SeatCount(under)


def items() -> tuple[Item, ...]:
    """Return the items of BOOT's menu."""
    return (Item("seats", _seats), menu.NEW_GAME, menu.RULES, menu.UNDO)
