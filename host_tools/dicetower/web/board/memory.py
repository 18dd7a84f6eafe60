"""What the page keeps beside the saved game, and the files that the firmware gets from it."""

import json
from collections.abc import Callable

from dicetower.portable.words import Words, entry_line, table_lines
from tower.settings.model import FILE
from tower.words import catalogue

from . import editor
from .stored import Built, Draft, House, Json, Kept, Switch

_KEPT = "page.json"
_TO_ROLL = ("next.start", "next.roll")  # which would say to press the button


class Memory:
    """Owns `kept`, and writes the firmware's settings and catalogue to match it."""

    def __init__(self, preferred: list[str], text_width: Callable[[str], int]) -> None:
        """Load what was kept. `preferred` has the codes of the device's languages."""
        self.built: Built = _read("built.json")
        self._text_width = text_width
        self.kept = self._at_first(preferred)
        self.old_names: list[str] = []  # release 1.2 kept one for each seat
        try:
            self._load(_read(_KEPT))
            self.write_files()
        except Exception:  # there is none yet, or none that this page can use
            self.kept = self._at_first(preferred)
            self.write_files()

    def save(self) -> None:
        _write(_KEPT, json.dumps(self.kept).encode())

    def switch(self, name: Switch, on: bool) -> None:
        self.kept[name] = on

    def keep_volume(self, volume: int) -> None:
        self.kept["volume"] = volume

    def keep_language(self, code: str) -> None:
        self.kept["language"] = code

    def keep_draft(self, draft: Draft | None) -> None:
        self.kept["draft"] = draft

    def keep_house(self, house: House) -> None:
        self.kept["house"] = house

    def name_ids(self, names: list[str], in_use: list[int]) -> list[int]:
        """Return a number for each name. A new one takes a number that is not `in_use`."""
        name_ids: list[int] = []
        for name in names:
            name_ids.append(self._name_id(name, name_ids, in_use) if name else 0)
        _write(catalogue.FILE, self.catalogue())
        return name_ids

    def catalogue(self) -> bytes:
        """Return the content of the catalogue's file, in the chosen language."""
        house, shown = self.kept["house"], [self.built["letters"]]
        if house:
            shown += list(house["rolls"].values()) + [str(name) for name in house["names"].values()]
        with open("languages/%s.toml" % self.kept["language"], "rb") as file:
            entries = file.read() + table_lines(self.kept["players"], shown, self._text_width)
        if self.kept["real_dice"]:  # the first entry with a key is the one that counts
            said = Words(entries).say("page.throw")
            entries = "".join(entry_line(key, said) for key in _TO_ROLL).encode() + entries
        return entries

    def write_files(self) -> None:
        """Write the firmware's settings and catalogue, for it to read when it next starts."""
        _write(FILE, json.dumps(_with_house(self.built["settings"], self.kept["house"])).encode())
        _write(catalogue.FILE, self.catalogue())

    def as_toml(self, draft: Draft, seated: list[str]) -> str:
        """Return a tower.toml with the draft's rules. `seated` has each seat's name, or ""."""
        settings = _with_house(self.built["written"], editor.house_of(draft))
        settings["game"]["seats"] = len(seated)
        settings["names"].pop("players", None)
        if any(seated):
            settings["names"]["players"] = seated
        if self.kept["language"] != self.built["language"]:
            settings["game"]["language"] = self.kept["language"]
        return editor.as_toml(settings)

    def _at_first(self, preferred: list[str]) -> Kept:
        known = [code for code in preferred if code in dict(self.built["languages"])]
        is_free = known and not self.built["language_is_set"]
        return {
            "language": known[0] if is_free else self.built["language"],
            "players": list(self.built["players"]),
            "volume": 0,
            "speak": True,
            "real_dice": False,
            "builder": False,
            "house": None,
            "draft": None,
        }

    def _load(self, stored: Json) -> None:
        self.old_names = stored.pop("names", [])
        if "lines" in (stored.get("house") or ()):  # releases 1.2 and 1.3 kept its draft
            stored["draft"] = stored.get("draft") or stored["house"]
            stored["house"] = editor.house_of(stored["house"])
        self.kept.update(stored)

    def _name_id(self, name: str, taken: list[int], in_use: list[int]) -> int:
        players = self.kept["players"]
        free = [number for number in range(1, len(players) + 1) if number not in taken]
        for number in free:
            if players[number - 1] == name:
                return number
        for number in free:
            if number > len(self.built["players"]) and number not in in_use:
                players[number - 1] = name
                return number
        players.append(name)
        return len(players)


def _with_house(sections: Json, house: House | None) -> Json:
    """Return a copy of some settings, with a house's table in place of their own."""
    sections = json.loads(json.dumps(sections))
    if house:
        names: dict[str, object] = dict(house["names"])
        if "players" in sections.get("names", {}):
            names["players"] = sections["names"]["players"]
        sections.update(options=house["options"], rolls=house["rolls"], names=names)
        sections.setdefault("game", {})["rules"] = house["rules"]
    return sections


def _read(name: str) -> Json:
    with open(name) as file:
        return json.load(file)


def _write(name: str, data: bytes) -> None:
    with open(name, "wb") as file:
        file.write(data)
