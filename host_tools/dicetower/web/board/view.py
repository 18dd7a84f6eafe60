"""All that the page shows, as plain data in whole sentences."""

from typing import Any

from dicetower.portable.words import Words
from tower.outputs.screen import layout
from tower.play.touch import Touch
from tower.story import beats
from tower.story.beats import Beat, Table
from tower.words import prompts, reasons
from tower.words.reasons import Reason

from .prompt import Prompt
from .real_dice import RealDice

_SWITCHES = ("speak", "real_dice", "builder")
_ON_A_BADGE = ("foul", "hat", "away", "leave")
_ON_THE_BADGES = ("status.seats", "status.roller", "status.hat")  # so no line need say them


class View:
    """`switches` are the page's own, which the table sets under More."""

    def __init__(self, touch: Touch, dice: RealDice, words: Words, switches: Any) -> None:
        self._touch, self._door = touch, touch.door
        self._dice, self._words, self._switches = dice, words, switches
        self._prompt = Prompt(touch, dice, words)
        self._told: Table = touch.door.table  # the last one that gave nothing away
        self.is_asking = False  # the table has been shown a question that a seat answers

    def of(self, beat: Beat) -> dict[str, Any]:
        door, words, first = self._door, self._words, self._dice.waiting()
        table, dice = door.table, layout.dice_of(beat)
        is_told = prompts.tells_all(beat) or bool(beat.choice and beat.table)
        if is_told or (self._told.seats, self._told.places) != (table.seats, table.places):
            self._told = table
        self.is_asking = bool(self._told.choices) and self._told.ask == table.ask
        self.is_asking = self.is_asking and beat.kind not in beats.OF_THE_DICE
        is_new = not (table.begun or first or beat.choice or beat.kind == beats.TUMBLE)
        can = [intent for intent in ("undo", "spill", "replay") if self._can(intent)]
        return {
            "lines": self._lines(beat, is_new),
            "asked": self._asked(beat),
            "prompt": self._prompt.text(beat),
            "big": self._prompt.big_button(),
            "dice": [first, 0] if first else dice.faces,
            "total": "" if first else dice.total,
            "title": words.say("set." + table.rule_set),
            "badges": [self._badge(seat, is_told) for seat in range(1, table.seats + 1)],
            "means": str([table.ask, table.chooser, table.players]) if self.is_asking else "",
            "refusal": words.say("page.not_now") if self._touch.was_refused else "",
            "can_join": self._can("join"),
            "counts": list(door.options("seats")) if is_new else [],
            "faces": self._dice.wanted(),
            "can": can + ["undo"] if first else can,
            "many_hats": self._touch.has_many_hats,
            "rule_set": table.rule_set,
            "rule_sets": door.options("rules"),
            "sound": door.choices["volume"] > 0,
            "switches": {name: self._switches[name] for name in _SWITCHES},
        }

    def _can(self, intent: str) -> bool:
        return bool(self._door.options(intent))

    def _lines(self, beat: Beat, is_new: bool) -> list[str]:
        table = self._door.table
        if is_new and table.headline == "new" and self._door.by_touch:
            return [self._words.say("page.welcome")]
        told = [reason for reason in prompts.story(beat) if reason.rule not in _ON_THE_BADGES]
        if table.headline == "resumed":
            told = [reason for reason in told if not reason.rule.startswith("set.")]
            if self._door.by_touch and told:
                told = [reason for reason in told if reason.rule != "status.afresh"]
                told.append(reasons.reason("page.afresh"))
        return [self._sentence(reason) for reason in told]

    def _asked(self, beat: Beat) -> list[str]:
        """These always stay in view. Those who throw an election must know what wins it."""
        touch, table = self._touch, self._door.table
        election = touch.rules.options["election"]
        is_open = table.ask == "election" or (election == "play" and not table.begun)
        if touch.real_dice and is_open and not beat.choice:
            return [self._words.say("card.hat_" + election)]
        return [self._words.text(phrase) for phrase in prompts.situation(beat)]

    def _sentence(self, reason: Reason) -> str:
        names, by_name = self._door.table.names, self._words.text(reason.phrase, reason.player)
        seats = [seat for seat in reason.seats if seat <= len(names)]
        if by_name != self._words.text(reason.phrase):
            return by_name
        if not any(names[seat - 1] for seat in seats):
            return self._words.seated(reason)
        if len(seats) > 4:
            return by_name
        who = ", ".join(map(self._prompt.who, seats))
        return self._words.say("page.named", what=reason.phrase, who=who)

    def _badge(self, seat: int, is_told: bool) -> dict[str, Any]:
        door, table, say = self._door, self._told, self._words.say
        holding = table.players or [table.roller]
        has_one = table.players.count(seat) == 1
        sips = table.owed[seat - 1] if is_told else 0
        facts = {
            "hat": seat in table.three_men and say("who.three_man"),
            "titled": seat == table.titled and say("who.titled"),
            "dice": seat in holding and say("page.has_a_die" if has_one else "page.has_dice"),
            "drinks": sips and say("page.owes", n=sips),
            "away": seat not in table.present and say("page.is_away"),
        }
        marks = [key for key in sorted(facts) if facts[key]]
        chooses = is_told and table.choices and seat == table.chooser and table.ask != "race"
        return {
            "name": self._words.player(door.table.names[seat - 1]),
            "who": self._prompt.who(seat),
            "label": ", ".join([self._prompt.who(seat)] + [str(facts[key]) for key in marks]),
            "led": door.table.places[seat - 1] + door.choices["aim"],
            "marks": marks + ["chooser"] if chooses else marks,
            "sips": sips,
            "offered": self.is_asking and seat in door.options("pick"),
            "can": [intent for intent in _ON_A_BADGE if seat in door.options(intent)],
        }
