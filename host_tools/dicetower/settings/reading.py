"""Reads tower.toml and the flags that override it, and reports all their mistakes at once."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from dicetower import lettering, text
from dicetower.english import ENGLISH
from dicetower.errors import Mistake, closest, nearest
from dicetower.portable import house_checks, letters
from dicetower.portable.words import Words
from dicetower.settings import (
    boards,
    languages,
    pins,
    players,
    toml_text,
    values,
)
from dicetower.settings.boards import BoardFile
from dicetower.settings.config import Config
from dicetower.settings.house import table
from dicetower.voice import texts
from threeman import Rules
from threeman.records import GESTURES
from threeman.rules import BLANK
from threeman.sets import OPTIONS, ROLLS
from tower.settings.default_pins import OPTIONAL_PARTS, PARTS, SPEAKER
from tower.settings.model import NameSettings
from tower.settings.schema import SETTINGS
from tower.story.phrases import Phrase

DEFAULT_FILE = Path("tower.toml")
MAX_KB = 64
_MOST_MISTAKES = 20

Reader = Callable[[object], Any]
# For the settings that have no list of values, and are not just any text.
_FREE_FORMS: dict[tuple[str, str], Reader] = {
    ("ring", "order"): values.colour_order,
    ("names", "three_man"): values.own_name,
    ("names", "title"): values.own_name,
    ("names", "players"): players.read,
}


def _optional_pin(value: object) -> int:
    off = values.name(str(value)) in ("off", "none", "false")
    return pins.OFF if off else int(values.one_of(range(100), value))


def _sections() -> dict[str, dict[str, Reader]]:
    sections: dict[str, dict[str, Reader]] = {"game": {}}
    sections["options"] = {key: partial(values.one_of, each) for key, each in OPTIONS.items()}
    sections["options"]["direction"] = values.direction
    sections["rolls"] = {}  # its keys are rolls
    for section, keys in SETTINGS.items():
        sections[section] = {
            key: partial(values.one_of, setting.allowed)
            if setting.allowed
            else _FREE_FORMS.get((section, key), values.words)
            for key, setting in keys.items()
        }
    sections["pins"] = dict.fromkeys(PARTS, partial(values.one_of, range(100)))
    sections["pins"] |= dict.fromkeys(OPTIONAL_PARTS + SPEAKER, _optional_pin)
    return sections


SECTIONS = _sections()


def load(
    path: Path | None = None,
    board: str | None = None,
    rules: str | None = None,
    seats: int | str | None = None,
    options: Sequence[str] = (),
    usual_board: str = boards.DEFAULT,
    names: str | None = None,
) -> Config:
    """Read the file, by default ./tower.toml if there is one, with flags laid over it."""
    reading = _Reading(usual_board)
    _refuse_a_misnamed(path or DEFAULT_FILE)
    if path or DEFAULT_FILE.exists():
        reading.source(
            path or DEFAULT_FILE, text.read(path or DEFAULT_FILE, MAX_KB, reading.notes.append)
        )
    if board is not None:
        reading.board("--board", board)
    for key, value in (("rules", rules), ("seats", seats)):
        if value is not None:
            reading.value(f"--{key}", "game", key, value)
    if names is not None:
        reading.value("--players", "names", "players", names)
    for option in options:
        key, equals, value = option.partition("=")
        if equals:
            reading.value(f"--option {key}", "options", key, value)
        else:
            reading.mistakes.append(f"--option {option}: write it as KEY=VALUE")
    return reading.finish()


def parse(source: str = "", path: Path = Path("settings"), board: str | None = None) -> Config:
    """Read settings from text, as if it stood in a file at `path`."""
    reading = _Reading(boards.DEFAULT)
    reading.source(path, source)
    if board is not None:
        reading.board("--board", board)
    return reading.finish()


def _refuse_a_misnamed(path: Path) -> None:
    """Refuse a settings file whose name is nearly right.

    Editors add their own ending, and file managers then hide it.
    """
    if not path.exists() and path.parent.is_dir():
        wanted = path.name.lower()
        for found in sorted(path.parent.iterdir()):
            if found.name.lower() in (wanted, f"{wanted}.txt", f"{wanted}.rtf", f"{wanted}.toml"):
                raise Mistake(f"{found}: the settings would be missed; rename it to {path.name}")


class _Reading:
    def __init__(self, usual_board: str) -> None:
        self.mistakes: list[str] = []
        self.notes: list[str] = []
        self._warnings: list[str] = []
        self._lines: list[table.Typed] = []
        self._board: BoardFile | None = boards.load(usual_board)
        self._board_is_set = False
        self._sections: dict[str, dict[str, Any]] = {name: {} for name in SECTIONS}
        self._seen: dict[tuple[str, str], str] = {}
        self._name = "settings"
        self._folder = Path()

    def source(self, path: Path, source: str) -> None:
        name = self._name = str(path)
        self._folder = path.parent
        for key, given in toml_text.parse(name, source, self.mistakes).items():
            section, where = values.name(key), f"{name}: {key[:60]}"
            if section == "board":
                self._once(where, "", "board", key)
                is_file = str(given).endswith(".toml")
                self.board(where, str(self._folder / given if is_file else given))
            elif section in SECTIONS and isinstance(given, dict):
                for inner, value in given.items():
                    where = f"{name}: [{section}] {inner[:60]}"
                    self.value(where, section, inner, value, once=True)
            else:
                self.mistakes.append(f"{where}: {_misplaced(section, ['board', *SECTIONS])}")

    def board(self, where: str, name: str) -> None:
        self._board_is_set = True
        try:
            self._board = boards.load(name)
        except Mistake as mistake:
            self._board = None
            self.mistakes += [f"{where}: {reason}" for reason in mistake.args]

    def value(self, where: str, section: str, key: str, value: object, once: bool = False) -> None:
        if section == "rolls":  # they are read last, in the table's own language and names
            return self._lines.append(table.Typed(where, key, value))
        try:
            known = values.name(key)
            if known not in SECTIONS[section]:
                raise ValueError(_misplaced(known, list(SECTIONS[section])))
            if once:
                self._once(where, section, known, key)
            self._sections[section][known] = SECTIONS[section][known](value)
        except ValueError as error:
            self.mistakes += [f"{where}: {reason}" for reason in error.args]

    def _read_lines(self, words: Words) -> None:
        base, options = self._setting("game", "rules"), self._sections["options"]
        rolls, mistakes = table.read(self._lines, words, base, options)
        self._sections["rolls"] = rolls
        self.mistakes += mistakes
        keeps = options.get("keep_dice") != "never"
        if dead := house_checks.never_fires(ROLLS[base] | rolls, keeps):
            self.mistakes.append(f"{self._name}: [rolls]: {ENGLISH.text(dead)}")

    def finish(self) -> Config:
        board, given = self._board, self._sections["pins"]
        names = self._sections["names"].pop("players", [])
        found, entries = self._ring_mistakes(), self._catalogue()
        if self._lines:
            hat, title = self._setting("names", "three_man"), self._setting("names", "title")
            self._read_lines(Words(languages.source(entries), NameSettings(hat, title, "")))
        if board:
            assigned, notes = pins.assign(board, given, self._setting("speaker", "fitted"))
            notes = self.notes + notes
            config = Config(
                board,
                self._board_is_set,
                self._sections,
                assigned,
                entries,
                self._folder,
                names,
                [],
                notes,
            )
            found += [note for note in notes if note.startswith("the speaker")]
            found += pins.mistakes(board, assigned, given)
            if excess := house_checks.too_much(self._sections["rolls"], "speaker_data" in assigned):
                found.append("[rolls]: " + ENGLISH.text(excess))
            found += _clashes(self._setting("game", "rules"), self._sections)
        if self.mistakes or found or not board:
            said = [*dict.fromkeys(self.mistakes), *(f"{self._name}: {why}" for why in found)]
            more = [f"{self._name}: there are more mistakes"] if said[_MOST_MISTAKES:] else []
            raise Mistake(*said[:_MOST_MISTAKES], *more)
        doubts = list(pins.cautions(board, assigned))
        if "screen_sda" in assigned:
            doubts += [
                f"[names] players: the screen cannot show '{names[number - 1]}', and shows the role"
                for number in letters.unshown(config.players, lettering.text_width)
            ]
        if "speaker_data" in assigned:
            doubts += _unspoken(names)
        if config.settings.has_house:
            warnings = house_checks.warnings(
                config.rules, self._sections["rolls"], lettering.text_width
            )
            doubts += [_in_english(*warning) for warning in warnings]
            doubts += _slips(self._sections["rolls"])
        config.warnings.extend(self._warnings + [f"{self._name}: {why}" for why in doubts])
        return config

    def _catalogue(self) -> languages.Entries:
        try:
            entries, doubts = languages.load(self._setting("game", "language"), self._folder)
        except Mistake as mistake:
            self.mistakes += [f"{self._name}: [game] language: {why}" for why in mistake.args]
            entries, doubts = {}, []
        names = self._sections["names"].items()
        doubts += [
            f"[names] {key}: {ENGLISH.text(why)}"
            for key, name in names
            if (why := letters.doubt_about(name, lettering.text_width))
        ]
        self._warnings += doubts
        return languages.with_english(entries)

    def _once(self, where: str, section: str, key: str, written: str) -> None:
        if (section, key) in self._seen:
            self.mistakes.append(
                f"{where}: the same key as '{self._seen[section, key][:60]}'; keep one"
            )
        self._seen[section, key] = written

    def _setting(self, section: str, key: str) -> Any:
        return self._sections[section].get(key, SETTINGS[section][key].default)

    def _ring_mistakes(self) -> list[str]:
        leds, seats, found = self._setting("ring", "leds"), self._setting("game", "seats"), []
        if seats > leds:
            found.append(
                f"[ring] leds: {leds} LEDs cannot show {seats} seats; the nearest is {leds} seats"
            )
        leds += self._setting("ring", "skip")
        if self._setting("ring", "max_ma") < (least := leds * 3 // 2 + 10):
            found.append(
                f"[ring] max_ma: {leds} LEDs take {leds} mA while dark, which "
                f"leaves too little for light; the nearest is {least}"
            )
        return found


def _in_english(key: str, said: Phrase) -> str:
    """Return a warning about a line in English, as all of `check`'s messages are."""
    return (f"[rolls] {key}: " if key else "") + ENGLISH.text(said)


