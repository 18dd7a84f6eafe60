"""What the page asks the table to do next, and what its big button says."""

from typing import Any

from dicetower.portable.words import Words
from tower.play.touch import Touch
from tower.story.beats import Beat
from tower.words import prompts

from .real_dice import RealDice


class Prompt:
    def __init__(self, touch: Touch, dice: RealDice, words: Words) -> None:
        self._door, self._dice, self._words = touch.door, dice, words
        self._is_real = touch.real_dice

    def who(self, seat: int) -> str:
        name = self._words.player(self._door.table.names[seat - 1])
        return name or self._words.say("page.seat", n=seat)

    def text(self, beat: Beat) -> str:
        door, say, action = self._door, self._words.say, prompts.action(beat)
        table, is_real = door.table, self._is_real
        if self._dice.wanted() and not beat.choice:
            return self._for_real_dice()
        if is_real and not (table.choices or beat.choice):
            return say("next.watch")
        if not door.by_touch or action in ("rolling", "watch", "wait", "reset"):
            at = [say("page.pointer", who=self.who(beat.pointer.seat))] if beat.pointer else []
            return " \u00b7 ".join([say("next." + action)] + at)
        if table.choices and not door.is_ready_for("pick"):
            return say("next.watch")
        if table.choices:
            key = table.ask if table.ask in ("give", "race", "ship") else "pick"
            return say("page.tap." + key, who=self.who(table.chooser), n=table.give)
        if action == "start":
            return say("page.tap.start")
        rolling = table.players if table.ask == "side_roll" else [table.roller]
        who = ", ".join(map(self.who, rolling[:1] if rolling[0] == rolling[-1] else rolling))
        return say("page.tap.again" if action == "again" else "page.tap.roll", who=who)

    def big_button(self) -> dict[str, Any]:
        door = self._door
        table, (key, _) = door.table, door.big_button()
        if not door.by_touch:
            key = "button"
        elif key == "skip" and table.ask in ("give", "recrown", "second"):
            key = "give" if table.ask == "give" else "stay"
        elif key == "roll" and self._is_real:
            key = "faces"
        elif key == "roll" and not table.begun:
            key = "start"
        label = self._words.say("page.big." + key, n=table.give)
        return {"label": label, "idle": key in ("pick", "faces")}

    def _for_real_dice(self) -> str:
        """In a side game it matters whose die is whose, so each is asked for by name."""
        table, say, first = self._door.table, self._words.say, self._dice.waiting()
        players = table.players if table.ask == "side_roll" else [table.roller]
        if players[0] != players[-1]:
            whose = self.who(players[-1] if first else players[0])
            return say("page.tap.second_own" if first else "page.tap.own", who=whose, n=first)
        if first:
            return say("page.tap.second", n=first)
        key = "thrown_again" if table.again and not table.ask else "thrown"
        return say("page.tap." + key, who=self.who(players[0]), n=self._dice.wanted())
