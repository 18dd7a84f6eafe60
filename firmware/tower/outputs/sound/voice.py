"""Decides what the tower says aloud about the table, and how briefly."""

from collections.abc import Iterator
from typing import NamedTuple

from tower.story.facts import Table
from tower.story.phrases import Phrase, phrase
from tower.words import prompts
from tower.words.reasons import Reason

_LESSONS = 3  # a rule is said in full this many times
_ONLY_LESSONS = ("ask.race", "event.sixths")  # a table that knows the game needs none of these


class Call(NamedTuple):
    """One sentence to be spoken."""

    phrase: Phrase
    name_id: int = 0  # of the person that it is about
    is_brief: bool = False


class Caller:
    """Calls the game. It teaches each rule first, and after that says only who and how much."""

    def __init__(self) -> None:
        self._taught: dict[str, int] = {}
        self._rule_set = ""
        self._roller_at = -1  # the place of whoever had the dice at the last call

    def calls(self, table: Table, is_replay: bool, may_be_brief: bool) -> Iterator[Call]:
        """Yield what is new; or in a replay, all that stands, in full."""
        is_repeat = is_replay or table.headline == "undone"
        has_joined = table.news and table.news.record["move"] == "join"
        if has_joined or table.rule_set != self._rule_set:
            self._taught, self._rule_set = {}, table.rule_set
        was_at, self._roller_at = self._roller_at, table.places[table.roller - 1]
        if not is_replay and (lost := prompts.what_was_lost(table)):
            yield Call(lost.phrase)
        if table.headline and not is_repeat:
            return
        may_be_brief, lessons, rule = may_be_brief and not is_replay, [], ""
        for said in _news(table, is_repeat):
            rule = said.rule
            is_taught = self._taught.get(rule, 0) >= _LESSONS and rule not in lessons
            if not (is_taught or rule in lessons):
                lessons.append(rule)
                self._taught[rule] = self._taught.get(rule, 0) + 1
            if not (may_be_brief and is_taught and rule in _ONLY_LESSONS):
                yield Call(said.phrase, said.name_id, may_be_brief and is_taught)
        for asked in prompts.question(table):
            yield Call(asked)
        is_news = was_at != self._roller_at or (rule and (lessons or not may_be_brief))
        if is_news and not table.ask and not rule.startswith("event.nothing"):
            key = "next.again" if table.rolls_again else "status.roller"
            yield Call(phrase(key), table.name_ids[table.roller - 1])


def _news(table: Table, is_repeat: bool) -> Iterator[Reason]:
    """Yield the reasons to speak. A race's call is never repeated, which would start another."""
    results = table.results if is_repeat else [table.news] if table.news else []
    for said in prompts.reasons_for(table, results, table.given if is_repeat else []):
        if said.phrase.key != "call":
            yield said
        elif not is_repeat and isinstance(call := said.phrase.values["what"], Phrase):
            yield Reason(call, rule=said.rule)
