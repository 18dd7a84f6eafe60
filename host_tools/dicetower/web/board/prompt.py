"""What the page asks the table to do next, and what its big button says."""

from typing import TypedDict

from dicetower.portable.words import Words
from tower.play.touch import TouchDoor
from tower.story.beats import Beat, Idle, Offer
from tower.words import prompts

from .taps import Taps


class BigButton(TypedDict):
    label: str
    idle: bool  # it does nothing just now
    confirms: bool  # the face of one real die


class Prompt:
    def __init__(self, door: TouchDoor, taps: Taps, words: Words) -> None:
        self._door, self._taps, self._words = door, taps, words
        self._is_real = door.real_dice

    def who(self, seat: int) -> str:
        name = self._words.player(self._door.table.name_ids[seat - 1])
        return name or self._words.say("page.seat", n=seat)

    def text(self, beat: Beat) -> str:
        door, say, action = self._door, self._words.say, prompts.action(beat)
        table, is_real = door.table, self._is_real
        is_an_offer = isinstance(beat, Offer)
        if self._taps.faces_wanted() and not is_an_offer:
            return self._for_real_dice()
        if is_real and not (table.choices or is_an_offer):
            return say("next.watch")
        if not door.by_touch or action in ("rolling", "watch", "wait", "reset"):
            pointer = beat.pointer if isinstance(beat, Idle) else None
            at = [say("page.pointer", who=self.who(pointer.seat))] if pointer else []
            return " \u00b7 ".join([say("next." + action)] + at)
        if table.hat_at_stake and self._taps.chosen_seat():
            return say("page.tap.confirm")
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
        chosen, face = self._taps.chosen_seat(), self._taps.first_face()
        if face and self._taps.faces_wanted() == 1:
            key = "one_die"
        elif not door.by_touch:
            key = "button"
        elif door.is_showing_dice():
            key = "hurry"
        elif chosen:
            key = "hat" if table.hat_at_stake else "both_dice"
        elif self._taps.faces_wanted():
            key = "faces"
        elif key == "skip" and table.ask in ("give", "recrown", "second"):
            key = "give" if table.ask == "give" else "stay"
        elif key == "roll" and not table.begun:
            key = "start"
        label = self._words.say(
            "page.big." + key, n=face or table.sips_to_give, who=self.who(chosen) if chosen else ""
        )
        return {"label": label, "idle": key in ("pick", "faces"), "confirms": key == "one_die"}

    def _for_real_dice(self) -> str:
        """Ask for the faces. In a side game it matters whose die is whose, so each is named."""
        table, say, first = self._door.table, self._words.say, self._taps.first_face()
        players = table.die_holders if table.ask == "side_roll" else [table.roller]
        if first and self._taps.faces_wanted() == 1:
            return say("page.tap.confirm")
        if players[0] != players[-1]:
            whose = self.who(players[-1] if first else players[0])
            return say("page.tap.second_own" if first else "page.tap.own", who=whose, n=first)
        if first:
            return say("page.tap.second", n=first)
        key = "thrown_again" if table.rolls_again and not table.ask else "thrown"
        return say("page.tap." + key, who=self.who(players[0]), n=self._taps.faces_wanted())
