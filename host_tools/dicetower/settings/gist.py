"""What is left of a phrase without the things that people vary: case, signs, articles, plurals."""

import re
import unicodedata

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_ARTICLES = {"the", "a", "an", "their", "his", "her", "your"}
_IRREGULAR = {"men": "man", "finishes": "finish", "once": "1", "twice": "2", "thrice": "3"}


def tidy(text: str) -> str:
    """In small letters, with single spaces and no closing punctuation."""
    folded = unicodedata.normalize("NFKC", text).casefold().replace("\u2019", "'")
    return " ".join(folded.replace("_", " ").split()).rstrip(".!?:; ")


def in_figures(text: str) -> str:
    """A plural keeps an s, as in 6s."""
    for number, word in enumerate(_NUMBERS, 1):
        text = re.sub(rf"\b({word}|{number})('?e?s)?\b", rf"{number}\2", text)
    return re.sub(r"(?<=\d)'?e?s\b", "s", text)


def gist(text: str) -> str:
    words = re.findall(r"\d+|[^\W\d]+", re.sub(r"'s\b", "", in_figures(tidy(text))))
    words = [_IRREGULAR.get(word, word) for word in words if word not in _ARTICLES]
    return " ".join(re.sub(r"(?<=\w\w[^s])s$", "", word) for word in words)
