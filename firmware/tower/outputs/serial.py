"""The serial port: a JSON record for each move, and the tower's words as `#` lines."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeAlias

from threeman.records import Record, published
from tower.story.beats import Beat, Idle, Offer
from tower.story.facts import Result
from tower.story.phrases import Phrase, phrase
from tower.words import prompts, reasons
from tower.words.catalogue import Catalogue

if TYPE_CHECKING:
    from tower.hardware import Board

Waiting: TypeAlias = str | Record | Result | Idle | Offer

_PIECE_BYTES = 124  # with its line ending, it fits the UART's 128
_BYTES_A_MS = 11
_MOST_WEIGHT = 12  # a record weighs 1, and 1 more for each entry of its `why`


class SerialLog:
    """A queue of things to print, each of which becomes text only when its turn comes.

    It prints a piece at a time, which never fills the port's buffer, so `print` never waits.
    """

    def __init__(self, board: Board, words: Catalogue) -> None:
        self._board, self._words = board, words
        self._waiting: list[Waiting] = []
        self._parts: Iterator[str] | None = None  # of the thing whose turn it is,
        self._unsent = ""  # and what has been taken from them
        self._in_a_line = False
        self._prompt: list[tuple[Phrase, int]] = []  # the last one printed
        self._busy_ms = self._weight = 0

    def add(self, result: Result | Record) -> None:
        """Queue a move's result, or the record of an undo."""
        self._waiting.append(result)
        self._weight += 1 if isinstance(result, dict) else 1 + len(result.record["why"])

    def notice(self, topic: str, text: str) -> None:
        self._waiting.append("# %s: %s" % (topic, text))

    def show(self, beat: Beat) -> None:
        """Queue the words of a beat at which the tower waits."""
        if isinstance(beat, (Idle, Offer)) and not beat.ms:
            if self._waiting and isinstance(self._waiting[-1], (Idle, Offer)):
                self._waiting.pop()  # a spinning dial outruns the port
            self._waiting.append(beat)

    def reset(self) -> None:
        self._parts, self._unsent, self._weight = None, "", 0
        del self._waiting[:], self._prompt[:]

    def skip(self) -> None:
        """Give up the thing whose turn it is."""
        self._parts, self._weight = None, 0
        if self._in_a_line or self._unsent:
            self._unsent = self._unsent.rstrip("\n") + "\n"

    def crash(self, cause: str) -> None:
        """Print the cause of a crash at once, on a line of its own."""
        self._board.send(("\n# fault: " if self._in_a_line else "# fault: ") + cause)
        self._in_a_line = False

    def is_full(self) -> bool:
        """Whether more moves must wait, since records take memory until they are printed."""
        return self._weight >= _MOST_WEIGHT

    def update(self, ms: int) -> None:
        if self._busy_ms > 0:
            self._busy_ms -= ms

    def do_one_job(self) -> bool:
        if self._parts and not self._fills_a_piece():
            self._take_parts(self._parts)
        elif self._unsent and self._busy_ms <= 0:
            self._send_piece()
        elif self._waiting and not self._unsent:
            self._parts = self._written(self._waiting.pop(0))
        else:
            return False
        return True

    def _fills_a_piece(self) -> bool:
        return len(self._unsent.encode()) >= _PIECE_BYTES

    def _take_parts(self, parts: Iterator[str]) -> None:
        for part in parts:
            self._unsent += part
            if self._fills_a_piece() or part.endswith("\n"):
                return
        self._parts = None

    def _written(self, thing: Waiting) -> Iterator[str]:
        if isinstance(thing, str):
            yield thing + "\n"
        elif isinstance(thing, dict):
            yield from _json(thing)
            self._weight -= 1
        elif isinstance(thing, Result):
            yield from _json(thing.record)
            if thing.record["ask"] != "election" or not thing.dice:
                for told in (reasons.of(thing), reasons.totals([thing])):
                    for reason in told:
                        yield "# %s\n" % self._words.text(reason.phrase, reason.name_id)
            self._weight -= 1 + len(thing.record["why"])
        else:
            news = () if isinstance(thing, Offer) else prompts.headline(thing.table)
            asked = prompts.situation(thing) + [phrase("next." + prompts.action(thing))]
            said = [(each.phrase, each.name_id) for each in news] + [(each, 0) for each in asked]
            changed, self._prompt = said != self._prompt, said
            for each, name_id in said if changed else ():
                yield "# %s\n" % self._words.text(each, name_id)

    def _send_piece(self) -> None:
        text, length = self._unsent, _PIECE_BYTES
        while (size := len(text[:length].encode())) > _PIECE_BYTES:
            length = length * 3 // 4
        self._board.send(text[:length], "")
        self._busy_ms = size // _BYTES_A_MS + 2
        self._unsent, self._in_a_line = text[length:], not text[:length].endswith("\n")


def _json(record: Record) -> Iterator[str]:
    """Yield a record's line in parts, since a long one would not find room in one piece."""
    opening = "{"
    for key, value in record.items():
        yield '%s"%s":' % (opening, key)
        opening = ","
        if key in ("why", "words") and isinstance(value, list) and value:
            for at, item in enumerate(value):
                yield ("," if at else "[") + _compact(published(item) if key == "why" else item)
            yield "]"
        else:
            yield _compact(value)
    yield "}\n"


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
