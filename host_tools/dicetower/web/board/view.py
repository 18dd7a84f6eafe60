"""All that the page shows, as plain data in whole sentences."""

from typing import TypedDict

from dicetower.portable.words import Words
from tower.outputs.screen import layout
from tower.play.intents import IntentName
from tower.play.touch import TouchDoor
from tower.settings.model import RULE_SETS
from tower.story.beats import Beat, Idle, Offer
from tower.words import prompts, reasons
from tower.words.reasons import Reason

from .prompt import BigButton, Prompt
from .stored import Kept, Switch
from .taps import Taps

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
    is_showing_dice: bool
    can_join: bool
    counts: list[int]  # of seats, while that can be set
    faces: int  # how many real dice are awaited
    first_face: int  # what the first of them has been set to, or 0
    throwers: list[str]  # whose they are, in a side game
    can: list[IntentName]
    many_hats: bool
    rule_set: str
    rule_sets: list[str]
    sound: bool
    switches: dict[Switch, bool]


class View:
    """Works out what to show for each beat. `kept` has the page's own switches."""

    def __init__(self, door: TouchDoor, taps: Taps, words: Words, kept: Kept) -> None:
        self._door, self._taps, self._words, self._kept = door, taps, words, kept
        self._prompt = Prompt(door, taps, words)
        self._told = door.table  # the last one that gave nothing away
        self._is_asking = False  # the table has been shown a question that a seat answers

    def of(self, beat: Beat) -> Shown:
        door, words, first = self._door, self._words, self._taps.first_face()
        table = door.table
        if beat.kind == "undo" and door.by_touch:  # its question can be answered at once
            beat = Idle("question" if table.choices else "table", table)
        dice = layout.dice_of(beat)
        is_told = bool(prompts.revealed(beat)) or beat.kind == "choice"
        if is_told or (self._told.seats, self._told.places) != (table.seats, table.places):
            self._told = table
        self._is_asking = bool(table.choices) and not door.is_showing_dice()
        is_new = not (table.begun or first or beat.kind in ("choice", "seated", "tumble"))
        can = [intent for intent in _ON_BUTTONS if self._can(intent)]
        if first or self._taps.chosen_seat():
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
            "means": str([table.ask, table.chooser, table.die_holders]) if self._is_asking else "",
            "refusal": words.say("page.refused." + refusal)
            if (refusal := self._taps.refusal)
            else "",
            "is_showing_dice": door.is_showing_dice(),
            "can_join": self._can("join"),
            "counts": list(door.values_for("seats")) if is_new else [],
            "faces": self._taps.faces_wanted(),
            "first_face": first,
            "throwers": [
                self._prompt.who(s) for s in table.die_holders if table.ask == "side_roll"
            ],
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
            has_hat = any(match.name == "three_man" for match in self._door.rules.line("each 3"))
            keys = ["welcome", "welcome_hat" if has_hat else "welcome_rules", "lay"]
            return [self._words.say("page." + key) for key in keys]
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
        is_chosen = table.hat_at_stake and seat == self._taps.chosen_seat()
        rings = (("chooser", chooses), ("chosen", is_chosen))
        is_free = seat in door.values_for("pick") and seat not in table.die_holders
        return {
            "name": self._words.player(door.table.name_ids[seat - 1]),
            "who": self._prompt.who(seat),
            "label": ", ".join([self._prompt.who(seat)] + [str(facts[key]) for key in marks]),
            "led": door.table.places[seat - 1] + door.preferences["aim"],
            "marks": marks + [mark for mark, holds in rings if holds],
            "sips": sips,
            "offered": self._is_asking and is_free,
            "can": [intent for intent in _ON_A_BADGE if seat in door.values_for(intent)],
        }
