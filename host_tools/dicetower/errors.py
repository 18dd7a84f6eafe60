"""Errors that a user is meant to read: each argument is one line, and no traceback follows."""

import difflib
from collections.abc import Iterable


class Failure(Exception):
    """Something did not work."""

    status = 1

    def __str__(self) -> str:
        return "\n".join(self.args)


class Mistake(Failure):
    """Bad flags, settings or scripts."""

    status = 2


def closest(word: str, choices: Iterable[str]) -> str | None:
    """Return the choice that `word` is a slip of the finger, or the start, of."""
    choices = list(choices)
    begun = [choice for choice in choices if len(word) > 2 and choice.startswith(word)]
    shuffled = [choice for choice in choices if sorted(choice) == sorted(word)]
    likely = begun or shuffled
    found = difflib.get_close_matches(word[:80], likely or choices, 1, 0 if likely else 0.74)
    return found[0] if found else None


def nearest(word: str, choices: Iterable[str]) -> str:
    """Return the end of a message about `word`: what is close to it, or else what there is."""
    choices = list(choices)
    best = closest(word, choices)
    if not best:
        return f"the choices are {', '.join(choices)}"
    return f"did you mean '{best}'?" + (f" ({', '.join(choices)})" if len(choices) <= 8 else "")
