"""Scripts: one gesture a line, for `replay`, `serve`, the tests and the manual's pictures."""

from collections.abc import Callable
from typing import Any

from dicetower.errors import Mistake, nearest
from dicetower.sim.hands import Hands
from dicetower.text import numbered_lines
from tower.settings.default_pins import PARTS

Step = Callable[[Hands], None]


def _number(kind: type, least: float, most: float) -> Callable[[str], Any]:
    def read(word: str) -> Any:
        if not least <= kind(word) <= most:
            raise ValueError(word)
        return kind(word)

    return read


def _part(word: str) -> str:
    return PARTS[PARTS.index(word, 1)]


def _screen(word: str) -> str:
    return ("screen",)[("screen",).index(word)]


def _closed(word: str) -> bool:
    return bool(("open", "closed").index(word))


_SECONDS, _FACE = _number(float, 0, 3600), _number(int, 1, 6)

# Each word's gesture, how to write it, the readers of its arguments, and how many it needs.
_WORDS: dict[str, tuple[Callable[..., None], str, list[Callable[[str], Any]], int]] = {
    "wait": (Hands.wait, "SECONDS (0 to 3600)", [_SECONDS], 1),
    "press": (Hands.press, "[SECONDS]", [_SECONDS], 0),
    "boot": (Hands.boot, "[SECONDS]", [_SECONDS], 0),
    "turn": (Hands.turn, "CLICKS (negative: anticlockwise)", [_number(int, -999, 999)], 1),
    "push": (Hands.push, "[SECONDS]", [_SECONDS], 0),
    "hold": (Hands.hold, "(alone)", [], 0),
    "tip": (Hands.tip, "[SECONDS]", [_SECONDS], 0),
    "slap": (Hands.slap, "(alone)", [], 0),
    "cut": (Hands.cut, "(alone)", [], 0),
    "unplug": (Hands.unplug, "[screen]", [_screen], 0),
    "plug": (Hands.plug, "[screen]", [_screen], 0),
    "jam": (Hands.jam, "[screen]", [_screen], 0),
    "short": (Hands.short, "[screen]", [_screen], 0),
    "dice": (Hands.dice, "FACE... (1 to 6)", [_FACE] * 100, 1),
    "pin": (Hands.contact, f"{'|'.join(PARTS[1:])} open|closed", [_part, _closed], 2),
}


def parse_line(line: str) -> Step:
    word, *rest = line.lower().split()
    if word not in _WORDS:
        raise Mistake(f"'{word}' is not a gesture; {nearest(word, _WORDS)}")
    gesture, usage, readers, needed = _WORDS[word]
    try:
        if not needed <= len(rest) <= len(readers):
            raise ValueError(line)
        arguments = [read(text) for read, text in zip(readers, rest, strict=False)]
    except ValueError:
        raise Mistake(f"write it as: {word} {usage}") from None
    return lambda hands: gesture(hands, *arguments)


def parse(text: str, name: str = "script") -> list[Step]:
    """Return a script's steps.

    Raises Mistake, with every bad line, before anything has been played.
    """
    steps, mistakes = [], []
    for number, line in numbered_lines(text.splitlines()):
        try:
            steps += [parse_line(part) for part in line.split(";") if part.strip()]
        except Mistake as mistake:
            mistakes.append(f"{name}, line {number}: {mistake}")
    if mistakes:
        raise Mistake(*mistakes)
    return steps


def perform(hands: Hands, text: str, name: str = "script") -> None:
    for step in parse(text, name):
        step(hands)
    hands.finish()
