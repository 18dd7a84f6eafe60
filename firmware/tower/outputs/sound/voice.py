"""What the tower says aloud about the table, and how briefly."""

from collections.abc import Iterator
from typing import TypeAlias

from tower.story.beats import Table
from tower.words import prompts
from tower.words.catalogue import Phrase
from tower.words.reasons import Reason, reason

Call: TypeAlias = tuple[
    Phrase, int, bool
]  # with the name of whom it is about, and whether it is brief

_LESSONS = 3  # a rule is said in full this many times
_ONLY_LESSONS = ("ask.race", "event.sixths")  # a table that knows the game needs none of these


class Caller:
    """It teaches each rule first, and then says only who and how much."""

    def __init__(self) -> None:
        self._taught: dict[str, int] = {}
        self._rule_set = ""
        self._roller_at = -1  # the place of whoever had the dice at the last call

    def calls(self, table: Table, replay: bool, may_be_brief: bool) -> Iterator[Call]:
        """What is new; or in a `replay`, all that stands, in full."""
        again = replay or table.headline == "undone"
        has_joined = table.news and table.news.record["move"] == "join"
        if has_joined or table.rule_set != self._rule_set:
            self._taught, self._rule_set = {}, table.rule_set
        was_at, self._roller_at = self._roller_at, table.places[table.roller - 1]
        if table.detail and not replay:  # something was undone or dropped
            yield prompts.detail_of(table).phrase, 0, False
        if table.headline and not again:
            return
        may_be_brief, lessons, last = may_be_brief and not replay, [], ""
        for phrase, _, player, rule in _news(table, again):
            is_taught = self._taught.get(rule, 0) >= _LESSONS and rule not in lessons
            if not (is_taught or rule in lessons):
                lessons.append(rule)
                self._taught[rule] = self._taught.get(rule, 0) + 1
            if not (may_be_brief and is_taught and rule in _ONLY_LESSONS):
                yield phrase, player, may_be_brief and is_taught
            last = rule
        for phrase in prompts.question(table):
            yield phrase, 0, False
        is_news = was_at != self._roller_at or (last and (lessons or not may_be_brief))
        if (turn := _turn(table)) and is_news and not last.startswith("event.nothing"):
            yield turn.phrase, turn.player, False


def _news(table: Table, again: bool) -> Iterator[Reason]:
    """A race's call is never said again, since it would start another race."""
    results = table.results if again else [table.news] if table.news else []
    for said in prompts.reasons_for(table, results, table.given if again else []):
        key, values = said.phrase
        if key != "call":
            yield said
        elif not again:
            yield Reason(values["what"], (), 0, said.rule)


def _turn(table: Table) -> Reason | None:
    """Who rolls next, unless something else comes first."""
    key = "next.again" if table.again else "status.roller"
    return None if table.ask else reason(key, [table.roller], table.names)
