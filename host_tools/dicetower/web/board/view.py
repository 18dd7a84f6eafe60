"""All that the page shows, as plain data in whole sentences."""

from tower import beats
from tower.outputs.screen import layout
from tower.outputs.words import prompts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicetower.portable.words import Words
    from tower.beats import Beat, Table
    from tower.outputs.words.reasons import Reason
    from tower.play.door import Door

    from .memory import Memory

_SWITCHES = ("speak", "real_dice", "builder")
_ON_A_BADGE = ("foul", "hat", "away", "leave")


class View:
    """`switches` are the page's own, which the table sets under More."""

    def __init__(self, door: "Door", words: "Words", memory: "Memory", switches: "Any") -> None:
        self._door, self._words = door, words
        self._memory, self._switches = memory, switches
        self._told: Table = door.table  # the last one that gave nothing away

    def of(self, beat: "Beat") -> "dict[str, Any]":
        door, words = self._door, self._words
        table, dice = door.table, layout.dice_of(beat)
        players = [""] + self._memory.players
        self._names = [players[n] if n < len(players) else "" for n in table.names]
        is_told = prompts.tells_all(beat) or bool(beat.choice and beat.table)
        if is_told or self._told.seats != table.seats:
            self._told = table
        is_new = not table.begun and table.headline == "new" and not beat.choice
        is_lap = door.settings.options.get("election", "").startswith("lap")
        return {
            "lines": self._lines(beat, is_new),
            "prompt": self._prompt(beat),
            "big": self._big_button(),
            "dice": dice.faces,
            "total": dice.total,
            "title": words.say("set." + table.rule_set),
            "badges": [self._badge(seat, is_told) for seat in range(1, table.seats + 1)],
            "can_join": self._can("join"),
            "counts": list(door.options("seats")) if is_new else [],
            "faces": self._faces_wanted(),
            "can": [intent for intent in ("undo", "spill", "replay") if self._can(intent)],
            "many_hats": is_lap and table.rule_set == "house",
            "rule_set": table.rule_set,
            "rule_sets": door.options("rules"),
            "sound": door.choices["volume"] > 0,
            "switches": {name: self._switches[name] for name in _SWITCHES},
        }

    def _can(self, intent: str) -> bool:
        return bool(self._door.options(intent)) and self._door.is_ready_for(intent)

    def _lines(self, beat: "Beat", is_new: bool) -> list[str]:
        if is_new and not self._switches["builder"]:
            return [self._words.say("page.intro")]
        lines = [self._sentence(reason) for reason in prompts.story(beat)]
        return lines + [self._words.text(phrase) for phrase in prompts.situation(beat)]

    def _who(self, seat: int) -> str:
        return self._names[seat - 1] or self._words.say("page.seat", n=seat)

    def _sentence(self, reason: "Reason") -> str:
        seats = [seat for seat in reason.seats if seat <= len(self._names)]
        by_name = self._words.text(reason.phrase, reason.player)
        if by_name != self._words.text(reason.phrase):
            return by_name
        if len(seats) > 4 or not any(self._names[seat - 1] for seat in seats):
            return self._words.seated(reason)
        who = ", ".join(self._who(seat) for seat in seats)
        return self._words.say("page.named", what=reason.phrase, who=who)

    def _faces_wanted(self) -> int:
        wanted = self._switches["real_dice"] and self._door.is_ready_for("thrown")
        return sum(self._door.options("thrown")) if wanted else 0

    def _prompt(self, beat: "Beat") -> str:
        table, say, action = self._door.table, self._words.say, prompts.action(beat)
        if self._switches["builder"] or action in ("rolling", "watch", "wait", "reset"):
            at = [say("page.pointer", who=self._who(beat.pointer.seat))] if beat.pointer else []
            return " \u00b7 ".join([say("next." + action)] + at)
        if table.choices:
            key = table.ask if table.ask in ("give", "race", "ship") else "pick"
        elif self._switches["real_dice"]:
            key = "thrown"
        elif action == "start":
            return ""  # the introduction says it
        else:
            key = "again" if action == "again" else "roll"
        if self._is_too_soon(key):
            return say("next.watch")
        who = ", ".join(
            map(self._who, table.players if table.ask == "side_roll" else [table.chooser])
        )
        return say("page.tap." + key, who=who, n=table.give or sum(self._door.options("thrown")))

    def _is_too_soon(self, prompt: str) -> bool:
        """Whether the tap that a prompt asks for would be refused, with a story still to tell."""
        if prompt == "thrown":
            return not self._door.is_ready_for("thrown")
        return bool(self._door.table.choices) and self._door.teller.busy()

    def _big_button(self) -> "dict[str, Any]":
        table, (intent, _) = self._door.table, self._door.big_button()
        key = intent
        if self._switches["builder"]:
            key = "button"
        elif intent == "skip" and table.ask in ("give", "recrown", "second"):
            key = "give" if table.ask == "give" else "stay"
        elif intent == "roll" and not table.begun:
            key = "start"
        return {"label": self._words.say("page.big." + key, n=table.give), "idle": key == "pick"}

    def _badge(self, seat: int, is_told: bool) -> "dict[str, Any]":
        door, table, say = self._door, self._told, self._words.say
        rolling = table.players if table.ask == "side_roll" else [table.roller]
        sips = table.owed[seat - 1] if is_told else 0
        facts = {
            "hat": seat in table.three_men and say("who.three_man"),
            "titled": seat == table.titled and say("who.titled"),
            "dice": seat in rolling and say("page.has_dice"),
            "drinks": sips and say("page.owes", n=sips),
            "away": seat not in table.present and say("page.is_away"),
        }
        marks = [key for key in sorted(facts) if facts[key]]
        ready = door.is_ready_for("pick") and door.teller.beat.kind != beats.TUMBLE
        return {
            "name": self._names[seat - 1],
            "label": ", ".join([self._who(seat)] + [str(facts[key]) for key in marks]),
            "led": door.table.places[seat - 1] + door.choices["aim"],
            "marks": marks
            + ["chooser"] * bool(is_told and table.choices and seat == table.chooser),
            "sips": sips,
            "offered": ready and seat in door.options("pick"),
            "can": [intent for intent in _ON_A_BADGE if ready and seat in door.options(intent)],
        }
