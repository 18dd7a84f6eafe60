"""What becomes of a text on the tower's screen."""

import unicodedata
from collections.abc import Callable, Iterable

from tower.outputs.screen import layout
from tower.outputs.screen.oled import WIDTH
from tower.story.phrases import Phrase, phrase

# Letters and signs that Unicode does not take apart into plain ones.
_PLAIN = dict(
    zip("łŁđĐ\u0131\u2018\u2019\u201a\u201c\u201d\u201e\u2013\u2014\u2044", "lLdDi'''\"\"\"---")
)
_PLAIN.update({"œ": "oe", "Œ": "OE", "€": "EUR"})


# MicroPython's own knows only A to Z, so the page puts the browser's in its place.
lower: Callable[[str], str] = str.lower


def plain_letters(texts: Iterable[str]) -> str:
    """Return each character that the screen lacks and can spell, followed by that spelling."""
    lacking = sorted({char for text in texts for char in text if char > "\xff"})
    return "".join(char + _spelling(char) for char in lacking if _spelling(char))


def _spelling(char: str) -> str:
    parts = unicodedata.normalize("NFKD", char)
    return "".join(part if part <= "~" else _PLAIN.get(part, "") for part in parts)


def shown(text: str) -> str:
    """Return the text as the screen shows it."""
    return layout.plain(text, plain_letters([text]))


def lacking(text: str) -> list[str]:
    """Return the text's letters and figures that the screen can neither show nor spell."""
    return sorted({c for c in text if not shown(c) and unicodedata.category(c)[0] in "LN"})


def doubt_about(text: str, width: Callable[[str], int]) -> Phrase | None:
    """Return a warning if the screen would lose some of the text, or break one of its words."""
    if lost := lacking(text):
        return phrase("check.lacks", what=" ".join(lost[:8]), words=text, shown=shown(text).strip())
    if any(width(word) > WIDTH for word in shown(text).split(" ")):
        return phrase("check.wide", words=text)
    return None


def unshown(names: Iterable[str], width: Callable[[str], int]) -> list[int]:
    """Return the number of each name that the screen would mangle, and so shows as a role."""
    return [
        number
        for number, name in enumerate(names, 1)
        if name and (not shown(name).strip() or doubt_about(name + ",", width))
    ]
