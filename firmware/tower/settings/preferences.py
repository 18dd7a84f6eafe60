"""What the table can choose in the menu that changes no game, such as the brightness."""

from typing import Literal, TypeAlias, get_args

from tower.settings.model import Settings

# Saved games hold them in this order: add at the end only.
Preference: TypeAlias = Literal["aim", "brightness", "volume", "voice"]
PREFERENCES: tuple[Preference, ...] = get_args(Preference)

SILENT, BRIEF, FULL = range(3)  # the values of "voice"


class Preferences:
    """Gives each as the table has chosen it, or else as the settings say."""

    def __init__(self, settings: Settings) -> None:
        self._defaults: dict[Preference, int] = {
            "aim": 0,  # the LED from which places are counted
            "brightness": settings.ring.brightness,
            "volume": settings.beeper.volume,
            "voice": BRIEF,
        }
        self.chosen: dict[Preference, int] = {}
        self.changes = 0  # counts them, so that a pass can notice one without allocating

    def __getitem__(self, name: Preference) -> int:
        return self.chosen.get(name, self._defaults[name])

    def __setitem__(self, name: Preference, value: int) -> None:
        self.chosen[name] = value
        self.changes += 1
