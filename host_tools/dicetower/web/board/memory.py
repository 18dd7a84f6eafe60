"""What the page keeps beside the saved game, and the settings that the firmware gets from it."""

import json

from dicetower.portable.words import player_lines
from threeman.rules import BLANK
from tower.outputs.words import catalogue
from tower.settings import FILE

from . import editor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEPT = "page.json"
MAX_LETTERS = 12


def read(name: str) -> "Any":
    with open(name) as file:
        return json.load(file)


def write(name: str, data: bytes) -> None:
    with open(name, "wb") as file:
        file.write(data)


class Memory:
    """`kept["house"]` is the editor's draft, once one has been played."""

    def __init__(self) -> None:
        self.built = read("built.json")  # what `dicetower web` was given
        self.kept: dict[str, Any] = {
            "language": self.built["language"],
            "players": list(self.built["players"]),
            "volume": 0,
        }
        self.kept.update(speak=True, real_dice=False, builder=False, house=None)
        usual = dict(self.kept)
        try:
            self.kept.update(read(_KEPT))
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
        """Two people may have one name, and each then has a number of their own."""
        players, numbers = self.kept["players"], []
        for name in (" ".join(text.split())[:MAX_LETTERS] for text in typed):
            free = [n for n in range(1, len(players) + 1) if n not in numbers]
            same = [n for n in free if players[n - 1] == name]
            if name and not same:
                same = [n for n in free if n not in in_use and n > len(self.built["players"])] or [
                    len(players) + 1
                ]
                players[same[0] - 1 : same[0]] = [name]
            numbers.append(same[0] if name else 0)
        return numbers

    def catalogue(self) -> bytes:
        with open("languages/%s.toml" % self.kept["language"], "rb") as file:
            return file.read() + player_lines(self.players)

    def lay_out_files(self) -> None:
        settings = self.with_house(self.built["settings"], self.kept["house"])
        if self.kept["house"]:
            settings["letters"] = settings.get("letters", "") + editor.letters_for(settings)
        write(FILE, json.dumps(settings).encode())
        write(catalogue.FILE, self.catalogue())

    def with_house(self, settings: "dict[str, Any]", draft: "Any") -> "dict[str, Any]":
        settings = dict(json.loads(json.dumps(settings)))
        if draft:
            own = editor.settings_of(draft)
            own["names"].update(
                {k: v for k, v in settings.get("names", {}).items() if k == "players"}
            )
            settings.update(own)
            settings.setdefault("game", {})["rules"] = BLANK
        return settings

    def as_toml(self, draft: "Any") -> str:
        settings = self.with_house(self.built["written"], draft)
        if self.kept["language"] != self.built["language"]:
            settings["game"]["language"] = self.kept["language"]
        return editor.as_toml(settings)
