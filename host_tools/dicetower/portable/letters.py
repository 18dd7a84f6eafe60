"""What becomes of a text on the tower's screen."""

import unicodedata
from collections.abc import Callable, Iterable

from tower.outputs.screen import layout
from tower.outputs.screen.oled import WIDTH
from tower.words.catalogue import Phrase
from tower.words.reasons import phrase

# Letters and signs that Unicode does not take apart into plain ones.
_PLAIN = dict(
    zip("łŁđĐ\u0131\u2018\u2019\u201a\u201c\u201d\u201e\u2013\u2014\u2044", "lLdDi'''\"\"\"---")
)
_PLAIN.update({"œ": "oe", "Œ": "OE", "€": "EUR"})


def plain_letters(texts: Iterable[str]) -> str:
    """Each character that the screen lacks and can spell, followed by that spelling."""
    lacking = sorted({char for text in texts for char in text if char > "\xff"})
    return "".join(char + _spelling(char) for char in lacking if _spelling(char))


def _spelling(char: str) -> str:
    parts = unicodedata.normalize("NFKD", char)
    return "".join(part if part <= "~" else _PLAIN.get(part, "") for part in parts)


def shown(text: str) -> str:
    return layout.plain(text, plain_letters([text]))


def lacking(text: str) -> list[str]:
    """Its letters and figures that have no plain spelling."""
    return sorted({c for c in text if not shown(c) and unicodedata.category(c)[0] in "LN"})


def doubt_about(text: str, width: Callable[[str], int]) -> Phrase | None:
    if lost := lacking(text):
        return phrase("check.lacks", what=" ".join(lost[:8]), words=text, shown=shown(text).strip())
    if any(width(word) > WIDTH for word in shown(text).split(" ")):
        return phrase("check.wide", words=text)
    return None


def unshown(names: Iterable[str], width: Callable[[str], int]) -> list[int]:
    """The numbers of those that the screen would mangle, so that it shows the role for them."""
    return [
        number
        for number, name in enumerate(names, 1)
        if name and (not shown(name).strip() or doubt_about(name + ",", width))
    ]
