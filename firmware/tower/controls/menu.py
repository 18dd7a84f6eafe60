"""The menu, and what its items offer. `ITEMS`, at the end, lists them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from tower.controls.arranging import NewGame, Places, SeatCount
from tower.controls.mode import Mode, Picker
from tower.play.intents import IntentName
from tower.settings.model import RULE_SETS
from tower.settings.preferences import Preference
from tower.story.beats import Picture, Preview
from tower.story.phrases import name_phrase, phrase

Describe: TypeAlias = Callable[[int], Preview]  # shows one of an intent's values


class Item(NamedTuple):
    """One line of the menu. Its words are under `item.` and the name of its intent."""

    intent: IntentName
    # Makes the mode that a push opens, over the one given. With none, the push is the intent.
    opens: Callable[[Mode], Mode] | None = None


class Menu(Picker):
    """Goes through some items. One that is not possible now is dim, and a push does nothing."""

    def __init__(self, under: Mode, items: Sequence[Item]) -> None:
        super().__init__(under, items[0].intent, range(len(items)))
        self._items = items

    def preview(self) -> Preview:
        intent, number = self._items[self.at].intent, self.at + 1
        says = [phrase("status.menu", n=number), phrase("item." + intent)]
        if self._is_possible(intent):
            return Preview("item", number, says)
        return Preview("barred", number, says, "not_now")

    def confirm(self) -> Mode | None:
        item = self._items[self.at]
        if item.intent == "undo" and self.under is not self.root:  # it only cancels the asking
            return self.under.under
        if not self._is_possible(item.intent):
            return self
        return item.opens(self.under) if item.opens else self.submit(item.intent)

    def _is_possible(self, intent: IntentName) -> bool:
        values_for = self.door.values_for
        if intent == "seats":
            return bool(values_for("join") or values_for("leave"))
        return bool(values_for(intent))


class AnyValue(Picker):
    """Goes through all of an intent's values, each shown as `describe` has it."""

    def __init__(self, under: Mode, intent: IntentName, start: int, describe: Describe) -> None:
        super().__init__(under, intent, under.door.values_for(intent), start)
        self._describe = describe

    def preview(self) -> Preview:
        return self._describe(self.value())


class Percentage(Picker):
    """Sets a preference in tens. It is tried out as the dial turns."""

    has_ends = True

    def __init__(self, under: Mode, name: Preference) -> None:
        now = under.door.preferences[name]
        steps = [step for step in under.door.values_for(name) if step % 10 == 0 or step == now]
        super().__init__(under, name, steps, now)
        self._name = name

    def preview(self) -> Preview:
        percent = self.value()
        amount = phrase("status.percent" if percent else "status.off", n=percent)
        says = [phrase("item." + self._name), amount]
        return Preview("amount", (percent + 9) // 10, says, preference=self._name, value=percent)


def _aim(under: Mode) -> Mode:
    def describe(led: int) -> Preview:
        says = [phrase("offer.aim", n=led + 1)]
        return Preview("aim", led + 1, says, preference="aim", value=led)

    return AnyValue(under, "aim", under.door.preferences["aim"], describe)


def _voice(under: Mode) -> Mode:
    def describe(voice: int) -> Preview:
        says = [phrase("item.voice"), phrase("status." + ("off", "brief", "full")[voice])]
        return Preview("amount", voice, says, preference="voice", value=voice)

    return AnyValue(under, "voice", under.door.preferences["voice"], describe)


def _seat(under: Mode, intent: IntentName, picture: Picture = "seat") -> Mode:
    def describe(seat: int) -> Preview:
        name = name_phrase(under.door.table.name_ids[seat - 1])
        return Preview(picture, seat, [phrase("offer." + intent, n=seat)] + name)

    return AnyValue(under, intent, under.door.table.roller, describe)


def _rules(under: Mode) -> Mode:
    def describe(at: int) -> Preview:
        says = [phrase("status.rules", n=at + 1), phrase("set." + RULE_SETS[at])]
        return Preview("option", at + 1, says)

    return AnyValue(under, "rules", RULE_SETS.index(under.door.table.rule_set), describe)


UNDO = Item("undo")
RULES = Item("rules", _rules)
NEW_GAME = Item("new_game", lambda under: NewGame(under, "new_game", (0, 1)))

# An item keeps its number for good, so new ones go at the end.
ITEMS = (
    UNDO,
    Item("aim", _aim),
    Item("foul", lambda under: _seat(under, "foul")),
    Item("hat", lambda under: _seat(under, "hat", "hat")),
    Item("away", lambda under: _seat(under, "away")),
    RULES,
    Item("brightness", lambda under: Percentage(under, "brightness")),
    NEW_GAME,
    Item("volume", lambda under: Percentage(under, "volume")),
    Item("places", lambda under: Places(under, "places", (0, 1))),
    Item("seats", lambda under: SeatCount(under)),
    Item("voice", _voice),
    Item("spill"),
)
