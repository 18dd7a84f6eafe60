"""The shapes of the JSON that the page is built with, keeps, and trades with its script."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias, TypedDict

Json: TypeAlias = Any  # as it is read, or a settings file whose sections differ from page to page
Switch: TypeAlias = Literal["speak", "real_dice", "builder"]


class Titles(TypedDict, total=False):
    """What a house calls the hat's wearer, and the second title's holder."""

    three_man: str
    title: str


class Draft(TypedDict):
    """What the editor holds."""

    lines: list[list[str]]  # each has a roll's key, an effect and its value
    options: Mapping[str, object]
    names: Titles


class House(TypedDict):
    """A house's table, as the sections of a settings file."""

    rules: str  # the set that it lies on
    options: Mapping[str, object]
    rolls: dict[str, str]
    names: Titles


class Built(TypedDict):
    """What `dicetower web` was given."""

    settings: Json  # the content of tower.json
    written: Json  # the sections of tower.toml
    letters: str  # that the screen lacks, with their plain spellings
    language: str
    language_is_set: bool
    languages: list[tuple[str, str]]  # each one's code and name
    players: list[str]
    rings: list[tuple[str, str]]  # the card's pictures of the lights, by name


class Kept(TypedDict):
    """What the page keeps beside the saved game."""

    language: str
    players: list[str]  # every name that a seat may have. The evening numbers them from 1
    volume: int  # before the sound was switched off
    speak: bool
    real_dice: bool
    builder: bool  # the tower's own controls are on
    house: House | None  # in play
    draft: Draft | None
