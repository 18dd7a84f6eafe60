"""A catalogue on the host, where there are seat numbers to add and whole tables to describe."""

import io
from collections.abc import Iterable, Sequence
from typing import Any

from threeman.effects import DRINK, EFFECTS, WHOLE_DRINKS, WORDS
from threeman.records import GESTURES
from tower.words.catalogue import Catalogue
from tower.words.reasons import Reason, phrase


class Words(Catalogue):
    def __init__(self, source: bytes, names: Any = None) -> None:
        super().__init__(io.BytesIO(source), names)

    def say(self, key: str, **values: object) -> str:
        return self.text((key, values))

    def has(self, key: str) -> bool:
        return bool(self._entry(key))

    def seated(self, reason: Reason) -> str:
        """With its seats' numbers, for places that have no ring to point with."""
        if not reason.seats:
            return self.text(reason.phrase, reason.player)
        return self.about("reader.about", reason.seats, reason.player, what=reason.phrase)

    def about(self, key: str, seats: Sequence[int], player: int = 0, **values: object) -> str:
        seats = [seat for at, seat in enumerate(seats) if seat not in seats[:at]]
        return self.text((key, dict(values, n=len(seats), seats=self.numbers(seats))), player)

    def numbers(self, numbers: Sequence[int]) -> str:
        most, last = numbers[:-1], numbers[-1]
        if len(most) > 2 and list(numbers) == list(range(most[0], last + 1)):
            return self.say("reader.range", first=most[0], last=last)
        if not most:
            return str(last)
        return self.say("reader.list", most=", ".join(map(str, most)), last=last)

    def effect(self, name: str, value: str = "", on_a_double: bool = False) -> str:
        """What an effect of a line does, whatever the dice."""
        argument, who = EFFECTS[name].argument, phrase("who." + name)
        if value in ("face", "total") and argument != WORDS:
            amount = "one_die" if on_a_double and value == "face" else value
            return self.say(
                ("card.drink." if argument == DRINK else "card.give.") + amount, who=who
            )
        if argument == WORDS:
            own = name == "race" and value in GESTURES
            return self.say("does." + (value if own else "words"), words=value)
        if value in WHOLE_DRINKS:
            return self.say(("drink." if argument == DRINK else "does.") + value, who=who, n=1)
        key = "drink.sips" if argument == DRINK else "does." + name
        return self.say(key, who=who, n=int(value or 1))


def plain_key(key: str) -> str:
    """The phrase of which this may be the brief or the named wording."""
    return key.replace("brief.", "").replace("named.", "")


def player_lines(names: Iterable[str]) -> bytes:
    """What a catalogue's file has for the players, at its end."""
    lines = ("player.%d = %s\n" % (at, _quoted(name)) for at, name in enumerate(names, 1))
    return "".join(lines).encode()


def _quoted(text: str) -> str:
    return '"%s"' % text.replace("\\", "\\\\").replace('"', '\\"')


def in_a_row(sentences: Iterable[str]) -> str:
    """With a semicolon between two, unless the first has its own ending."""
    row = ""
    for said in sentences:
        row += ("" if not row else " " if row.endswith("!") else "; ") + said
    return row


def listed(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return "%s %s %s" % (", ".join(words[:-1]), last, words[-1]) if words[1:] else words[0]
