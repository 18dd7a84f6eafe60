"""What the page keeps beside the saved game, and the settings that the firmware gets from it."""

import json
from typing import Any

from dicetower.portable.words import player_lines
from tower.settings.model import FILE
from tower.words import catalogue

from . import editor

_KEPT = "page.json"


def read(name: str) -> Any:
    with open(name) as file:
        return json.load(file)


def write(name: str, data: bytes) -> None:
    with open(name, "wb") as file:
        file.write(data)


class Memory:
    """`kept["house"]` is the house table in play, and `kept["draft"]` what the editor has."""

    def __init__(self, preferred: list[str]) -> None:
        """`preferred` has the codes of the languages that the device is set to."""
        self.built = read("built.json")  # what `dicetower web` was given
        known = [code for code in preferred if code in dict(self.built["languages"])]
        is_free = known and not self.built["language_is_set"]
        self.kept: dict[str, Any] = {
            "language": known[0] if is_free else self.built["language"],
            "players": list(self.built["players"]),
            "volume": 0,
        }
        self.kept.update(speak=True, real_dice=False, builder=False, house=None, draft=None)
        usual = dict(self.kept)
        try:
            self.kept.update(read(_KEPT))
            if "lines" in (self.kept["house"] or ()):  # releases 1.2 and 1.3 kept its draft
                self.kept["draft"] = self.kept["draft"] or self.kept["house"]
                self.kept["house"] = editor.house_of(self.kept["house"])
            self.lay_out_files()
        except Exception:  # none yet, or not one that this page can use
            self.kept = usual
            self.lay_out_files()

    def save(self) -> None:
        write(_KEPT, json.dumps(self.kept).encode())

    @property
    def players(self) -> list[str]:
        """Every name that a seat may have. The evening holds their numbers, which count from 1."""
        return list(self.kept["players"])

    def numbers_of(self, typed: list[str], in_use: list[int]) -> list[int]:
        numbers: list[int] = []
        for name in typed:
            numbers.append(self._number_of(name, numbers, in_use) if name else 0)
        return numbers

    def _number_of(self, name: str, taken: list[int], in_use: list[int]) -> int:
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

    def catalogue(self) -> bytes:
        with open("languages/%s.toml" % self.kept["language"], "rb") as file:
            return file.read() + player_lines(self.players)

    def lay_out_files(self) -> None:
        settings = self.with_house(self.built["settings"], self.kept["house"])
        if self.kept["house"]:
            settings["letters"] = settings.get("letters", "") + editor.letters_for(settings)
        write(FILE, json.dumps(settings).encode())
        write(catalogue.FILE, self.catalogue())

    def with_house(self, settings: dict[str, Any], house: Any) -> dict[str, Any]:
        settings = dict(json.loads(json.dumps(settings)))
        if house:
            names = dict(house["names"])
            if "players" in settings.get("names", {}):
                names["players"] = settings["names"]["players"]
            settings.update(options=house["options"], rolls=house["rolls"], names=names)
            settings.setdefault("game", {})["rules"] = house["rules"]
        return settings

    def as_toml(self, draft: Any, seated: list[str]) -> str:
        """`seated` has each seat's name, or nothing."""
        settings = self.with_house(self.built["written"], editor.house_of(draft))
        settings["game"]["seats"] = len(seated)
        settings["names"].pop("players", None)
        if any(seated):
            settings["names"]["players"] = seated
        if self.kept["language"] != self.built["language"]:
            settings["game"]["language"] = self.kept["language"]
        return editor.as_toml(settings)
