"""All that the page shows, as plain data in whole sentences."""

from typing import TypedDict

from dicetower.portable.words import Words
from tower.outputs.screen import layout
from tower.play.intents import IntentName
from tower.play.touch import TouchDoor
from tower.settings.model import RULE_SETS
from tower.story import beats
from tower.story.beats import Beat, Offer
from tower.words import prompts, reasons
from tower.words.reasons import Reason

from .prompt import BigButton, Prompt
from .real_dice import RealDice
from .stored import Kept, Switch

_SWITCHES: tuple[Switch, ...] = ("speak", "real_dice", "builder")
_ON_A_BADGE: tuple[IntentName, ...] = ("foul", "hat", "away", "leave")
_ON_BUTTONS: tuple[IntentName, ...] = ("undo", "spill", "replay")
_ON_THE_BADGES = ("status.seats", "status.roller", "status.hat")  # so no line need say them


class Badge(TypedDict):
    """One person at the table."""

    name: str
    who: str  # their name, or else their seat
    label: str  # for a screen reader
    led: int
    marks: list[str]
    sips: int
    offered: bool  # a tap on it answers the question
    can: list[IntentName]


class Shown(TypedDict):
    """All that the script draws, apart from the ring and the screen."""

    lines: list[str]  # what has happened
    asked: list[str]
    prompt: str
    big: BigButton
    dice: list[int]
    total: str
    title: str
    badges: list[Badge]
    means: str  # changes whenever a tap on a badge comes to mean something else
    refusal: str
    can_join: bool
    counts: list[int]  # of seats, while that can be set
    faces: int  # how many real dice are awaited
    can: list[IntentName]
    many_hats: bool
    rule_set: str
    rule_sets: list[str]
    sound: bool
    switches: dict[Switch, bool]


class View:
    """Works out what to show for each beat. `kept` has the page's own switches."""

    def __init__(self, door: TouchDoor, dice: RealDice, words: Words, kept: Kept) -> None:
        self._door, self._dice, self._words, self._kept = door, dice, words, kept
        self._prompt = Prompt(door, dice, words)
        self._told = door.table  # the last one that gave nothing away
        self.is_asking = False  # the table has been shown a question that a seat answers

    def of(self, beat: Beat) -> Shown:
        door, words, first = self._door, self._words, self._dice.waiting()
        table, dice = door.table, layout.dice_of(beat)
        is_told = bool(prompts.revealed(beat)) or beat.kind == "choice"
        if is_told or (self._told.seats, self._told.places) != (table.seats, table.places):
            self._told = table
        self.is_asking = bool(self._told.choices) and self._told.ask == table.ask
        self.is_asking = self.is_asking and beat.kind not in beats.OF_THE_DICE
        is_new = not (table.begun or first or beat.kind in ("choice", "seated", "tumble"))
        can = [intent for intent in _ON_BUTTONS if self._can(intent)]
        if first:
            can.append("undo")
        return {
            "lines": self._lines(beat, is_new),
            "asked": self._asked(beat),
            "prompt": self._prompt.text(beat),
            "big": self._prompt.big_button(),
            "dice": [first, 0] if first else dice.faces,
            "total": "" if first else dice.total,
            "title": words.say("set." + table.rule_set),
            "badges": [self._badge(seat, is_told) for seat in range(1, table.seats + 1)],
            "means": str([table.ask, table.chooser, table.die_holders]) if self.is_asking else "",
            "refusal": words.say("page.not_now") if door.was_refused else "",
            "can_join": self._can("join"),
            "counts": list(door.values_for("seats")) if is_new else [],
            "faces": self._dice.wanted(),
            "can": can,
            "many_hats": door.has_many_hats,
            "rule_set": table.rule_set,
            "rule_sets": [RULE_SETS[at] for at in door.values_for("rules")],
            "sound": door.preferences["volume"] > 0,
            "switches": {name: self._kept[name] for name in _SWITCHES},
        }

    def _can(self, intent: IntentName) -> bool:
        return bool(self._door.values_for(intent))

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
        """Return what always stays in view: the question, or what wins a thrown election."""
        door, table = self._door, self._door.table
        election = door.rules.options["election"]
        is_open = table.ask == "election" or (election == "play" and not table.begun)
        if door.real_dice and is_open and not isinstance(beat, Offer):
            return [self._words.say("card.hat_" + election)]
        return [self._words.text(phrase) for phrase in prompts.situation(beat)]

    def _sentence(self, reason: Reason) -> str:
        names, by_name = self._door.table.name_ids, self._words.text(reason.phrase, reason.name_id)
        seats = [seat for seat in reason.seats if seat <= len(names)]
        if by_name != self._words.text(reason.phrase):
            return by_name
        if not any(names[seat - 1] for seat in seats):
            return self._words.seated(reason)
        if len(seats) > 4:
            return by_name
        who = ", ".join(map(self._prompt.who, seats))
        return self._words.say("page.named", what=reason.phrase, who=who)

    def _badge(self, seat: int, is_told: bool) -> Badge:
        door, table, say = self._door, self._told, self._words.say
        holding = table.die_holders or [table.roller]
        has_one = table.die_holders.count(seat) == 1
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
            "name": self._words.player(door.table.name_ids[seat - 1]),
            "who": self._prompt.who(seat),
            "label": ", ".join([self._prompt.who(seat)] + [str(facts[key]) for key in marks]),
            "led": door.table.places[seat - 1] + door.preferences["aim"],
            "marks": marks + ["chooser"] if chooses else marks,
            "sips": sips,
            "offered": self.is_asking and seat in door.values_for("pick"),
            "can": [intent for intent in _ON_A_BADGE if seat in door.values_for(intent)],
        }
