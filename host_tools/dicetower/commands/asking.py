"""Questions at the terminal, and the answers that people give to them."""

import re
import sys
from collections.abc import Sequence
from typing import Any

from dicetower.commands.common import say
from dicetower.settings import values

_YES = ("y", "yeah", "yep", "yup", "ok", "okay", "sure", "true")
_NO = ("n", "nope", "none", "skip", "false")
_MEANINGS = {
    "yes": _YES,
    "no": _NO,
    "beeper": ("buzzer", "piezo"),
    "speaker": ("amplifier", "amp", "loudspeaker"),
    "neither": (*_NO, "no", "nothing"),
    "clockwise": (*_YES, "yes", "cw"),
    "anticlockwise": (*_NO[:2], "no", "ccw", "counterclockwise", "counter"),
}
_NUMBERS = {"none": 0, "no": 0, "zero": 0, "one": 1, "two": 2, "both": 2, "three": 3, "four": 4}


def ask(question: str, choices: Sequence[Any]) -> Any:
    """Raises EOFError if there is nobody to answer."""
    hint = "" if isinstance(choices, range) else f" ({', '.join(choices)})"
    while True:
        try:
            return understood(input(f"{question}{hint} "), choices)
        except ValueError as error:
            say(f"  {error}")


def understood(answer: str, choices: Sequence[Any]) -> Any:
    """Return the first word that means a choice, or begins one."""
    joined = re.sub(r"(anti|counter)[- ]+", r"\1", answer.lower())
    for word in re.findall(r"[a-z]+|\d+", joined):
        if isinstance(choices, range):
            if word.isdigit() or word in _NUMBERS:
                return values.one_of(choices, _NUMBERS.get(word, word))
            continue
        for choice in choices:
            if word in _MEANINGS.get(choice, ()) or choice.startswith(word):
                return choice
    return values.one_of(choices, answer)


def confirm(question: str) -> bool:
    """Ask a question. The answer is no, unless somebody at a terminal says yes."""
    try:
        if sys.stdin.isatty():
            return bool(ask(question, ("yes", "no")) == "yes")
    except EOFError:
        pass
    say(f"{question} There is no terminal to answer from.")
    return False
