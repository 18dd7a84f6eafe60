"""What the page's script can ask for. Questions and answers cross as JSON."""

import json

from dicetower.portable import card, house_checks
from dicetower.portable.words import Words
from tower import beats
from tower.outputs.screen import canvas
from tower.outputs.sound import voice
from tower.outputs.words import prompts
from tower.settings import HOUSE, RULE_SETS

from . import editor
from .memory import Memory
from .parts import Module
from .people import People
from .power import Power
from .taps import Taps
from .view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SAVED_MS = 1000  # every move is saved by then


class Page:
    def __init__(self) -> None:
        self._memory = Memory()
        self._kept = self._memory.kept
        self._people = People(self._kept["names"])
        self._seen: tuple[Any, ...] = ()  # what the last view was made from
        self._is_new = self._again = False
        self._start()

    def run(self, ms: int) -> str:
        """Let time pass, and say what has changed."""
        power = self.power
        power.run(ms)
        changes, loop = power.changes(), power.app.loop
        if loop and loop.door is not self._taps.door:
            self._connect()
        door = self._taps.door
        beat = door.teller.beat
        seen = (beat, door.table, door.choices.changes, door.work)
        if any(now is not then for now, then in zip(seen, self._seen)):
            self._seen = seen
            self._people.follow(door.table)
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

    def tap(self, intent: str, value: "Any" = None) -> bool:
        return self._taps.take(self._taps.big_button() if intent == "big" else intent, value)

    def tap_seat(self, seat: int) -> bool:
        """Whether its sheet should open. While the table is asked for a seat, a tap answers."""
        if self._taps.door.table.choices and self._taps.take("pick", seat):
            return False
        table = self._taps.door.table
        return not (self._taps.is_deaf() or seat in table.choices)

    def is_deaf(self) -> bool:
        return self._taps.is_deaf()

    def move(self, seat: int, led: int) -> bool:
        return self._taps.move(seat, led)

    def name_seat(self, seat: int, name: str) -> None:
        self._people.names[seat - 1] = " ".join(name.split())[:12]

    def toggle_sound(self) -> None:
        door = self._taps.door
        volume, usual = door.choices["volume"], door.settings.beeper.volume or 50
        self._taps.take("volume", 0 if volume else self._kept["volume"] or usual)
        self._kept["volume"] = volume

    def switch(self, name: str, on: bool) -> None:
        self._kept[name] = on
        if name == "builder":
            self._connect()

    def choose_language(self, code: str) -> None:
        self._restart(language=code)

    def card(self) -> str:
        door = self._taps.door
        number, rings = RULE_SETS.index(door.table.rule_set), self._memory.built["rings"]
        return card.page(door.settings.rules_for(number), number == HOUSE, self._words, [], rings)

    def lists(self) -> "dict[str, Any]":
        return editor.lists(self._words)

    def draft(self, name: str) -> "dict[str, Any]":
        """Of a set, of "blank", or of "house"."""
        settings = self._taps.door.settings
        names = {key: getattr(settings.names, key) for key in ("three_man", "title")}
        if name == "house":
            return editor.draft_of(settings.game.rules, settings.options, settings.rolls, names)
        return editor.draft_of(name, {}, {}, names)

    def preview(self, draft: "Any") -> "dict[str, Any]":
        try:
            own = editor.settings_of(draft, self._words.say("page.edit.bad_words"))
        except ValueError as error:
            return {"error": str(error)}
        has_speaker = self._memory.built["written"].get("speaker", {}).get("fitted", False)
        for why in house_checks.too_much(own["rolls"], has_speaker):
            return {"error": why}
        board = self.power.board
        with board.open(canvas.FILE) as font:
            width = canvas.Canvas(board.framebuf, font).width
        words = Words(self._memory.catalogue(), Module(**own["names"]))
        return editor.preview(own, words, width)

    def play_draft(self, draft: "Any") -> None:
        self._restart(house=draft)
        self._taps.take("rules", "house")

    def as_toml(self, draft: "Any") -> str:
        return self._memory.as_toml(draft)

    def _restart(self, **changes: object) -> None:
        """As flashing does: the game is saved, the files change, and it goes on from the save."""
        self.power.run(_SAVED_MS)
        self._kept.update(changes)
        self._memory.lay_out_files()
        self._start()

    def _start(self) -> None:
        self.power = Power()
        self._words = Words(self._memory.catalogue(), self.power.app.settings.names)
        self._is_new, self._again = True, False
        self._spoken: Any = None
        self._connect()

    def _connect(self) -> None:
        loop: Any = self.power.app.loop
        loop.use_controls(self._kept["builder"])
        self._taps = Taps(loop.door)
        self._people.follow(loop.door.table)
        self._view = View(self._taps, self._words, self._people.names, self._kept)
        self._seen = (None,)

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
        news = table and (table.results, table.give, table.ask, table.players, table.headline)
        if prompts.tells_all(beat) and news != self._spoken:
            again = self._again or table.headline == "undone"
            said = voice.phrases(table, again) if again or not table.headline else []
            self._spoken, self._again = news, False
            changes["speech"] = [self._words.text(phrase) for phrase in said]
