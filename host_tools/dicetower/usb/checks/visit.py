"""What all the checks share: the board, the person, and what has been found so far."""

from collections.abc import Callable, Sequence
from typing import Any

from dicetower.settings.config import Config
from dicetower.usb.link import Link

Ask = Callable[[str, Sequence[Any]], Any]


class Visit:
    """`found` gathers settings by section, and `faults` what no setting can mend."""

    def __init__(self, link: Link, config: Config, say: Callable[[str], None], ask: Ask) -> None:
        self.link, self.config, self.say, self.ask = link, config, say, ask
        self.pins = dict(config.pins)
        self.found: dict[str, dict[str, object]] = {}
        self.faults: list[str] = []

    def yes(self, question: str) -> bool:
        return bool(self.ask(question, ("yes", "no")) == "yes")

    def locate(self, part: str, pin: int) -> None:
        if pin == self.pins[part]:
            self.say(f"  {part}: works, on {self._name(pin)}")
        else:
            self.say(f"  {part}: is on {self._name(pin)}, not {self._name(self.pins[part])}")
            self.pins[part] = self.found.setdefault("pins", {})[part] = pin

    def fault(self, part: str, symptom: str, cure: str) -> None:
        self.faults.append(f"{part}, on {self._name(self.pins[part])}: {symptom}. {cure}.")
        self.say("  " + self.faults[-1])

    def _name(self, pin: int) -> str:
        label = self.config.board.label(pin)
        return f"GPIO{pin}" + (f" (marked {label})" if label != str(pin) else "")
