"""The engine alone, for people with real dice."""

import json
from collections.abc import Iterable, Iterator

from dicetower.text import numbered_lines, plain
from dicetower.views import seated
from threeman import Game, IllegalMove, moves
from tower.play.dice import Dice
from tower.play.session import Session
from tower.startup import schema
from tower.words import prompts, reasons


def referee(game: Game, typed: Iterable[bytes], as_json: bool, prompt: bool) -> bool:
    """Play a move a line, and print a result a line. Returns whether all were legal."""
    session, all_legal = Session(schema.read(), Dice(int), lambda result: None), True
    session.game = game
    if prompt and not as_json:
        print(*_what_next(session, prompt), flush=True)
    for _, move in numbered_lines(_decoded(typed)):
        try:
            name, numbers = moves.parse(move)
            result = session.play(name, *numbers)
            said = [seated.sentence(seated.reason(*reason)) for reason in reasons.of(result)]
            line = " ".join(said + _what_next(session, prompt))
            line = json.dumps(result.record, separators=(",", ":")) if as_json else plain(line)
        except IllegalMove as refusal:
            all_legal = False
            line = json.dumps({"error": str(refusal)}) if as_json else plain(f"Refused: {refusal}")
        print(line, flush=True)
    return all_legal


def _what_next(session: Session, hint: bool) -> list[str]:
    table = session.table()
    if table.ask == "side_roll":
        turn = f"Dice: {seated.seats(table.players)}."
    else:
        turn = f"Seat {table.chooser} {'picks' if session.game.choices else 'rolls'}."
    asked = [seated.sentence(line) for line in prompts.question(table)]
    return [*asked, turn, *[f"[{session.game.wanted}]"] * hint]


def _decoded(typed: Iterable[bytes]) -> Iterator[str]:
    """Moves are ASCII, so UTF-16 needs only its mark and its zero bytes dropped."""
    for line in typed:
        yield from line.replace(b"\0", b"").lstrip(b"\xff\xfe").decode(errors="replace").split("\r")
