"""What the page's script can ask for. Questions and answers cross as JSON."""

import io
import json

from dicetower.portable import card, house_checks, letters, sayings
from dicetower.portable.words import Words
from tower.outputs.screen import canvas
from tower.outputs.sound.voice import Caller
from tower.play import touch
from tower.settings.given import HOUSE
from tower.story import beats
from tower.words import prompts

from . import editor
from .memory import Memory
from .parts import Module
from .real_dice import RealDice
from .runner import Runner
from .view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tower.play.door import Door
    from tower.settings.given import RuleSet

_CONTROLS = ("big", "badge", "gap", "drag")  # the rows of the card
_SAVED_MS = 1000  # every move is saved by then


class Page:
    def __init__(self, languages: str) -> None:
        """It is given those that the device prefers, with commas between."""
        self._memory = Memory([code.split("-")[0] for code in languages.lower().split(",")])
        self._kept = self._memory.kept
        self._seen: tuple[Any, ...] = ()  # what the last view was made from
        self._is_new = self._again = False
        self._caller = Caller()
        self._drafts: list[tuple[RuleSet, Any]] = []  # the editor's, for an undo to go back to
        self._start()
        self._take_up_the_names_of_release_1_2()

    def run(self, ms: int) -> str:
        """Let time pass, and say what has changed."""
        runner = self.runner
        runner.run(ms)
        changes, loop = runner.changes(), runner.app.loop
        if loop and loop.door is not self._door:
            self._connect()
        self._follow_an_undo()
        door = self._door
        beat = door.teller.beat
        seen = (beat, door.table, door.choices.changes, door.work)
        if any(now is not then for now, then in zip(seen, self._seen)):
            self._seen = seen
            self._memory.save()
            changes["view"] = self._view.of(beat)
            self._add_speech(beat, changes)
        if self._is_new:
            self._is_new, changes["texts"] = False, self._texts()
        return json.dumps(changes)

    def ask(self, name: str, values: str) -> str:
        answer = getattr(self, name)(*json.loads(values))
        self._seen = (None,)
        return json.dumps(answer)

    def tap(self, intent: str, value: "Any" = None, detail: int = 0) -> bool:
        if intent == "big":
            intent, value = self._door.big_button()
        if intent == "undo" and self._dice.take_back():
            return self._door.hears_a_press()  # so that a double tap does not take a roll too
        return self._door.tap(intent, value, detail)

    def tap_face(self, face: int) -> None:
        self._dice.tap(face)

    def tap_seat(self, seat: int) -> bool:
        """Whether its sheet should open. While the table is asked for a seat, a tap answers."""
        door = self._door
        if door.table.choices and door.tap("pick", seat):
            return False
        return not (door.is_deaf() or seat in door.table.choices)

    def is_deaf(self) -> bool:
        return self._door.is_deaf()

    def move(self, seat: int, led: int) -> int:
        """Returns the number that the seat then has."""
        door = self._door
        led = (led - door.choices["aim"]) % door.settings.ring.leds
        to = touch.seat_at(door.session, seat, led)
        return to if door.tap("move", seat, led) else seat

    def name_seats(self, typed: list[str]) -> bool:
        session = self._door.session
        in_use = [name for step in session.steps for name in step.before.people.names]
        numbers = self._memory.numbers_of(typed, in_use + session.people.names)
        self._learn_the_names()
        return self._door.tap("names", numbers)

    def toggle_sound(self) -> None:
        door = self._door
        volume, usual = door.choices["volume"], door.settings.beeper.volume or 50
        door.tap("volume", 0 if volume else self._kept["volume"] or usual)
        self._kept["volume"] = volume

    def switch(self, name: str, on: bool) -> None:
        self._kept[name] = on
        self._connect()

    def choose_language(self, code: str) -> None:
        self._restart(language=code)

    def card(self) -> str:
        session, rings = self._door.session, self._memory.built["rings"]
        say, is_house = self._words.say, session.rule_set.name == HOUSE
        controls = [(say("page.do." + key), say("page.does." + key)) for key in _CONTROLS]
        return card.page(session.game.rules, is_house, self._words, controls, rings, True)

    def lists(self) -> "dict[str, Any]":
        return editor.lists(self._words)

    def draft_in_hand(self) -> "Any":
        """What was last typed; or else the house's own table, or else the set in play."""
        door = self._door
        return self._kept["draft"] or self.draft(
            HOUSE if door.settings.has_house else door.table.rule_set
        )

    def keep_draft(self, draft: "Any") -> None:
        self._kept["draft"] = draft

    def has_own_lines(self) -> bool:
        """Whether starting the editor afresh would replace anything of the table's own."""
        return bool(self._kept["draft"] or self._door.settings.has_house)

    def draft(self, name: str) -> "dict[str, Any]":
        """Of a set, of "blank", or of "house"."""
        settings = self._door.settings
        names = {key: getattr(settings.names, key) for key in ("three_man", "title")}
        if name == "house":
            return editor.draft_of(settings.game.rules, settings.options, settings.rolls, names)
        return editor.draft_of(name, {}, {}, names)

    def preview(self, draft: "Any") -> "dict[str, Any]":
        try:
            own = editor.settings_of(draft)
        except sayings.BadWords as bad:
            return {"error": self._words.text(bad.args[0])}
        if why := editor.refusal(draft, own, self._words):
            return {"error": why}
        has_speaker = self._memory.built["written"].get("speaker", {}).get("fitted", False)
        if excess := house_checks.too_much(own["rolls"], has_speaker):
            return {"error": self._words.text(excess)}
        words = Words(self._memory.catalogue(), Module(**own["names"]))
        return editor.preview(own, words, self._text_width)

    def play_draft(self, draft: "Any") -> None:
        self._restart(house=draft, draft=None)
        self._door.take("rules", "house")

    def as_toml(self, draft: "Any") -> str:
        return self._memory.as_toml(draft)

    def _follow_an_undo(self) -> None:
        """It may have gone back to a table that the editor has since replaced."""
        session = self._door.session
        is_replaced = session.rule_set != session.settings.rule_set
        if session.rule_set.name == HOUSE and is_replaced and not self._door.work:
            drafts = [draft for rule_set, draft in self._drafts if rule_set == session.rule_set]
            self._restart(house=drafts[-1])

    def _restart(self, **changes: object) -> None:
        """As flashing does, but the evening and its undo are handed over whole."""
        self.runner.run(_SAVED_MS)
        old, table = self._door.session, self._door.table
        self._drafts.append((old.settings.rule_set, self._kept["house"]))
        self._kept.update(changes)
        self._memory.lay_out_files()
        self._start()
        session = self._door.session
        session.take_up(old.evening)
        session.steps, session.unsaved = old.steps, True
        self._door.refresh(table.headline, table.detail)

    def _start(self) -> None:
        self.runner = Runner()
        self._words = Words(self._memory.catalogue(), self.runner.app.settings.names)
        with self.runner.board.open(canvas.FILE) as font:
            self._text_width = canvas.Canvas(self.runner.board.framebuf, font).width
        self._is_new, self._again = True, False
        self._spoken: Any = None
        self._connect()

    def _connect(self) -> None:
        loop: Any = self.runner.app.loop
        loop.use_controls(self._kept["builder"])
        self._door: Door = loop.door
        self._door.session.dice.are_real = self._kept["real_dice"]
        self._learn_the_names()
        self._dice = RealDice(self._door)
        self._view = View(self._door, self._dice, self._words, self._kept)
        self._seen = (None,)

    def _learn_the_names(self) -> None:
        """As a flash would, but with no restart."""
        app: Any = self.runner.app
        names = self._memory.players
        for words in (self._words, app.outputs.words):
            words.read(io.BytesIO(self._memory.catalogue()))
        app.settings.name_count = len(names)
        app.settings.letters = letters.plain_letters([app.settings.letters] + names)
        app.settings.unshown = letters.unshown(names, self._text_width)

    def _take_up_the_names_of_release_1_2(self) -> None:
        """It kept one for each seat, beside the saved game."""
        names, seats = self._kept.pop("names", []), self._door.table.seats
        if any(names):
            self.name_seats((names + [""] * seats)[:seats])
            self._door.session.steps.clear()

    def _texts(self) -> "dict[str, Any]":
        """The labels that take no values."""
        keys = [line.partition(" =")[0] for line in self._memory.catalogue().decode().split("\n")]
        wanted = ("page.", "set.", "item.", "offer.", "about.code", "card.game", "rule.spill")
        texts: dict[str, Any] = {"languages": self._memory.built["languages"]}
        for key in keys:
            if key.startswith(wanted):
                texts[key] = self._words.say(key, n=1, who="", what="")
        texts["language"] = self._kept["language"]
        return texts

    def _add_speech(self, beat: "Any", changes: "dict[str, Any]") -> None:
        """As the speaker has it: what is new, once the ring has come to it."""
        table = beat.table
        if beat.again or beat.kind in (beats.TUMBLE, beats.UNDO):
            self._spoken, self._again, changes["speech"] = None, beat.again, []
        news = table and (table.results, table.give, table.ask, table.players, table.detail)
        if prompts.tells_all(beat) and news != self._spoken:
            calls = self._caller.calls(table, self._again, True)
            self._spoken, self._again = news, False
            changes["speech"] = [self._words.text(*call) for call in calls]
