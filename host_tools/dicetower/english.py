"""The English catalogue, for where there are no settings."""

from dicetower.paths import on_board
from dicetower.portable.words import Words
from tower.words.catalogue import FILE

ENGLISH = Words(on_board(FILE).read_bytes())


def sentence(text: str) -> str:
    """Return the text with a full stop, for where sentences run on in one line."""
    return text if text.endswith((".", "!", "?")) else text + "."
