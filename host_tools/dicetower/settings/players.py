"""The players' names, from `[names] players` or `--players`."""

import unicodedata

from dicetower.english import ENGLISH
from dicetower.portable import names
from dicetower.settings import values
from tower.story.phrases import phrase


def read(value: object) -> list[str]:
    """Read a list of names, or one text of them. Raises ValueError with the end of each message."""
    texts = [value] if isinstance(value, str) else value
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise ValueError(f'{values.shown(value)} is not a list, such as ["Ana", "Ben"]')
    if any(unicodedata.category(c) == "Cc" and not c.isspace() for text in texts for c in text):
        raise ValueError(f"{values.shown(value)} holds a control character")
    try:
        if not isinstance(value, str):
            return names.checked(texts)
        listed = names.split(value)
        if len(listed) == 1 and " " in listed[0]:  # one player, or several with only spaces between
            raise names.BadNames(phrase("check.two_ways", words=listed[0][:40]))
        return names.checked(listed)
    except names.BadNames as bad:
        cure = '; in a file, a list such as ["Ana", "", "Mary Jane"] is taken as it stands'
        raise ValueError(
            *(ENGLISH.text(why) + (cure if why.key == "check.two_ways" else "") for why in bad.args)
        ) from None
