"""What the page's script can ask for. Questions and answers cross as JSON."""

import io
import json
from typing import Any

from dicetower.portable import card, house_checks, letters, names, sayings
from dicetower.portable.words import Words
from tower.outputs.screen import canvas
from tower.outputs.sound.voice import Caller
from tower.play.door import Door
from tower.play.touch import Touch
from tower.settings.model import HOUSE
from tower.story import beats
from tower.words import prompts

from . import editor, steps
from .memory import Memory
from .parts import Module
from .real_dice import RealDice
from .runner import Runner
from .view import View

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
        self._saved: object = None  # the evening that is in the files
        self._start()
        steps.take_up(self._touch)
        self._take_up_the_names_of_release_1_2()

    def run(self, ms: int) -> str:
        """Let time pass, and say what has changed."""
        runner = self.runner
        runner.run(ms)
        changes, loop = runner.changes(), runner.app.loop
        if loop and loop.door is not self._door:
            self._connect()
        self._follow_an_undo()
        self._touch.go_on()
        self._save()
        door = self._door
        beat = self._touch.beat
        seen = (beat, door.table, door.choices.changes, door.work, self._touch.was_refused)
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

    def tap(self, intent: str, value: Any = None, detail: int = 0) -> None:
        if intent == "big":
            intent, value = self._door.big_button()
        if not (intent == "undo" and self._dice.take_back()):
            self._touch.tap(intent, value, detail)

    def step_the_seats(self, step: int) -> None:
        self._finish()
        self._touch.tap("seats", self._door.table.seats + step)

    def tap_face(self, face: int) -> None:
        self._finish()
        self._dice.tap(face)

    def tap_seat(self, seat: int) -> bool:
        """Whether its sheet should open. While the table is asked for a seat, a tap answers."""
        if self._view.is_asking and seat in self._door.table.choices:
            self._touch.tap("pick", seat)
            return False
        return True

    def move(self, seat: int, led: int) -> int:
        """Returns the number that the seat then has."""
        door = self._door
        led = (led - door.choices["aim"]) % door.settings.ring.leds
        to = self._touch.seat_at(seat, led)
        self._touch.tap("move", seat, led)
        return seat if self._touch.was_refused else to

    def read_names(self, typed: list[str], most: int) -> dict[str, Any]:
        """Each seat's name, or else what is wrong. A list in one field goes on into the next."""
        found, at = list(typed), 0
        try:
            while at < len(found):
                is_known = found[at] in self._memory.players
                listed = [found[at]] if is_known else names.split(found[at]) or [""]
                found[at : at + len(listed)] = listed
                at += len(listed)
            return {"names": (names.checked(found, most) + [""] * len(found))[: len(found)]}
        except names.BadNames as bad:
            return {"error": self._words.text(bad.args[0])}

    def name_seats(self, typed: list[str]) -> None:
        """They are as `read_names` gave them. Before play, a longer list brings its own seats."""
        if len(typed) > self._door.table.seats:
            self._touch.tap("seats", len(typed))
        self._touch.tap("names", self._numbers_of(typed))

    def seat_newcomer(self, seat: int, name: str) -> None:
        self._touch.tap("join", seat, self._numbers_of([name])[0])

    def toggle_sound(self) -> None:
        door = self._door
        volume, usual = door.choices["volume"], door.settings.beeper.volume or 50
        self._touch.tap("volume", 0 if volume else self._kept["volume"] or usual)
        self._kept["volume"] = volume

    def switch(self, name: str, on: bool) -> None:
        self._kept[name] = on
        self._connect()

    def choose_language(self, code: str) -> None:
        self._restart(language=code)

    def card(self) -> str:
        touch, rings = self._touch, self._memory.built["rings"]
        say, is_house = self._words.say, touch.rule_set.name == HOUSE
        controls = [(say("page.do." + key), say("page.does." + key)) for key in _CONTROLS]
        return card.page(touch.rules, is_house, self._words, controls, rings, "page")

    def lists(self) -> dict[str, Any]:
        return editor.lists(self._words)

    def draft_in_hand(self) -> Any:
        """What was last typed; or else the house's own table, or else the set in play."""
        door = self._door
        return self._kept["draft"] or self.draft(
            HOUSE if door.settings.has_house else door.table.rule_set
        )

    def keep_draft(self, draft: Any) -> None:
        self._kept["draft"] = draft

    def has_own_lines(self) -> bool:
        """Whether starting the editor afresh would replace anything of the table's own."""
        return bool(self._kept["draft"] or self._door.settings.has_house)

    def draft(self, name: str) -> dict[str, Any]:
        """Of a set, of "blank", or of "house"."""
        settings = self._door.settings
        own = _names_of(settings.names)
        if name == "house":
            return editor.draft_of(settings.game.rules, settings.options, settings.rolls, own)
        return editor.draft_of(name, {}, {}, own)

    def preview(self, draft: Any) -> dict[str, Any]:
        try:
            own = editor.settings_of(draft)
        except sayings.BadWords as bad:
            return {"error": self._words.text(bad.args[0])}
        if why := editor.refusal(draft, own, self._words):
            return {"error": why}
        has_speaker = self._memory.built["written"].get("speaker", {}).get("fitted", False)
        if excess := house_checks.too_much(own["rolls"], has_speaker) or house_checks.never_fires(
            own["rolls"]
        ):
            return {"error": self._words.text(excess)}
        words = Words(self._memory.catalogue(), Module(**own["names"]))
        return editor.preview(own, words, self._text_width)

    def play_draft(self, draft: Any) -> None:
        self._restart(house=editor.house_of(draft), draft=draft)
        self._door.take("rules", "house")

    def as_toml(self, draft: Any) -> str:
        seated = [self._words.player(name) for name in self._door.table.names]
        return self._memory.as_toml(draft, seated)

    def _finish(self) -> None:
        """What the engine has in hand, which takes no time to speak of."""
        while self._door.work:
            self._door.go_on()

    def _save(self) -> None:
        """At once, and with its steps: here a save holds nothing up."""
        loop = self.runner.app.loop
        if loop and self._touch.evening is not self._saved and not self._door.work:
            if self._saved or self._touch.steps:  # a page that is only opened stores no game
                loop.saver.save()
                steps.keep(self._touch)
            self._saved = self._touch.evening

    def _numbers_of(self, typed: list[str]) -> list[int]:
        numbers = self._memory.numbers_of(typed, self._touch.names_in_use())
        self._learn_the_names()
        return numbers

    def _follow_an_undo(self) -> None:
        """It may have gone back to a table that the editor has since replaced."""
        door, rule_set = self._door, self._touch.rule_set
        if rule_set.name == HOUSE and rule_set != door.settings.rule_set and not door.work:
            _, base, options, rolls, called = rule_set
            own = {"options": options, "rolls": rolls, "names": _names_of(called)}
            self._restart(house=dict(own, rules=base))

    def _restart(self, **changes: object) -> None:
        """As flashing does, but the evening and its undo are handed over whole."""
        self.runner.run(_SAVED_MS)
        old = self._touch
        self._kept.update(changes)
        self._memory.lay_out_files()
        self._start()
        self._touch.take_over(old)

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
        self._touch = Touch(self._door, self._kept["real_dice"])
        self._learn_the_names()
        self._dice = RealDice(self._touch)
        self._view = View(self._touch, self._dice, self._words, self._kept)
        self._seen = (None,)

    def _learn_the_names(self) -> None:
        """As a flash would, but with no restart."""
        app: Any = self.runner.app
        players = self._memory.players
        for words in (self._words, app.outputs.words):
            words.read(io.BytesIO(self._memory.catalogue()))
        app.settings.name_count = len(players)
        app.settings.letters = letters.plain_letters([app.settings.letters] + players)
        app.settings.unshown = letters.unshown(players, self._text_width)

    def _take_up_the_names_of_release_1_2(self) -> None:
        """It kept one for each seat, beside the saved game."""
        old, seats = self._kept.pop("names", []), self._door.table.seats
        if any(old):
            self.name_seats((old + [""] * seats)[:seats])
            self._touch.steps.clear()

    def _texts(self) -> dict[str, Any]:
        """The labels that take no values."""
        keys = [line.partition(" =")[0] for line in self._memory.catalogue().decode().split("\n")]
        wanted = ("page.", "set.", "item.", "offer.", "about.code", "card.game", "rule.spill")
        texts: dict[str, Any] = {"languages": self._memory.built["languages"]}
        for key in keys:
            if key.startswith(wanted):
                texts[key] = self._words.say(key, n=1, who="", what="")
        texts["language"] = self._kept["language"]
        return texts

    def _add_speech(self, beat: Any, changes: dict[str, Any]) -> None:
        """As the speaker has it: what is new, once the ring has come to it."""
        table = beat.table
        if beat.again or beat.kind in (beats.TUMBLE, beats.UNDO):
            self._spoken, self._again, changes["speech"] = None, beat.again, []
        news = table and (table.results, table.give, table.ask, table.players, table.detail)
        if prompts.tells_all(beat) and news != self._spoken:
            calls = self._caller.calls(table, self._again, True)
            self._spoken, self._again = news, False
            changes["speech"] = [self._words.text(*call) for call in calls]


def _names_of(called: Any) -> dict[str, str]:
    return {"three_man": called[0], "title": called[1]}
