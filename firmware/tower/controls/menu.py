"""The menu, and what its items offer."""

from collections.abc import Callable
from typing import Any, TypeAlias

from tower.controls.arranging import NewGame, Places, SeatCount
from tower.controls.mode import Mode, Picker
from tower.story import beats
from tower.story.beats import Choice, choice
from tower.words.reasons import phrase

Describe: TypeAlias = Callable[
    [str, Any, int], Choice
]  # from an intent, its value and that one's number
Items: TypeAlias = tuple[tuple[str, Callable[[Mode, str], Mode] | None], ...]


class Menu(Picker):
    def choice(self) -> Choice:
        intent, number = self.value()[0], self.at + 1
        says = [phrase("status.menu", n=number), phrase("item." + intent.replace(" ", "_"))]
        if self._is_possible(intent):
            return choice(beats.ITEM, number, says)
        return choice(beats.BARRED, number, says, "not_now")

    def take(self) -> Mode | None:
        intent, offer = self.value()
        if not offer and self.under is not self.root:  # undo only cancels the asking
            return self.under.under
        if not self._is_possible(intent):
            return self
        return offer(self.under, intent) if offer else self.ask(intent)

    def _is_possible(self, item: str) -> bool:
        intents = ("join", "leave") if item == "seats" else (item,)
        return any(self.door.options(intent) for intent in intents)


class Offer(Picker):
    """An intent's own values, each shown as `describe` has it."""

    def __init__(self, under: Mode, intent: str, start: object, describe: Describe) -> None:
        super().__init__(under, intent, under.door.options(intent), start)
        self._describe = describe

    def choice(self) -> Choice:
        return self._describe(self.intent, self.value(), self.at + 1)


class Amount(Picker):
    """A percentage, in tens. It is tried as the dial turns."""

    has_ends = True

    def __init__(self, under: Mode, intent: str) -> None:
        now = under.door.choices[intent]
        steps = [step for step in under.door.options(intent) if step % 10 == 0 or step == now]
        super().__init__(under, intent, steps, now)

    def choice(self) -> Choice:
        percent = self.value()
        says = [
            phrase("item." + self.intent),
            phrase("status.percent" if percent else "status.off", n=percent),
        ]
        return choice(beats.AMOUNT, (percent + 9) // 10, says, trying={self.intent: percent})


def _amount(under: Mode, intent: str) -> Mode:
    return Amount(under, intent)


def _aim(under: Mode, intent: str) -> Mode:
    def describe(intent: str, led: int, number: int) -> Choice:
        return choice(beats.AIM, number, [phrase("offer.aim", n=number)], trying={intent: led})

    return Offer(under, intent, under.door.choices[intent], describe)


def _voice(under: Mode, intent: str) -> Mode:
    def describe(intent: str, voice: int, _: int) -> Choice:
        says = [phrase("item.voice"), phrase("status." + ("off", "brief", "full")[voice])]
        return choice(beats.AMOUNT, voice, says, trying={intent: voice})

    return Offer(under, intent, under.door.choices[intent], describe)


def _seat(under: Mode, intent: str) -> Mode:
    def describe(intent: str, seat: int, _: int) -> Choice:
        scene = beats.HAT_SEAT if intent == "hat" else beats.SEAT
        return choice(scene, seat, [phrase("offer." + intent, n=seat)])

    return Offer(under, intent, under.door.table.roller, describe)


def _rules(under: Mode, intent: str) -> Mode:
    def describe(_: str, name: str, number: int) -> Choice:
        says = [phrase("status.rules", n=number), phrase("set." + name)]
        return choice(beats.OPTION, number, says)

    return Offer(under, intent, under.door.table.rule_set, describe)


def _new_game(under: Mode, intent: str) -> Mode:
    return NewGame(under, intent, under.door.options(intent))


def _seats(under: Mode, _: str) -> Mode:
    return SeatCount(under)


# Each item's intent, and what a push on it offers; with None, the push is the intent itself.
# An item keeps its number for good, so new ones go at the end.
ITEMS: Items = (
    ("undo", None),
    ("aim", _aim),
    ("foul", _seat),
    ("hat", _seat),
    ("away", _seat),
    ("rules", _rules),
    ("brightness", _amount),
    ("new game", _new_game),
    ("volume", _amount),
    ("places", lambda under, _: Places(under)),
    ("seats", _seats),
    ("voice", _voice),
)
BOOT_ITEMS: Items = (
    ("seats", _seats),
    ("new game", _new_game),
    ("rules", _rules),
    ("undo", None),
)
