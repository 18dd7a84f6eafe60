"""Settings that have been checked, and the compact form in which the board gets them."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from dicetower import lettering
from dicetower.portable import house_checks
from dicetower.portable.words import Words, entry_line, table_lines
from dicetower.settings import languages, pins
from dicetower.settings.boards import BoardFile
from dicetower.voice import texts
from threeman import Rules
from threeman.state import MAX_SEATS, MIN_SEATS
from tower.settings import schema
from tower.settings.model import Settings

_ODD_CASES = "\u00df\u1e9e\u03c2\u0130"  # no other letter becomes one of these in capitals or small


@dataclass(frozen=True)
class Config:
    """One tower's settings, with its board, its catalogue and its players."""

    board: BoardFile
    board_is_set: bool  # by the file or a flag, and not by default
    sections: dict[str, dict[str, Any]]  # what was written, in plain form
    pins: dict[str, int]  # of the parts that are on
    entries: languages.Entries  # of its catalogue, with English in the gaps
    folder: Path  # of the file, which paths in it start from
    players: list[str]  # their names
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list, compare=False)  # only `check` says these

    @cached_property
    def settings(self) -> Settings:
        """The settings as the firmware will read them."""
        return schema.read(json.loads(self.compact()))

    @cached_property
    def rules(self) -> Rules:
        return self.settings.rules

    @cached_property
    def words(self) -> Words:
        return Words(self.catalogue(), self.settings.names)

    def catalogue(self, for_board: bool = False) -> bytes:
        """Return the content of words.toml. A board with no names gets no wordings for them."""
        is_needed = self.players or not for_board
        entries = {k: said for k, said in self.entries.items() if is_needed or "named." not in k}
        if self.by_boot:
            entries = languages.for_boot(entries)
        shown = [words for _, _, words in house_checks.sayings(self.sections["rolls"])]
        shown += [*self.sections["names"].values(), languages.source(entries, True).decode()]
        ending = table_lines(self.players, shown, lettering.text_width) + _folds(self.players)
        return languages.source(entries, for_board) + ending

    @cached_property
    def spoken(self) -> list[str]:
        """The text of each clip that this table can call for."""
        return texts.needed(
            self.entries, self.sections["names"], self.sections["rolls"], bool(self.players)
        )

    @property
    def by_boot(self) -> bool:
        """Whether the button is the board's own BOOT button, so that there is no dial."""
        return self.pins["button"] == self.board.boot_button

    @property
    def voice(self) -> str:
        """The voice that the settings name, if any: one of Piper's, or the path of its file."""
        named = self.settings.speaker.voice
        return str(self.folder / named) if named.endswith(".onnx") else named

    def pins_with(self, sound: str) -> dict[str, int]:
        """Return the pins that the parts would have with a "beeper", or with a "speaker"."""
        return pins.assign(self.board, self.sections["pins"], sound == "speaker")[0]

    def compact(self) -> bytes:
        """Return the content of tower.json."""
        game = self.sections["game"]
        if self.players:  # with no `seats`, as many as there are players
            leds = self.sections["ring"].get("leds", MAX_SEATS)
            game = {"seats": min(max(MIN_SEATS, len(self.players)), leds)} | game
        whole = self.sections | {
            "game": game,
            "players": [number if name else 0 for number, name in enumerate(self.players, 1)],
            "format": schema.FORMAT,
            "pins": self.pins,
            "by_boot": self.by_boot,
            "speech": texts.stamp(self.spoken) if "speaker_data" in self.pins else 0,
        }
        return as_json({name: part for name, part in whole.items() if part})


def _folds(players: list[str]) -> bytes:
    """Return the catalogue's lines by which a tower knows these names in any letter case."""
    small = "".join(players).casefold()
    letters = {*small, *small.upper(), *small.title(), *"".join(players), *_ODD_CASES}
    folds = {each: each.casefold() for each in sorted(letters) if not each.isascii()}
    needed = {each: fold for each, fold in folds.items() if fold != each and fold in small}
    return "".join(entry_line(f"fold.{ord(each)}", fold) for each, fold in needed.items()).encode()


def as_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), sort_keys=True, ensure_ascii=False).encode()
