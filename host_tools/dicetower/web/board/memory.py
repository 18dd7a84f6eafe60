"""What the page keeps beside the saved game, and the settings that the firmware gets from it."""

import json

from threeman.rules import BLANK
from tower.outputs.words import catalogue
from tower.settings import FILE

from . import editor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEPT = "page.json"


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
        self.kept: dict[str, Any] = {"language": self.built["language"], "names": [], "volume": 0}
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

    def catalogue(self) -> bytes:
        with open("languages/%s.toml" % self.kept["language"], "rb") as file:
            return file.read()

    def lay_out_files(self) -> None:
        settings = self.with_house(self.built["settings"], self.kept["house"])
        if self.kept["house"]:
            settings["letters"] = settings.get("letters", "") + editor.letters_for(settings)
        write(FILE, json.dumps(settings).encode())
        write(catalogue.FILE, self.catalogue().partition(b"\nabout.")[0])

    def with_house(self, settings: "dict[str, Any]", draft: "Any") -> "dict[str, Any]":
        settings = dict(json.loads(json.dumps(settings)))
        if draft:
            settings.update(editor.settings_of(draft))
            settings.setdefault("game", {})["rules"] = BLANK
        return settings

    def as_toml(self, draft: "Any") -> str:
        settings = self.with_house(self.built["written"], draft)
        if self.kept["language"] != self.built["language"]:
            settings["game"]["language"] = self.kept["language"]
        return editor.as_toml(settings)
