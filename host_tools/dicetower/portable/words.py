"""A catalogue on the host, where there are seat numbers to add and whole tables to describe."""

import io
from collections.abc import Callable, Iterable, Sequence
from typing import Unpack

from dicetower.portable import letters
from threeman.effects import EFFECTS, WHOLE_DRINKS
from threeman.records import GESTURES, EffectName
from tower.settings.model import NameSettings
from tower.story.phrases import Phrase, Values, phrase
from tower.words.catalogue import Catalogue
from tower.words.reasons import Reason


class Words(Catalogue):
    """A catalogue that is read from memory."""

    def __init__(self, source: bytes, names: NameSettings | None = None) -> None:
        super().__init__(io.BytesIO(source), names)

    def say(self, key: str, **values: Unpack[Values]) -> str:
        return self.text(Phrase(key, values))

    def has(self, key: str) -> bool:
        return bool(self.entry(key))

    def seated(self, reason: Reason) -> str:
        """Return a reason with its seats' numbers, for readers who have no ring to look at."""
        if not reason.seats:
            return self.text(reason.phrase, reason.name_id)
        return self.about("reader.about", reason.seats, reason.name_id, reason.phrase)

    def about(
        self, key: str, seats: Sequence[int], name_id: int = 0, what: Phrase | str = ""
    ) -> str:
        """Return a sentence that lists some seats, each once."""
        seats = [seat for at, seat in enumerate(seats) if seat not in seats[:at]]
        return self.text(phrase(key, n=len(seats), seats=self.numbers(seats), what=what), name_id)

    def numbers(self, numbers: Sequence[int]) -> str:
        """Return the numbers as a list in words, or as a range."""
        most, last = numbers[:-1], numbers[-1]
        if len(most) > 2 and list(numbers) == list(range(most[0], last + 1)):
            return self.say("reader.range", first=most[0], last=last)
        if not most:
            return str(last)
        return self.say("reader.list", most=", ".join(map(str, most)), last=last)

    def effect(self, name: EffectName, value: str = "", on_a_double: bool = False) -> str:
        """Return what an effect of a line does, whatever the dice."""
        argument, who = EFFECTS[name].argument, phrase("who." + name)
        if value in ("face", "total") and argument != "words":
            amount = "one_die" if on_a_double and value == "face" else value
            start = "card.drink." if argument == "drink" else "card.give."
            return self.say(start + amount, who=who)
        if argument == "words":
            own = name == "race" and value in GESTURES
            return self.say("does." + (value if own else "words"), words=value)
        if value in WHOLE_DRINKS:
            return self.say(("drink." if argument == "drink" else "does.") + value, who=who, n=1)
        key = "drink.sips" if argument == "drink" else "does." + name
        return self.say(key, who=who, n=int(value or 1))


def plain_key(key: str) -> str:
    """Return the key of the phrase, if this is the key of its brief or its named wording."""
    return key.replace("brief.", "").replace("named.", "")


def table_lines(players: list[str], texts: list[str], width: Callable[[str], int]) -> bytes:
    """Return the lines that end a catalogue's file. `texts` is all else that may be shown."""
    lines = [entry_line("player.%d" % at, name) for at, name in enumerate(players, 1)]
    lines += [entry_line("unshown.%d" % at, "yes") for at in letters.unshown(players, width)]
    if spellings := letters.plain_letters(players + texts):
        lines.append(entry_line("letters", spellings))
    return "".join(lines).encode()


def entry_line(key: str, text: str) -> str:
    return '%s = "%s"\n' % (key, text.replace("\\", "\\\\").replace('"', '\\"'))


def in_a_row(sentences: Iterable[str]) -> str:
    """Join sentences with semicolons, except after one that has its own ending."""
    row = ""
    for said in sentences:
        row += ("" if not row else " " if row.endswith("!") else "; ") + said
    return row


def listed(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return "%s %s %s" % (", ".join(words[:-1]), last, words[-1]) if words[1:] else words[0]
