"""The one test of a house's own words, for `check` and for the page's editor."""

import unicodedata

from threeman import lines
from threeman.house import MAX_WORDS
from threeman.records import GESTURES
from tower.story.phrases import phrase


class BadWords(ValueError):
    """Words that cannot be used. The one argument is a phrase that says why."""


def is_control(char: str) -> bool:
    """Whether a character is invisible and useless. Joiners shape letters and emoji, and stay."""
    is_a_joiner = char in "\u200c\u200d" or "\U000e0020" <= char <= "\U000e007f"
    return unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") and not is_a_joiner


def tidied(text: str) -> str:
    spaced = [" " if unicodedata.category(char) == "Zs" else char for char in text]
    visible = "".join(char for char in spaced if not is_control(char))
    return " ".join(unicodedata.normalize("NFC", visible).split())


def plain(effect: str, typed: str) -> str:
    """Return `say` or `race` with these words, as the engine takes it. Raises BadWords."""
    words = tidied(typed)
    shown = words if len(words) <= MAX_WORDS else words[:MAX_WORDS] + "..."
    if any(unicodedata.category(char) == "Cc" for char in typed):
        raise BadWords(phrase("check.control", words=shown))
    if not words:
        raise BadWords(phrase("check.no_words"))
    if len(words) > MAX_WORDS:
        raise BadWords(phrase("check.long", words=shown, n=len(words), most=MAX_WORDS))
    if '",' in words.replace(" ", "") or words[0] == ",":
        raise BadWords(phrase("check.comma", words=shown))
    gesture = words.lower().rstrip(".!?:; ")
    if effect == "race" and gesture in GESTURES:
        return "race " + gesture
    return ('%s "%s"' if _needs_quotes(words) else "%s %s") % (effect, words)


def written(line: str) -> str:
    """Return a plain line as a file should have it, with a house's words always in quotes."""
    parts = []
    for _, name, value in lines.effects({"": line}, ""):
        if name == "say" or (name == "race" and value not in GESTURES):
            value = '"%s"' % value.replace("\\", "\\\\").replace('"', '\\"')
        parts.append((name + " " + value).strip())
    return ", ".join(parts)


def _needs_quotes(words: str) -> bool:
    """Whether some of the words could be read as another effect, unless they are in quotes."""
    return words[0] == '"' or any(sign in words for sign in ",;\uff0c\u3001")
