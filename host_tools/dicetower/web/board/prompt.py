"""What the page asks the table to do next, and what its big button says."""

from typing import TypedDict

from dicetower.portable.words import Words
from tower.play.touch import TouchDoor
from tower.story.beats import Beat, Idle, Offer
from tower.words import prompts

from .real_dice import RealDice


class BigButton(TypedDict):
    label: str
    idle: bool  # it does nothing just now


class Prompt:
    def __init__(self, door: TouchDoor, dice: RealDice, words: Words) -> None:
        self._door, self._dice, self._words = door, dice, words
        self._is_real = door.real_dice

    def who(self, seat: int) -> str:
        name = self._words.player(self._door.table.name_ids[seat - 1])
        return name or self._words.say("page.seat", n=seat)

    def text(self, beat: Beat) -> str:
        door, say, action = self._door, self._words.say, prompts.action(beat)
        table, is_real = door.table, self._is_real
        is_an_offer = isinstance(beat, Offer)
        if self._dice.wanted() and not is_an_offer:
            return self._for_real_dice()
        if is_real and not (table.choices or is_an_offer):
            return say("next.watch")
        if not door.by_touch or action in ("rolling", "watch", "wait", "reset"):
            pointer = beat.pointer if isinstance(beat, Idle) else None
            at = [say("page.pointer", who=self.who(pointer.seat))] if pointer else []
            return " \u00b7 ".join([say("next." + action)] + at)
        if table.choices and not door.is_ready_for("pick"):
            return say("next.watch")
        if table.choices:
            key = table.ask if table.ask in ("give", "race", "ship") else "pick"
            return say("page.tap." + key, who=self.who(table.chooser), n=table.sips_to_give)
        if action == "start":
            return say("page.tap.start")
        rolling = table.die_holders if table.ask == "side_roll" else [table.roller]
        who = ", ".join(map(self.who, rolling[:1] if rolling[0] == rolling[-1] else rolling))
        return say("page.tap.again" if action == "again" else "page.tap.roll", who=who)

    def big_button(self) -> BigButton:
        door = self._door
        table, (intent, _) = door.table, door.big_button()
        key: str = intent
        if not door.by_touch:
            key = "button"
        elif key == "skip" and table.ask in ("give", "recrown", "second"):
            key = "give" if table.ask == "give" else "stay"
        elif key == "roll" and self._is_real:
            key = "faces"
        elif key == "roll" and not table.begun:
            key = "start"
        label = self._words.say("page.big." + key, n=table.sips_to_give)
        return {"label": label, "idle": key in ("pick", "faces")}

    def _for_real_dice(self) -> str:
        """Ask for the faces. In a side game it matters whose die is whose, so each is named."""
        table, say, first = self._door.table, self._words.say, self._dice.waiting()
        players = table.die_holders if table.ask == "side_roll" else [table.roller]
        if players[0] != players[-1]:
            whose = self.who(players[-1] if first else players[0])
            return say("page.tap.second_own" if first else "page.tap.own", who=whose, n=first)
        if first:
            return say("page.tap.second", n=first)
        key = "thrown_again" if table.rolls_again and not table.ask else "thrown"
        return say("page.tap." + key, who=self.who(players[0]), n=self._dice.wanted())
