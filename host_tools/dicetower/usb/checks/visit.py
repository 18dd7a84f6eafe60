"""What all the checks share: the board, the person, and what has been found so far."""

from collections.abc import Callable, Sequence
from typing import Any

from dicetower.settings.config import Config
from dicetower.settings.pins import OPTIONAL, assign
from dicetower.usb.link import Link

Ask = Callable[[str, Sequence[Any]], Any]


class Visit:
    """One run of `doctor`'s checks.

    `found` gathers settings by section, and `faults` what no setting can mend.
    """

    def __init__(self, link: Link, config: Config, say: Callable[[str], None], ask: Ask) -> None:
        self.link, self.config, self.say, self.ask = link, config, say, ask
        self.pins = dict(config.pins)
        self._expected = dict(config.pins)  # as the settings would have them
        self.located: set[str] = set()  # the parts that have been seen to work
        self.found: dict[str, dict[str, object]] = {}
        self.faults: list[str] = []

    def yes(self, question: str) -> bool:
        return bool(self.ask(question, ("yes", "no")) == "yes")

    def locate(self, part: str, pin: int) -> None:
        """Note the pin that a part was found on.

        Any other part that had this pin gets the old one, so that no pin has two jobs.
        """
        self.located.add(part)
        old = self.pins[part]
        moved = f"is on {self.name(pin)}, not {self.name(old)}"
        self.say(f"  {part}: " + (f"works, on {self.name(pin)}" if pin == old else moved))
        self.pins = {each: old if own == pin else own for each, own in self.pins.items()}
        self.pins[part] = pin

    def fit(self, sound: str, parts: Sequence[str]) -> bool:
        """Give a beeper or a speaker its pins, whichever the settings have. False if it can't."""
        usual = self.config.pins_with(sound)
        taken = [self.pins[part] for part in self.located]
        for part in parts:
            if part not in self.pins and (part not in usual or usual[part] in taken):
                self.faults.append(f"the {sound} has no free pin. Name one as {part} under [pins].")
                return False
        added = {part: usual[part] for part in parts if part not in self.pins}
        self.pins |= added
        self._expected |= added
        return True

    def find_pins_for_the_screen(self) -> str | None:
        """Give the screen its pins, or say why it has none.

        On a C3 they come free once the button has left BOOT.
        """
        if "screen_sda" in self.pins:
            return None
        given = self.config.sections["pins"] | self.settings().get("pins", {})
        pins, notes = assign(self.config.board, given, self.config.settings.speaker.fitted)
        added = {part: pins[part] for part in OPTIONAL["screen"] if part in pins}
        self.pins |= added
        self._expected |= added
        return None if added else notes[0]

    def open_pins(self, pins: list[int]) -> list[int]:
        """Return the pins that no part has been found on."""
        return [pin for pin in pins if pin not in {self.pins[part] for part in self.located}]

    def settings(self) -> dict[str, dict[str, Any]]:
        moved = {part: pin for part, pin in self.pins.items() if pin != self._expected[part]}
        return self.found | ({"pins": moved} if moved else {})

    def fault(self, part: str, symptom: str, cure: str) -> None:
        self.faults.append(f"{part}, on {self.name(self.pins[part])}: {symptom}. {cure}.")
        self.say("  " + self.faults[-1])

    def name(self, pin: int) -> str:
        label = self.config.board.label(pin)
        return f"GPIO{pin}" + (f" (marked {label})" if label != str(pin) else "")
