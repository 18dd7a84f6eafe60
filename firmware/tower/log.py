"""The serial port: a JSON record for each move, and the tower's words as `#` lines."""

import json

from tower import beats
from tower.words import prompts, reasons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from threeman.game import Record
    from tower.beats import Beat, Result
    from tower.hardware import Board

_PIECE_BYTES = 124  # with its line ending, it fits the UART's 128
_BYTES_A_MS = 11
_MOST_WAITING = 8


class Log:
    """Things wait here as they are, and become text when their turn comes.

    A piece at a time never fills the port's buffer, so `print` never waits.
    """

    def __init__(self, board: "Board") -> None:
        self._board = board
        self._waiting: list[str | Result | Beat] = []
        self._unsent: list[str] = []  # of the thing whose turn it is
        self._prompt: list[str] = []  # the last one printed
        self._busy_ms = 0

    def result(self, result: "Result") -> None:
        self._waiting.append(result)

    def notice(self, topic: str, text: str) -> None:
        self._waiting.append("# %s: %s" % (topic, text))

    def show(self, beat: "Beat") -> None:
        if not beat.ms and beat.table:
            if self._waiting and isinstance(self._waiting[-1], beats.Beat):
                self._waiting.pop()  # a spinning dial outruns the port
            self._waiting.append(beat)

    def crash(self, cause: str) -> None:
        """Say it at once, and drop what was waiting: that may be what crashed."""
        for text in self._unsent + ["# fault: %s\n" % cause]:
            self._board.send(text, "")
        self._waiting, self._unsent, self._prompt = [], [], []

    def is_full(self) -> bool:
        """Records take memory while they wait, so long work must wait for them."""
        return len(self._waiting) >= _MOST_WAITING

    def elapse(self, ms: int) -> None:
        if self._busy_ms > 0:
            self._busy_ms -= ms

    def work(self) -> bool:
        if self._unsent and self._busy_ms <= 0:
            self._send_piece()
        elif self._waiting and not self._unsent:
            self._unsent = self._written(self._waiting.pop(0))
        else:
            return False
        return True

    def _written(self, thing: "str | Result | Beat") -> list[str]:
        if isinstance(thing, str):
            return [thing + "\n"]
        if isinstance(thing, beats.Result):
            said = reasons.of(thing) if thing.record["ask"] != "election" else []
            return _json(thing.record) + ["# %s\n" % reason.text for reason in said]
        prompt = prompts.situation(thing) + [prompts.action(thing)]
        if prompt == self._prompt:
            return []
        self._prompt = prompt
        return ["# %s\n" % line for line in prompt]

    def _send_piece(self) -> None:
        text, length = self._unsent.pop(0), _PIECE_BYTES
        while self._unsent and len(text) < length:
            text += self._unsent.pop(0)
        while (size := len(text[:length].encode())) > _PIECE_BYTES:
            length = length * 3 // 4
        self._board.send(text[:length], "")
        self._busy_ms = size // _BYTES_A_MS + 2
        if text[length:]:
            self._unsent.insert(0, text[length:])


def _json(record: "Record") -> list[str]:
    """One line, in parts: a long one might not find room in one piece."""
    rest = _compact({key: record[key] for key in record if key != "why"})
    entries = ["," * bool(at) + _compact(entry) for at, entry in enumerate(record["why"])]
    return [rest[:-1] + ',"why":['] + entries + ["]}\n"]


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
