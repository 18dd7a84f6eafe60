"""Catalogues: the shipped ones and a user's own, with English filling any gap."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from dicetower import lettering, text
from dicetower.english import ENGLISH as IN_ENGLISH
from dicetower.errors import Mistake, closest, nearest
from dicetower.paths import on_board
from dicetower.portable import letters
from dicetower.portable.sayings import is_control
from dicetower.portable.words import plain_key
from dicetower.settings import toml_text
from tower.outputs.screen.oled import WIDTH
from tower.words.catalogue import FILE

Entries = dict[str, str]

FOLDER = Path(__file__).parents[1] / "languages"
MAX_KB = 40
_MAX_ON_BOARD = 120  # characters of one form
_HOST_ONLY = ("about.", "boot.", "reader.", "card.", "page.", "check.")
_NAMES = {"three_man", "title"}
_GAINED_A_NUMBER = ("event.leave",)  # files for earlier releases have none in these
# Files for earlier releases have these, which nothing says now.
_RETIRED = (
    *("status.on", "page.intro", "page.edit.bad_words", "page.store.taken"),
    *("fault.supply", "fault.loud", "offer.new_game"),
    *("card.do.walk", "card.does.walk", "card.rolls", "card.lights"),
    *("event.skip", "event.was_tie", "brief.who.left"),
    *("brief.who.right", "brief.does.give", "brief.does.thumb"),
    *("brief.does.nose", "brief.does.ear"),
    *("page.not_now", "page.card"),
)
_PLACE = re.compile(r"\{(\w*)\}")


def _flattened(table: Mapping[str, Any], start: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{start}{key}.")
        else:
            yield start + key, value


ENGLISH: Entries = dict(_flattened(tomllib.loads(on_board(FILE).read_text("utf-8"))))


def codes() -> list[str]:
    return ["en", *sorted(path.stem for path in FOLDER.glob("*.toml"))]


def load(name: str, folder: Path = Path()) -> tuple[Entries, list[str]]:
    """Load a language by its code, or by the path of its file.

    Returns its own entries, and any warnings.
    """
    code = name.strip().lower()
    if code == "en":
        return ENGLISH, []
    if code not in codes() and not code.endswith(".toml"):
        raise Mistake(f"'{name[:40]}' is not a language or a .toml file; {nearest(code, codes())}")
    path = FOLDER / f"{code}.toml" if code in codes() else folder / name
    mistakes: list[str] = []
    entries = dict(_flattened(toml_text.parse(str(path), text.read(path, MAX_KB), mistakes)))
    entries = {key: said for key, said in entries.items() if key not in _RETIRED}
    mistakes += [
        f"{path}: {key[:60]}: {why}" for key in entries if (why := _fault(key, entries[key]))
    ]
    if mistakes:
        raise Mistake(*mistakes)
    return entries, [f"{path}: {doubt}" for doubt in _doubts(entries)]


def source(entries: Entries, for_board: bool = False) -> bytes:
    """Return a file as the firmware's own catalogue reads it."""
    kept = {key: said for key, said in entries.items() if not for_board or is_on_board(key)}
    return "".join(
        f"{key} = {json.dumps(kept[key], ensure_ascii=False)}\n" for key in kept
    ).encode()


def with_english(own: Entries) -> Entries:
    """English fills any gap, but never takes over a translated phrase to name it or shorten it."""
    gaps = {key: said for key, said in ENGLISH.items() if key in own or plain_key(key) not in own}
    return gaps | own


def for_boot(entries: Entries) -> Entries:
    """Return the entries with the wordings for a tower that has one button, and no dial."""
    return {key: entries.get("boot." + key, said) for key, said in entries.items()}


def is_on_board(key: str) -> bool:
    return not plain_key(key).startswith(_HOST_ONLY)


def _fault(key: str, said: object) -> str | None:
    if key not in ENGLISH:
        near = closest(key, ENGLISH)
        return "no such phrase" + (f"; did you mean '{near}'?" if near else "")
    if not isinstance(said, str) or not said.strip() or any(map(is_control, said)):
        return "it must be one line of text in quotes"
    english = set(_PLACE.findall(ENGLISH[key]))
    allowed = english | ({"n"} if "|" in ENGLISH[key] else set())
    allowed |= set() if key.startswith("name.") else _NAMES
    if unknown := sorted(set(_PLACE.findall(said)) - allowed):
        return f'nothing fills {{{unknown[0]}}} here; the English is "{ENGLISH[key]}"'
    if set(_PLACE.sub("", said)) & set("{}"):
        return "a { or } stands alone"
    needed = english - _NAMES - ({"n"} if "|" in said or key in _GAINED_A_NUMBER else set())
    if lost := sorted(needed - set(_PLACE.findall(said))):
        return f'{{{lost[0]}}} is missing; the English is "{ENGLISH[key]}"'
    if is_on_board(key) and max(map(len, said.split("|"))) > _MAX_ON_BOARD:
        return f"it is over {_MAX_ON_BOARD} characters"
    return None


def _doubts(entries: Entries) -> Iterator[str]:
    if missing := [key for key in ENGLISH if key not in entries]:
        yield f"{len(missing)} phrases stay in English, such as {missing[0]}"
    for key in filter(lambda key: is_on_board(key.removeprefix("boot.")), entries):
        bare = _PLACE.sub("", entries[key]).replace("|", " ")
        if doubt := letters.doubt_about(bare, lettering.text_width):
            yield f"{key}: {IN_ENGLISH.text(doubt)}"
        elif (
            key.startswith(("next.", "boot.next."))
            and lettering.text_width(letters.shown(bare)) > WIDTH
        ):
            yield f"{key}: it is wider than the screen's last line"
