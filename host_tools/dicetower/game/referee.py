"""The engine alone, for people with real dice."""

import json
from collections.abc import Iterable, Iterator

from dicetower.text import numbered_lines, plain
from dicetower.views.narrator import Narrator
from threeman import Game, IllegalMove


def referee(game: Game, typed: Iterable[bytes], as_json: bool, prompt: bool) -> bool:
    """Play a move a line, and print a result a line. Returns whether all were legal."""
    narrator, all_legal = Narrator(game), True
    if prompt and not as_json:
        print(narrator.question(), _hint(game), flush=True)
    for _, move in numbered_lines(_decoded(typed)):
        try:
            record = game.play(move)
            words = [*narrator.tell(record), narrator.question(), *[_hint(game)] * prompt]
            line = json.dumps(record, separators=(",", ":")) if as_json else " ".join(words)
        except IllegalMove as refusal:
            all_legal = False
            line = json.dumps({"error": str(refusal)}) if as_json else plain(f"Refused: {refusal}")
        print(line, flush=True)
    return all_legal


def _decoded(typed: Iterable[bytes]) -> Iterator[str]:
    """Moves are ASCII, so UTF-16 needs only its mark and its zero bytes dropped."""
    for line in typed:
        yield from line.replace(b"\0", b"").lstrip(b"\xff\xfe").decode(errors="replace").split("\r")


def _hint(game: Game) -> str:
    move = ("pick SEAT", "roll A", "roll A B")[game.dice_wanted]
    return f"[{move}{' | skip' * game.can_skip}]"
