"""The engine alone, for people with real dice."""

import json
from collections.abc import Iterable, Iterator

from dicetower.game.tabletop import door_to
from dicetower.text import numbered_lines, plain
from dicetower.views import seated
from threeman import Game, IllegalMove
from tower.beats import Table
from tower.words import prompts, reasons


def referee(game: Game, typed: Iterable[bytes], as_json: bool, prompt: bool) -> bool:
    """Play a move a line, and print a result a line. Returns whether all were legal."""
    door, all_legal = door_to(game), True
    if prompt and not as_json:
        print(*_what_next(door.table, game.wanted * prompt), flush=True)
    for _, move in numbered_lines(_decoded(typed)):
        try:
            result = door.take_typed(move)
            said = [seated.sentence(seated.reason(*reason)) for reason in reasons.of(result)]
            line = " ".join(said + _what_next(door.table, game.wanted * prompt))
            line = json.dumps(result.record, separators=(",", ":")) if as_json else plain(line)
        except IllegalMove as refusal:
            all_legal = False
            line = json.dumps({"error": str(refusal)}) if as_json else plain(f"Refused: {refusal}")
        print(line, flush=True)
    return all_legal


def _what_next(table: Table, wanted: str) -> list[str]:
    if table.ask == "side_roll":
        turn = f"Dice: {seated.seats(table.players)}."
    else:
        turn = f"Seat {table.chooser} {'picks' if table.choices else 'rolls'}."
    asked = [seated.sentence(line) for line in prompts.question(table)]
    return [*asked, turn, *[f"[{wanted}]"] * bool(wanted)]


def _decoded(typed: Iterable[bytes]) -> Iterator[str]:
    """Moves are ASCII, so UTF-16 needs only its mark and its zero bytes dropped."""
    for line in typed:
        yield from line.replace(b"\0", b"").lstrip(b"\xff\xfe").decode(errors="replace").split("\r")