def _unspoken(names: list[str]) -> Iterator[str]:
    for name in names:
        spoken = texts.as_spoken(name)
        if name and not spoken:
            yield f"[names] players: the voice cannot say '{name}', and says the role"
        elif spoken != name:
            yield f"[names] players: the voice says '{name}' as '{spoken}'"


def _slips(rolls: dict[str, str]) -> Iterator[str]:
    for key, effect, words in house_checks.sayings(rolls):
        if effect == "race" and (near := closest(words.lower(), GESTURES)):
            yield f"[rolls] {key}: '{words}' is taken as your own word, but is nearly '{near}'"


def _clashes(name: str, sections: dict[str, dict[str, Any]]) -> list[str]:
    try:
        Rules(name, sections["options"], sections["rolls"])
    except ValueError as error:
        cure = "" if name == BLANK else f'; turn that off, or start from rules = "{BLANK}"'
        return [f"[options] {error}{cure}"]
    return []


def _misplaced(key: str, choices: list[str]) -> str:
    if key == "board":
        return "this key belongs at the top of the file, before any [section]"
    if key in choices:
        return f"this is a section; write it as [{key}]"
    for section, keys in SECTIONS.items():
        if key in keys:
            return f"this key belongs under [{section}]"
    return f"unknown key; {nearest(key, choices)}"
