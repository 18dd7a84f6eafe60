"""Why a key or a line is not taken, with what to write in its place."""

from collections.abc import Sequence
from typing import NamedTuple

from dicetower.portable.words import listed

HELP = "`dicetower rules --forms` lists every form, and the editor in `dicetower web` writes them"


class Cure(NamedTuple):
    text: str  # what to write
    when: str = ""  # such as "if the roller does"


class Refused(ValueError):
    """A text with no meaning, or with more than one. Each of its `cures` has exactly one."""

    def __init__(self, why: str, cures: Sequence[Cure] = ()) -> None:
        self.cures = list(cures)
        offers = [f"'{cure.text}' {cure.when}".strip() for cure in cures]
        super().__init__(f"{why}; write {listed(offers, 'or')}" if cures else f"{why}. {HELP}")
