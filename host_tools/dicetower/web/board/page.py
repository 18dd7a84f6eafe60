"""What the page's script can ask for. Questions and answers cross as JSON."""

import io
import json
from typing import TypedDict

import framebuf

from dicetower.portable import card, house_checks, names, sayings
from dicetower.portable.words import Words
from tower.outputs.screen import canvas
from tower.outputs.sound.voice import Caller
from tower.play import new_seating
from tower.play.intents import IntentName
from tower.settings.model import HOUSE, RULE_SETS, NameSettings, RuleSet, rule_set_called, rules_of
from tower.story.beats import Beat, Event
from tower.words import prompts

from . import editor
from .editor import Lists, Trial
from .memory import Memory
from .runner import Runner
from .stored import Draft, Switch, Titles
from .taps import Taps
from .view import View

_CONTROLS = ("badge", "gap", "drag")  # the rows of the card
_SAVED_MS = 1000  # every move is saved by then


class Names(TypedDict, total=False):
    """Each seat's name, or else what is wrong with them."""

    names: list[str]
    error: str


class Page:
    """The tower in a browser. The script calls `run` for each frame, and `ask` for all else."""

    _seen: tuple[object, ...]  # what the last view was made from
    _has_new_texts: bool

    def __init__(self, languages: str) -> None:
        """Start the firmware.

        `languages` has the codes that the device prefers, with commas between.
        """
        with open(canvas.FILE, "rb") as font:
            self._text_width = canvas.Canvas(framebuf, font).width
        preferred = [code.split("-")[0] for code in languages.lower().split(",")]
        self._memory = Memory(preferred, self._text_width)
        self._kept = self._memory.kept
        self._caller = Caller()
        self._start()
        self._import_the_names_of_release_1_2()

    def run(self, ms: int) -> str:
        """Let time pass, and say what has changed."""
        self.runner.run(ms)
        changes: dict[str, object] = dict(self.runner.output())
        if self.runner.touchscreen.door is not self._door:  # the firmware has restarted itself
            self._connect()
        self._follow_an_undo()
        door = self._door
        beat = door.timeline.beat
        seen = (beat, door.table, door.preferences.changes, door.task)
        if any(now is not then for now, then in zip(seen, self._seen)):
            self._seen = seen
            self._memory.save()
            changes["view"] = self._view.of(beat)
            if (speech := self._speech(beat)) is not None:
                changes["speech"] = speech
        if self._has_new_texts:
            self._has_new_texts, changes["texts"] = False, self._texts()
        return json.dumps(changes)

    def ask(self, name: str, values: str) -> str:
        """Call one of the methods below, with its arguments and its answer as JSON."""
        answer = getattr(self, name)(*json.loads(values))
        self._seen = (None,)
        return json.dumps(answer)

    # Playing.

    def tap(self, intent: IntentName, *values: int) -> None:
        self._taps.intent(intent, *values)

    def tap_big_button(self) -> None:
        self._taps.big_button()

    def step_the_seats(self, step: int) -> None:
        self._taps.intent("seats", self._door.table.seats + step)

    def tap_face(self, row: int, face: int) -> None:
        self._taps.face(row, face)

    def type_face(self, face: int) -> None:
        self._taps.typed_face(face)

    def tap_seat(self, seat: int) -> bool:
        """Take a tap on a badge. Returns True if it should open that person's sheet."""
        return self._taps.seat(seat)

    def forget_the_refusal(self) -> None:
        self._taps.forget_the_refusal()

    # The people.

    def move(self, seat: int, led: int) -> int:
        """Move a seat's person to an LED, and return the number that their seat then has."""
        door = self._door
        led = (led - door.preferences["aim"]) % door.settings.ring.leds
        to = door.seat_at(seat, led)
        return to if self._taps.intent("move", seat, led) else seat

    def read_names(self, typed: list[str]) -> Names:
        """Check what has been typed for each seat. A field holds one name, whatever is in it."""
        try:
            return {"names": (names.checked(typed, len(typed)) + [""] * len(typed))[: len(typed)]}
        except names.BadNames as bad:
            return {"error": self._words.text(bad.args[0])}

    def read_list(self, pasted: str) -> Names:
        """Read a list of everybody at the table."""
        try:
            listed = names.checked(names.split(pasted), self._door.settings.max_seats)
        except names.BadNames as bad:
            return {"error": self._words.text(bad.args[0])}
        return {"names": listed} if listed[1:] else {"error": self._words.say("page.refused.two")}

    def name_seats(self, checked: list[str]) -> None:
        """Give the seats the names from `read_names`."""
        self._taps.intent("names", *self._name_ids(checked))

    def seat_as_listed(self, listed: list[str]) -> None:
        """Make the table what `read_list` gave. Whatever somebody has goes with their name."""
        seated = [self._words.player(name_id) for name_id in self._door.table.name_ids]
        old, new = [[names.as_told(name).encode() for name in each] for each in (seated, listed)]
        order = new_seating.who_goes_where(old, new, len(new))
        if new_seating.are_strangers(old, new):
            order = [0] * len(new)
        self._taps.intent("table", *(order + self._name_ids(listed)))

    def seat_newcomer(self, seat: int, name: str) -> None:
        self._taps.intent("join", seat, self._name_ids([name])[0])

    # The page's own settings.

    def toggle_sound(self) -> None:
        door = self._door
        volume, usual = door.preferences["volume"], door.settings.beeper.volume or 50
        self._taps.intent("volume", 0 if volume else self._kept["volume"] or usual)
        self._memory.keep_volume(volume)

    def switch(self, name: Switch, on: bool) -> None:
        self._memory.switch(name, on)
        if name == "real_dice":  # the tower's screen has other words for them
            self._restart()
        else:
            self._connect()

    def choose_language(self, code: str) -> None:
        self._memory.keep_language(code)
        self._restart()

    # The rules, and their editor.

    def card(self, name: str) -> str:
        """Return the card of the rule set with that name, as HTML."""
        door, say, rings = self._door, self._words.say, self._memory.built["rings"]
        rules = rules_of(door.settings, rule_set_called(door.settings, name))
        rows = (("faces",) if door.real_dice else ("big",)) + _CONTROLS
        controls = [(say("page.do." + key), say("page.does." + key)) for key in rows]
        reader: card.Reader = "real_dice" if door.real_dice else "page"
        return card.page(rules, name == HOUSE, self._words, controls, rings, reader)

    def lists(self) -> Lists:
        return editor.lists(self._words)

    def draft_in_hand(self) -> Draft:
        """Return what was last typed; or else the house's own table, or else the set in play."""
        name = HOUSE if self._door.settings.has_house else self._door.table.rule_set
        return self._kept["draft"] or self.draft(name)

    def keep_draft(self, draft: Draft | None) -> None:
        self._memory.keep_draft(draft)

    def has_own_lines(self) -> bool:
        """Whether starting the editor afresh would replace anything of the table's own."""
        return bool(self._kept["draft"]) or self._door.settings.has_house

    def draft(self, name: str) -> Draft:
        """Return a new draft of a set, of "blank", or of "house"."""
        settings = self._door.settings
        titles: Titles = {"three_man": settings.names.three_man, "title": settings.names.title}
        return editor.draft_of(rule_set_called(settings, name), titles)

    def preview(self, draft: Draft) -> Trial:
        try:
            own = editor.house_of(draft)
        except sayings.BadWords as bad:
            return {"error": self._words.text(bad.args[0])}
        if why := editor.refusal(draft, own, self._words):
            return {"error": why}
        has_speaker = self._memory.built["written"].get("speaker", {}).get("fitted", False)
        rolls, titles = own["rolls"], own["names"]
        keeps = own["options"].get("keep_dice") != "never"
        error = house_checks.too_much(rolls, has_speaker) or house_checks.never_fires(rolls, keeps)
        if error:
            return {"error": self._words.text(error)}
        called = NameSettings(titles.get("three_man", ""), titles.get("title", ""), players="")
        trial = editor.try_out(own, Words(self._memory.catalogue(), called), self._text_width)
        trial["is_in_play"] = editor.is_the_same(own, self._door.rules, self._door.settings.names)
        return trial

    def play_draft(self, draft: Draft) -> None:
        self._memory.keep_house(editor.house_of(draft))
        self._memory.keep_draft(draft)
        self._restart()
        self._door.take("rules", RULE_SETS.index(HOUSE))

    def as_toml(self, draft: Draft) -> str:
        seated = [self._words.player(name_id) for name_id in self._door.table.name_ids]
        return self._memory.as_toml(draft, seated)

    def _name_ids(self, checked: list[str]) -> list[int]:
        """Return each name's number, having added any new ones to the catalogue."""
        name_ids = self._memory.name_ids(checked, self._door.names_in_use())
        self.runner.touchscreen.reload_words()
        self._words.load(io.BytesIO(self._memory.catalogue()))
        return name_ids

    def _follow_an_undo(self) -> None:
        """Bring the settings back to a house table that an undo has gone back to."""
        door = self._door
        rule_set: RuleSet = door.evening.rule_set
        if rule_set.name == HOUSE and rule_set != door.settings.rule_set and not door.task:
            self._memory.keep_house(
                {
                    "rules": rule_set.base,
                    "options": rule_set.options or {},
                    "rolls": rule_set.rolls or {},
                    "names": {"three_man": rule_set.three_man, "title": rule_set.title},
                }
            )
            self._restart()

    def _restart(self) -> None:
        """Start the firmware with new files, as a flash does, but keep its evening and its undo."""
        self.runner.run(_SAVED_MS)
        old = self._door
        self._memory.write_files()
        self._start()
        self._door.take_over(old)

    def _start(self) -> None:
        self.runner = Runner()
        self._words = Words(self._memory.catalogue(), self.runner.app.settings.names)
        self._has_new_texts, self._is_replay = True, False
        self._spoken: object = None  # what the last speech was about
        self._connect()

    def _connect(self) -> None:
        touchscreen = self.runner.touchscreen
        touchscreen.set_mode(self._kept["builder"], self._kept["real_dice"])
        self._door = touchscreen.door
        self._taps = Taps(self._door)
        self._view = View(self._door, self._taps, self._words, self._kept)
        self._seen = (None,)

    def _import_the_names_of_release_1_2(self) -> None:
        old, seats = self._memory.old_names, self._door.table.seats
        if any(old):
            self.name_seats((old + [""] * seats)[:seats])
            self._door.clear_history()

    def _texts(self) -> dict[str, object]:
        """Return the labels that take no values, by their keys."""
        keys = [line.partition(" =")[0] for line in self._memory.catalogue().decode().split("\n")]
        wanted = ("page.", "set.", "item.", "offer.", "about.code", "card.game", "rule.spill")
        texts: dict[str, object] = {"languages": self._memory.built["languages"]}
        for key in keys:
            if key.startswith(wanted):
                texts[key] = self._words.say(key, n=1, who="", what="")
        texts["language"] = self._kept["language"]
        return texts

    def _speech(self, beat: Beat) -> list[str] | None:
        """Return what to say in place of whatever is being said, or None to let that go on."""
        speech: list[str] | None = None
        is_replay = isinstance(beat, Event) and beat.starts_replay
        if is_replay or beat.kind in ("tumble", "undo"):
            self._spoken, self._is_replay, speech = None, is_replay, []
        if table := prompts.revealed(beat):
            news = (table.results, table.sips_to_give, table.ask, table.die_holders)
            if (news, table.undone, table.dropped) != self._spoken:
                calls = self._caller.calls(table, self._is_replay, True)
                self._spoken, self._is_replay = (news, table.undone, table.dropped), False
                speech = [self._words.text(c.phrase, c.name_id, c.is_brief) for c in calls]
        return speech
